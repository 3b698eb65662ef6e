package looks

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var vectorCampaignEffects = map[string]effect{
	c.EventWave: func(s *Stage, _ sim.Event) {
		sector := asteroids.Sector.First(s.World)
		s.announce(strings.ToUpper(sector.Name), sector.Line, shipCyan)
		s.chime("wave")
	},
	c.EventBoss: func(s *Stage, e sim.Event) {
		banner := s.banner // it names the boss already
		campaignEffects[c.EventBoss](s, e)
		s.banner = banner
		s.ripple(e.At, 420)
	},
	c.EventShot: func(s *Stage, e sim.Event) {
		switch {
		case e.Sprite == "plasma":
		case e.Sprite == "drone-shot" || e.Sprite == "bolt":
			s.play(e.Sprite, e.At)
		case e.Player > 0 && systems.Level(s.World, asteroids.UpgradeHeavy) > 0:
			s.vectorMuzzle(e, shipColour(e.Player), "slug")
		default:
			asteroidsEffects[c.EventShot](s, e)
		}
	},
	c.EventHit: func(s *Stage, e sim.Event) {
		if e.Value == 0 { // the kill shows it
			return
		}
		foe := vectorKills[e.Kind]
		at := e.At.Add(geom.Polar(s.fx.Between(0, geom.Turn), foe.radius*0.8))
		s.fx.Burst(3, 280, render.Particle{Shape: render.Spark, At: at, Size: 1.5, Color: foe.colour, Drag: 0.07, Life: 18})
		s.play("boss-hit", e.At)
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		s.vectorKill(e)
		if !strings.HasPrefix(e.Kind, "rock") { // there are too many rocks to number
			s.points(e)
		}
	},
	c.EventPickup: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 30, Color: lootGreen, Life: 16})
		switch e.Kind {
		case asteroids.KindCrystal:
			s.play("crystal", e.At)
		case asteroids.KindOverdrive:
			s.label("OVERDRIVE", e.At.Sub(geom.V(0, 36)), ui.Normal, lootGreen)
			s.play("overdrive", e.At)
		default:
			s.play("pickup", e.At)
		}
	},
	c.EventBlast: func(s *Stage, e sim.Event) {
		radius := float64(e.Value)
		switch e.Kind {
		case c.KindShot:
			s.explosion(e.At, radius, shipColour(e.Player).Fade(0.6))
			s.play("flak", e.At)
			return
		case "fuse":
			s.explosion(e.At, radius, flameOrange)
			s.vectorBlast(e.At, geom.Vec{}, radius/2, dangerRed)
			s.play("explosion", e.At)
		default:
			s.explosion(e.At, radius, shipColour(e.Player))
			s.play("nova", e.At)
		}
		s.ripple(e.At, 2*radius)
	},
	c.EventTelegraph: func(s *Stage, e sim.Event) {
		sound := "telegraph"
		if e.Cause == asteroids.AttackDetonate {
			sound = "fuse"
		}
		s.play(sound, e.At)
	},
	c.EventAttack: vectorAttack,

	asteroids.EventShieldUp: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: 60, Color: shipColour(e.Player), Life: 18})
		s.play("shield-on", e.At)
	},
	asteroids.EventShieldReady: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: -60, Color: shipColour(e.Player), Life: 16})
		s.play("shield-ready", e.At)
	},
	asteroids.EventBump: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 60, Color: shipColour(e.Player), Life: 12})
		s.fx.Burst(10, 320, render.Particle{Shape: render.Spark, At: e.At, Size: 1.5, Color: shipColour(e.Player), Drag: 0.06, Life: 20})
		s.jolt(3)
		s.play("shield-hit", e.At)
	},
	asteroids.EventPing: campaignEffects[c.EventRicochet],
	asteroids.EventArm: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 56, Color: dangerRed, Life: 24})
		s.play("mine-arm", e.At)
	},
	asteroids.EventSwallow: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -36, Color: wellViolet, Life: 14})
		s.play("swallow", e.At)
	},
}

// vectorAttack shows an announced attack landing. Those that fire shots or set off
// a blast are seen and heard by their own events too.
func vectorAttack(s *Stage, e sim.Event) {
	switch e.Cause {
	case asteroids.AttackBeam, asteroids.AttackTrident, asteroids.AttackWheel:
		s.ray(e, hostileGold)
		s.play("death-ray", e.At)
	case asteroids.AttackBombard, asteroids.AttackCollapse:
		s.explosion(e.At, float64(e.Value), hostileGold)
		s.vectorBlast(e.At, geom.Vec{}, float64(e.Value)/2, dangerRed)
		s.play("explosion", e.At)
	case asteroids.AttackComet, asteroids.AttackShower, asteroids.AttackCharge:
		s.jolt(2)
		s.play("rush", e.At)
	case asteroids.AttackInhale:
		s.jolt(4)
		s.play("inhale", e.At)
	case asteroids.AttackCalve, asteroids.AttackMines, asteroids.AttackEscort:
		s.fx.Spray(10, 420, e.Angle, 0.4, render.Particle{Shape: render.Spark, At: e.At, Size: 1.6, Color: flameOrange, Drag: 0.04, Life: 30})
		s.play("launch", e.At)
	}
}

// vectorCampaignTick adds the sparks that comets, fuses and damaged bosses shed.
func vectorCampaignTick(s *Stage) {
	asteroidsTick(s)
	for e, kind := range c.Kind.Each(s.World) {
		spark := render.Particle{Shape: render.Spark, At: c.Position.Value(e), Size: 1.4, Color: flameOrange, Drag: 0.04, Life: 30}
		switch boss := c.Boss.Of(e); {
		case *kind == "comet" || *kind == "fuse":
			s.fx.Burst(1, 130, spark)
		case boss != nil && s.World.Tick%6 < 2*(boss.Phase-1):
			spark.At = spark.At.Add(geom.Polar(s.fx.Between(0, geom.Turn), c.Collider.Of(e).Radius*0.8))
			s.fx.Burst(1, 150, spark)
		}
	}
}
