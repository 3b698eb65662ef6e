package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var campaignEffects = map[string]stage.Effect{
	c.EventWave: func(s *stage.Stage, _ sim.Event) {
		sector := stage.Slug(rules.Sector.First(s.World).Name)
		s.Banner.Show(s.Words.Say("asteroids.sector."+sector+".name"), s.Words.Say("asteroids.sector."+sector+".line"), shipCyan)
		s.Audio.PlayCentred("wave")
	},
	c.EventBoss: func(s *stage.Stage, e sim.Event) {
		banner := s.Banner // it names the boss already
		stage.CampaignEffects[c.EventBoss](s, e)
		s.Banner = banner
		ripple(s, e.At, 420)
	},
	c.EventShot: func(s *stage.Stage, e sim.Event) {
		switch {
		case e.Sprite == "plasma":
		case e.Sprite == "drone-shot" || e.Sprite == "bolt":
			s.Audio.Play(e.Sprite, e.At)
		case e.Player > 0 && systems.Level(s.World, rules.UpgradeHeavy) > 0:
			muzzleFlash(s, e, shipColour(e.Player), "slug")
		default:
			classicEffects[c.EventShot](s, e)
		}
	},
	c.EventHit: func(s *stage.Stage, e sim.Event) {
		if e.Value == 0 { // the kill shows it
			return
		}
		enemy := s.Look.Enemy(e.Kind)
		at := e.At.Add(geom.Polar(s.Particles.Between(0, geom.Turn), enemy.Radius*0.8))
		s.Particles.Burst(3, 280, render.Particle{Shape: render.Spark, At: at, Size: 1.5, Color: enemy.Color, Drag: 0.07, Life: 18})
		s.Audio.Play("boss-hit", e.At)
	},
	c.EventKill: stage.SharedEffects[c.EventKill],
	c.EventPickup: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 30, Color: lootGreen, Life: 16})
		switch e.Kind {
		case rules.KindCrystal:
			s.Audio.Play("crystal", e.At)
		case rules.KindOverdrive:
			stage.FloatText(s, s.Look.Entry(e.Kind).Name, e.At.Sub(s.OnField(geom.V(0, 36))), ui.Normal, lootGreen)
			s.Audio.Play("overdrive", e.At)
		default:
			s.Audio.Play("pickup", e.At)
		}
	},
	c.EventBlast: func(s *stage.Stage, e sim.Event) {
		radius := float64(e.Value)
		if e.Kind == c.KindShot {
			stage.Explosion(s, e.At, radius, shipColour(e.Player).Fade(0.6))
			s.Audio.Play("flak", e.At)
			return
		}
		stage.Explosion(s, e.At, radius, shipColour(e.Player))
		s.Audio.Play("nova", e.At)
		ripple(s, e.At, 2*radius)
	},
	c.EventAttack: stage.Nothing, // those that no row shows are seen by their shots and blasts

	rules.EventShieldUp: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: 60, Color: shipColour(e.Player), Life: 18})
		s.Audio.Play("shield-on", e.At)
	},
	rules.EventShieldReady: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: -60, Color: shipColour(e.Player), Life: 16})
		s.Audio.Play("shield-ready", e.At)
	},
	rules.EventBump: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 60, Color: shipColour(e.Player), Life: 12})
		s.Particles.Burst(10, 320, render.Particle{Shape: render.Spark, At: e.At, Size: 1.5, Color: shipColour(e.Player), Drag: 0.06, Life: 20})
		s.Camera.Shake(3)
		s.Audio.Play("shield-hit", e.At)
	},
	rules.EventPing:    stage.CampaignEffects[c.EventRicochet],
	rules.EventSwallow: stage.Ripple(-36, wellViolet, 14, "swallow"),
}
