package looks

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var towersEffects = map[string]effect{
	c.EventCleared: nothing, // the next wave begins on the same tick
	c.EventShot: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At.Add(crystalLift), Size: 30, Color: orbColour(e.Player), Life: 9})
		s.play("tower-shot", e.At)
	},
	c.EventHit: func(s *Stage, e sim.Event) { s.chips(4, 160, e.At, ui.White) },
	c.EventKill: func(s *Stage, e sim.Event) {
		s.stain("splat", e.At, 9)
		s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: meadow, Name: "burst", At: e.At, Life: 21})
		s.chips(8, 150, e.At, ichor)
		s.play("spider-death", e.At)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		s.shock(e.At, 130, alarmRed)
		s.chips(22, 230, e.At, of(e.Player, heroRed, heroBlue))
		s.jolt(9)
		s.play("hero-death", e.At)
	},
	c.EventRespawn: func(s *Stage, e sim.Event) {
		s.shock(e.At, 70, towerGold)
		s.glints(14, e.At, towerGold)
		s.play("revive", e.At)
	},
	towers.EventBuild: func(s *Stage, e sim.Event) {
		s.smoke(8, 34, e.At.Add(geom.V(0, 8)), s.ground().dust)
		s.chips(6, 110, e.At, ui.RGB(0x94703e))
		s.jolt(1.2)
		s.play("tower-build", e.At)
	},
	towers.EventCrumble: func(s *Stage, e sim.Event) { s.crumble(e, of(e.Player, "tower", "tower2"), towerLift) },
	towers.EventBlocked: func(s *Stage, e sim.Event) {
		s.label("TOO CLOSE", e.At.Sub(geom.V(0, 34)), ui.Small, ui.White)
		for tower := range towers.Tower.Each(s.World) {
			if plot := ui.Around(*c.Position.Of(tower), 2*float64(e.Value), 2*float64(e.Value)); plot.Holds(e.At) {
				s.fx.Add(render.Particle{Shape: fence, At: plot.Centre(), Size: plot.W, Color: alarmRed, Ground: true, Life: 40})
			}
		}
		s.play("tower-refuse", e.At)
	},
}

// crumble sinks a tower, whose picture stands a lift above its spot, into rubble.
func (s *Stage) crumble(e sim.Event, sprite string, lift geom.Vec) {
	s.stain("tower-rubble", e.At.Add(geom.V(0, 2)), 3)
	s.fx.Add(render.Particle{Shape: render.Sinking, Sheet: meadow, Name: sprite, At: e.At.Add(lift), Color: stoneGrey, Ground: true, Life: 18})
	s.smoke(7, 30, e.At, s.ground().dust)
	s.chips(10, 120, e.At.Add(towerLift), stoneGrey)
	s.play("tower-crumble", e.At)
}

func footsteps(s *Stage) {
	for hero := range c.Pilot.Each(s.World) {
		if s.World.Tick%6 == 0 && *c.Velocity.Of(hero) != (geom.Vec{}) {
			at := c.Position.Of(hero).Add(geom.V(s.fx.Between(-5, 5), 13))
			s.fx.Add(render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -12), Size: 7, Color: s.ground().dust, Ground: true, Life: 26})
		}
	}
}

func towersTick(s *Stage) {
	footsteps(s)
	if s.Low || s.World.Tick%2 == 0 {
		return
	}
	for shot := range c.Damage.Each(s.World) {
		if player := c.Player.Value(shot); player > 0 && s.World.Age(shot) > 4 {
			s.fx.Burst(1, 30, render.Particle{Shape: render.Chip, At: *c.Position.Of(shot), Size: 5, Color: orbColour(player).Mix(ui.White, 0.5), Ground: true, Life: 14})
		}
	}
}
