package scenes

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// attract is what the menu does when it is left alone: each game's demo on the
// whole screen, and then its scores if it has any.
type attract struct {
	*App
	cabinet int
	demo    *demo
	age     int
}

const demoTime, tableTime = 25 * sim.Second, 7 * sim.Second

func newAttract(a *App, cabinet int) *attract {
	return &attract{App: a, cabinet: cabinet, demo: a.newDemo(a.lobby.cabinets[cabinet].game)}
}

func (s *attract) title() string { return "Demo" }

func (s *attract) update() {
	s.demo.update(s.App)
	if s.age++; s.in.Stirred() {
		s.toLobby()
	} else if s.age > demoTime+tableTime || s.age > demoTime && len(s.lines()) == 0 {
		s.enter(newAttract(s.App, cycle(s.cabinet, 1, len(s.lobby.cabinets))))
	}
}

func (s *attract) lines() profile.Scores {
	game := s.demo.run.Game
	return s.scores.In(profile.Table{Game: game.ID, Mode: game.Mode, Players: 1})
}

func (s *attract) draw() {
	game, accent := s.demo.run.Game, s.demo.stage.Look.Accent
	show := func() { s.showRun(s.demo.stage, s.screen.Rect, s.lag) }
	if s.age <= demoTime {
		show()
		box := ui.Around(geom.V(s.screen.Centre().X, s.screen.H*0.78), 352, 40)
		s.canvas.Panel(box, ui.Night.Fade(0.8), accent)
		s.canvas.Text("DEMO: PRESS ANYTHING", box.Centre(), ui.Normal, ui.Middle, ui.Ink)
		return
	}
	s.veil(show)
	room := s.room(720, 460)
	s.dialog(lookOf(game).Title, room, accent)
	room.CutTop(headingHeight, gap)
	lines := s.lines()
	for rank := range profile.TableSize {
		s.scoreLine(room.CutTop(40, 0), lookOf(game), lines, rank)
	}
}
