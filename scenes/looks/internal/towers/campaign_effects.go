package towers

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var campaignEffects = map[string]stage.Effect{
	c.EventCleared: func(s *stage.Stage, _ sim.Event) {
		s.Banner.Show(s.Words.Say("towers.cleared"), "", towerGold)
		s.Audio.PlayCentred("cleared")
	},
	c.EventWave: func(s *stage.Stage, e sim.Event) {
		land := ""
		if e.Value == 1 || rules.GroundOf(e.Value) != rules.GroundOf(e.Value-1) {
			land = s.Words.Say("towers.ground." + grounds[rules.GroundOf(e.Value)].id)
		}
		s.Banner.Show(stage.WaveTitle(s, e.Value), land, towerGold)
		s.Audio.PlayCentred("wave")
	},
	c.EventShot: showShot, c.EventHit: showHit, c.EventBlast: showBlast,
	c.EventAttack: stage.Nothing, // those that no row shows are seen by their shots
	c.EventZap: func(s *stage.Stage, e sim.Event) {
		from := e.At
		if e.Kind == "tower" {
			from = muzzle(s, from)
			s.Audio.Play("zap", e.At)
		}
		way := e.At.Add(e.Vel).Sub(from)
		s.Particles.Add(render.Particle{Shape: forkedBolt, At: from, Angle: way.Angle(), Size: way.Len(), Color: towerGold, Frame: s.Particles.Len(), Life: 10})
	},
	c.EventRicochet: func(s *stage.Stage, e sim.Event) { glints(s, 1, e.At, towerGold) },
	c.EventPickup: func(s *stage.Stage, e sim.Event) {
		glints(s, 3, e.At, ui.White)
		for tower := range rules.Growth.Each(s.World) {
			glints(s, 2, muzzle(s, *c.Position.Of(tower)), iceWhite)
		}
		s.Audio.Play("silk", e.At)
	},
	c.EventBossDeath: func(s *stage.Stage, e sim.Event) {
		colour := s.Look.Enemy(e.Kind).Color
		s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: e.Kind, At: e.At, Angle: e.Angle, Color: ui.RGB(0x705868), Ground: true, Life: 4 * sim.Second})
		for i := range 14 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.Particles.Between(8, 56)))
			s.Particles.Add(render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "burst", At: at, Life: 21, Delay: 5 * i})
			s.Particles.Burst(8, 300, render.Particle{Shape: render.Chip, At: at, Fall: 300, Drag: 0.04, Size: 8, Color: colour, Life: 44, Delay: 5 * i})
			stain(s, "splat", e.At.Lerp(at, 1.6), 14)
		}
		smoke(s, 30, 130, e.At, colour)
		shock(s, e.At, 320, towerGold)
		s.Camera.Shake(stage.MaxShake)
		s.Audio.PlayCentred("boss-death")
	},
	c.EventVictory: func(s *stage.Stage, _ sim.Event) {
		for i := range 20 {
			at := geom.V(s.Particles.Between(60, s.World.Field.W-60), s.Particles.Between(40, s.World.Field.H-100))
			colour := [...]ui.Color{towerGold, heroRed, heroBlue, broodPink, ui.White}[i%5]
			s.Particles.Burst(36, 280, render.Particle{Shape: render.Chip, At: at, Size: 8, Color: colour, Drag: 0.05, Fall: 160, Life: 100, Delay: i * 8})
		}
		s.Audio.PlayCentred("victory")
	},

	rules.EventSwitch: func(s *stage.Stage, e sim.Event) {
		glints(s, 3, e.At.Sub(geom.V(0, 38)), designs[e.Value].colour)
		s.Audio.Play("tower-switch", e.At)
	},
	rules.EventGrow: func(s *stage.Stage, e sim.Event) {
		glints(s, 10, e.At.Add(headLift(e.Value)), towerGold)
		shock(s, e.At, 40, towerGold)
		stage.FloatText(s, s.Words.Say("stage.level", "level", strconv.Itoa(e.Value)), e.At.Add(muzzleLift(e.Value+5)), ui.Small, ui.White)
		s.Audio.Play("tower-grow", e.At)
	},
	rules.EventCrumble: func(s *stage.Stage, e sim.Event) { crumble(s, e, e.Sprite, geom.V(0, -7)) },
	rules.EventSmash: func(s *stage.Stage, e sim.Event) {
		crumble(s, e, e.Sprite, geom.V(0, -7))
		chips(s, 24, 320, e.At.Add(towerLift), stoneGrey)
		s.Camera.Shake(5)
	},
	rules.EventChill: func(s *stage.Stage, e sim.Event) {
		shock(s, e.At, float64(e.Value), crystal)
		glints(s, 4, muzzle(s, e.At), iceWhite)
		s.Audio.Play("freeze", e.At)
	},
	rules.EventPrick: func(s *stage.Stage, e sim.Event) {
		shock(s, e.At, float64(e.Value), leafGreen)
		s.Audio.Play("thorns", e.At)
	},
	rules.EventGlance: func(s *stage.Stage, e sim.Event) {
		glints(s, 1, e.At, ui.White)
		s.Audio.Play("armour-ping", e.At)
	},
	rules.EventAbsorb: func(s *stage.Stage, e sim.Event) {
		chips(s, 8, 110, e.At, acidGreen)
		s.Audio.Play("sizzle", e.At)
	},
	rules.EventHeal: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: "heart", At: e.At.Sub(geom.V(0, 56)), Vel: geom.V(0, -36), Life: 60})
		glints(s, 8, e.At, broodPink)
	},
}

