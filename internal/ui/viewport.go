package ui

import "github.com/arcade/arcade/internal/geom"

// Viewport is a picture that fills a rectangle. A wide picture in a tall
// rectangle is turned a quarter clockwise, so that its top is at the right.
type Viewport struct {
	Rect
	Picture geom.Vec // its size, in its own pixels
}

// Turned reports whether the picture is turned.
func (v Viewport) Turned() bool { return v.Picture.X > v.Picture.Y && v.H > v.W }

// Zoom returns the logical pixels in one of the picture's.
func (v Viewport) Zoom() float64 {
	if v.Turned() {
		return v.H / v.Picture.X
	}
	return v.W / v.Picture.X
}

// corner returns where the picture's top left is shown.
func (v Viewport) corner() geom.Vec {
	if v.Turned() {
		return geom.V(v.Right(), v.Y)
	}
	return v.Min()
}

// Enter has a canvas draw in the picture's pixels, until its next Pop. Text stays level.
func (v Viewport) Enter(c *Canvas) {
	c.Place(v.corner(), v.Zoom())
	c.turned = v.Turned()
}

// Shown returns where a point of the picture is shown.
func (v Viewport) Shown(p geom.Vec) geom.Vec {
	if v.Turned() {
		p = p.Perp()
	}
	return v.corner().Add(p.Scale(v.Zoom()))
}

// Way returns a direction on the screen as one in the picture.
func (v Viewport) Way(shown geom.Vec) geom.Vec {
	if v.Turned() {
		return geom.V(shown.Y, -shown.X)
	}
	return shown
}

// Point returns the point of the picture that is shown at a place.
func (v Viewport) Point(shown geom.Vec) geom.Vec {
	return v.Way(shown.Sub(v.corner())).Scale(1 / v.Zoom())
}

// Part returns the part of the picture that a box lies over.
func (v Viewport) Part(box Rect) Rect {
	if v.Turned() {
		return Around(v.Point(box.Centre()), box.H/v.Zoom(), box.W/v.Zoom())
	}
	return Around(v.Point(box.Centre()), box.W/v.Zoom(), box.H/v.Zoom())
}
