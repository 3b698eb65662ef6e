package online

import (
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// Spectator shows a room's run to one who has no seat. It keeps nothing, and lies over the lobby.
type Spectator struct {
	k     *kit.Kit
	nav   route.Navigator
	visit *client.Visit
	match *room.Match
	stage *looks.Stage

	names    [sim.MaxPlayers]string
	afterEnd int // ticks
	menu     ui.Menu
}

// NewSpectator returns the screen of the room's run.
func NewSpectator(k *kit.Kit, nav route.Navigator, visit *client.Visit) *Spectator {
	m := visit.Match()
	m.Begin(session.Start(m.Game, m.Options(), session.Keep{}))
	s := &Spectator{k: k, nav: nav, visit: visit, match: m, stage: k.NewStage(m.Confirmed.Run, 0)}
	s.stage.Prompt, s.names = func(sim.Buttons, int) string { return "" }, [...]string{k.SeatName(visit.State, 0), k.SeatName(visit.State, 1)}
	m.Confirm = func(input sim.Input) {
		events := m.Confirmed.Step(input)
		if _, behind := m.CatchingUp(); behind {
			s.stage.Reset()
		} else {
			s.stage.Step(events)
			k.Listen(s.stage)
		}
	}
	return s
}

// Running returns the run, which is only to be read, and its stage.
func (s *Spectator) Running() (*sim.Run, *looks.Stage) { return s.match.Confirmed.Run, s.stage }

func (s *Spectator) Title() string { return s.k.Say("title.watching") }

// area leaves a row for the button.
func (s *Spectator) area() ui.Rect {
	area := s.k.Screen.Rect
	area.CutBottom(s.k.RowHeight()+2*kit.Gap, 0)
	return area
}

func (s *Spectator) bar() ui.Rect {
	return ui.R(12, s.area().Bottom()+kit.Gap, s.k.Screen.W-24, s.k.RowHeight())
}

func (s *Spectator) LayOut() {
	leave, bar := s.k.Button("room.leave", s.leave), s.bar()
	leave.Rect = ui.R(bar.X, bar.Y, ui.Width(leave.Label, ui.Normal)+48, bar.H)
	s.menu.Set([]ui.Item{leave})
}

func (s *Spectator) leave() { s.nav.Go(route.Menu{}) }

func (s *Spectator) Update() {
	const endingTime = 5 * sim.Second
	s.k.Audio.SetMusic(s.stage.Music())
	if !s.match.Done() && s.afterEnd == 0 {
		if s.match.Tick(nil); s.match.Backlog() > 0 {
			s.k.Audio.Loop(s.stage.Loops...)
		}
	} else if s.afterEnd++; s.afterEnd > endingTime {
		s.nav.Pop()
		return
	} else if run := s.match.Confirmed.Run; run.Over {
		s.stage.Step(run.Step(sim.Input{}))
	}
	s.k.Operate(&s.menu, s.leave)
}

// news says why the run stands still, or is "".
func (s *Spectator) news() string {
	k, run := s.k, s.match.Confirmed.Run
	share, behind := s.match.CatchingUp()
	switch {
	case run.Over && run.Won:
		return k.Say("room.watched-win", "score", k.Number(run.Score))
	case s.match.Done():
		return k.Say("room.watched-end", "score", k.Number(run.Score))
	case behind:
		return k.Say("room.catching-up", "percent", k.Number(int(100*share)))
	case !s.visit.Online:
		return k.Say("room.reconnecting")
	}
	for seat, shown := range s.visit.State.Seats {
		if shown.Away > 0 {
			return k.Say("room.friend-away", "name", s.names[seat], "seconds", k.Number(shown.Away))
		} else if shown.Paused {
			return k.Say("room.friend-paused", "name", s.names[seat])
		}
	}
	return ""
}

func (s *Spectator) Draw() {
	k, lag, field, bar := s.k, 0.0, s.k.FieldOnScreen(s.stage, s.area()), s.bar()
	if s.match.Backlog() > 0 {
		lag = s.match.Lag(k.Lag)
	}
	k.DrawRun(s.stage, s.area(), lag)
	if news := s.news(); news != "" {
		k.Overlay(func() { k.Bulletin(news, field, s.stage.Look.Accent) })
	}
	who := s.names[0]
	if s.match.Setup.Players > 1 {
		who += " + " + s.names[1]
	}
	who = k.Say("room.live", "names", who)
	k.Canvas.Text(who, geom.V(bar.Right(), bar.Centre().Y-10), ui.Fit(who, ui.Normal, bar.W-s.menu.Items[0].W-kit.Gap), ui.Right, ui.Ink)
	k.Meter(s.visit, s.match.Witnessed, geom.V(bar.Right(), bar.Centre().Y+11))
	s.menu.Draw(k.Canvas, accent)
}
