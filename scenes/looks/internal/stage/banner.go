package stage

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// Banner is an announcement over the field.
type Banner struct {
	Line   string // under its title
	Over   string // and above it
	title  string
	colour ui.Color
	age    int
	longer int // ticks, for one with more to read
	next   *Banner
}

const (
	bannerTime = 130
	lineTime   = 50 // more, for a whole sentence
	bannerRead = 80 // after which one that is queued takes its place
)

// Queue is [Banner.Show] once any announcement that has only just gone up has been
// read. It returns the new one.
func (b *Banner) Queue(title, line string, colour ui.Color) *Banner {
	if b.title == "" || b.age >= bannerRead {
		b.Show(title, line, colour)
		return b
	}
	for b.next != nil {
		b = b.next
	}
	b.next = &Banner{title: title, Line: line, colour: colour}
	return b.next
}

func (b *Banner) step() {
	if b.age++; b.next != nil && b.age >= bannerRead {
		*b = *b.next
	}
}

// Show puts up a title, and perhaps a line under it, in place of the last.
func (b *Banner) Show(title, line string, colour ui.Color) {
	*b = Banner{title: title, Line: line, colour: colour}
}

// Drop takes the announcement down.
func (b *Banner) Drop() { *b = Banner{} }

// Fresh reports whether it went up on this tick.
func (b *Banner) Fresh() bool { return b.age == 0 }

func (b *Banner) up() bool { return b.title != "" && b.age < bannerTime+b.longer }

func (b *Banner) draw(s *Stage, field ui.Rect) {
	if !b.up() || s.World.Over {
		return
	}
	age := float64(b.age) + 1 - s.Lag
	open := geom.Ease(age / 14)
	at, size := geom.V(field.Centre().X, field.Y+field.H*0.3), ui.Fit(b.title, ui.Huge, field.W-32)
	s.Overlay.Draw(ui.Around(at, ui.Width(b.title, size), size), func() {
		s.Tint(ui.White.Fade(min(age/8, (float64(bannerTime+b.longer)-age)/20)))
		s.Text(b.title, at, size, ui.Middle, ui.Ink)
		s.Text(b.Over, at.Sub(geom.V(0, size/2+16)), ui.Fit(b.Over, ui.Normal, field.W-16), ui.Middle, b.colour)
		rule := ui.Around(at.Add(geom.V(0, size/2+10)), (ui.Width(b.title, size)+24)*open, 2)
		s.Fill(ui.R(rule.X+2, rule.Y+2, rule.W, rule.H), ui.Black.Fade(0.5))
		s.Fill(rule, b.colour)
		s.Paragraph(b.Line, ui.R(field.X+16, rule.Bottom()+10, field.W-32, 0), ui.Normal, ui.Middle, b.colour)
	})
}
