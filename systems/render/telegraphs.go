package render

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// Telegraph draws the warning of an attack: the outline of all that is in danger,
// which fills as the moment comes.
func (f *Frame) Telegraph(mark c.TelegraphData, colour ui.Color) {
	due := f.Due(mark)
	colour = colour.Fade((f.Time() - float64(mark.Began) + 1) / 6)
	if attacker := f.World.Find(mark.Attacker); mark.Follows && attacker != nil {
		mark.At = f.See(attacker).At.Add(mark.Offset)
	}
	pale := colour.Mix(ui.White.Fade(float64(colour.A)), 0.25) // red alone is dark to some eyes
	edge, wash := pale.Fade(0.7+0.3*due*f.Pulse(10)), colour.Fade(0.1+0.12*due)
	f.acrossSeams(mark.At, mark.Radius+mark.Length, func(at geom.Vec) {
		switch mark.Shape {
		case c.MarkCircle:
			f.Disc(at, mark.Radius, colour.Fade(0.08))
			f.Disc(at, mark.Radius*due, wash)
			f.Ring(at, mark.Radius, 2, edge)
		case c.MarkLine:
			f.markLine(mark, at, due, edge, wash)
		case c.MarkCone:
			f.Arc(at, mark.Length*due/2, mark.Angle-mark.Spread, 2*mark.Spread, mark.Length*due, wash)
			f.Arc(at, mark.Length, mark.Angle-mark.Spread, 2*mark.Spread, 2, edge)
			f.Line(at, at.Add(geom.Polar(mark.Angle-mark.Spread, mark.Length)), 2, edge)
			f.Line(at, at.Add(geom.Polar(mark.Angle+mark.Spread, mark.Length)), 2, edge)
		case c.MarkCharge:
			radius := max(mark.Radius, 16) * (1.5 - 0.7*due)
			for i := range 6 {
				f.Arc(at, radius, float64(i)*geom.Turn/6+due*2, 0.25+0.5*due, 2, edge)
			}
		}
	})
}

// Due returns how much of an attack's warning has passed, from 0 to 1.
func (f *Frame) Due(mark c.TelegraphData) float64 {
	return geom.Clamp((f.Time()-float64(mark.Began))/float64(max(mark.Lands-mark.Began, 1)), 0, 1)
}

// markLine draws a strip, with chevrons that run the way that the attack will.
func (f *Frame) markLine(mark c.TelegraphData, at geom.Vec, due float64, edge, wash ui.Color) {
	const spacing = 56
	ahead := geom.Polar(mark.Angle, 1)
	end, side := at.Add(ahead.Scale(mark.Length)), ahead.Perp().Scale(mark.Radius)
	f.Line(at, end, 2*mark.Radius*due, wash)
	f.Line(at.Add(side), end.Add(side), 1.5, edge)
	f.Line(at.Sub(side), end.Sub(side), 1.5, edge)
	arm := geom.Clamp(mark.Radius*0.6, 4, 18)
	for d := math.Mod(f.Time()*2, spacing) + arm; d < mark.Length; d += spacing {
		tip := at.Add(ahead.Scale(d))
		back, wing := tip.Sub(ahead.Scale(arm)), ahead.Perp().Scale(arm)
		f.Stroke([]geom.Vec{back.Add(wing), tip, back.Sub(wing)}, false, 1.5, edge.Fade(0.7))
	}
}

// acrossSeams draws something that reaches far from a point: once, and on a field
// that wraps, again wherever it may come back in.
func (f *Frame) acrossSeams(at geom.Vec, reach float64, draw func(at geom.Vec)) {
	field := f.World.Field
	for i := range 9 {
		image := at.Add(geom.V(float64(i%3-1)*field.W, float64(i/3-1)*field.H))
		if image == at || field.Wraps && field.Holds(image, reach) {
			draw(image)
		}
	}
}

// Bolt is lightning along Angle, Size long. Frame picks its kinks.
func Bolt(f *Frame, p *Particle, at geom.Vec, spent float64) {
	var points [8]geom.Vec
	way := geom.Polar(p.Angle, p.Size)
	f.acrossSeams(at, p.Size, func(at geom.Vec) {
		for i := range points {
			along := float64(i) / float64(len(points)-1)
			kink := (Noise(p.Frame+int(spent*2), i) - 0.5) * 0.3 * math.Sin(along*math.Pi)
			points[i] = at.Add(way.Scale(along)).Add(way.Perp().Scale(kink))
		}
		f.Beam(points[:], false, p.Color.Fade(1.6*(1-spent)))
	})
}

// Ray is a beam along Angle, Size long, that starts Frame wide on either side and thins.
func Ray(f *Frame, p *Particle, at geom.Vec, spent float64) {
	width := 2 * float64(p.Frame) * (1 - spent*spent)
	f.acrossSeams(at, p.Size, func(at geom.Vec) {
		end := at.Add(geom.Polar(p.Angle, p.Size))
		f.Halo([]geom.Vec{at, end}, false, width*1.3+4, p.Color.Fade(1-spent))
		f.Line(at, end, width, p.Color.Fade(1-spent))
		if !f.Calm {
			f.Line(at, end, width*0.45, ui.White.Fade(1.5*(1-spent)))
		}
	})
}
