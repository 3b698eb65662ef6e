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
		s.fx.Add(render.Particle{Shape: render.Decal, Sheet: meadow, Name: "splat", Frame: int(s.fx.Between(0, 64)), At: e.At, Ground: true, Life: 9 * sim.Second})
		s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: meadow, Name: "burst", At: e.At, Life: 21})
		s.chips(8, 150, e.At, ichor)
		s.play("spider-death", e.At)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 110, Color: ui.White, Life: 30})
		s.chips(22, 230, e.At, of(e.Player, heroRed, heroBlue))
		s.jolt(9)
		s.play("hero-death", e.At)
	},
	c.EventRespawn: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 70, Color: towerGold, Life: 26})
		s.chips(16, 170, e.At, towerGold)
		s.play("revive", e.At)
	},
	towers.EventBuild: func(s *Stage, e sim.Event) {
		s.dust(8, e.At.Add(geom.V(0, 10)))
		s.chips(6, 110, e.At, ui.RGB(0x94703e))
		s.jolt(1.2)
		s.play("tower-build", e.At)
	},
	towers.EventCrumble: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Decal, Sheet: meadow, Name: "tower-rubble", At: e.At.Add(geom.V(0, 2)), Ground: true, Life: 150})
		s.fx.Add(render.Particle{Shape: render.Sinking, Sheet: meadow, Name: of(e.Player, "tower", "tower2"), At: e.At.Add(towerLift), Color: stoneGrey, Ground: true, Life: 18})
		s.dust(6, e.At)
		s.chips(10, 120, e.At.Add(towerLift), stoneGrey)
		s.play("tower-crumble", e.At)
	},
	towers.EventBlocked: func(s *Stage, e sim.Event) {
		s.label("TOO CLOSE", e.At.Sub(geom.V(0, 34)), ui.Small, ui.White)
		s.play("tower-refuse", e.At)
	},
}

// chips throws up bits that fall back.
func (s *Stage) chips(n int, speed float64, at geom.Vec, colour ui.Color) {
	s.fx.Burst(n, speed, render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -70), Fall: 420, Drag: 0.04, Size: 5, Color: colour, Life: 28})
}

func (s *Stage) dust(n int, at geom.Vec) {
	s.fx.Burst(n, 90, render.Particle{Shape: render.Puff, At: at, Drag: 0.07, Size: 24, Color: dustBrown, Ground: true, Life: 34})
}

func towersTick(s *Stage) {
	for hero := range c.Pilot.Each(s.World) {
		if s.World.Tick%9 == 0 && *c.Velocity.Of(hero) != (geom.Vec{}) {
			s.fx.Add(render.Particle{Shape: render.Puff, At: c.Position.Of(hero).Add(geom.V(0, 13)), Size: 12, Color: dustBrown, Ground: true, Life: 22})
		}
	}
	if s.Low || s.World.Tick%2 == 0 {
		return
	}
	for shot := range c.Damage.Each(s.World) {
		if player := c.Player.Value(shot); player > 0 && s.World.Age(shot) > 4 {
			s.fx.Burst(1, 30, render.Particle{Shape: render.Chip, At: *c.Position.Of(shot), Size: 5, Color: orbColour(player).Mix(ui.White, 0.5), Ground: true, Life: 14})
		}
	}
}
