package ui

import (
	"math"

	"github.com/skip2/go-qrcode"

	"github.com/arcade/arcade/internal/geom"
)

// QR is a QR code with its quiet border: rows of modules, true where they are dark.
type QR [][]bool

// NewQR returns the code of a text, or nil if that is too long for one.
func NewQR(text string) QR {
	code, err := qrcode.New(text, qrcode.Low) // the fewest modules, since a screen is never smudged
	if err != nil {
		return nil
	}
	return code.Bitmap()
}

// QR draws a code in the middle of a rectangle, as large as whole device pixels allow.
func (c *Canvas) QR(code QR, in Rect) {
	modules := float64(len(code))
	dot := max(math.Floor(min(in.W, in.H)*c.scale/max(modules, 1)), 1)
	corner := snap(c.device(in.Centre()).Sub(geom.V(dot, dot).Scale(modules / 2)))
	fill := func(x, y, across, down float64, colour Color) {
		c.stamp(c.atlas.white, corner.Add(geom.V(x, y).Scale(dot)), geom.V(across*dot, 0), geom.V(0, down*dot), colour, colour)
	}
	fill(0, 0, modules, modules, White)
	for y, row := range code {
		for x, dark := range row {
			if dark {
				fill(float64(x), float64(y), 1, 1, Black)
			}
		}
	}
}
