package play

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// pauseMenu is the dialog over a run that stands still.
type pauseMenu struct {
	k    *kit.Kit
	nav  route.Navigator
	game *Screen

	menu ui.Menu
	// asking is set once RESTART has been chosen in a long run, until the focus leaves it.
	asking bool
}

func (s *pauseMenu) Title() string { return s.k.Say("title.paused") }

// Dims leaves the run bright for the inspector.
func (s *pauseMenu) Dims() bool { return !s.k.Inspecting }

func (s *pauseMenu) StandsStill() {}

// boxes returns where the menu goes, and beside or under it any list of what the run has gained.
func (s *pauseMenu) boxes() (menu, gains ui.Rect) {
	const width, apart = 340, 36
	height, listed := kit.HeadingHeight+kit.Gap+s.k.GridHeight(5, 1), float64(len(s.gains()))*gainHeight
	switch {
	case listed == 0:
		return s.k.Room(400, height), gains
	case s.k.Screen.Upright:
		gains = s.k.Room(s.k.Screen.W, height+apart+listed)
		return gains.CutTop(height, apart), gains
	}
	room := s.k.Room(976, listed)
	return ui.R(room.X, room.Centre().Y-height/2, width, height), ui.R(room.X+width+apart, room.Y, room.W-width-apart, room.H)
}

func (s *pauseMenu) LayOut() {
	restart, leave := s.k.Button("pause.restart", s.game.again), s.k.Button("pause.leave", func() { s.nav.Go(route.Menu{}) })
	if s.asking = s.asking && s.menu.Focus == 1; s.asking {
		restart.Label = s.k.Say("pause.lose-run")
	} else if s.game.world().Tick >= keeper.WorthKeeping {
		restart.Do = func() {
			s.asking = true
			s.k.Input.Guard()
		}
	}
	if !s.game.run.Saved() {
		leave.Label = s.k.Say("pause.leave-unsaved")
	}
	buttons := []ui.Item{
		s.k.Button("pause.resume", s.resume),
		restart,
		s.k.Button("pause.help", func() { s.nav.Go(route.Help{Game: s.game.run.Run.Game}) }),
		s.k.Button("button.settings", func() { s.nav.Go(route.Settings{}) }),
		leave,
	}
	if s.game.together() {
		buttons[1] = s.roomButton()
	}
	room, _ := s.boxes()
	s.menu.Set(s.k.Footer(&room, 1, buttons...))
}

// roomButton stands for RESTART, which is not one player's to choose.
func (s *pauseMenu) roomButton() ui.Item {
	if s.game.room.held > patience {
		return s.k.Button("room.with-bot", s.game.goOnWithBot)
	}
	return s.k.Button("room.copy-watch", func() { s.nav.Go(route.WatchLink{}) })
}

func (s *pauseMenu) Update() {
	s.k.Audio.SetMusic("")
	switch {
	case s.k.Input.Pause() && (s.k.Inspecting || !s.k.Input.Nav().Choose):
		s.resume()
	case !s.k.Inspecting:
		s.k.Operate(&s.menu, s.resume)
	case s.k.Input.Enter() && !s.game.together():
		s.stepByHand()
	default:
		s.k.Input.Discard()
	}
}

// stepByHand lets the inspector play one tick, with whatever is held.
func (s *pauseMenu) stepByHand() {
	s.game.leaveRoom()
	s.game.run.Replay.Slowed = true
	if s.game.step(); s.game.world().Over {
		s.nav.Pop()
	} else {
		s.game.run.Save()
	}
}

func (s *pauseMenu) resume() {
	if s.game.room == nil && s.game.run.Overtaken() {
		s.k.Notices.Notify(s.k.Say("notice.run-overtaken"))
		s.nav.Go(route.Menu{})
		return
	}
	s.game.tellPaused(false)
	s.game.startCount()
	s.k.Input.Forget()
	s.nav.Pop()
}

