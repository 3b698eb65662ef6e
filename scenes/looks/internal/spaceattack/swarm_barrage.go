package spaceattack

import (
	"cmp"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// barbs is the light round each small shot of rules 2, by sprite.
var barbs = map[string]ui.Color{"sting": ui.Red, "scale": amber, "petal": pink, "bar": ui.Red}

// drawHostileShot keeps each shot's light close, since there may be hundreds.
func drawHostileShot(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 14+2*t.Radius, cmp.Or(barbs[t.Sprite.Name], shots[t.Sprite.Name].colour).Fade(0.75))
	pose := upright(t)
	if t.Sprite.Name == "scale" {
		pose.Angle = t.Age / 14
	}
	drawRimmed(f, t.Sprite.Name, pose)
}

// puff shows shots leaving a place.
func puff(colour ui.Color, sound string) stage.Effect {
	return func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 3 * float64(e.Value), Color: colour.Fade(0.7), Life: 12})
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 2.5 * float64(e.Value), Color: colour, Life: 14})
		s.Audio.Play(sound, e.At)
	}
}

// sear shows a blast all along a line, and the embers that it leaves.
func sear(colour ui.Color, sound string) stage.Effect {
	return func(s *stage.Stage, e sim.Event) {
		const embers = 14
		stage.Ray(s, e, colour.Fade(0.7))
		for i := range embers {
			at := e.At.Add(e.Vel.Scale((float64(i) + 0.5) / embers))
			s.Particles.Burst(2, 90, render.Particle{Shape: render.Chip, At: at, Vel: e.Vel.WithLen(160), Size: 4, Color: colour, Drag: 0.05, Ground: true, Life: 32})
		}
		s.Audio.Play(sound, e.At.Add(e.Vel.Scale(0.5)))
	}
}

// fadingLane keeps a line marked while something travels down it. Frame is its radius.
func fadingLane(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	way := geom.Polar(p.Angle, p.Size)
	from, to, side := at.Add(way.Scale(spent)), at.Add(way), way.Perp().WithLen(float64(p.Frame))
	f.Line(from, to, 2*float64(p.Frame), diveRed.Fade(0.2))
	f.Line(from.Add(side), to.Add(side), 1.5, divePale.Fade(0.6))
	f.Line(from.Sub(side), to.Sub(side), 1.5, divePale.Fade(0.6))
}

// drawOnsets adds to each line that is marked a light where the attack comes in, which tells
// the rows that strike first from those that follow. It also shows where the Jailer's bars will fall.
func drawOnsets(s *stage.Stage) {
	const soon = 55 // ticks
	for _, mark := range c.Telegraph.Each(s.World) {
		due := 1 - (float64(mark.Lands)-s.Time())/soon
		if mark.Attack == rules.AttackBars && !mark.Follows && mark.Delay == 0 {
			s.Gradient(ui.R(mark.At.X-5, mark.At.Y, 10, s.World.Field.H-mark.At.Y), diveRed.Fade(0.5*due), diveRed.Fade(0.2*due))
		}
		if mark.Shape != c.MarkLine || due <= 0 || mark.Attack == rules.AttackSnipe {
			continue
		}
		ahead := geom.Polar(mark.Angle, 1)
		at := geom.V(geom.Clamp(mark.At.X, 0, s.World.Field.W), max(mark.At.Y, 0))
		s.Glow(at, min(mark.Radius, 24)*(1.5+2*due), diveRed.Fade(due))
		if at == mark.At { // its attacker is there to be seen
			continue
		}
		s.Line(at, at.Add(ahead.Scale(mark.Length)), 2*mark.Radius, diveRed.Fade(0.18*due))
		s.Line(at, at.Add(ahead.Scale(mark.Length*due)), 2, diveRed.Mix(ui.White, due/2).Fade(0.8))
		tip, wing := at.Add(ahead.Scale(mark.Radius*1.2)), ahead.Perp().Scale(mark.Radius*0.8)
		s.Quad(at.Add(wing), at.Sub(wing), tip, tip, diveRed, diveRed.Mix(ui.White, due))
	}
}
