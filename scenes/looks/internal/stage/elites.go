package stage

import (
	"math"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

var guardBlue = ui.RGB(0x78c0ff)

// traitMarks are drawn round elites. Each has a shape of its own, so none relies on its colour.
var traitMarks = map[campaign.Trait]struct {
	colour ui.Color
	draw   func(f *render.Frame, at geom.Vec, radius, heading float64, colour ui.Color)
}{
	campaign.Guardian:  {guardBlue, markGuardian},
	campaign.Splitting: {ui.RGB(0xe098ff), markSplitting},
	campaign.Swift:     {ui.RGB(0xf0f0a0), markSwift},
	campaign.Vengeful:  {ui.RGB(0xff6858), markVengeful},
}

// AddElites shows elites' arrivals and the shots that a guard turns away, and gives
// each trait a row in the guide, round a body of the game's own within 10 pixels.
// The caller puts [DrawElites] in its Over.
func (l *Look) AddElites(body func(*render.Frame)) {
	l.Effects = With(l.Effects, map[string]Effect{campaign.EventElite: announceElite, campaign.EventGuarded: deflect})
	for _, trait := range campaign.Traits {
		mark, id := traitMarks[trait], "elite."+string(trait)
		l.Guide = append(l.Guide, Entry{
			Name: l.Words.Say(id + ".name"), Note: l.Words.Say(id + ".note"), Points: l.Words.Say("elite.points"),
			Icon: func(f *render.Frame) {
				body(f)
				mark.draw(f, geom.Vec{}, 15, 0, mark.colour)
			},
		})
	}
}

func announceElite(s *Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: -90, Color: traitMarks[campaign.Trait(e.Cause)].colour, Life: 24})
	s.Audio.Play("elite", e.At)
}

func deflect(s *Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: guardFlash, At: e.At, Size: 13, Color: guardBlue, Life: 14})
	s.Particles.Spray(3, 260, e.Vel.Angle()+math.Pi, 0.8, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: guardBlue, Drag: 0.08, Life: 14})
	s.Audio.Play("deflect", e.At)
}

func guardFlash(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	shell := hexagon(at, p.Size*(0.6+0.6*spent), 0)
	f.Stroke(shell[:], true, 2, p.Color.Fade(1-spent))
}

// DrawElites marks each elite by its trait, and ties all that is guarded to its guard, in field pixels.
func DrawElites(s *Stage) {
	const margin = 9
	for e, by := range campaign.Guarded.Each(s.World) {
		t := s.See(e)
		radius := GuardShell(t.Radius)
		if guard := s.World.Find(*by); guard != nil {
			DrawLink(s.Frame, s.See(guard), t, radius)
		}
		for _, at := range Images(s.Frame, t.At, radius) {
			shell := hexagon(at, radius, t.Age*0.01)
			s.Disc(at, radius*0.87, guardBlue.Fade(0.1).Light())
			s.Stroke(shell[:], true, 1+t.Radius/30, guardBlue.Fade(0.8))
		}
	}
	for e, trait := range campaign.Elite.Each(s.World) {
		t, mark := s.See(e), traitMarks[*trait]
		for _, at := range Images(s.Frame, t.At, t.Radius+4*margin) {
			mark.draw(s.Frame, at, t.Radius*1.1+margin, t.Vel.Angle(), mark.colour)
		}
	}
}

// GuardShell returns how far the shell reaches round something that is guarded.
func GuardShell(radius float64) float64 { return 1.4*radius + 4 }

// DrawLink draws dashes that run from a guard to within a radius of what it guards.
func DrawLink(f *render.Frame, guard, guarded render.Thing, radius float64) {
	const spacing, dash = 14, 7
	way := f.World.Field.Delta(guard.At, guarded.At)
	step := way.WithLen(1)
	for d := guard.Radius + Wrap(f.Time()*0.8, spacing); d+dash < way.Len()-radius; d += spacing {
		from := guard.At.Add(step.Scale(d))
		if f.World.Field.Wraps {
			from = f.World.Field.Wrap(from)
		}
		f.Line(from, from.Add(step.Scale(dash)), 1.8, guardBlue.Fade(0.7))
	}
}

// Images returns where something is seen: once, and again for each seam that it lies across.
func Images(f *render.Frame, at geom.Vec, radius float64) []geom.Vec {
	return f.World.Field.Images(make([]geom.Vec, 0, 4), at, radius)
}

func hexagon(at geom.Vec, radius, angle float64) (corners [6]geom.Vec) {
	for i := range corners {
		corners[i] = at.Add(geom.Polar(angle+float64(i)*geom.Turn/6, radius))
	}
	return corners
}

// inked draws a line on a dark one, so that it reads on any ground.
func inked(f *render.Frame, points []geom.Vec, closed bool, colour ui.Color) {
	f.Stroke(points, closed, 4.5, ui.Black.Fade(0.5*float64(colour.A)))
	f.Stroke(points, closed, 2.2, colour)
}

// markGuardian is a hexagon with a stud at each corner.
func markGuardian(f *render.Frame, at geom.Vec, radius, _ float64, colour ui.Color) {
	shell := hexagon(at, radius*1.12, f.Time()*0.01)
	inked(f, shell[:], true, colour)
	for _, corner := range shell {
		f.Disc(corner, 3.2, colour)
	}
}

// markSplitting is two halves of a ring, which strain apart.
func markSplitting(f *render.Frame, at geom.Vec, radius, _ float64, colour ui.Color) {
	for _, side := range [...]float64{-1, 1} {
		var half [9]geom.Vec
		for i := range half {
			out := geom.Polar((float64(i)/8-0.5)*2.5, radius)
			half[i] = at.Add(geom.V(side*(out.X+3*f.Pulse(50)), out.Y))
		}
		inked(f, half[:], false, colour)
		inked(f, []geom.Vec{at.Add(geom.V(0, side*(radius-4))), at.Add(geom.V(0, side*(radius+7)))}, false, colour)
	}
}

// markSwift is a chevron before it and two in its wake.
func markSwift(f *render.Frame, at geom.Vec, radius, heading float64, colour ui.Color) {
	ahead := geom.Polar(heading, 1)
	arm := min(radius*0.7, 16)
	for _, along := range [...]float64{radius + 7, -radius + 6, -radius - 2} {
		tip := at.Add(ahead.Scale(along))
		back, wing := tip.Sub(ahead.Scale(arm*0.7)), ahead.Perp().Scale(arm)
		inked(f, []geom.Vec{back.Add(wing), tip, back.Sub(wing)}, false, colour)
	}
}

// markVengeful is a ring of thorns.
func markVengeful(f *render.Frame, at geom.Vec, radius, _ float64, colour ui.Color) {
	var thorns [20]geom.Vec
	for i := range thorns {
		thorns[i] = at.Add(geom.Polar(float64(i)*geom.Turn/float64(len(thorns))-f.Time()*0.015, radius-2+9*float64(i%2)))
	}
	inked(f, thorns[:], true, colour)
}
