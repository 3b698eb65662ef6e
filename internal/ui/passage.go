package ui

import (
	"image"
	"strings"
)

// Passage draws a paragraph in the middle of a rectangle's height, at the largest size up to Normal that fits.
func (c *Canvas) Passage(text string, in Rect, align Align, colour Color) {
	size := FitPassage(text, in)
	if !fits(text, size, in) && c.Written != nil {
		c.Written(text, image.Rectangle{}, true)
	}
	in.Y += (in.H - Height(text, size, in.W)) / 2
	c.Paragraph(text, in, size, align, colour)
}

// FitPassage returns that size. It breaks a word only at the smallest.
func FitPassage(text string, in Rect) float64 {
	longest := 0.0
	for word := range strings.SplitSeq(text, " ") {
		longest = max(longest, Width(word, 1))
	}
	for _, size := range [...]float64{Normal, Narrow} {
		if longest*size <= in.W && fits(text, size, in) {
			return size
		}
	}
	return Small
}

// fits allows that the last line needs no space under it.
func fits(text string, size float64, in Rect) bool {
	return Height(text, size, in.W) <= in.H+LineHeight(size)-Normal
}
