package stage

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems"
)

// rarities holds each one's colour, and how many gems mark it for those who cannot tell that.
var rarities = map[campaign.Rarity]struct {
	colour ui.Color
	gems   int
}{
	campaign.Common: {ui.RGB(0x8892b4), 1}, campaign.Rare: {ui.RGB(0x48a8ff), 2},
	campaign.Epic: {ui.RGB(0xb878ff), 3}, campaign.Evolution: {Evolved, 4},
}

// drawUpgradeCard has its icon at its head if it is tall, and at its left if it is wide.
func drawUpgradeCard(s *Stage, o offer, upgrade c.UpgradeData, card campaign.Card) {
	colour := rarities[card.Rarity].colour
	drawPlate(s, o, colour)
	body, align := o.Inset(4), ui.Middle
	ribbon := body.CutTop(20, 0)
	drawRibbon(s, ribbon, upgrade, card)

	var socket ui.Rect
	if o.stacked {
		socket, body, align = ui.R(body.X, body.Y, 92, body.H), ui.R(body.X+92, body.Y+2, body.W-92, body.H-2), ui.Left
	} else {
		socket = body.CutTop(104, 6)
	}
	at := drawSocket(s, o, socket, colour)
	if card.Rarity == campaign.Evolution {
		drawHalo(s, o, socket)
	}
	scale := min(math.Floor(min(socket.W, socket.H)/32), 3)
	s.Sprite("menu", upgrade.Icon, ui.Pose{At: at, Scale: geom.V(scale, scale)})

	inner := func(r ui.Rect) ui.Rect { return ui.R(r.X+8, r.Y, r.W-16, r.H) }
	name, ink := s.Names.Of("upgrade", upgrade.Name), ui.Ink
	if o.chosen {
		ink = ui.Gold
	}
	s.Text(name.Heading, along(inner(body.CutTop(26, 0)), align), ui.Fit(name.Heading, ui.Normal, body.W-16), align, ink)
	note, figure := 42.0, 44.0
	if o.stacked {
		note, figure = min(body.H/3, note), 24
	}
	drawFigure(s, inner(body.CutBottom(figure, 0)), s.Look.Lore().Figure(upgrade.Name), card, o.stacked)
	if rest := body; drawCardNote(s, rest.CutBottom(note, 2), upgrade, card, align) {
		body = rest
	}
	s.Passage(name.Line, inner(body), align, ui.Muted.Mix(ui.Ink, 0.6))
}

// drawRibbon names a card's rarity at its left, and at its right the level that it gives.
func drawRibbon(s *Stage, r ui.Rect, upgrade c.UpgradeData, card campaign.Card) {
	rarity := rarities[card.Rarity]
	s.Gradient(r, rarity.colour.Times(0.68), rarity.colour.Times(0.42))
	at := geom.V(r.X+10, r.Centre().Y)
	for range rarity.gems {
		s.Quad(at.Add(geom.V(0, -5)), at.Add(geom.V(4, 0)), at.Add(geom.V(-4, 0)), at.Add(geom.V(0, 5)), ui.White, rarity.colour.Mix(ui.White, 0.3))
		at.X += 10
	}
	s.Text(s.Words.Say("choice.rarity."+string(card.Rarity)), at, ui.Small, ui.Left, ui.White)
	if card.Rarity != campaign.Evolution {
		s.Fill(ui.R(r.Centre().X, r.Y, r.W/2, r.H), ui.Night.Fade(0.7))
		drawLevel(s, upgrade, geom.V(r.Right()-2, at.Y), ui.Right)
	}
}

