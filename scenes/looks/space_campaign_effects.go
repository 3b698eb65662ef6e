package looks

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var spaceCampaignEffects = map[string]effect{
	c.EventWave: func(s *Stage, e sim.Event) {
		s.announce("WAVE "+strconv.Itoa(e.Value), spaceWaves[e.Value-1], spacePink)
		s.chime("wave")
	},
	c.EventPickup: func(s *Stage, e sim.Event) {
		capsule := capsules[e.Kind]
		ripple("capsule", capsule.colour)(s, e)
		s.label(capsule.name, e.At.Sub(geom.V(0, 24)), ui.Normal, capsule.colour)
	},
	c.EventRicochet: func(s *Stage, e sim.Event) { // every miss rebounds, so it makes no sound
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 18, Color: spaceCyan, Life: 12})
	},
	c.EventBlast: func(s *Stage, e sim.Event) {
		s.explosion(e.At, float64(e.Value), spaceCyan)
		s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: space, Name: "ship-blast", At: e.At, Life: 18})
		s.play("explosion", e.At)
	},
	c.EventAttack: insectAttack,
	c.EventBoss: func(s *Stage, e sim.Event) {
		campaignEffects[c.EventBoss](s, e)
		s.announce("WARNING", "The "+e.Cause+" is here", ui.Red)
	},
	c.EventBossDeath: func(s *Stage, e sim.Event) {
		const throes = 64 // ticks
		s.fx.Add(render.Particle{Shape: shudder, Name: cmp.Or(e.Sprite, e.Kind), At: e.At, Vel: geom.V(0, 14), Life: throes})
		for i := range 16 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.fx.Between(10, 62)))
			s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: space, Name: [...]string{"blast", "ship-blast"}[i%2], At: at, Life: 26, Delay: i * 4})
		}
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 150, Color: ui.White, Life: 30, Delay: throes - 2})
		for i, colour := range [...]ui.Color{insects[e.Kind].colour, ui.Red, ui.Gold, ui.White} {
			piece := render.Particle{Shape: render.Chip, At: e.At, Size: float64(8 - 2*i), Color: colour, Drag: 0.035, Fall: 110, Life: 80, Delay: throes}
			s.fx.Burst(32, float64(420+110*i), piece)
		}
		campaignEffects[c.EventBossDeath](s, e)
	},
	c.EventVictory: func(s *Stage, e sim.Event) {
		for ship := range c.Pilot.Each(s.World) {
			t := s.See(ship)
			eachHull(t, func(hull ui.Pose) {
				s.fx.Add(render.Particle{Shape: homeward, Name: of(t.Player, "ship", "ship2"), At: hull.At, Life: 170})
			})
		}
		campaignEffects[c.EventVictory](s, e)
	},

	spaceattack.EventDeflected: func(s *Stage, e sim.Event) {
		s.fx.Spray(6, 260, geom.Down, 1.2, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ui.White, Drag: 0.08, Life: 14})
		if e.Value == 0 {
			s.fx.Spray(10, 130, geom.Down, 1.5, render.Particle{Shape: render.Chip, At: e.At, Size: 6, Color: ui.RGB(0x94a2cc), Fall: 400, Life: 34})
		}
		s.play("armour-ping", e.At)
	},
	spaceattack.EventMineLaid: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 26, Color: ui.Red, Life: 16})
		s.play("mine-laid", e.At)
	},
	spaceattack.EventBroken: func(s *Stage, e sim.Event) { // Vel is where it sat on the body
		s.fx.Add(render.Particle{
			Shape: tumble, Name: e.Kind, At: e.At, Vel: e.Vel.WithLen(90), Fall: 260,
			Spin: math.Copysign(0.07, e.Vel.X), Ground: true, Life: 70,
		})
		s.play("limb-break", e.At)
	},
	spaceattack.EventGraze: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 20, Color: spaceViolet, Ground: true, Life: 14})
		s.fx.Spray(6, 160, geom.Up, 0.7, render.Particle{Shape: render.Chip, At: e.At, Size: 4, Color: spaceViolet, Drag: 0.06, Ground: true, Life: 18})
		s.play("graze", e.At)
	},
	spaceattack.EventCharged: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At.Sub(geom.V(0, 20)), Size: 24, Color: spaceCyan, Life: 12})
		s.play("charged", e.At)
	},
	spaceattack.EventBombReady: func(s *Stage, e sim.Event) {
		s.label("+1 BOMB", e.At.Sub(geom.V(0, 40)), ui.Normal, spaceViolet)
		s.play("bomb-ready", e.At)
	},
	spaceattack.EventBomb: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 200, Color: spaceViolet, Life: 22})
		s.fx.Spray(50, 800, geom.Up, 1.6, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: spaceViolet, Drag: 0.03, Life: 34})
		s.jolt(8)
		s.play("bomb", e.At)
	},
	spaceattack.EventErased: func(s *Stage, e sim.Event) {
		s.fx.Burst(5, 90, render.Particle{Shape: render.Chip, At: e.At, Size: 4, Color: spaceViolet, Drag: 0.05, Life: 26})
	},
	spaceattack.EventAbsorbed: func(s *Stage, e sim.Event) {
		ripple("shield-hit", spaceTeal)(s, e)
		s.fx.Spray(24, 260, geom.Up, 1.4, render.Particle{Shape: render.Chip, At: e.At, Size: 6, Color: spaceTeal, Drag: 0.04, Life: 36})
		s.jolt(5)
	},
}

