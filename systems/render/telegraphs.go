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
