package scenes

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// paused is the menu over a run that stands still.
type paused struct {
	*play
	menu ui.Menu
}

func (s *paused) title() string { return "Paused" }

func (s *paused) box() ui.Rect { return s.room(400, headingHeight+gap+s.gridHeight(5, 1)) }

func (s *paused) update() {
	s.mixer.SetMusic("")
	back, room := func() { s.enter(s) }, s.box()
	items := s.footer(&room, 1,
		button("RESUME", s.resume),
		button("RESTART", s.again),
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
	s.dialog("PAUSED", s.box(), s.stage.Look.Accent)
	s.menu.Draw(s.canvas, s.stage.Look.Accent)
}