// insectAttack shows an announced attack as it lands.
func insectAttack(s *Stage, e sim.Event) {
	switch e.Cause {
	case spaceattack.AttackSnipe:
		s.fx.Add(render.Particle{Shape: render.Ray, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: 1, Color: ui.Red.Fade(0.5), Life: 10})
	case spaceattack.AttackBurst:
		s.explosion(e.At, float64(e.Value), ui.Red)
		s.pixelBlast(e.At, geom.Vec{}, spaceAmber, 22)
		s.jolt(3)
		s.play("explosion", e.At)
	case spaceattack.AttackLance, spaceattack.AttackCrown:
		s.ray(e, spacePink.Fade(0.7))
		s.play("scorch", e.At)
	case spaceattack.AttackSlash, spaceattack.AttackPounce:
		s.jolt(float64(e.Value) / 9)
		s.play("lunge", e.At)
	case spaceattack.AttackBrood, spaceattack.AttackDarts, spaceattack.AttackMines:
		s.fx.Spray(12, 170, geom.Down, 1.2, render.Particle{Shape: render.Chip, At: e.At, Size: 5, Color: ui.Gold, Drag: 0.05, Life: 26})
		s.play("brood", e.At)
	default:
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 3 * float64(e.Value), Color: spacePink, Life: 10})
		s.play("spew", e.At)
	}
}

// homeward is a ship that has won, dwindling toward its planet.
func homeward(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	gone := geom.Ease(spent)
	way := homecoming.Sub(at)
	hull := ui.Pose{At: at.Add(way.Scale(gone)), Angle: (way.Angle() - geom.Up) * min(4*spent, 1), Scale: geom.V(1, 1).Scale(1.01 - gone*gone), Age: f.Time()}
	drawFlame(f, hull, geom.V(0, 20*hull.Scale.Y))
	f.Sprite(space, p.Name, hull)
}

// spaceCampaignTick adds to [spaceTick] the wind, the trails of capsules and the embers of a hurt boss.
func spaceCampaignTick(s *Stage) {
	spaceTick(s)
	w := s.World
	if wind, _ := systems.NetForce(w, 0); wind.X != 0 && w.Tick%3 == 0 {
		at := geom.V(s.fx.Between(0, w.Field.W)-wind.X, s.fx.Between(0, w.Field.H))
		s.fx.Add(render.Particle{Shape: render.Spark, At: at, Vel: wind.Scale(5), Size: 2, Color: spaceBlue.Fade(0.1), Ground: true, Life: 40})
	}
	for e := range c.Pickup.Each(w) {
		s.trail(e, 14, 4, capsules[c.Kind.Value(e)].colour)
	}
	for e, boss := range c.Boss.Each(w) {
		if hurt := 1 - float64(c.Health.Of(e).HP)/float64(boss.Full); s.fx.Between(0, 1) < hurt*hurt*0.4 {
			at := c.Position.Of(e).Add(geom.V(s.fx.Between(-36, 36), s.fx.Between(-36, 36)))
			s.fx.Burst(3, 60, render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -50), Size: 5, Color: ui.Gold, Life: 26})
		}
	}
}
