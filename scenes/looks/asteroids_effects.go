package looks

import (
	"math"
	"slices"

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
		if e.Kind == c.KindEnemyShot {
			s.vectorMuzzle(e, hostileGold, "saucer-shot")
		} else {
			s.vectorMuzzle(e, shipColour(e.Player), "laser")
		}
	},
	c.EventHit: func(s *Stage, e sim.Event) {
		s.fx.Burst(4, 260, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: ui.White, Drag: 0.08, Life: 14})
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		s.vectorKill(e)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		s.vectorBlast(e.At, e.Vel.Scale(0.3), 48, shipColour(e.Player))
		s.fx.Burst(24, 200, render.Particle{Shape: render.Ember, At: e.At, Size: 2, Color: flameOrange, Drag: 0.02, Life: 70})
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

// vectorKills gives the colour of each kind of enemy, and says how it ends.
var vectorKills = map[string]struct {
	outline string
	radius  float64
	colour  ui.Color
	jolt    float64
	sound   string
}{
	"rock-large":   {"rock", 36, ui.RGB(0x6ca0ff), 3.5, "rock-large"},
	"rock-medium":  {"rock", 20, ui.RGB(0x8898ff), 1.5, "rock-medium"},
	"rock-small":   {"rock", 10, ui.RGB(0xa898ff), 0, "rock-small"},
	"saucer-large": {"saucer", 20, saucerPink, 5, "saucer-death"},
	"saucer-small": {"saucer", 11, saucerPink, 5, "saucer-death"},

	"rock-armoured":   {"rock", 30, armourSteel, 3.5, "metal-death"},
	"rock-explosive":  {"keg", 22, dangerRed, 1.5, "rock-medium"},
	"comet":           {"comet", 14, flameOrange, 4, "rock-large"},
	"mine":            {"mine", 11, dangerRed, 2, "metal-death"},
	"hunter":          {"hunter", 16, saucerPink, 4, "saucer-death"},
	"tooth":           {"tooth", 14, toothBone, 2, "metal-death"},
	"boss-colossus":   {"boss-colossus", 68, colossusStone, mostShake, "rock-large"},
	"boss-mothership": {"boss-mothership", 48, saucerPink, mostShake, "saucer-death"},
	"boss-maw":        {"boss-maw", 42, wellViolet, mostShake, "nova"},
}

func (s *Stage) vectorMuzzle(e sim.Event, colour ui.Color, sound string) {
	if !slices.ContainsFunc(s.Sounds, func(heard Sound) bool { return heard.Name == sound }) { // one for a whole volley
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 20, Color: colour.Fade(0.8), Life: 6})
	}
	s.play(sound, e.At)
}

// vectorKill breaks an enemy into its own lines.
func (s *Stage) vectorKill(e sim.Event) {
	k, vel := vectorKills[e.Kind], e.Vel.Scale(0.5)
	s.fx.Shatter(render.Outline(k.outline, e.Variant), 90+2*k.radius, render.Particle{
		At: e.At, Vel: vel, Angle: e.Angle, Size: k.radius, Color: k.colour, Drag: 0.02, Life: 30 + int(k.radius),
	})
	s.vectorBlast(e.At, vel, k.radius, k.colour)
	s.jolt(k.jolt)
	s.play(k.sound, e.At)
}

func (s *Stage) vectorBlast(at, vel geom.Vec, radius float64, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 40 + 2.6*radius, Color: colour, Life: 20})
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 14 + radius, Color: ui.White, Life: 9})
	s.fx.Add(render.Particle{Shape: render.Ripple, At: at, Size: 16 + 2.2*radius, Color: colour.Fade(0.7), Life: 22})
	s.fx.Burst(8+int(radius*0.8), 240+6*radius, render.Particle{Shape: render.Ember, At: at, Vel: vel, Size: 1.6, Color: colour, Drag: 0.032, Life: 48})
	s.ripple(at, 50+4*radius)
}

func asteroidsTick(s *Stage) {
	push, kept := systems.NetForce(s.World, 0)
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
