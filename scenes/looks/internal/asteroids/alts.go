package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// drawBowWave draws the air that a dash piles up.
func drawBowWave(f *render.Frame, t render.Thing, left float64) {
	ahead, colour := geom.Polar(t.Angle, 1), shipColour(t.Player).Fade(geom.Ramp(0.25, 1, left/10))
	local := func(x, y float64) geom.Vec { return t.At.Add(ahead.Scale(x)).Add(ahead.Perp().Scale(y)) }
	f.Glow(local(22, 0), 36, colour.Fade(0.7))
	f.Beam([]geom.Vec{local(-14, 32), local(18, 24), local(36, 0), local(18, -24), local(-14, -32)}, false, colour)
	for _, side := range [...]float64{-30, 30} {
		streak(f, local(-10, side), t.Vel.Scale(-0.14), 3, colour)
	}
}

func dash(s *stage.Stage, e sim.Event) {
	s.Particles.Spray(14, 460, e.Angle+math.Pi, 0.5, render.Particle{Shape: render.Spark, At: e.At, Size: 1.8, Color: shipColour(e.Player), Drag: 0.06, Life: 22})
	ripple(s, e.At, 150)
	s.Camera.Shake(3)
	s.Audio.Play("dash", e.At)
}

// blink leaves a row of ghosts along the way that a ship has skipped.
func blink(s *stage.Stage, e sim.Event) {
	const ghosts = 6
	colour := shipColour(e.Player)
	for i := range ghosts {
		at := s.World.Field.Wrap(e.At.Add(e.Vel.Scale(float64(i) / ghosts)))
		s.Particles.Add(render.Particle{Shape: ghost, At: at, Angle: e.Angle, Frame: e.Player, Color: colour.Fade(0.8), Life: 12 + 3*i})
	}
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -40, Color: colour, Life: 12})
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At.Add(e.Vel), Size: 70, Color: colour, Life: 22})
	s.Audio.Play("blink", e.At)
}

// ghost is the outline of the ship of the player in Frame.
func ghost(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	f.Wire(pilotOf(f.World, p.Frame).outline()[:1], at, p.Angle, shipSize, p.Color.Fade(1-spent).Light())
}

func throwSnare(s *stage.Stage, e sim.Event) {
	smokeRing(s, e)
	s.Audio.Play("snare", e.At)
}

// snareOf returns a snare as a well, which opens as it lands and fades at its end,
// and the share of its time that is left.
func snareOf(t render.Thing) (well gravityWell, left float64) {
	left = 1 - t.Age/float64(max(c.Lifetime.Value(t.Entity), 1))
	return gravityWell{t.At, *rules.Snare.Of(t.Entity), min(geom.Ease((t.Age-rules.SnareFlight)/12), 8*left)}, left
}

// drawSnare draws a player's own well in their colour, with corners where a hostile one
// has a black core. Its rim drains as its time does.
func drawSnare(f *render.Frame, t render.Thing) {
	well, left := snareOf(t)
	colour := shipColour(t.Player).Fade(8 * left)
	streak(f, t.At, wake(t, 6), 5, colour.Fade(0.6))
	f.Arc(t.At, 40, geom.Up, left*geom.Turn, 2, colour.Fade(0.7*well.strength))
	for i := range 2 {
		f.Vector(render.Outline("snare", 0), t.At, t.Age*0.09*float64(1-2*i), (20-10*float64(i))*(0.5+0.5*well.strength), colour)
	}
}

func drawSnareFields(f *render.Frame) {
	for e := range rules.Snare.Each(f.World) {
		t := f.See(e)
		well, _ := snareOf(t)
		colour := shipColour(t.Player).Fade(well.strength)
		for _, well.at = range stage.Images(f, t.At, well.reach) {
			f.Cloud(well.at, well.reach*0.7, well.reach*0.7, colour.Fade(0.14).Light())
			f.Ring(well.at, well.reach, 1, colour.Fade(0.25).Light())
			drawInfall(f, well, colour.Fade(0.8))
		}
	}
}

// crush is a snare's squeeze.
func crush(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -2 * float64(e.Value), Color: shipColour(e.Player), Life: 10})
	s.Audio.Play("swallow", e.At)
}

func repulse(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	for i := range 3 {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: radius, Color: shipColour(e.Player), Life: 20, Delay: 3 * i})
	}
	ripple(s, e.At, 2*radius)
	s.Camera.Shake(3)
	s.Audio.Play("repulse", e.At)
}

// evolve bursts from each ship, once the cards have gone.
func evolve(s *stage.Stage, e sim.Event) {
	stage.PilotedEffects[campaign.EventEvolve](s, e)
	for ship := range c.Pilot.Each(s.World) {
		burst := render.Particle{Shape: petals, At: *c.Position.Of(ship), Size: 190, Color: stage.Evolved, Life: 50, Delay: c.PickLinger}
		s.Particles.Add(burst)
		burst.Shape, burst.Size = render.Ripple, 260
		s.Particles.Add(burst)
	}
}
