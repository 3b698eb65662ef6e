package ui

import "github.com/arcade/arcade/internal/geom"

// Rect is a rectangle in logical pixels.
type Rect struct{ X, Y, W, H float64 }

// R is short for a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size with a centre.
func Around(centre geom.Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Min returns the top left corner.
func (r Rect) Min() geom.Vec { return geom.V(r.X, r.Y) }

// Right returns the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() geom.Vec { return geom.V(r.X+r.W/2, r.Y+r.H/2) }

// Inset returns r with each edge moved inwards.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Holds reports whether a point is in r.
func (r Rect) Holds(p geom.Vec) bool {
	return r.X <= p.X && p.X < r.Right() && r.Y <= p.Y && p.Y < r.Bottom()
}

// Column returns the i-th of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W + gap) / float64(n)
	return Rect{r.X + float64(i)*w, r.Y, w - gap, r.H}
}

// CutTop takes a strip, and a gap below it, off the top of r, and returns the strip.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom is [Rect.CutTop] for the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}
