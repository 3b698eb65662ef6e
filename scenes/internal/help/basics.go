package help

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

// drawBasics draws the first page.
func (s *Screen) drawBasics(look *looks.Look) {
	c, body := s.k.Canvas, s.body
	if !s.k.Touching() {
		s.drawKeys(look, body.CutTop(96, kit.Gap))
	}
	var medals ui.Rect
	if s.k.Screen.Upright {
		medals = body.CutBottom(196, kit.Gap)
	} else {
		const width = 356
		medals, body.W = ui.R(body.Right()-width, body.Y, width, body.H), body.W-width-kit.Gap
	}
	c.Panel(medals, ui.Slate, ui.Edge)
	s.k.Medals(look, s.records.Record(s.game.ID, s.game.Mode).Medals, nil, medals.Inset(10))
	c.Panel(body, ui.Slate, ui.Edge)
	s.drawTips(look, body.Inset(12))
}

// drawKeys has a line for a lone player, and then one for each of two.
func (s *Screen) drawKeys(look *looks.Look, r ui.Rect) {
	s.k.Canvas.Panel(r, ui.Slate, ui.Edge)
	s.k.Hints(geom.V(r.Centre().X, r.Y+20), ui.Normal, r.W-16, s.k.PlayerHints(look, 1, 1)...)
	for player := 1; player <= sim.MaxPlayers; player++ {
		s.k.Hints(geom.V(r.Centre().X, r.Y+21+28*float64(player)), ui.Small, r.W-16, s.k.PlayerHints(look, player, sim.MaxPlayers)...)
	}
}

// drawTips draws the blurb and the tips, at the largest size at which all of them fit.
func (s *Screen) drawTips(look *looks.Look, r ui.Rect) {
	const indent = 16
	c, tips := s.k.Canvas, append(slices.Clone(look.Tips), s.k.Say("help.rewind", "key", s.k.Input.RewindPrompt()))
	size := ui.Small
	for _, larger := range [...]float64{ui.Narrow, ui.Normal} {
		height := ui.Height(look.Blurb, larger, r.W)
		for _, tip := range tips {
			height += kit.Gap + ui.Height(tip, larger, r.W-indent)
		}
		if height <= r.H {
			size = larger
		}
	}
	r.CutTop(c.Paragraph(look.Blurb, r, size, ui.Left, look.Accent), kit.Gap)
	for _, tip := range tips {
		c.Fill(ui.R(r.X, r.Y+7, 6, 6), look.Accent)
		r.CutTop(c.Paragraph(tip, ui.R(r.X+indent, r.Y, r.W-indent, 0), size, ui.Left, ui.Ink), kit.Gap)
	}
}
