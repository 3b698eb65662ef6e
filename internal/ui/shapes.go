package ui

import (
	"math"
	"slices"

	"github.com/arcade/arcade/internal/geom"
)

// Fill draws a rectangle, with its edges on whole device pixels.
func (c *Canvas) Fill(r Rect, colour Color) { c.Gradient(r, colour, colour) }

// Cover is [Canvas.Fill] for a veil over whatever has been written so far.
func (c *Canvas) Cover(r Rect, colour Color) {
	if c.Fill(r, colour); c.Written != nil {
		c.Written("", c.pixelsOf(r), false)
		c.panels = slices.DeleteFunc(c.panels, c.pixelsOf(r).Overlaps)
	}
}

// Gradient is [Canvas.Fill] from one colour at the top to another at the bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Color) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	p := c.pixelsOf(r)
	corner, across, down := geom.V(float64(p.Min.X), float64(p.Min.Y)), geom.V(float64(max(p.Dx(), 1)), 0), geom.V(0, float64(max(p.Dy(), 1)))
	if c.turned {
		corner, across, down = corner.Add(across), down, across.Scale(-1)
	}
	c.stamp(c.atlas.white, corner, across, down, top, bottom)
}

// Border draws the inside edge of a rectangle, with its corners notched.
func (c *Canvas) Border(r Rect, width float64, colour Color) {
	c.Fill(R(r.X+width, r.Y, r.W-2*width, width), colour)
	c.Fill(R(r.X+width, r.Bottom()-width, r.W-2*width, width), colour)
	c.Fill(R(r.X, r.Y+width, width, r.H-2*width), colour)
	c.Fill(R(r.Right()-width, r.Y+width, width, r.H-2*width), colour)
}

// Panel draws a framed plate for text.
func (c *Canvas) Panel(r Rect, fill, edge Color) {
	if c.Contrast {
		fill, edge = fill.Times(0.4), edge.Mix(White, 0.5)
	}
	c.Gradient(r.Inset(2), fill, fill.Times(0.7))
	if c.Border(r, 2, edge); c.Written != nil {
		c.panels = append(c.panels, c.pixelsOf(r))
	}
}

// Gauge draws a bar that is filled to a share from the left.
func (c *Canvas) Gauge(r Rect, share float64, colour Color) {
	c.Fill(r, Black.Fade(0.55))
	c.Border(r.Inset(-2), 2, colour.Times(0.4))
	r.W *= geom.Clamp(share, 0, 1)
	c.Gradient(r, colour.Mix(White, 0.35), colour.Times(0.85))
}

// Quad draws a shape with four corners, in two colours: a and b have the first.
func (c *Canvas) Quad(a, b, belowA, belowB geom.Vec, top, bottom Color) {
	first := c.shape()
	c.plain(c.device(a), top)
	c.plain(c.device(b), top)
	c.plain(c.device(belowA), bottom)
	c.plain(c.device(belowB), bottom)
	c.mesh(first, 2, 2)
}

// Glow draws a small soft spot of light.
func (c *Canvas) Glow(at geom.Vec, radius float64, colour Color) {
	c.Blot(at, radius, radius, colour.Light())
}

// Blot draws a small soft oval, such as a shadow.
func (c *Canvas) Blot(at geom.Vec, across, down float64, colour Color) {
	c.stamp(c.atlas.blob, c.device(at.Sub(geom.V(across, down))), c.along(geom.V(2*across*c.scale, 0)), c.along(geom.V(0, 2*down*c.scale)), colour, colour)
}

// stop is a point in the cross-section of a shape: how far out, and how strong.
type stop struct{ out, strength float64 }

// Cloud draws a soft oval that stays smooth at any size.
func (c *Canvas) Cloud(at geom.Vec, across, down float64, colour Color) {
	c.round(at, geom.V(across, down), 0, geom.Turn, colour, stop{0, 1}, stop{0.25, 0.82}, stop{0.5, 0.45}, stop{0.75, 0.14}, stop{1, 0})
}

// Disc draws a filled circle.
func (c *Canvas) Disc(at geom.Vec, radius float64, colour Color) { c.Oval(at, radius, radius, colour) }

