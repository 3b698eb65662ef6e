package ui

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// The sizes of text, as the width of a letter in logical pixels. From Normal up, a letter is
// square. Below that it is narrower but no lower, since that could not be read on a phone.
const (
	Small  = 8.0
	Narrow = 12.0
	Normal = 16.0
	Large  = 24.0
	Huge   = 32.0
)

// Align says which part of a line of text is at its point.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Middle Align = 0.5
	Right  Align = 1
)

// Width returns how wide a line of text is.
func Width(text string, size float64) float64 { return size * float64(utf8.RuneCountInString(text)) }

// Fit returns the largest size, up to most, at which a line is no wider than room.
func Fit(text string, most, room float64) float64 {
	size := room / max(Width(text, 1), 1)
	if Narrow <= size && size < Normal {
		return min(Narrow, most)
	}
	return geom.Clamp(Small*math.Floor(size/Small), Small, most)
}

// Text draws a line with a drop shadow. at.Y is the middle of its height. Where a zoom
// would make it too small to read, it is drawn taller, and if it must be wider.
func (c *Canvas) Text(text string, at geom.Vec, size float64, align Align, colour Color) {
	const narrowest = 0.44 // of its height
	if c.miniature || text == "" {
		return
	}
	if c.turned {
		c.Push()
		defer c.Pop()
		c.level(at)
	}
	if c.Contrast {
		colour = colour.Mix(White.Fade(float64(colour.A)), 0.55)
	}
	least := c.LeastText()
	dot := geom.V(max(size, narrowest*least), max(size, Normal, least)).Scale(1.0 / glyphSize)
	// The last column and row of a letter's cell are its spacing.
	width, height := Width(text, glyphSize*dot.X)-dot.X, (glyphSize-1)*dot.Y
	box := R(at.X-width*float64(align), at.Y-height/2, width, height)
	c.letters(text, box.Min().Add(geom.V(dot.X, dot.X)), dot, Black.Fade(0.6*float64(colour.A)))
	for i := 0; i < 4 && c.outlined; i++ {
		c.letters(text, box.Min().Add(geom.Polar(float64(i)*geom.Turn/4, min(dot.X, 2))), dot, Night.Fade(float64(colour.A*colour.A)))
	}
	c.letters(text, box.Min(), dot, colour)
	if c.Said != nil {
		c.Said(text)
	}
	if c.Written != nil {
		pixels := c.pixelsOf(box)
		c.Written(text, pixels, !pixels.In(c.clip) || c.overflows(pixels))
	}
}

// LeastText returns the least height of text at the present zoom, in logical pixels.
func (c *Canvas) LeastText() float64 { return c.legible / c.scale }

// overflows reports whether a text's box crosses the edge of the last panel that it is on.
func (c *Canvas) overflows(box image.Rectangle) bool {
	for _, panel := range slices.Backward(c.panels) {
		if box.Min.Add(box.Max).Div(2).In(panel) {
			return !box.In(panel)
		}
	}
	return false
}

func (c *Canvas) letters(text string, corner, dot geom.Vec, colour Color) {
	dot = dot.Scale(c.scale)
	at := snap(c.device(corner))
	for _, r := range text {
		if r != ' ' {
			c.letter(r, at, dot, colour)
		}
		at.X += glyphSize * dot.X
	}
}

// LineHeight returns the distance from one line of a paragraph to the next.
func LineHeight(size float64) float64 {
	if size < Normal {
		return Normal + size/2 - 1
	}
	return size + 6
}

// Height returns that of a text that is wrapped to a width.
func Height(text string, size, width float64) float64 {
	return float64(len(Wrap(text, size, width))) * LineHeight(size)
}

// Paragraph draws text from the top of a rectangle, wrapped to its width, and
// returns the height that it took.
func (c *Canvas) Paragraph(text string, in Rect, size float64, align Align, colour Color) float64 {
	lines := Wrap(text, size, in.W)
	for i, line := range lines {
		c.Text(line, geom.V(in.X+in.W*float64(align), in.Y+(float64(i)+0.5)*LineHeight(size)), size, align, colour)
	}
	return float64(len(lines)) * LineHeight(size)
}

// Wrap breaks text into lines no wider than room, at spaces where it can.
func Wrap(text string, size, room float64) (lines []string) {
	most := max(int(room/size), 1)
	for text != "" {
		end := lineEnd(text, most)
		lines, text = append(lines, text[:end]), strings.TrimPrefix(text[end:], " ")
	}
	return lines
}

// lineEnd returns the bytes in a text's first line, of at most so many letters.
func lineEnd(text string, letters int) int {
	space := 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if letters--; letters < 0 {
			return cmp.Or(space, i)
		}
	}
	return len(text)
}

// Clock writes ticks as minutes and seconds.
func Clock(ticks int) string {
	return fmt.Sprintf("%d:%02d", ticks/sim.Second/60, ticks/sim.Second%60)
}
