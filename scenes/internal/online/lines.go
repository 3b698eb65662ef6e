package online

import (
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

func (s *Board) Draw() {
	k, look, window := s.k, s.k.Look(s.game()), s.menu.Window
	heading := k.Say("board.heading")
	if s.page.Lines > 0 {
		heading = k.Say("board.heading-of", "count", k.Number(s.page.Lines))
	}
	k.Page(heading, s.heading, look.Accent)
	if len(s.page.Entries) == 0 {
		k.Canvas.Panel(window, ui.Slate.Fade(0.8), ui.Edge)
		switch {
		case s.failure != nil:
			cause := strings.TrimSuffix(k.Words.Explain(s.failure), ".")
			k.Canvas.Passage(k.Say("board.failed", "server", Host(s.asked.server), "cause", cause), window.Inset(24), ui.Middle, ui.Gold)
		case s.task.busy():
			drawDots(k, window.Centre())
		default:
			k.Canvas.Passage(k.Say("board.empty"), window.Inset(24), ui.Middle, ui.Muted)
		}
	}
	s.menu.DrawEach(k.Canvas, func(item ui.Item, i int, focused bool) {
		if i -= s.first; 0 <= i && i < len(s.page.Entries) {
			s.drawLine(item, s.page.Entries[i], look, focused)
		}
	})
	s.menu.Draw(k.Canvas, look.Accent)
}

func (s *Board) drawLine(item ui.Item, entry api.Entry, look *looks.Look, focused bool) {
	k, c, ink := s.k, s.k.Canvas, ui.Ink
	item.Lit = s.isOwn(entry)
	if item.Draw(c, look.Accent, focused); item.Lit {
		c.Fill(item.Inset(2), accent.Fade(0.16))
		ink = accent
	} else if entry.Rank == 1 {
		ink = ui.Gold
	}
	// Each column is given by its left edge and its width.
	write := func(text string, x, width, lift, size float64, align ui.Align, ink ui.Color) {
		c.Text(text, geom.V(item.X+x+width*float64(align), item.Centre().Y-lift), ui.Fit(text, size, width), align, ink)
	}
	reached := k.Say("scores.reached", "wave", look.Wave, "n", k.Number(entry.Wave))
	if entry.Won && !s.board.Endless {
		reached = k.Say("play.victory")
	}
	pilots := strings.ToUpper(k.PilotNames(s.board.Game, entry.Pilots))
	if entry.Witnessed {
		write("★", 8, ui.Normal, 0, ui.Normal, ui.Left, ui.Gold)
	}
	if k.Screen.Upright {
		write(k.Number(entry.Rank), 26, 64, 0, ui.Normal, ui.Right, ink)
		write(entry.Name, 100, 192, kit.HalfLine, ui.Normal, ui.Left, ink)
		write(tag(entry.Player)+" "+pilots, 100, 200, -kit.HalfLine, ui.Small, ui.Left, ui.Muted)
		write(k.Number(entry.Score), 296, item.W-308, kit.HalfLine, ui.Normal, ui.Right, ink)
		write(reached, 296, item.W-308, -kit.HalfLine, ui.Small, ui.Right, ui.Muted)
		return
	}
	write(k.Number(entry.Rank), 26, 80, 0, ui.Normal, ui.Right, ink)
	write(entry.Name, 122, 192, 0, ui.Normal, ui.Left, ink)
	write(tag(entry.Player), 128+ui.Width(entry.Name, ui.Normal), 40, 0, ui.Small, ui.Left, ui.Muted)
	write(k.Number(entry.Score), 366, 164, 0, ui.Normal, ui.Right, ink)
	write(pilots, 550, 156, 0, ui.Normal, ui.Left, look.Accent)
	write(reached, 716, 128, 0, ui.Normal, ui.Left, ui.Muted)
	write(ui.Clock(entry.Ticks), 846, item.W-858, 0, ui.Normal, ui.Right, ui.Muted)
}
