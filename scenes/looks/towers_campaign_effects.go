package looks

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var towersCampaignEffects = map[string]effect{
	c.EventCleared: func(s *Stage, _ sim.Event) {
		s.announce("CLEARED", "", towerGold)
		s.chime("cleared")
	},
	c.EventWave: func(s *Stage, e sim.Event) {
		land := ""
		if e.Value == 1 || towers.GroundOf(e.Value) != towers.GroundOf(e.Value-1) {
			land = grounds[towers.GroundOf(e.Value)].name
		}
		s.announce("WAVE "+strconv.Itoa(e.Value), land, towerGold)
		s.chime("wave")
	},
	c.EventShot: keepShot, c.EventHit: breedHit, c.EventKill: breedKill, c.EventAttack: spiderAttack, c.EventBlast: keepBlast,
	c.EventZap: func(s *Stage, e sim.Event) {
		from := e.At
		if e.Kind == "tower" {
			from = s.muzzle(from)
			s.play("zap", e.At)
		}
		way := e.At.Add(e.Vel).Sub(from)
		s.fx.Add(render.Particle{Shape: forkedBolt, At: from, Angle: way.Angle(), Size: way.Len(), Color: towerGold, Frame: s.fx.Len(), Life: 10})
	},
	c.EventRicochet: func(s *Stage, e sim.Event) { s.glints(1, e.At, towerGold) },
	c.EventPickup: func(s *Stage, e sim.Event) {
		s.glints(3, e.At, ui.White)
		for tower := range towers.Growth.Each(s.World) {
			s.glints(2, s.muzzle(*c.Position.Of(tower)), iceWhite)
		}
		s.play("silk", e.At)
	},
	c.EventBossDeath: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Decal, Sheet: meadow, Name: e.Kind, At: e.At, Angle: e.Angle, Color: ui.RGB(0x705868), Ground: true, Life: 4 * sim.Second})
		for i := range 14 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.fx.Between(8, 56)))
			s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: meadow, Name: "burst", At: at, Life: 21, Delay: 5 * i})
			s.fx.Burst(8, 300, render.Particle{Shape: render.Chip, At: at, Fall: 300, Drag: 0.04, Size: 8, Color: breeds[e.Kind], Life: 44, Delay: 5 * i})
			s.stain("splat", e.At.Lerp(at, 1.6), 14)
		}
		s.smoke(30, 130, e.At, breeds[e.Kind])
		s.shock(e.At, 320, towerGold)
		s.jolt(mostShake)
		s.chime("boss-death")
	},
	c.EventVictory: func(s *Stage, _ sim.Event) {
		for i := range 20 {
			at := geom.V(s.fx.Between(60, s.World.Field.W-60), s.fx.Between(40, s.World.Field.H-100))
			colour := [...]ui.Color{towerGold, heroRed, heroBlue, broodPink, ui.White}[i%5]
			s.fx.Burst(36, 280, render.Particle{Shape: render.Chip, At: at, Size: 8, Color: colour, Drag: 0.05, Fall: 160, Life: 100, Delay: i * 8})
		}
		s.chime("victory")
	},

	towers.EventSwitch: func(s *Stage, e sim.Event) {
		s.glints(3, e.At.Sub(geom.V(0, 38)), designs[e.Value].colour)
		s.play("tower-switch", e.At)
	},
	towers.EventGrow: func(s *Stage, e sim.Event) {
		s.glints(10, e.At.Add(headLift(e.Value)), towerGold)
		s.shock(e.At, 40, towerGold)
		s.label("LEVEL "+strconv.Itoa(e.Value), e.At.Add(muzzleLift(e.Value+5)), ui.Small, ui.White)
		s.play("tower-grow", e.At)
	},
	towers.EventCrumble: func(s *Stage, e sim.Event) { s.crumble(e, e.Sprite, geom.V(0, -7)) },
	towers.EventSmash: func(s *Stage, e sim.Event) {
		s.crumble(e, e.Sprite, geom.V(0, -7))
		s.chips(24, 320, e.At.Add(towerLift), stoneGrey)
		s.jolt(5)
	},
	towers.EventChill: func(s *Stage, e sim.Event) {
		s.shock(e.At, float64(e.Value), crystal)
		s.glints(4, s.muzzle(e.At), iceWhite)
		s.play("freeze", e.At)
	},
	towers.EventPrick: func(s *Stage, e sim.Event) {
		s.shock(e.At, float64(e.Value), leafGreen)
		s.play("thorns", e.At)
	},
	towers.EventGlance: func(s *Stage, e sim.Event) {
		s.glints(1, e.At, ui.White)
		s.play("armour-ping", e.At)
	},
	towers.EventAbsorb: func(s *Stage, e sim.Event) {
		s.chips(8, 110, e.At, acidGreen)
		s.play("sizzle", e.At)
	},
	towers.EventTear: func(s *Stage, e sim.Event) {
		s.chips(16, 170, e.At, ui.White)
		s.play("web", e.At)
	},
	towers.EventHatch: func(s *Stage, e sim.Event) {
		s.smoke(6, 30, e.At, broodPink)
		s.chips(12, 170, e.At, ui.White)
		s.play("hatch", e.At)
	},
	towers.EventSmother: func(s *Stage, e sim.Event) {
		s.stain("splat", e.At, 6)
		s.smoke(6, 30, e.At, stoneGrey)
		s.play("spider-death", e.At)
	},
	towers.EventStun: func(s *Stage, e sim.Event) {
		horns := e.At.Add(geom.Polar(e.Angle, 40))
		s.chips(26, 300, horns, breeds[e.Kind])
		s.smoke(12, 70, horns, s.ground().dust)
		s.label("STUNNED", e.At.Sub(geom.V(0, 70)), ui.Normal, ui.White)
		s.jolt(8)
		s.play("clang", e.At)
	},
	towers.EventHeal: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Decal, Sheet: meadow, Name: "heart", At: e.At.Sub(geom.V(0, 56)), Vel: geom.V(0, -36), Life: 60})
		s.glints(8, e.At, broodPink)
	},
}

func towersCampaignTick(s *Stage) {
	w := s.World
	footsteps(s)
	for boss := range c.Boss.Each(w) {
		if w.Tick <= towers.Spider.Of(boss).Rushing {
			s.smoke(1, 50, *c.Position.Of(boss), s.ground().dust)
			s.jolt(2)
		}
	}
	if s.Low || w.Tick%3 != 0 {
		return
	}
	for shell := range towers.Shell.Each(w) {
		at := shellAt(*c.Position.Of(shell), float64(w.Age(shell))/float64(*c.Lifetime.Of(shell)))
		s.fx.Add(render.Particle{Shape: render.Chip, At: at, Size: 6, Color: ui.White.Fade(0.6), Life: 18})
	}
	for hero := range towers.Builder.Each(w) {
		if systems.Level(w, towers.UpgradeBoots) > 0 && *c.Velocity.Of(hero) != (geom.Vec{}) {
			s.fx.Burst(1, 30, render.Particle{Shape: render.Chip, At: c.Position.Of(hero).Add(geom.V(0, 12)), Size: 6, Color: towerGold, Ground: true, Life: 24})
		}
	}
}
