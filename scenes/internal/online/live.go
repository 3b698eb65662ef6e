package online

import (
	"cmp"
	"context"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// live is the list of the runs that anyone may watch.
type live struct {
	services
	task    task
	rooms   []room.Listing
	failure error
	heard   bool
	wait    int // ticks until it is asked for again

	menu ui.Menu
}

const liveButtons = 2

func (s *live) Title() string { return s.k.Say("title.live") }

func (s *live) box() ui.Rect { return s.k.Room(860, 1000) }

func (s *live) LayOut() {
	k, box := s.k, s.box()
	box.CutTop(kit.HeadingHeight, 0)
	buttons := k.Footer(&box, liveButtons,
		k.Button("account.arrive", func() { s.askRoom(func(code string) room.Knock { return room.Knock{Watch: code} }) }),
		k.Button("button.back", s.leave))
	lines := make([]ui.Item, len(s.rooms))
	for i, listed := range s.rooms {
		lines[i] = ui.Item{Bare: true, Do: func() { s.nav.Go(route.Enter{Knock: room.Knock{Watch: listed.Watch}}) }}
	}
	s.menu.Set(buttons, k.List(&s.menu, box, 1, lines))
}

func (s *live) leave() {
	s.task.cancel()
	s.nav.Pop()
}

func (s *live) Update() {
	const askEvery = 4 * sim.Second
	if s.wait--; s.wait <= 0 && !s.task.busy() {
		visitor := s.connection.Account().Visitor()
		s.task.start(func(ctx context.Context) func() {
			rooms, err := visitor.Live(ctx, games.Under)
			return func() { s.rooms, s.failure, s.heard, s.wait = rooms, err, true, askEvery }
		})
	}
	s.k.Operate(&s.menu, s.leave)
	if then := s.task.outcome(); then != nil {
		then()
	}
}

func (s *live) Draw() {
	k, window := s.k, s.menu.Window
	k.Page(k.Say("live.heading"), s.box(), accent)
	if len(s.rooms) == 0 {
		k.Canvas.Panel(window, ui.Slate.Fade(0.8), ui.Edge)
		switch {
		case s.failure != nil:
			k.Canvas.Passage(k.Say("online.failed", "cause", strings.TrimSuffix(k.Words.Explain(s.failure), ".")), window.Inset(24), ui.Middle, ui.Gold)
		case s.heard:
			k.Canvas.Passage(k.Say("live.empty"), window.Inset(24), ui.Middle, ui.Muted)
		default:
			drawDots(k, window.Centre())
		}
	}
	s.menu.DrawEach(k.Canvas, func(item ui.Item, i int, focused bool) {
		if i >= liveButtons {
			s.drawLine(item, s.rooms[i-liveButtons], focused)
		}
	})
	s.menu.Draw(k.Canvas, accent)
}

func (s *live) drawLine(item ui.Item, listed room.Listing, focused bool) {
	k, look := s.k, s.k.Looks.Of(listed.Setup.Game, listed.Setup.Mode)
	var names []string
	for _, name := range listed.Names[:listed.Setup.Players] {
		names = append(names, cmp.Or(name, k.Say("scores.guest")))
	}
	item.Draw(k.Canvas, look.Accent, focused)
	who, score, y := strings.Join(names, " + "), k.Number(listed.Score), item.Centre().Y
	left, right := item.X+12, item.Right()-12
	k.Canvas.Text(who, geom.V(left, y-kit.HalfLine), ui.Fit(who, ui.Normal, item.W-40-ui.Width(score, ui.Normal)), ui.Left, ui.Ink)
	k.Canvas.Text(k.ModeTitle(listed.Setup.Game, listed.Setup.Mode), geom.V(left, y+kit.HalfLine), ui.Small, ui.Left, look.Accent)
	k.Canvas.Text(score, geom.V(right, y-kit.HalfLine), ui.Normal, ui.Right, ui.Gold)
	k.Canvas.Text(k.Say("scores.reached", "wave", look.Wave, "n", k.Number(listed.Wave)), geom.V(right, y+kit.HalfLine), ui.Small, ui.Right, ui.Muted)
}
