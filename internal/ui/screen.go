package ui

import (
	"image"
	"math"

	"github.com/arcade/arcade/internal/geom"
)

// The logical screen when it lies on its side, and the least of it when upright.
const (
	WideW, WideH = 1024, 576
	tallW, tallH = 512, 900
)

// Window is what the arcade is shown in. Lengths are in the system's points,
// which a browser calls CSS pixels.
type Window struct {
	W, H    float64
	Density float64 // device pixels to a point
	// Notches and home bars may cover this much of each edge.
	Top, Right, Bottom, Left float64
}

// Screen fits logical pixels to a window.
type Screen struct {
	Rect // where layouts go, from 0, 0
	// Safe and Full reach further, where the window has another shape: Safe as far
	// as nothing covers it, and Full to its very edges.
	Safe, Full Rect
	Upright    bool
	Pixels     image.Point // the window, in device pixels
	Scale      float64     // device pixels to a logical one
	// Finger is the least size of something to be tapped.
	Finger float64

	offset  geom.Vec
	legible float64 // the least height of text
}

// NewScreen lays a screen out in a window.
func NewScreen(w Window) Screen {
	const (
		fingerPoints, textPoints = 44, 11
		// tallestText is what a phone of 640 by 360 points needs. Layouts have no room for more.
		tallestText = textPoints * WideW / 640.0
	)
	w.W, w.H = max(w.W, 1), max(w.H, 1)
	safe := R(w.Left, w.Top, max(w.W-w.Left-w.Right, 1), max(w.H-w.Top-w.Bottom, 1))
	s := Screen{Rect: R(0, 0, WideW, WideH), Upright: safe.H > safe.W*1.1}
	points := min(safe.W/WideW, safe.H/WideH) // to a logical pixel
	if s.Upright {
		points = min(safe.W/tallW, safe.H/tallH)
		s.Rect = R(0, 0, tallW, safe.H/points)
	}
	s.Pixels = image.Pt(int(math.Ceil(w.W*w.Density)), int(math.Ceil(w.H*w.Density)))
	s.Scale, s.Finger = points*w.Density, math.Ceil(fingerPoints/points)
	s.legible = min(textPoints/points, tallestText)
	s.offset = snap(safe.Centre().Scale(w.Density).Sub(s.Centre().Scale(s.Scale)))
	s.Safe = Around(s.Centre(), safe.W/points, safe.H/points)
	corner := s.Logical(geom.Vec{})
	s.Full = R(corner.X, corner.Y, float64(s.Pixels.X)/s.Scale, float64(s.Pixels.Y)/s.Scale)
	return s
}

// Logical returns the logical point at a device pixel.
func (s Screen) Logical(device geom.Vec) geom.Vec { return device.Sub(s.offset).Scale(1 / s.Scale) }
