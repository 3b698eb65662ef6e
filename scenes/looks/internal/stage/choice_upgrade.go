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
	ribbon := body.CutTop(22, 0)
	drawRibbon(s, ribbon, upgrade, card)

	var socket ui.Rect
	if o.stacked {
		socket, body, align = ui.R(body.X, body.Y, 92, body.H), ui.R(body.X+92, body.Y+2, body.W-92, body.H-2), ui.Left
	} else {
		socket = body.CutTop(104, 4)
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
	s.Text(name.Heading, along(inner(body.CutTop(24, 0)), align), ui.Fit(name.Heading, ui.Normal, body.W-16), align, ink)

	// A card that is too low for everything, as in a replay, gives up its figure first and its line last.
	const lineNeeds, figureBeside, figureUnder = 35, 24, 46
	note, figure := noteOf(s, upgrade, card), float64(figureUnder)
	if o.stacked {
		figure = figureBeside
	}
	height := note.height(body.W)
	if height > body.H-lineNeeds {
		height = 0
	}
	if height+figure <= body.H-lineNeeds {
		drawFigure(s, inner(body.CutBottom(figure, 0)), s.Look.Lore().Figure(upgrade.Name), card, o.stacked)
	}
	if height > 0 {
		note.draw(s, body.CutBottom(height, 0), align)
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
		_, _, width := levelOf(s, upgrade)
		s.Fill(ui.R(r.Right()-width-10, r.Y, width+10, r.H), ui.Night.Fade(0.7))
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
	at := geom.V(r.Centre().X-width/2, r.Y+34)
	s.Fill(ui.R(r.X, r.Y, r.W, 1), ui.Edge)
	if beside {
		at = geom.V(r.Right()-width, r.Centre().Y+1)
		s.Text(label, geom.V(r.X, at.Y), ui.Small, ui.Left, ui.Muted)
	} else {
		s.Text(label, geom.V(r.Centre().X, r.Y+13), ui.Small, ui.Middle, ui.Muted)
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

// cardNote is what a bargain costs, or what a card leads to. It is zero if there is neither.
type cardNote struct {
	caption, text string
	colour, ink   ui.Color
	ripe          bool // the other half of its evolution is held
}

func noteOf(s *Stage, upgrade c.UpgradeData, card campaign.Card) cardNote {
	switch {
	case card.Bargain:
		return cardNote{s.Words.Say("choice.cost"), s.Look.Lore().Cost(upgrade.Name), ui.Red, ui.Red, false}
	case card.Rarity == campaign.Evolution:
		return cardNote{s.Words.Say("choice.one-a-run"), s.Words.Say("choice.new-weapon"), Evolved, ui.Ink, false}
	case card.LeadsTo == "":
		return cardNote{}
	}
	with, evolution := s.Names.Of("upgrade", card.With).Heading, s.Names.Of("upgrade", card.LeadsTo).Heading
	if systems.Level(s.World, card.With) > 0 {
		return cardNote{s.Words.Say("choice.leads-to-held", "with", with), evolution, Evolved, ui.Green, true}
	}
	return cardNote{s.Words.Say("choice.leads-to", "with", with), evolution, Evolved.Times(0.8), ui.Muted, false}
}

const noteMargin = 8

func (n cardNote) height(width float64) float64 {
	if n.text == "" {
		return 0
	}
	return ui.Height(n.caption, ui.Small, width-2*noteMargin) + 25
}

func (n cardNote) draw(s *Stage, r ui.Rect, align ui.Align) {
	if s.Fill(r, n.colour.Fade(0.14)); n.ripe {
		s.Border(r, 2, Evolved.Fade(0.6+0.4*s.Pulse(60)))
	}
	r = ui.R(r.X+noteMargin, r.Y+2, r.W-2*noteMargin, r.H-5)
	r.CutTop(s.Paragraph(n.caption, r, ui.Small, align, n.ink), 0)
	s.Passage(n.text, r, align, n.colour.Mix(ui.White, 0.25))
}
