package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var fleetEffects = map[string]stage.Effect{
	rules.EventSpecial: showSpecial,
	rules.EventReflected: func(s *stage.Stage, e sim.Event) {
		s.Particles.Spray(4, 240, e.Vel.Angle()+geom.Turn/2, 0.8, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: cyan, Drag: 0.08, Life: 14})
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 22, Color: cyan, Life: 10})
		playSparingly(s, "fleet-reflect", e.At)
	},
	rules.EventTamed: stage.Ripple(-44, green, 18, "fleet-tamed"),
	rules.EventEscortHit: func(s *stage.Stage, e sim.Event) {
		shatter(s, e.At, 14, teal)
		stage.Ripple(30, teal, 14, "fleet-pop")(s, e)
	},
	rules.EventDecoy: func(s *stage.Stage, e sim.Event) {
		stage.Ripple(56, violet, 24, "fleet-decoy")(s, e)
		stage.FloatText(s, s.Words.Say("space-attack.fleet.decoy"), e.At.Sub(geom.V(0, 44)), ui.Normal, violet)
	},
	rules.EventGraze: func(s *stage.Stage, e sim.Event) {
		s.Memory.Note(rules.EventGraze, e.Player)
		if ship := systems.Avatar(s.World, e.Player); ship != nil { // what it earns flies in
			way := c.Position.Of(ship).Sub(e.At)
			s.Particles.Spray(4, 170, way.Angle(), 0.5, render.Particle{Shape: render.Spark, At: e.At, Size: 1.5, Color: violet, Drag: 0.06, Ground: true, Life: 14})
		}
		playSparingly(s, "graze", e.At)
	},
	rules.EventErased: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -12, Color: blue, Ground: true, Life: 10})
		s.Particles.Burst(3, 80, render.Particle{Shape: render.Chip, At: e.At, Size: 3, Color: blue, Drag: 0.05, Ground: true, Life: 20})
		playSparingly(s, "fleet-erase", e.At)
	},
	rules.EventBombReady: func(s *stage.Stage, e sim.Event) {
		special := s.Look.AltName(s.World.Options.Pilots[e.Player-1])
		stage.FloatText(s, s.Words.Say("space-attack.fleet.charge-earned", "special", special), e.At.Sub(geom.V(0, 40)), ui.Normal, violet)
		stage.Ripple(-48, violet, 16, "bomb-ready")(s, e)
	},
	c.EventPickup: func(s *stage.Stage, e sim.Event) {
		colour := capsuleColours[e.Kind]
		ripple("capsule", colour)(s, e)
		stage.FloatText(s, s.Look.Entry(capsuleEntry(e.Kind)).Name, e.At.Sub(geom.V(0, 24)), ui.Normal, colour)
	},
	c.EventDeath: func(s *stage.Stage, e sim.Event) {
		if e.Cause != "beam" {
			wreckFighter(s, e)
			return
		}
		s.Banner.Show(s.Words.Say("space-attack.captured"), s.Words.Say("space-attack.fleet.captured-line"), ui.Red)
		s.Audio.PlayCentred("captured")
	},
	rules.EventHalfLost: wreckFighter,
	c.EventVictory: func(s *stage.Stage, e sim.Event) {
		for ship := range c.Pilot.Each(s.World) {
			t := s.See(ship)
			eachHalf(t, func(hull ui.Pose) {
				s.Particles.Add(render.Particle{Shape: flyingHome, Name: t.Sprite.Name, Frame: hull.Frame, At: hull.At, Life: 170})
			})
		}
		stage.CampaignEffects[c.EventVictory](s, e)
	},
}

func shatter(s *stage.Stage, at geom.Vec, pieces int, colour ui.Color) {
	s.Particles.Burst(pieces, 240, render.Particle{Shape: render.Spark, At: at, Size: 2, Color: colour, Drag: 0.07, Life: 20})
}

func wreckFighter(s *stage.Stage, e sim.Event) {
	shipBlast(s, e)
	s.Particles.Add(render.Particle{
		Shape: burntHull, Name: e.Sprite, Frame: e.Player - 1, At: e.At, Vel: geom.V(e.Vel.X/4, -70), Fall: 260, Ground: true, Life: 60,
	})
}

// burntHull is a ship that tumbles away, and goes dark.
func burntHull(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	f.Sprite(sheet, p.Name, ui.Pose{At: at, Angle: 7 * spent, Frame: p.Frame, Color: amber.Mix(steel, 2*spent).Fade(2 - 2*spent)})
}

// soundFleet hums while a ray is on, and marks the end of a special that lasts.
func soundFleet(s *stage.Stage) {
	const rayGap = 5 // ticks
	for ship := range c.Pilot.Each(s.World) {
		at := *c.Position.Of(ship)
		if s.Memory.Since(shotRay, c.Player.Value(ship)) <= rayGap {
			s.Audio.Loop("fleet-ray", at)
		}
		if special := rules.Special.Of(ship); special != nil && special.Pilot != rules.PilotFalcon && s.World.Tick == special.Until-1 {
			s.Audio.Play("fleet-spent", at)
		}
	}
}
