package looks

import (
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
