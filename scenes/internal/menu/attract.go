package menu

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// attract is what the menu does when it is left alone: each game's demo on the
// whole screen, and then its scores if it has any.
type attract struct {
	services
	games []sim.Game
	shown int
	demo  *demo
	age   int
}

const demoTime, tableTime = 25 * sim.Second, 7 * sim.Second

func newAttract(with services, games []sim.Game, shown int) *attract {
	return &attract{services: with, games: games, shown: shown, demo: newDemo(with, games[shown])}
}

func (s *attract) Title() string { return s.k.Say("title.demo") }

func (s *attract) LayOut() {}

func (s *attract) Update() {
	s.demo.update(s.services)
	if s.age++; s.k.Input.Stirred() {
		s.nav.Go(route.Menu{})
	} else if s.age > demoTime+tableTime || s.age > demoTime && len(s.lines()) == 0 {
		s.nav.Replace(newAttract(s.services, s.games, kit.Cycle(s.shown, 1, len(s.games))))
	}
}

func (s *attract) lines() profile.Scores {
	game := s.demo.Run.Game
	return s.records.Scores().In(s.records.TableFor(game, 1))
}

func (s *attract) Draw() {
	game, accent := s.demo.Run.Game, s.demo.stage.Look.Accent
	show := func() { s.k.DrawRun(s.demo.stage, s.k.Screen.Rect, s.k.Lag) }
	if s.age <= demoTime {
		show()
		text := s.k.Say("menu.demo")
		size := ui.Fit(text, ui.Normal, s.k.Screen.W-56)
		box := ui.Around(geom.V(s.k.Screen.Centre().X, s.k.Screen.H*0.78), ui.Width(text, size)+32, 40)
		s.k.Canvas.Panel(box, ui.Night.Fade(0.8), accent)
		s.k.Canvas.Text(text, box.Centre(), size, ui.Middle, ui.Ink)
		return
	}
	s.k.Dim(show)
	room := s.k.Room(720, 480)
	s.k.Dialog(s.k.Look(game).Title, room, accent)
	room.CutTop(kit.HeadingHeight, kit.Gap)
	lines := s.lines()
	for rank := range profile.TableSize {
		s.k.ScoreLine(room.CutTop(42, 0), s.k.Look(game), lines, rank)
	}
}