// drawHalo sets an evolution apart: rays turn behind its icon, and sparks run round its edge.
func drawHalo(s *Stage, o offer, socket ui.Rect) {
	const rays, sparks = 10, 6
	s.Push()
	s.Clip(socket)
	at, reach := socket.Centre(), max(socket.W, socket.H)*0.7
	for i := range rays {
		angle := s.Time()*0.008 + float64(i)*geom.Turn/rays
		s.Quad(at, at, at.Add(geom.Polar(angle, reach)), at.Add(geom.Polar(angle+0.3, reach)), Evolved.Mix(ui.Gold, float64(i%2)).Fade(0.8).Light(), ui.Color{})
	}
	s.Pop()
	s.Border(o.Rect, 2, Evolved.Mix(ui.Gold, s.Pulse(90)))
	for i := range sparks {
		round := 2 * (o.W + o.H)
		gone := Wrap(s.Time()*2+float64(i)*round/sparks, round)
		across := geom.Clamp(gone, 0, o.W) - geom.Clamp(gone-o.W-o.H, 0, o.W)
		down := geom.Clamp(gone-o.W, 0, o.H) - geom.Clamp(gone-2*o.W-o.H, 0, o.H)
		spark := o.Min().Add(geom.V(across, down))
		s.Glow(spark, 16, ui.Gold.Fade(0.8))
		s.Fill(ui.Around(spark, 4, 4), ui.White)
	}
}

// drawFigure shows the card's number before and after, under its label or on a wide card beside it.
func drawFigure(s *Stage, r ui.Rect, label string, card campaign.Card, beside bool) {
	before, after := figures(s.Words, card.Before, card.After)
	before += " → "
	width := ui.Width(before+after, ui.Normal)
	at := geom.V(r.Centre().X-width/2, r.Y+29)
	s.Fill(ui.R(r.X, r.Y, r.W, 1), ui.Edge)
	if beside {
		at = geom.V(r.Right()-width, r.Centre().Y+2)
		s.Text(label, geom.V(r.X, at.Y), ui.Small, ui.Left, ui.Muted)
	} else {
		s.Text(label, geom.V(r.Centre().X, r.Y+11), ui.Small, ui.Middle, ui.Muted)
	}
	s.Text(before, at, ui.Normal, ui.Left, ui.Muted)
	s.Text(after, at.Add(geom.V(ui.Width(before, ui.Normal), 0)), ui.Normal, ui.Left, ui.Green)
}

// figures writes two numbers with as few decimals as show them to three digits.
func figures(in *words.Catalogue, before, after float64) (string, string) {
	scale := 100.0
	if most := max(math.Abs(before), math.Abs(after)); most >= 100 {
		scale = 1
	} else if most >= 10 || most >= 1 && math.Abs(after-before) >= 0.2 {
		scale = 10
	}
	text := func(x float64) string { return in.Decimal(math.Round(x*scale) / scale) }
	return text(before), text(after)
}

// drawCardNote says what a bargain costs, or what a card leads to, and reports whether there was either.
func drawCardNote(s *Stage, r ui.Rect, upgrade c.UpgradeData, card campaign.Card, align ui.Align) bool {
	var caption, text string
	colour, ink := Evolved.Times(0.8), ui.Muted
	switch {
	case card.Bargain:
		caption, text, colour, ink = s.Words.Say("choice.cost"), s.Look.Lore().Cost(upgrade.Name), ui.Red, ui.Red
	case card.Rarity == campaign.Evolution:
		caption, text, colour, ink = s.Words.Say("choice.one-a-run"), s.Words.Say("choice.new-weapon"), Evolved, ui.Ink
	case card.LeadsTo != "":
		with := s.Names.Of("upgrade", card.With).Heading
		caption, text = s.Words.Say("choice.leads-to", "with", with), s.Names.Of("upgrade", card.LeadsTo).Heading
		if systems.Level(s.World, card.With) > 0 {
			caption, colour, ink = s.Words.Say("choice.leads-to-held", "with", with), Evolved, ui.Green
			s.Border(r, 2, Evolved.Fade(0.6+0.4*s.Pulse(60)))
		}
	default:
		return false
	}
	s.Fill(r, colour.Fade(0.14))
	r = ui.R(r.X+8, r.Y+4, r.W-16, r.H-5)
	s.Text(caption, along(r.CutTop(12, 0), align), ui.Small, align, ink)
	s.Passage(text, r, align, colour.Mix(ui.White, 0.25))
	return true
}
