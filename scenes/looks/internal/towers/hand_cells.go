package towers

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// The cells of a hand's options. A branch's picture needs a larger one.
const cellSide, branchSide, cellGap = 28, 44, 5

// Under the cells are the chosen one's pointer, and then lines of words.
const pointerHeight, linePitch = 7, 19

var refusedInk = ui.RGB(0xff9484)

func cellOf(hand *rules.HandData) float64 {
	if branching(hand.Options[0]) {
		return branchSide
	}
	return cellSide
}

func titleWidth(said handWords) float64 {
	if said.price == "" {
		return ui.Width(said.name, ui.Normal)
	}
	return ui.Width(said.name+said.price, ui.Normal) + 28
}

func cellsWidth(hand *rules.HandData) float64 {
	return float64(hand.Count)*(cellOf(hand)+cellGap) - cellGap
}

// drawCells draws the options in a row about a point.
func drawCells(s *stage.Stage, hand *rules.HandData, player int, centre geom.Vec) {
	row := ui.Around(centre, cellsWidth(hand), cellOf(hand))
	for i := range hand.Count {
		drawCell(s, hand, i, player, row.Column(i, hand.Count, cellGap))
	}
}

// drawTitle draws the chosen option's name and price from their left, and shakes them at a refusal.
func drawTitle(s *stage.Stage, hand *rules.HandData, player int, said handWords, at geom.Vec) {
	if since := s.Memory.Since(memoRefused, player); since < 18 && !s.Calm {
		at.X += 4 * math.Round(math.Sin(since*1.2))
	}
	s.Text(said.name, at, ui.Normal, ui.Left, ui.White)
	if at.X += ui.Width(said.name, ui.Normal); said.price != "" {
		s.Sprite(sheet, "hud-reel", ui.Pose{At: at.Add(geom.V(16, 0))})
		s.Text(said.price, at.Add(geom.V(28, 0)), ui.Normal, ui.Left, priceInk(hand.Options[hand.Chosen]))
	}
}

func priceInk(o rules.Option) ui.Color {
	switch {
	case o.Refusal != rules.Allowed:
		return refusedInk
	case o.Deed == rules.Sell:
		return ui.Green
	}
	return ui.Gold
}

// drawCell strikes through an option that cannot be had, and fills the chosen one as it is held.
func drawCell(s *stage.Stage, hand *rules.HandData, i, player int, cell ui.Rect) {
	o := hand.Options[i]
	if i == hand.Chosen {
		cell = cell.Inset(-2)
		s.Border(cell.Inset(-2), 2, woodShadow)
		s.Panel(cell, stage.ByPlayer(player, heroRed, heroBlue).Times(0.7), ui.White)
		tip := geom.V(cell.Centre().X, cell.Bottom()+5) // it points to the name
		s.Quad(tip.Add(geom.V(-6, -5)), tip.Add(geom.V(6, -5)), tip, tip, ui.White, ui.White)
		fill := cell.Inset(2)
		s.Fill(fill.CutBottom(fill.H*heldShare(s, hand), 0), priceInk(o))
	} else {
		s.Panel(cell, woodShadow.Mix(stoneGrey, 0.25).Fade(0.9), woodShadow.Fade(0.8))
	}
	drawOptionIcon(s, o, cell.Centre())
	if inner := cell.Inset(4); o.Refusal != rules.Allowed {
		from, to := geom.V(inner.X, inner.Bottom()), geom.V(inner.Right(), inner.Y)
		s.Line(from, to, 4, woodShadow.Fade(0.7))
		s.Line(from, to, 2, refusedInk)
	}
}

func drawOptionIcon(s *stage.Stage, o rules.Option, at geom.Vec) {
	pose, name := ui.Pose{At: at}, designs[o.Design].icon
	switch {
	case o.Deed == rules.Sell:
		name = "hand-sell"
	case branching(o):
		name = headOf(o)
	case o.Deed == rules.Raise:
		name = "hand-raise"
	}
	if o.Refusal != rules.Allowed {
		pose.Color = ui.White.Times(0.7)
	}
	s.Sprite(sheet, name, pose)
}

// headOf returns the sprite that an option's tower would have on top.
func headOf(o rules.Option) string { return "tower-" + rules.Form(o.Design, o.Branch) }
