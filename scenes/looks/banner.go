package looks

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// banner is an announcement over the field.
type banner struct {
	title, line string
	colour      ui.Color
	age         int
}

const bannerTime = 130

// announce shows a title, and perhaps a line under it, in place of the last.
func (s *Stage) announce(title, line string, colour ui.Color) {
	s.banner = banner{title: title, line: line, colour: colour}
}

// DropBanner takes the announcement down.
func (s *Stage) DropBanner() { s.banner = banner{} }

func (b banner) draw(s *Stage, field ui.Rect) {
	if b.title == "" || b.age >= bannerTime || s.World.Over {
		return
	}
	age := float64(b.age) + 1 - s.Lag
	open := geom.Ease(age / 14)
	at, size := geom.V(field.Centre().X, field.Y+field.H*0.3), ui.Fit(b.title, ui.Huge, field.W-32)
	s.yielding(ui.Around(at, ui.Width(b.title, size), size), func() {
		s.Tint(ui.White.Fade(min(age/8, (bannerTime-age)/20)))
		s.Text(b.title, at, size, ui.Middle, ui.Ink)
		rule := ui.Around(at.Add(geom.V(0, size/2+10)), (ui.Width(b.title, size)+24)*open, 2)
		s.Fill(ui.R(rule.X+2, rule.Y+2, rule.W, rule.H), ui.Black.Fade(0.5))
		s.Fill(rule, b.colour)
		s.Paragraph(b.line, ui.R(field.X+16, rule.Bottom()+10, field.W-32, 0), ui.Normal, ui.Middle, b.colour)
	})
}

// yielding draws something that lies over the field. It fades while a player or a
// hostile shot is near its box, so that it hides neither.
func (s *Stage) yielding(box ui.Rect, draw func()) {
	s.Push()
	s.Tint(ui.White.Fade(s.opacity(box)))
	draw()
	s.Pop()
}

func (s *Stage) opacity(box ui.Rect) float64 {
	const faintest, near, far = 0.25, 8, 44
	if box.Y >= s.shown.Bottom() || box.Bottom() <= s.shown.Y || s.World.Over {
		return 1
	}
	zoom := s.World.Field.W / s.shown.W
	corner := box.Min().Sub(s.shown.Min()).Scale(zoom)
	clearance := s.Clearance(ui.R(corner.X, corner.Y, box.W*zoom, box.H*zoom))
	return geom.Ramp(faintest, 1, (min(clearance, far)-near)/(far-near))
}

// DrawCountIn shows how many beats are left before play goes on, and closes a ring
// on each player at every one. It hides nothing, since this is their moment to
// read the field.
func (s *Stage) DrawCountIn(field ui.Rect, beats float64) {
	const size = 2 * ui.Huge
	s.shown = field
	whole, beat := math.Modf(beats)
	at := geom.V(field.Centre().X, field.Y+field.H*0.32)
	s.yielding(ui.Around(at, size, size).Inset(12), func() {
		s.Outline()
		s.Text(strconv.Itoa(int(whole)+1), at, size, ui.Middle, ui.White)
	})
	if c.Pick.Count(s.World) == 0 {
		s.Push()
		s.Clip(field)
		s.Place(field.Min(), field.W/s.World.Field.W)
		s.Spotlight(18+70*beat*beat, ui.White.Fade(1.5-beat))
		s.Pop()
	}
}
