package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var asteroidsEffects = map[string]effect{
	c.EventShot: func(s *Stage, e sim.Event) {
		sound, colour := "laser", shipColour(e.Player)
		if e.Kind == c.KindEnemyShot {
			sound, colour = "saucer-shot", hostileGold
		}
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 18, Color: colour, Life: 6})
		s.play(sound, e.At)
	},
	c.EventHit: func(s *Stage, e sim.Event) {
		s.fx.Burst(4, 260, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: ui.White, Drag: 0.08, Life: 14})
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		k := vectorKills[e.Kind]
		s.shatter(e, k.outline, k.radius, k.colour)
		s.jolt(k.jolt)
		s.play(k.sound, e.At)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		s.vectorBlast(e.At, e.Vel.Scale(0.3), 48, shipColour(e.Player))
		s.fx.Burst(24, 200, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: flameOrange, Drag: 0.02, Life: 70})
		s.jolt(9)
		s.play("ship-death", e.At)
	},
	asteroids.EventBeat: func(s *Stage, e sim.Event) { s.chime([...]string{"beat-low", "beat-high"}[e.Value]) },
	asteroids.EventHyperOut: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -46, Color: shipColour(e.Player), Life: 14})
		s.fx.Shatter(shipOutline(e.Player), 260, render.Particle{At: e.At, Angle: e.Angle, Size: shipSize, Color: shipColour(e.Player), Life: 16})
		s.play("hyper-out", e.At)
	},
	asteroids.EventHyperIn: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 110, Color: shipColour(e.Player), Life: 30})
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 70, Color: shipColour(e.Player), Life: 20})
		s.play("hyper-in", e.At)
	},
}

// vectorKills says how each kind of enemy ends.
var vectorKills = map[string]struct {
	outline string
	radius  float64
	colour  ui.Color
	jolt    float64
	sound   string
}{
	"rock-large":   {"rock", 36, rockPale, 3.5, "rock-large"},
	"rock-medium":  {"rock", 20, rockPale, 1.5, "rock-medium"},
	"rock-small":   {"rock", 10, rockPale, 0, "rock-small"},
	"saucer-large": {"saucer", 20, saucerPink, 5, "saucer-death"},
	"saucer-small": {"saucer", 11, saucerPink, 5, "saucer-death"},
}

// shatter breaks what an event happened to into its own lines.
func (s *Stage) shatter(e sim.Event, outline string, radius float64, colour ui.Color) {
	vel := e.Vel.Scale(0.5)
	s.fx.Shatter(render.Outline(outline, e.Variant), 110, render.Particle{At: e.At, Vel: vel, Angle: e.Angle, Size: radius, Color: colour, Drag: 0.02, Life: 44})
	s.vectorBlast(e.At, vel, radius, colour)
}

func (s *Stage) vectorBlast(at, vel geom.Vec, radius float64, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 24 + 2*radius, Color: colour, Life: 16})
	s.fx.Add(render.Particle{Shape: render.Ripple, At: at, Size: 14 + 2*radius, Color: colour.Fade(0.55), Life: 22})
	s.fx.Burst(6+int(radius/2), 170+4*radius, render.Particle{Shape: render.Spark, At: at, Vel: vel, Size: 1.3, Color: colour, Drag: 0.045, Life: 42})
}

func asteroidsTick(s *Stage) {
	push, kept := worldForces(s.World)
	speed := 1.6
	if kept < 1 {
		speed = 0.5
	}
	s.flow = s.flow.Lerp(push.WithLen(speed), 0.03)

	for e, kind := range c.Kind.Each(s.World) {
		if *kind == "saucer-large" || *kind == "saucer-small" {
			s.loop(*kind, *c.Position.Of(e))
		}
	}
	for ship := range c.Pilot.Each(s.World) {
		held, at, back := systems.SeatOf(s.World, ship).Held, *c.Position.Of(ship), c.Rotation.Of(ship).Angle+math.Pi
		if held.Has(sim.Up) {
			s.fx.Spray(1, 240, back, 0.3, render.Particle{
				Shape: render.Spark, At: at.Add(geom.Polar(back, 16)), Vel: *c.Velocity.Of(ship), Size: 1.3, Color: flameOrange, Drag: 0.05, Life: 24,
			})
			s.loop("thrust", at)
		}
		if held.Has(sim.Down) && c.Velocity.Of(ship).Len() > 8 {
			s.loop("brake", at)
		}
	}
}
