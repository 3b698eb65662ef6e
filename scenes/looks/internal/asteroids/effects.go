package asteroids

import (
	"math"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var classicEffects = map[string]stage.Effect{
	c.EventShot: func(s *stage.Stage, e sim.Event) {
		if e.Kind == c.KindEnemyShot {
			muzzleFlash(s, e, hostileGold, "saucer-shot")
		} else {
			muzzleFlash(s, e, shipColour(e.Player), "laser")
		}
	},
	c.EventHit: func(s *stage.Stage, e sim.Event) {
		s.Particles.Burst(4, 260, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: ui.White, Drag: 0.08, Life: 14})
	},
	c.EventKill: func(s *stage.Stage, e sim.Event) {
		stage.Kill(s, e)
		stage.FloatPoints(s, e)
	},
	c.EventDeath: func(s *stage.Stage, e sim.Event) {
		blast(s, e.At, e.Vel.Scale(0.3), 48, shipColour(e.Player))
		s.Particles.Burst(24, 200, render.Particle{Shape: render.Ember, At: e.At, Size: 2, Color: flameOrange, Drag: 0.02, Life: 70})
		s.Camera.Shake(9)
		s.Audio.Play("ship-death", e.At)
	},
	rules.EventBeat: func(s *stage.Stage, e sim.Event) { s.Audio.PlayCentred([...]string{"beat-low", "beat-high"}[e.Value]) },
	rules.EventHyperOut: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -46, Color: shipColour(e.Player), Life: 14})
		s.Particles.Shatter(shipOutline(e.Player), 260, render.Particle{At: e.At, Angle: e.Angle, Size: shipSize, Color: shipColour(e.Player), Life: 16})
		s.Audio.Play("hyper-out", e.At)
	},
	rules.EventHyperIn: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 110, Color: shipColour(e.Player), Life: 30})
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 70, Color: shipColour(e.Player), Life: 20})
		s.Audio.Play("hyper-in", e.At)
	},
}

func announceForces(s *stage.Stage, e sim.Event) {
	var names []string
	for _, force := range c.Force.Each(s.World) {
		names = append(names, forceName(s, force))
	}
	s.Banner.Show(stage.WaveTitle(s, e.Value), strings.Join(names, " + "), hostileGold)
	s.Audio.PlayCentred("force-change")
}

func muzzleFlash(s *stage.Stage, e sim.Event, colour ui.Color, sound string) {
	if !s.Audio.Playing(sound) { // one for a whole volley
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 20, Color: colour.Fade(0.8), Life: 6})
	}
	s.Audio.Play(sound, e.At)
}

// glare is how brightly a blast flares. With pilots, kills come in heaps, whose flares
// would add up to more than a hostile shot.
func glare(w *sim.World) float64 {
	if campaign.Course.Count(w) > 0 {
		return 0.4
	}
	return 1
}

func blast(s *stage.Stage, at, vel geom.Vec, radius float64, colour ui.Color) {
	bright := glare(s.World)
	s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 40 + 2.6*radius, Color: colour.Fade(bright), Life: 20})
	s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 14 + radius, Color: ui.White.Fade(bright * bright), Life: 9})
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: at, Size: 16 + 2.2*radius, Color: colour.Fade(0.7), Life: 22})
	s.Particles.Burst(int(bright*float64(8+int(radius*0.8))), 240+6*radius, render.Particle{Shape: render.Ember, At: at, Vel: vel, Size: 1.6, Color: colour, Drag: 0.032, Life: 48})
	ripple(s, at, 50+4*radius)
}

// fireball shows a blast whose radius is the event's value.
func fireball(s *stage.Stage, e sim.Event, colour ui.Color) {
	stage.Explosion(s, e.At, float64(e.Value), colour)
	blast(s, e.At, geom.Vec{}, float64(e.Value)/2, dangerRed)
	s.Audio.Play("explosion", e.At)
}

// tick lets the world's forces carry the sky along, and shows the ships' engines.
func tick(s *stage.Stage) {
	push, kept := systems.NetForce(s.World, 0)
	speed := 1.6
	if kept < 1 {
		speed = 0.5
	}
	s.Backdrop.Flow = s.Backdrop.Flow.Lerp(push.WithLen(speed), 0.03)

	for ship := range c.Pilot.Each(s.World) {
		held, at, back := systems.SeatOf(s.World, ship).Held, *c.Position.Of(ship), c.Rotation.Of(ship).Angle+math.Pi
		if held.Has(sim.Up) {
			s.Particles.Spray(1, 240, back, 0.3, render.Particle{
				Shape: render.Spark, At: at.Add(geom.Polar(back, 16)), Vel: *c.Velocity.Of(ship), Size: 1.3, Color: flameOrange, Drag: 0.05, Life: 24,
			})
			s.Audio.Loop("thrust", at)
		}
		if held.Has(sim.Down) && c.Velocity.Of(ship).Len() > 8 {
			s.Audio.Loop("brake", at)
		}
	}
}