func (s *pauseMenu) Draw() {
	if s.k.Inspecting {
		s.k.Hints(geom.V(s.k.Screen.Centre().X, s.k.Screen.H-20), ui.Small, s.k.Screen.W,
			kit.Hint{Key: s.k.Say("key.ENTER"), Does: s.k.Say("hint.one-tick")},
			kit.Hint{Key: s.k.Say("key.ESC"), Does: s.k.Say("pause.resume")},
			kit.Hint{Key: s.k.Say("key.F3"), Does: s.k.Say("button.menu")})
		return
	}
	buttons, gains := s.boxes()
	accent := s.game.stage.Look.Accent
	heading := s.k.Say("pause.heading")
	if profile.TableOf(s.game.run.Replay.Header).Practice {
		heading = s.k.Say("pause.practice")
	}
	s.k.Dialog(heading, buttons, accent)
	s.drawGains(gains)
	s.menu.Draw(s.k.Canvas, accent)
}

const (
	gainHeight = 48
	pipPitch   = 22
	crowded    = 34 // a row with less has no room for its line
)

// gains returns a daily run's twist, as an upgrade with no icon or levels, and the
// upgrades, each in the words that are shown.
func (s *pauseMenu) gains() (gains []c.UpgradeData) {
	look := s.game.stage.Look
	for _, twist := range c.Twist.Each(s.game.world()) {
		title, line := look.Twist(twist.Name)
		gains = append(gains, c.UpgradeData{Name: s.k.Say("pause.twist", "twist", title), Line: line})
	}
	for _, upgrade := range c.Upgrade.Each(s.game.world()) {
		gain := *upgrade
		gain.Name, gain.Line = look.Upgrade(upgrade.Name)
		if cost := s.k.Lore(s.game.run.Run.Game).Cost(upgrade.Name); cost != "" && kit.HasPilots(s.game.run.Run.Game) {
			gain.Line = s.k.Say("pause.bargain", "gain", gain.Line, "cost", cost)
		}
		gains = append(gains, gain)
	}
	return gains
}

func (s *pauseMenu) drawGains(box ui.Rect) {
	c, gains := s.k.Canvas, s.gains()
	if len(gains) == 0 {
		return
	}
	c.Panel(box.Inset(-10), ui.Night.Mix(ui.Slate, 0.4), ui.Edge)
	height := box.H / float64(len(gains))
	if height < crowded {
		s.drawBriefly(gains, box)
		return
	}
	for _, gain := range gains {
		row, ink := box.CutTop(height, 0), ui.Gold
		at := geom.V(row.X+2, row.Centre().Y)
		if gain.Icon != "" {
			c.Sprite("menu", gain.Icon, ui.Pose{At: at.Add(geom.V(14, 0))})
			at.X, ink = at.X+38, s.game.stage.Look.Accent
		}
		c.Text(strings.ToUpper(gain.Name), at.Sub(geom.V(0, 6)), ui.Normal, ui.Left, ink)
		c.Text(gain.Line, at.Add(geom.V(0, 10)), ui.Small, ui.Left, ui.Ink)
		s.drawPips(gain, geom.V(row.Right()-pipPitch*float64(gain.Max), at.Y-9))
	}
}

// drawBriefly lists a long run's gains in two columns, with their levels in place of their lines.
func (s *pauseMenu) drawBriefly(gains []c.UpgradeData, box ui.Rect) {
	canvas, rows := s.k.Canvas, (len(gains)+1)/2
	height := box.H / float64(rows)
	for i, gain := range gains {
		row := ui.R(box.X, box.Y+height*float64(i%rows), box.W, height).Column(i/rows, 2, kit.Gap)
		at, name := geom.V(row.X+38, row.Centre().Y), strings.ToUpper(gain.Name)
		if gain.Icon != "" {
			canvas.Sprite("menu", gain.Icon, ui.Pose{At: at.Sub(geom.V(22, 0))})
		}
		canvas.Text(name, at.Sub(geom.V(0, 4)), ui.Fit(name, ui.Normal, row.W-38), ui.Left, s.game.stage.Look.Accent)
		s.drawPips(gain, at.Add(geom.V(0, 8)))
	}
}

// drawPips draws one for each level, from their top left corner.
func (s *pauseMenu) drawPips(gain c.UpgradeData, at geom.Vec) {
	for i := range gain.Max {
		pip := ui.Edge
		if i < gain.Level {
			pip = ui.Gold
		}
		s.k.Canvas.Fill(ui.R(at.X+pipPitch*float64(i), at.Y, pipPitch-4, 6), pip)
	}
}