// muzzle returns where the weapon is of the tower on a spot; with none, the spot.
func muzzle(s *stage.Stage, spot geom.Vec) geom.Vec {
	for tower, g := range rules.Growth.Each(s.World) {
		if c.Position.Of(tower).Sub(spot).Len() < 1 {
			if rules.Works.Value(tower).Carried {
				spot = spot.Add(carryLift)
			}
			return spot.Add(muzzleLift(g.Level))
		}
	}
	return spot
}

func showShot(s *stage.Stage, e sim.Event) {
	flash := render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "glint", At: muzzle(s, e.At), Life: 8}
	switch cmp.Or(e.Sprite, e.Kind) {
	case "spit":
		s.Audio.Play("spit", e.At)
		return
	case "bolt":
		flash.At.X += math.Copysign(18, e.Vel.X)
		s.Audio.Play("tower-shot", e.At)
	case "pellet":
		flash.At = flash.At.Add(e.Vel.WithLen(14))
		s.Audio.Play("scatter", e.At)
	case rules.KindShell:
		flash.Name, flash.Vel, flash.Life = "puff", geom.V(0, -50), 26
		s.Audio.Play("mortar", e.At)
	}
	s.Particles.Add(flash)
}

func showHit(s *stage.Stage, e sim.Event) {
	switch {
	case e.Value == 0: // its death shows it
	case e.Kind == "hero":
		shock(s, e.At, 90, alarmRed)
		chips(s, 16, 220, e.At, stage.ByPlayer(e.Player, heroRed, heroBlue))
		s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: "heart", At: e.At, Vel: geom.V(50, -230), Fall: 700, Spin: 0.15, Life: 44})
		s.Camera.Shake(7)
		s.Audio.Play("hero-hurt", e.At)
	default:
		chips(s, 2, 150, e.At, s.Look.Enemy(e.Kind).Color)
		s.Audio.Play("thud", e.At)
	}
}

func showBlast(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	if e.Kind == rules.KindBlight {
		smoke(s, 4, radius, e.At, leafGreen.Fade(0.8))
		return
	}
	stain(s, "crater", e.At, 5)
	shock(s, e.At, radius, emberOrange)
	smoke(s, e.Value/8, radius, e.At, ui.RGB(0x756e80))
	smoke(s, e.Value/6, radius*0.7, e.At, emberOrange)
	smoke(s, e.Value/14, radius*0.3, e.At, towerGold)
	s.Camera.Shake(radius/20 - 2)
	s.Audio.Play("explosion", e.At)
}

func campaignTick(s *stage.Stage) {
	w := s.World
	footsteps(s)
	for boss := range c.Boss.Each(w) {
		if w.Tick <= rules.Spider.Of(boss).Rushing {
			smoke(s, 1, 50, *c.Position.Of(boss), groundOf(s).dust)
			s.Camera.Shake(2)
		}
	}
	if s.Low || w.Tick%3 != 0 {
		return
	}
	for shell := range rules.Shell.Each(w) {
		if *c.Kind.Of(shell) == rules.KindStar { // which falls from the sky
			continue
		}
		at := shellAt(*c.Position.Of(shell), float64(w.Age(shell))/float64(*c.Lifetime.Of(shell)))
		s.Particles.Add(render.Particle{Shape: render.Chip, At: at, Size: 6, Color: ui.White.Fade(0.6), Life: 18})
	}
	for hero := range rules.Builder.Each(w) {
		if systems.Level(w, rules.UpgradeBoots) > 0 && *c.Velocity.Of(hero) != (geom.Vec{}) {
			s.Particles.Burst(1, 30, render.Particle{Shape: render.Chip, At: c.Position.Of(hero).Add(geom.V(0, 12)), Size: 6, Color: towerGold, Ground: true, Life: 24})
		}
	}
}
