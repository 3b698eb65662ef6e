package play

import (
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

// columns is two on an upright phone, where the list of upgrades needs the room.
func (s *pauseMenu) columns() int {
	if s.k.Screen.Upright && s.k.Touching() && c.Upgrade.Count(s.game.world()) > 0 {
		return 2
	}
	return 1
}

// boxes returns where the menu goes, and beside or under it any list of what the run has gained.
func (s *pauseMenu) boxes() (menu ui.Rect, list gainList) {
	const width, apart = 340, 30
	height, gains := kit.HeadingHeight+kit.Gap+s.k.GridHeight(5, s.columns()), s.game.gains()
	if len(gains) == 0 {
		return s.k.Room(400, height), list
	}
	room := s.k.Room(976, s.k.Screen.H)
	if s.k.Screen.Upright {
		list = listGains(gains, room.W, room.H-height-apart)
		room = s.k.Room(room.W, height+apart+list.H)
		list.X, list.Y = room.X, room.Bottom()-list.H
		return room.CutTop(height, apart), list
	}
	list = listGains(gains, room.W-width-apart, room.H)
	list.X, list.Y = room.Right()-list.W, room.Centre().Y-list.H/2
	return ui.R(room.X, room.Centre().Y-height/2, width, height), list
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
	s.menu.Set(s.k.Footer(&room, s.columns(), buttons...))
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
	gains.draw(s.k.Canvas, accent)
	s.menu.Draw(s.k.Canvas, accent)
}