// Oval draws a filled ellipse.
func (c *Canvas) Oval(at geom.Vec, across, down float64, colour Color) {
	feather := 1 / (1 + min(across, down)*c.scale)
	c.round(at, geom.V(across, down), 0, geom.Turn, colour, stop{0, 1}, stop{1 - feather/2, 1}, stop{1 + feather/2, 0})
}

// Ring draws a circle.
func (c *Canvas) Ring(at geom.Vec, radius, width float64, colour Color) {
	c.Arc(at, radius, 0, geom.Turn, width, colour)
}

// Arc draws a part of a circle, clockwise from an angle.
func (c *Canvas) Arc(at geom.Vec, radius, from, sweep, width float64, colour Color) {
	if radius <= 0 {
		return
	}
	section := c.lineSection(width)
	for i := range section {
		section[i].out = 1 + section[i].out/radius
	}
	c.round(at, geom.V(radius, radius), from, sweep, colour, section[:]...)
}

// round sweeps a cross-section, in shares of the radii, round a centre.
func (c *Canvas) round(at, radii geom.Vec, from, sweep float64, colour Color, section ...stop) {
	steps := 2 + int(math.Abs(sweep)*min(1+math.Sqrt(max(radii.X, radii.Y, 0)*c.scale)*0.8, 12))
	first := c.shape()
	for i := range steps + 1 {
		sin, cos := math.Sincos(from + sweep*float64(i)/float64(steps))
		for _, s := range section {
			c.plain(c.device(geom.V(at.X+cos*radii.X*s.out, at.Y+sin*radii.Y*s.out)), colour.Fade(s.strength))
		}
	}
	c.mesh(first, steps+1, len(section))
}

// lineSection is a line's cross-section, with edges that fade over one device
// pixel. Ebitengine's own antialiased strokes cost 65 times as much.
func (c *Canvas) lineSection(width float64) [4]stop {
	pixel := 1 / c.scale
	inner, strength := max(width-pixel, 0)/2, min(width/pixel, 1)
	return [4]stop{{-inner - pixel, 0}, {-inner, strength}, {inner, strength}, {inner + pixel, 0}}
}

// Line draws a straight line.
func (c *Canvas) Line(a, b geom.Vec, width float64, colour Color) {
	c.Stroke([]geom.Vec{a, b}, false, width, colour)
}

// Stroke draws a line through points.
func (c *Canvas) Stroke(points []geom.Vec, closed bool, width float64, colour Color) {
	section := c.lineSection(width)
	c.strip(points, closed, colour, section[:]...)
}

// Halo draws the light that spreads from a line through points.
func (c *Canvas) Halo(points []geom.Vec, closed bool, reach float64, colour Color) {
	c.strip(points, closed, colour.Light(), stop{-reach, 0}, stop{-reach * 0.4, 0.3}, stop{0, 1}, stop{reach * 0.4, 0.3}, stop{reach, 0})
}

// strip sweeps a cross-section along points, with mitred corners and ends that fade.
func (c *Canvas) strip(points []geom.Vec, closed bool, colour Color, section ...stop) {
	n, first, rows := len(points), c.shape(), 0
	row := func(at, across geom.Vec, strength float64) {
		for _, s := range section {
			c.plain(c.device(at.Add(across.Scale(s.out))), colour.Fade(s.strength*strength))
		}
		rows++
	}
	way := func(i int) geom.Vec { return points[(i+n+1)%n].Sub(points[(i+n)%n]).WithLen(1) }
	corner := func(i int) {
		in, out := way(i-1), way(i)
		row(points[i%n], in.Add(out).Perp().Scale(1/max(1+in.Dot(out), 0.6)), 1)
	}
	if closed {
		for i := range n + 1 {
			corner(i)
		}
	} else {
		start, end, tip := way(0), way(n-2), section[len(section)-1].out*0.7
		row(points[0].Sub(start.Scale(tip)), start.Perp().Scale(0.6), 0)
		row(points[0], start.Perp(), 1)
		for i := 1; i < n-1; i++ {
			corner(i)
		}
		row(points[n-1], end.Perp(), 1)
		row(points[n-1].Add(end.Scale(tip)), end.Perp().Scale(0.6), 0)
	}
	c.mesh(first, rows, len(section))
}
