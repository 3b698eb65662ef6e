package spaceattack

import (
	"cmp"
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var campaignEffects = map[string]stage.Effect{
	c.EventWave: func(s *stage.Stage, e sim.Event) {
		s.Banner.Show(stage.WaveTitle(s, e.Value), waveName(s, e.Value), pink)
		s.Audio.PlayCentred("wave")
	},
	c.EventPickup: func(s *stage.Stage, e sim.Event) {
		colour := capsuleColours[e.Kind]
		ripple("capsule", colour)(s, e)
		stage.FloatText(s, s.Look.Entry(e.Kind).Name, e.At.Sub(geom.V(0, 24)), ui.Normal, colour)
	},
	c.EventRicochet: func(s *stage.Stage, e sim.Event) { // every miss rebounds, so it makes no sound
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 18, Color: cyan, Life: 12})
	},
	c.EventBlast: func(s *stage.Stage, e sim.Event) {
		stage.Explosion(s, e.At, float64(e.Value), cyan)
		s.Particles.Add(render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "ship-blast", At: e.At, Life: 18})
		s.Audio.Play("explosion", e.At)
	},
	c.EventAttack: func(s *stage.Stage, e sim.Event) { // those that no row shows are shots
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 3 * float64(e.Value), Color: pink, Life: 10})
		s.Audio.Play("spew", e.At)
	},
	c.EventBoss: func(s *stage.Stage, e sim.Event) {
		stage.CampaignEffects[c.EventBoss](s, e)
		s.Banner.Show(s.Words.Say("space-attack.warning"), s.Words.Say("space-attack.arrival."+stage.Slug(e.Cause)), ui.Red)
	},
	c.EventBossDeath: func(s *stage.Stage, e sim.Event) {
		const throes = 64 // ticks
		s.Particles.Add(render.Particle{Shape: dyingBoss, Name: cmp.Or(e.Sprite, e.Kind), At: e.At, Vel: geom.V(0, 14), Life: throes})
		for i := range 16 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.Particles.Between(10, 62)))
			s.Particles.Add(render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: [...]string{"blast", "ship-blast"}[i%2], At: at, Life: 26, Delay: i * 4})
		}
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 150, Color: ui.White, Life: 30, Delay: throes - 2})
		for i, colour := range [...]ui.Color{s.Look.Enemy(e.Kind).Color, ui.Red, ui.Gold, ui.White} {
			piece := render.Particle{Shape: render.Chip, At: e.At, Size: float64(8 - 2*i), Color: colour, Drag: 0.035, Fall: 110, Life: 80, Delay: throes}
			s.Particles.Burst(32, float64(420+110*i), piece)
		}
		stage.CampaignEffects[c.EventBossDeath](s, e)
	},
	c.EventVictory: func(s *stage.Stage, e sim.Event) {
		for ship := range c.Pilot.Each(s.World) {
			t := s.See(ship)
			eachHull(t, func(hull ui.Pose) {
				s.Particles.Add(render.Particle{Shape: flyingHome, Name: stage.ByPlayer(t.Player, "ship", "ship2"), At: hull.At, Life: 170})
			})
		}
		stage.CampaignEffects[c.EventVictory](s, e)
	},

	rules.EventDeflected: func(s *stage.Stage, e sim.Event) {
		s.Particles.Spray(6, 260, geom.Down, 1.2, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ui.White, Drag: 0.08, Life: 14})
		if e.Value == 0 {
			s.Particles.Spray(10, 130, geom.Down, 1.5, render.Particle{Shape: render.Chip, At: e.At, Size: 6, Color: ui.RGB(0x94a2cc), Fall: 400, Life: 34})
		}
		s.Audio.Play("armour-ping", e.At)
	},
	rules.EventBroken: func(s *stage.Stage, e sim.Event) { // Vel is where it sat on the body
		s.Particles.Add(render.Particle{
			Shape: fallingLimb, Name: e.Kind, At: e.At, Vel: e.Vel.WithLen(90), Fall: 260,
			Spin: math.Copysign(0.07, e.Vel.X), Ground: true, Life: 70,
		})
		s.Audio.Play("limb-break", e.At)
	},
	rules.EventGraze: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 20, Color: violet, Ground: true, Life: 14})
		s.Particles.Spray(6, 160, geom.Up, 0.7, render.Particle{Shape: render.Chip, At: e.At, Size: 4, Color: violet, Drag: 0.06, Ground: true, Life: 18})
		s.Audio.Play("graze", e.At)
	},
	rules.EventCharged: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At.Sub(geom.V(0, 20)), Size: 24, Color: cyan, Life: 12})
		s.Audio.Play("charged", e.At)
	},
	rules.EventBombReady: func(s *stage.Stage, e sim.Event) {
		stage.FloatText(s, s.Words.Say("space-attack.bomb-earned"), e.At.Sub(geom.V(0, 40)), ui.Normal, violet)
		s.Audio.Play("bomb-ready", e.At)
	},
	rules.EventBomb: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 200, Color: violet, Life: 22})
		s.Particles.Spray(50, 800, geom.Up, 1.6, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: violet, Drag: 0.03, Life: 34})
		s.Camera.Shake(8)
		s.Audio.Play("bomb", e.At)
	},
	rules.EventErased: func(s *stage.Stage, e sim.Event) {
		s.Particles.Burst(5, 90, render.Particle{Shape: render.Chip, At: e.At, Size: 4, Color: violet, Drag: 0.05, Life: 26})
	},
	rules.EventAbsorbed: func(s *stage.Stage, e sim.Event) {
		ripple("shield-hit", teal)(s, e)
		s.Particles.Spray(24, 260, geom.Up, 1.4, render.Particle{Shape: render.Chip, At: e.At, Size: 6, Color: teal, Drag: 0.04, Life: 36})
		s.Camera.Shake(5)
	},
}

// flyingHome is a ship that has won, dwindling toward its planet.
func flyingHome(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	gone := geom.Ease(spent)
	way := homecoming.Sub(at)
	hull := ui.Pose{At: at.Add(way.Scale(gone)), Angle: (way.Angle() - geom.Up) * min(4*spent, 1), Scale: geom.V(1, 1).Scale(1.01 - gone*gone), Frame: p.Frame, Age: f.Time()}
	drawFlame(f, hull, geom.V(0, 20*hull.Scale.Y))
	f.Sprite(sheet, p.Name, hull)
}

// campaignTick adds to [classicTick] the wind, the trails of capsules and the embers of a hurt boss.
func campaignTick(s *stage.Stage) {
	classicTick(s)
	w := s.World
	if wind, _ := systems.NetForce(w, 0); wind.X != 0 && w.Tick%3 == 0 {
		at := geom.V(s.Particles.Between(0, w.Field.W)-wind.X, s.Particles.Between(0, w.Field.H))
		s.Particles.Add(render.Particle{Shape: render.Spark, At: at, Vel: wind.Scale(5), Size: 2, Color: blue.Fade(0.1), Ground: true, Life: 40})
	}
	for e := range c.Pickup.Each(w) {
		trail(s, e, 14, 4, capsuleColours[c.Kind.Value(e)])
	}
	for e, boss := range c.Boss.Each(w) {
		if hurt := 1 - float64(c.Health.Of(e).HP)/float64(boss.Full); s.Particles.Between(0, 1) < hurt*hurt*0.4 {
			at := c.Position.Of(e).Add(geom.V(s.Particles.Between(-36, 36), s.Particles.Between(-36, 36)))
			s.Particles.Burst(3, 60, render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -50), Size: 5, Color: ui.Gold, Life: 26})
		}
	}
}
