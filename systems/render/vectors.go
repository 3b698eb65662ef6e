package render

import (
	"math"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Outline returns a variant of a vector picture. It panics if there is none.
func Outline(name string, variant int) art.Outline {
	variants := assets.Outlines()[name]
	if variants == nil {
		panic("render: there is no outline " + name)
	}
	return variants[variant%len(variants)]
}

// Beam draws a line through points as a vector monitor would: a pale core in a
// coloured glow.
func (f *Frame) Beam(points []geom.Vec, closed bool, colour ui.Color) {
	if !f.Low {
		f.Halo(points, closed, 9, colour.Fade(0.6))
	}
	f.Stroke(points, closed, 1.8, colour.Mix(ui.White.Fade(float64(colour.A)), 0.55))
}

// Vector draws an outline. If its first stroke is closed, that is filled.
func (f *Frame) Vector(o art.Outline, at geom.Vec, angle, radius float64, colour ui.Color) {
	if o[0].Closed {
		f.facets(f.place(o[0], at, angle, radius), at, colour)
	}
	for _, stroke := range o {
		if points := f.place(stroke, at, angle, radius); stroke.Faint {
			f.Stroke(points, false, 1, colour.Fade(0.65))
		} else {
			f.Beam(points, stroke.Closed, colour)
		}
	}
}

// Wire draws an outline in plain thin lines.
func (f *Frame) Wire(o art.Outline, at geom.Vec, angle, radius float64, colour ui.Color) {
	for _, stroke := range o {
		f.Stroke(f.place(stroke, at, angle, radius), stroke.Closed, 1.5, colour)
	}
}

// facets fills a loop like cut glass, lit from the top left.
func (f *Frame) facets(loop []geom.Vec, centre geom.Vec, colour ui.Color) {
	light, glass := geom.V(-0.6, -0.8), colour.Times(0.1).Fade(0.6)
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		facing := math.Abs(b.Sub(a).WithLen(1).Perp().Dot(light)) * a.Lerp(b, 0.5).Sub(centre).WithLen(1).Dot(light)
		f.Quad(a, b, centre, centre, glass.Mix(colour, 0.17+0.2*facing), glass)
	}
}

// Traced draws a thing as an outline, with the afterimage that it leaves.
func (f *Frame) Traced(o art.Outline, t Thing, radius float64, colour ui.Color) {
	for back := 1.0; back <= min(4, t.Age) && !f.Low; back++ {
		points := f.place(o[0], t.At.Sub(t.Vel.Scale(back*sim.Dt)), t.Angle-t.Spin*back/2, radius)
		f.Stroke(points, o[0].Closed, 3, colour.Fade(0.2-0.04*back).Light())
	}
	f.Vector(o, t.At, t.Angle, radius, colour)
}

// place returns a stroke's points on the field. The next call overwrites them.
func (f *Frame) place(stroke art.Stroke, at geom.Vec, angle, radius float64) []geom.Vec {
	right := geom.Polar(angle, radius)
	f.points = f.points[:0]
	for _, p := range stroke.Points {
		f.points = append(f.points, at.Add(right.Scale(p.X)).Add(right.Perp().Scale(p.Y)))
	}
	return f.points
}
