package render

import (
	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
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
		f.Halo(points, closed, 7, colour.Fade(0.42))
	}
	f.Stroke(points, closed, 1.6, colour.Mix(ui.White.Fade(float64(colour.A)), 0.35))
}

// Vector draws an outline.
func (f *Frame) Vector(o art.Outline, at geom.Vec, angle, radius float64, colour ui.Color) {
	for _, stroke := range o {
		if points := f.place(stroke, at, angle, radius); stroke.Faint {
			f.Stroke(points, false, 1, colour.Fade(0.5))
		} else {
			f.Beam(points, stroke.Closed, colour)
		}
	}
}

// Traced draws a thing as an outline, with the afterimage that it leaves.
func (f *Frame) Traced(o art.Outline, t Thing, radius float64, colour ui.Color) {
	spin := c.Rotation.Value(t.Entity).Spin
	for back := 2.0; back <= min(6, t.Age) && !f.Low; back += 2 {
		points := f.place(o[0], t.At.Sub(t.Vel.Scale(back*sim.Dt)), t.Angle-spin*back/2, radius)
		f.Stroke(points, o[0].Closed, 2, colour.Fade(0.26/back).Light())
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
