package scenes

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// paused is the menu over a run that stands still.
type paused struct {
	*play
	menu ui.Menu
	// asking is set once RESTART has been chosen in a long run, until the focus leaves it.
	asking bool
}

func (s *paused) title() string { return "Paused" }

// boxes returns where the menu goes, and beside or under it any list of what the run has gained.
func (s *paused) boxes() (menu, gains ui.Rect) {
	const width, apart = 340, 36
	height, listed := headingHeight+gap+s.gridHeight(5, 1), float64(len(s.gains()))*gainHeight
	switch {
	case listed == 0:
		return s.room(400, height), gains
	case s.screen.Upright:
		gains = s.room(s.screen.W, height+apart+listed)
		return gains.CutTop(height, apart), gains
	}
	room := s.room(976, listed)
	return ui.R(room.X, room.Centre().Y-height/2, width, height), ui.R(room.X+width+apart, room.Y, room.W-width-apart, room.H)
}

func (s *paused) update() {
	s.mixer.SetMusic("")
	back, restart := func() { s.enter(s) }, button("RESTART", s.again)
	room, _ := s.boxes()
	if s.asking = s.asking && s.menu.Focus == 1; s.asking {
		restart.Label = "LOSE THIS RUN?"
	} else if s.run().Tick >= worthKeeping {
		restart.Do = func() { s.asking = true }
	}
	items := s.footer(&room, 1,
		button("RESUME", s.resume),
		restart,
		button("HOW TO PLAY", func() { s.enter(&help{App: s.App, game: s.run().Game, back: back}) }),
		button("SETTINGS", func() { s.enter(&options{App: s.App, back: back}) }),
		button("SAVE AND LEAVE", s.toLobby),
	)
	switch {
	case s.inspector.on:
		s.stepByHand()
	case s.in.Pause() && !s.in.Nav().Choose:
		s.resume()
	default:
		s.operate(&s.menu, items, s.resume)
	}
}

// stepByHand lets the inspector play a tick at a time, with whatever is held.
func (s *paused) stepByHand() {
	if s.in.Pause() {
		s.resume()
	} else if !s.in.Enter() {
		s.in.Discard()
	} else {
		s.tape.Replay.Slowed = true
		if s.step(); s.run().Over {
			s.open(s.play)
		}
	}
}

func (s *paused) resume() {
	s.countIn = 3 * countInBeat
	s.in.Forget()
	s.open(s.play)
}

func (s *paused) draw() {
	if s.inspector.on {
		s.drawRun()
		s.hints(geom.V(s.screen.Centre().X, s.screen.H-20), ui.Small, s.screen.W, hint{"ENTER", "ONE TICK"}, hint{"ESC", "RESUME"}, hint{"F3", "MENU"})
		return
	}
	s.veil(s.drawRun)
	menu, gains := s.boxes()
	s.dialog("PAUSED", menu, s.stage.Look.Accent)
	s.drawGains(gains)
	s.menu.Draw(s.canvas, s.stage.Look.Accent)
}

const gainHeight = 48

// gains returns a daily run's twist, as an upgrade with no icon or levels, and the upgrades.
func (s *paused) gains() (gains []c.UpgradeData) {
	for _, twist := range c.Twist.Each(s.run().World) {
		gains = append(gains, c.UpgradeData{Name: "Today: " + twist.Name, Line: twist.Line})
	}
	for _, upgrade := range c.Upgrade.Each(s.run().World) {
		gains = append(gains, *upgrade)
	}
	return gains
}

func (s *paused) drawGains(box ui.Rect) {
	c, gains := s.canvas, s.gains()
	if len(gains) == 0 {
		return
	}
	c.Panel(box.Inset(-10), ui.Night.Mix(ui.Slate, 0.4), ui.Edge)
	height := box.H / float64(len(gains))
	for _, gain := range gains {
		row, ink := box.CutTop(height, 0), ui.Gold
		at := geom.V(row.X+2, row.Centre().Y)
		if gain.Icon != "" {
			c.Sprite("menu", gain.Icon, ui.Pose{At: at.Add(geom.V(14, 0))})
			at.X, ink = at.X+38, s.stage.Look.Accent
		}
		c.Text(strings.ToUpper(gain.Name), at.Sub(geom.V(0, 6)), ui.Normal, ui.Left, ink)
		c.Text(gain.Line, at.Add(geom.V(0, 10)), ui.Small, ui.Left, ui.Ink)
		for i := range gain.Max {
			pip := ui.Edge
			if i < gain.Level {
				pip = ui.Gold
			}
			c.Fill(ui.R(row.Right()-22*float64(gain.Max-i), at.Y-9, 18, 6), pip)
		}
	}
}
