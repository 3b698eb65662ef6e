package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// pickLayout is where the parts of a pick go. The cards stand side by side, or on
// a narrow screen lie one under another.
type pickLayout struct {
	heading, hint, shelf ui.Rect
	cards                [len(c.PickData{}.Offers)]ui.Rect
	stacked              bool
}

func layPick(area ui.Rect) (l pickLayout) {
	const gap = 18
	room := ui.Around(area.Centre(), 848, 486)
	if l.stacked = area.W < room.W; l.stacked {
		room = ui.Around(area.Centre(), area.W-32, min(area.H-16, 660))
	}
	l.heading, l.shelf, l.hint = room.CutTop(56, 22), room.CutBottom(44, 12), room.CutBottom(32, 18)
	height := (room.H+gap)/float64(len(l.cards)) - gap
	for i := range l.cards {
		if l.cards[i] = room.Column(i, len(l.cards), gap); l.stacked {
			l.cards[i] = room.CutTop(height, gap)
		}
	}
	return l
}

// Cards returns where the cards are when a pick is drawn in an area.
func Cards(area ui.Rect) []ui.Rect {
	cards := layPick(area).cards
	return cards[:]
}

// DrawPick draws an open pick over a dimmed area.
func DrawPick(s *Stage, area ui.Rect) {
	pick := c.Pick.First(s.World)
	if pick == nil {
		return
	}
	l, age, taken := layPick(area), s.Time()-float64(pick.Opened), 0.0
	if pick.Taken > 0 {
		taken = max(s.Time()-float64(pick.Taken), 0.01) / c.PickLinger
	}
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min(age/10, 4*(1-taken))))
	s.Cover(area, ui.Night.Times(0.6))
	drawPickRays(s, area)

	progress := s.Words.Say("stage.pick.progress", "wave", strconv.Itoa(s.World.Wave), "last", strconv.Itoa(*c.Campaign.First(s.World)))
	drawPickHeading(s, l.heading, progress, s.Words.Say("stage.pick.heading"), ui.Ink)
	DrawUpgrades(s, l.shelf)
	drawPickHint(s, l, age)

	for i, card := range pick.Offers {
		r, dealt := l.cards[i], geom.Ease((age-float64(4*i))/16)
		r.Y += 20 * (1 - dealt)
		s.Push()
		s.Tint(ui.White.Fade(dealt))
		if i != pick.Cursor {
			s.Tint(ui.RGB(0xd0cce0).Fade(1 - 3*taken))
		}
		drawCard(s, card, r, i == pick.Cursor, taken)
		s.Pop()
	}
}

func drawPickHeading(s *Stage, r ui.Rect, progress, heading string, ink ui.Color) {
	s.Text(progress, geom.V(r.Centre().X, r.Y+10), ui.Fit(progress, ui.Normal, r.W), ui.Middle, s.Look.Accent)
	s.Text(heading, geom.V(r.Centre().X, r.Y+38), ui.Fit(heading, ui.Large, r.W), ui.Middle, ink)
}

// drawPickRays draws light that turns slowly behind the cards.
func drawPickRays(s *Stage, area ui.Rect) {
	if s.Options.Contrast || s.Low {
		return
	}
	const rays = 14
	at, reach := area.Centre(), max(area.W, area.H)*0.62
	s.Push()
	s.Clip(area)
	for i := range rays {
		angle := s.Time()*0.002 + float64(i)*geom.Turn/rays
		s.Quad(at, at, at.Add(geom.Polar(angle, reach)), at.Add(geom.Polar(angle+0.22, reach)), s.Look.Accent.Fade(0.2).Light(), ui.Color{})
	}
	s.Pop()
}

// drawPickHint says what to press, over the time that is left to press it.
func drawPickHint(s *Stage, l pickLayout, age float64) {
	r := l.hint
	var hint string
	switch {
	case s.Hints.Hasty:
		hint = s.Words.Say("stage.pick.hint-firing")
	case s.Hints.Touch:
		hint = s.Words.Say("stage.pick.hint-touch")
	case l.stacked:
		hint = s.Words.Say("stage.pick.hint-stacked", "fire", s.Hints.Fire)
	default:
		hint = s.Words.Say("stage.pick.hint", "fire", s.Hints.Fire)
	}
	ready := geom.Ramp(0.2, 1, (age-c.PickDeaf)/6)
	size := ui.Fit(hint, ui.Normal, r.W)
	s.Text(hint, geom.V(r.Centre().X, r.Y+10), size, ui.Middle, ui.Muted.Fade(ready))
	s.Fill(ui.Around(geom.V(r.Centre().X, r.Bottom()-3), ui.Width(hint, size)*max(1-age/c.PickPatience, 0), 2), s.Look.Accent.Fade(0.7))
}

// drawCard draws one offer, with its icon at its head if it is tall and at its left
// if it is wide. taken runs from 0 to 1 once the pick has been made.
func drawCard(s *Stage, card c.UpgradeData, r ui.Rect, chosen bool, taken float64) {
	fill, edge, name, bob := ui.Slate, ui.Edge, ui.Ink, 0.0
	if chosen {
		fill, edge, name, bob = ui.Slate.Mix(s.Look.Accent, 0.13), ui.Gold, ui.Gold, 4*s.Pulse(70)-2
		s.Cloud(r.Centre(), r.W*0.85, r.H*0.8, s.Look.Accent.Fade(0.25+0.5*taken).Light())
		s.Border(r.Inset(-5-20*taken), 2, ui.Gold.Fade((0.6+0.4*s.Pulse(50))*(1-taken)))
	}
	s.Panel(r, fill, edge)

	body, align := r.Inset(6), ui.Middle
	socket := body.CutTop(124, 12)
	body.X, body.W = body.X+6, body.W-12
	if r.W > r.H {
		socket, body, align = ui.R(r.X+6, r.Y+6, 116, r.H-12), ui.R(r.X+134, r.Y+8, r.W-144, r.H-16), ui.Left
	}
	s.Fill(socket, ui.Night.Fade(0.6))
	s.Glow(socket.Centre(), 60, s.Look.Accent.Fade(0.45))
	s.Sprite("menu", card.Icon, ui.Pose{At: socket.Centre().Add(geom.V(0, bob)), Scale: geom.V(3, 3)})

	shown := s.Names.Of("upgrade", card.Name)
	s.Text(shown.Heading, along(body.CutTop(24, 0), align), ui.Fit(shown.Heading, ui.Normal, body.W), align, name)
	drawLevel(s, card, along(body.CutBottom(22, 0), align), align)
	s.Passage(shown.Line, body, align, ui.Ink)
}

const pipPitch = 16

// levelOf says which level a card gives, and how wide that is with its pips.
func levelOf(s *Stage, card c.UpgradeData) (text string, ink ui.Color, width float64) {
	text, ink = s.Words.Say("stage.pick.new"), ui.Green
	if card.Level > 1 {
		text, ink = s.Words.Say("stage.level", "level", strconv.Itoa(card.Level)), ui.Gold
	}
	return text, ink, ui.Width(text, ui.Small) + 8 + pipPitch*float64(card.Max)
}

// drawLevel has a pip for each level that there is.
func drawLevel(s *Stage, card c.UpgradeData, at geom.Vec, align ui.Align) {
	text, ink, width := levelOf(s, card)
	at.X -= width * float64(align)
	s.Text(text, at, ui.Small, ui.Left, ink)
	for i := range card.Max {
		colour := ui.Edge
		if i < card.Level {
			colour = ink
		}
		s.Fill(ui.R(at.X+width-pipPitch*float64(card.Max-i), at.Y-4, pipPitch-4, 8), colour)
	}
}
