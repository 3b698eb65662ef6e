package looks

import (
	"fmt"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// drawPick draws an open pick over a dimmed area. The cards stand side by side on
// any screen, since left and right choose among them; on a narrow one they are
// small, and the chosen one is repeated large underneath.
func drawPick(s *Stage, area ui.Rect) {
	pick := c.Pick.First(s.World)
	if pick == nil {
		return
	}
	age, taken := s.Time()-float64(pick.Opened), 0.0
	if pick.Taken > 0 {
		taken = max(s.Time()-float64(pick.Taken), 0.01) / c.PickLinger
	}
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min(age/10, 4*(1-taken))))
	s.Cover(area, ui.Night.Times(0.6).Fade(0.9))

	narrow := area.W < 700
	room := ui.Around(area.Centre(), min(area.W-16, 880), min(area.H-8, 470))
	heading := room.CutTop(58, 10)
	progress := fmt.Sprintf("%s %d OF %d CLEARED", s.Look.Wave, s.World.Wave, *c.Campaign.First(s.World))
	s.Text(progress, geom.V(heading.Centre().X, heading.Y+8), ui.Fit(progress, ui.Normal, heading.W), ui.Middle, s.Look.Accent)
	const title = "CHOOSE AN UPGRADE"
	s.Text(title, geom.V(heading.Centre().X, heading.Y+38), ui.Fit(title, ui.Large, heading.W), ui.Middle, ui.Ink)

	scale := 1.0
	if narrow {
		scale = 0.5
	}
	shelf := room.CutBottom(32*scale+8, 10)
	s.owned(ui.Around(shelf.Centre(), min(float64(c.Upgrade.Count(s.World))*(32*scale+4), shelf.W), shelf.H), scale)
	s.drawPickHint(room.CutBottom(34, 12), age)

	gap := 20.0
	if narrow {
		card, words := pick.Offers[pick.Cursor], room.CutBottom(112, 10)
		s.Text(strings.ToUpper(card.Name), words.CutTop(36, 0).Centre(), ui.Large, ui.Middle, ui.Gold)
		s.Paragraph(card.Line, words, ui.Normal, ui.Middle, ui.Ink)
		gap = 6
	}
	for i, card := range pick.Offers {
		r := room.Column(i, len(pick.Offers), gap)
		r.Y += 40 * (1 - geom.Ease((age-float64(4*i))/16)) // they are dealt one by one
		s.Push()
		if i != pick.Cursor {
			s.Tint(ui.RGB(0xb4b0c8).Fade(1 - 3*taken))
		}
		s.drawCard(card, r, i == pick.Cursor, taken)
		s.Pop()
	}
}

// drawPickHint says what to press, over the time that is left to press it.
func (s *Stage) drawPickHint(r ui.Rect, age float64) {
	const hint = "← → CHOOSE   FIRE TAKES"
	ready := geom.Ramp(0.2, 1, (age-c.PickDeaf)/6)
	s.Text(hint, geom.V(r.Centre().X, r.Y+12), ui.Fit(hint, ui.Normal, r.W), ui.Middle, ui.Muted.Fade(ready))
	s.Fill(ui.Around(geom.V(r.Centre().X, r.Bottom()-3), min(r.W, 368)*max(1-age/c.PickPatience, 0), 2), s.Look.Accent.Fade(0.7))
}

// drawCard draws one offer. taken runs from 0 to 1 once the pick has been made.
func (s *Stage) drawCard(card c.UpgradeData, r ui.Rect, chosen bool, taken float64) {
	fill, edge, name, bob := ui.Slate, ui.Edge, ui.Ink, 0.0
	if chosen {
		r.Y -= 6
		fill, edge, name, bob = ui.Slate.Mix(s.Look.Accent, 0.13), ui.Gold, ui.Gold, 4*s.Pulse(70)-2
		s.Cloud(r.Centre(), r.W*0.85, r.H*0.8, s.Look.Accent.Fade(0.25+0.5*taken).Light())
		s.Border(r.Inset(-4-20*taken), 2, ui.Gold.Fade((0.6+0.4*s.Pulse(50))*(1-taken)))
	}
	s.Panel(r, fill, edge)

	scale, size := 3.0, ui.Normal
	if r.W < 200 {
		scale, size = 2, ui.Small
	}
	r = r.Inset(size * 0.75)
	icon := r.CutTop(32*scale+size/2, size/2).Centre()
	s.Glow(icon, 30*scale, s.Look.Accent.Fade(0.3))
	s.Sprite("menu", card.Icon, ui.Pose{At: icon.Add(geom.V(0, bob)), Scale: geom.V(scale, scale)})
	s.Text(strings.ToUpper(card.Name), r.CutTop(size, size/2).Centre(), ui.Fit(card.Name, size, r.W), ui.Middle, name)

	pips := r.CutBottom(8, 0)
	for i := range card.Max {
		pip, colour := ui.Around(pips.Centre().Add(geom.V(float64(2*i+1-card.Max)*size*0.75, 0)), size*1.125, 6), ui.Edge
		if i == card.Level-1 {
			colour = ui.Gold
		} else if i < card.Level {
			colour = s.Look.Accent
		}
		s.Fill(pip, colour)
	}
	r.Y += size / 4
	s.Paragraph(card.Line, r, size, ui.Middle, ui.Ink)
}
