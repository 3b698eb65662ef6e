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

	area, caption ui.Rect // of the run, and of who is playing it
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

// LayOut puts the button and the caption in a row under the run. A low screen would leave the
// run too small to read, so there they take the corners that its HUD keeps for a player's thumbs.
func (s *Spectator) LayOut() {
	const thumbWidth = 256
	k, leave := s.k, s.k.Button("room.leave", s.leave)
	s.area, s.stage.Thumbs = k.Screen.Rect, s.stage.Thumbs[:0]
	bar := ui.R(kit.Gap, s.area.H-k.RowHeight()-kit.Gap, s.area.W-2*kit.Gap, k.RowHeight())
	leave.Rect = ui.R(bar.X, bar.Y, ui.Width(leave.Label, ui.Normal)+48, bar.H)
	s.caption = ui.R(leave.Right()+kit.Gap, bar.Y, bar.W-leave.W-kit.Gap, bar.H)
	if k.Low() {
		s.caption.X, s.caption.W = bar.Right()-thumbWidth, thumbWidth
		s.stage.Thumbs = append(s.stage.Thumbs, leave.Inset(-kit.Gap), s.caption.Inset(-kit.Gap))
	} else {
		s.area.CutBottom(bar.H+2*kit.Gap, 0)
	}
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
	k, lag, field := s.k, 0.0, s.k.FieldOnScreen(s.stage, s.area)
	if s.match.Backlog() > 0 {
		lag = s.match.Lag(k.Lag)
	}
	k.DrawRun(s.stage, s.area, lag)
	if news := s.news(); news != "" {
		k.Overlay(func() { k.Bulletin(news, field, s.stage.Look.Accent) })
	}
	s.drawCaption()
	s.menu.Draw(k.Canvas, accent)
}

func (s *Spectator) drawCaption() {
	k, who, body := s.k, s.names[0], s.caption
	if s.match.Setup.Players > 1 {
		who += " + " + s.names[1]
	}
	if k.Low() {
		k.Canvas.Panel(body, ui.Night.Fade(0.8), ui.Edge)
		body = body.Inset(6)
	}
	k.Meter(s.visit, s.match.Witnessed, geom.V(body.Right(), body.CutBottom(18, 0).Centre().Y))
	k.Canvas.Passage(k.Say("room.live", "names", who), body, ui.Right, ui.Ink)
}
