package asteroids

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// gravityWell is a well as it appears in a frame.
type gravityWell struct {
	at              geom.Vec
	reach, strength float64
}

func wellsOf(f *render.Frame) (wells []gravityWell) {
	for e, zone := range rules.Zone.Each(f.World) {
		if zone.Type == rules.Well {
			wells = append(wells, wellOf(f, f.See(e)))
		}
	}
	return wells
}

// wellOf swells a well's reach while it surges.
func wellOf(f *render.Frame, t render.Thing) gravityWell {
	zone := rules.Zone.Of(t.Entity)
	return gravityWell{t.At, zone.Radius * (1 + 0.5*surgeOf(f, zone)), fadeIn(t)}
}

// surgeOf rises to 1 as a surge begins, and falls to 0 as it ends.
func surgeOf(f *render.Frame, zone *rules.ZoneData) float64 {
	left := float64(zone.Surge) - f.Time()
	return geom.Ease(min(left, rules.SurgeTime-left) / 20)
}

// fadeIn is how much of its strength a zone has.
func fadeIn(t render.Thing) float64 { return geom.Ease(t.Age / rules.ZoneFadeIn) }

// drawInfall draws motes that spiral down a well from its rim.
func drawInfall(f *render.Frame, well gravityWell, colour ui.Color) {
	for i := range 54 {
		place := func(fallen float64) geom.Vec {
			return well.at.Add(geom.Polar(float64(i)*2.4+2.2*fallen*fallen, well.reach*(1-fallen*fallen)))
		}
		fallen := stage.Wrap(f.Time()/170+render.Noise(i, 7), 1)
		streak(f, place(fallen), place(fallen-0.05).Sub(place(fallen)), 1, colour.Fade(fallen*well.strength))
	}
}

func drawWell(f *render.Frame, t render.Thing) {
	well := wellOf(f, t)
	f.Cloud(t.At, well.reach*0.7, well.reach*0.7, wellViolet.Fade(0.3*well.strength).Light())
	drawInfall(f, well, wellViolet.Mix(ui.White, 0.3))
	for i := range 7 {
		radius := 18 + 4.5*float64(i)
		f.Arc(t.At, radius*well.strength, f.Time()*2.4/radius+float64(i)*2.4, 2.6, 1.6, wellViolet.Mix(ui.White, 0.5-float64(i)/10).Fade(1-float64(i)/8).Light())
	}
	f.Glow(t.At, 44*well.strength, saucerPink.Fade(0.8))
	f.Disc(t.At, 14*well.strength, ui.Black)
	f.Ring(t.At, 14*well.strength, 2, ui.White)
}

func drawLane(f *render.Frame, t render.Thing) {
	zone, width, colour := rules.Zone.Of(t.Entity), f.World.Field.W, windTeal.Fade(fadeIn(t))
	top, wash := t.At.Y-zone.Radius, colour.Fade(0.13).Light()
	f.Gradient(ui.R(-stage.MaxShake, top, width+2*stage.MaxShake, zone.Radius), wash, wash.Fade(0.3))
	f.Gradient(ui.R(-stage.MaxShake, t.At.Y, width+2*stage.MaxShake, zone.Radius), wash.Fade(0.3), wash)
	for _, y := range [...]float64{top, top + 2*zone.Radius} {
		f.Line(geom.V(0, y), geom.V(width, y), 1, colour.Fade(0.4).Light())
	}
	for i := range 34 {
		speed := 2.5 + 4*render.Noise(i, 8)
		head := geom.V(stage.Wrap(render.Noise(i, 9)*width+f.Time()*speed*zone.Way, width+160)-80, top+2*zone.Radius*render.Noise(i, 10))
		streak(f, head, geom.V(-zone.Way*speed*12, 0), 0.7, colour.Fade(0.5))
	}
	for i := range 9 {
		tip := geom.V(stage.Wrap(float64(i)*128+f.Time()*1.5*zone.Way, 9*128)-64, t.At.Y)
		f.Stroke([]geom.Vec{tip.Add(geom.V(-16*zone.Way, -24)), tip, tip.Add(geom.V(-16*zone.Way, 24))}, false, 4, colour.Fade(0.14).Light())
	}
}

func drawNebula(f *render.Frame, t render.Thing) { drawCloudBank(f, t, ui.RGB(0x38c890)) }

// drawDustyNebula is for rules in which a green circle is somewhere to fly to.
func drawDustyNebula(f *render.Frame, t render.Thing) { drawCloudBank(f, t, ui.RGB(0xb88878)) }

func drawCloudBank(f *render.Frame, t render.Thing, colour ui.Color) {
	radius := rules.Zone.Of(t.Entity).Radius
	colour = colour.Fade(fadeIn(t))
	f.Disc(t.At, radius, colour.Fade(0.06).Light())
	for i := range 7 {
		at := t.At.Add(geom.Polar(float64(i)*geom.Turn/7+f.Time()*0.003, radius*(0.46+0.1*math.Sin(f.Time()*0.015+float64(i)*2.4))))
		f.Cloud(at, radius*0.62, radius*0.54, colour.Mix(wellViolet.Fade(fadeIn(t)), float64(i%3)*0.35).Fade(0.24).Light())
	}
	// Contours that billow, the outermost along its true edge.
	for ring := range 4 {
		var points [40]geom.Vec
		n := float64(ring)
		for i := range points {
			angle := float64(i) * geom.Turn / float64(len(points))
			billow := math.Sin(angle*5+f.Time()*0.012+n*2) + math.Sin(angle*3-f.Time()*0.009+n)
			points[i] = t.At.Add(geom.Polar(angle, radius*(1-0.22*n)+billow*(2+n)))
		}
		f.Stroke(points[:], true, 1, colour.Fade(0.4/(1+n)).Light())
	}
}
