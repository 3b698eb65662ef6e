package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var classicEffects = map[string]stage.Effect{
	c.EventCleared: stage.Nothing, // the next wave begins on the same tick
	c.EventKill: func(s *stage.Stage, e sim.Event) {
		if s.Hints.Upright { // where points would be twice the size, and hide the spiders
			stage.Kill(s, e)
		} else {
			stage.SharedEffects[c.EventKill](s, e)
		}
	},
	c.EventShot: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At.Add(crystalLift), Size: 30, Color: orbColour(e.Player), Life: 9})
		s.Audio.Play("tower-shot", e.At)
	},
	c.EventHit: func(s *stage.Stage, e sim.Event) { chips(s, 4, 160, e.At, ui.White) },
	c.EventDeath: func(s *stage.Stage, e sim.Event) {
		shock(s, e.At, 130, alarmRed)
		chips(s, 22, 230, e.At, stage.ByPlayer(e.Player, heroRed, heroBlue))
		s.Camera.Shake(9)
		s.Audio.Play("hero-death", e.At)
	},
	c.EventRespawn: func(s *stage.Stage, e sim.Event) {
		shock(s, e.At, 70, towerGold)
		glints(s, 14, e.At, towerGold)
		s.Audio.Play("revive", e.At)
	},
	rules.EventBuild: func(s *stage.Stage, e sim.Event) {
		smoke(s, 8, 34, e.At.Add(geom.V(0, 8)), groundOf(s).dust)
		chips(s, 6, 110, e.At, soilBrown)
		s.Camera.Shake(1.2)
		s.Audio.Play("tower-build", e.At)
	},
	rules.EventCrumble: func(s *stage.Stage, e sim.Event) {
		crumble(s, e, stage.ByPlayer(e.Player, "tower", "tower2"), towerLift)
	},
	rules.EventBlocked: func(s *stage.Stage, e sim.Event) {
		stage.FloatText(s, s.Words.Say("towers.too-close"), e.At.Sub(geom.V(0, 34)), ui.Small, ui.White)
		for tower := range rules.Tower.Each(s.World) {
			if plot := ui.Around(*c.Position.Of(tower), 2*float64(e.Value), 2*float64(e.Value)); plot.Holds(e.At) {
				s.Particles.Add(render.Particle{Shape: fence, At: plot.Centre(), Size: plot.W, Color: alarmRed, Ground: true, Life: 40})
			}
		}
		s.Audio.Play("tower-refuse", e.At)
	},
}

// crumble sinks a tower, whose picture stands a lift above its spot, into rubble.
func crumble(s *stage.Stage, e sim.Event, sprite string, lift geom.Vec) {
	stain(s, "tower-rubble", e.At.Add(geom.V(0, 2)), 3)
	s.Particles.Add(render.Particle{Shape: render.Sinking, Sheet: sheet, Name: sprite, At: e.At.Add(lift), Color: stoneGrey, Ground: true, Life: 18})
	smoke(s, 7, 30, e.At, groundOf(s).dust)
	chips(s, 10, 120, e.At.Add(towerLift), stoneGrey)
	s.Audio.Play("tower-crumble", e.At)
}

func footsteps(s *stage.Stage) {
	for hero := range c.Pilot.Each(s.World) {
		if s.World.Tick%6 == 0 && *c.Velocity.Of(hero) != (geom.Vec{}) {
			at := c.Position.Of(hero).Add(geom.V(s.Particles.Between(-5, 5), 13))
			s.Particles.Add(render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -12), Size: 7, Color: groundOf(s).dust, Ground: true, Life: 26})
		}
	}
}

func classicTick(s *stage.Stage) {
	footsteps(s)
	if s.Low || s.World.Tick%2 == 0 {
		return
	}
	for shot := range c.Damage.Each(s.World) {
		if player := c.Player.Value(shot); player > 0 && s.World.Age(shot) > 4 {
			s.Particles.Burst(1, 30, render.Particle{Shape: render.Chip, At: *c.Position.Of(shot), Size: 5, Color: orbColour(player).Mix(ui.White, 0.5), Ground: true, Life: 14})
		}
	}
}
