package looks

import (
	"fmt"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var spaceEffects = map[string]effect{
	c.EventWave: func(s *Stage, e sim.Event) {
		if s.banner.age > 0 || s.banner.title == "" { // else a bonus stage has just been announced
			sharedEffects[c.EventWave](s, e)
		}
	},
	c.EventShot: func(s *Stage, e sim.Event) {
		sound, colour := "rocket", spaceCyan
		if e.Kind == c.KindEnemyShot {
			sound, colour = "enemy-shot", spaceAmber
		}
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 24, Color: colour, Life: 7})
		s.play(sound, e.At)
	},
	c.EventHit: func(s *Stage, e sim.Event) {
		s.fx.Burst(5, 200, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ui.Gold, Drag: 0.08, Life: 14})
		if e.Value > 0 {
			s.play("warden-hit", e.At)
		}
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		k, known := insectKills[e.Kind]
		if !known {
			k = insectKills["warden"]
		}
		s.pixelBlast(e.At, e.Vel.Scale(0.25), k.colour)
		s.jolt(k.jolt)
		s.play(k.sound, e.At)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		if e.Cause == "beam" {
			s.announce("CAPTURED", "Shoot its warden in a dive", ui.Red)
			s.chime("captured")
			return
		}
		fighterBlast(s, e)
	},
	spaceattack.EventHalfLost: fighterBlast,
	spaceattack.EventDive:     func(s *Stage, e sim.Event) { s.play("dive", e.At) },
	spaceattack.EventSplit:    ripple("split", ui.Green),
	spaceattack.EventRescued:  ripple("rescued", spaceCyan),
	spaceattack.EventDocked: func(s *Stage, e sim.Event) {
		ripple("docked", ui.Gold)(s, e)
		s.label("TWIN SHIP", e.At.Sub(geom.V(0, 44)), ui.Normal, ui.Gold)
	},
	spaceattack.EventLost: func(s *Stage, e sim.Event) {
		s.label("SHIP LOST", e.At, ui.Normal, ui.Red)
		s.play("captured", e.At)
	},
	spaceattack.EventBonusStage: func(s *Stage, _ sim.Event) {
		s.announce("BONUS STAGE", "They cannot hurt you", ui.Gold)
		s.chime("bonus-stage")
	},
	spaceattack.EventTally: func(s *Stage, e sim.Event) {
		if s.announce(fmt.Sprintf("%d OF 40", e.Value), "", ui.Gold); e.Value == 40 {
			s.announce("PERFECT!", "40 of 40", ui.Gold)
			s.chime("perfect")
		}
	},
}

// insectKills says how each kind of enemy ends.
var insectKills = map[string]struct {
	colour ui.Color
	jolt   float64
	sound  string
}{
	"drone":    {ui.RGB(0xffcc2c), 0, "drone-death"},
	"guard":    {ui.RGB(0xff5c50), 0, "guard-death"},
	"warden":   {ui.RGB(0xb890ff), 3, "warden-death"},
	"splitter": {ui.RGB(0x62e448), 0, "drone-death"},
	"captive":  {ui.White, 4, "fighter-death"},
}

func ripple(sound string, colour ui.Color) effect {
	return func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 56, Color: colour, Life: 24})
		s.play(sound, e.At)
	}
}

func (s *Stage) pixelBlast(at, vel geom.Vec, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 56, Color: colour, Life: 14})
	s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: space, Name: "blast", At: at, Vel: vel, Life: 22})
	s.fx.Burst(12, 190, render.Particle{Shape: render.Chip, At: at, Vel: vel, Drag: 0.05, Fall: 90, Size: 4, Color: colour, Life: 36})
}

func fighterBlast(s *Stage, e sim.Event) {
	s.pixelBlast(e.At, geom.Vec{}, spaceCyan)
	s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 130, Color: ui.White, Life: 30})
	s.fx.Burst(26, 320, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: spaceAmber, Drag: 0.03, Life: 56})
	s.jolt(9)
	s.play("fighter-death", e.At)
}

func spaceTick(s *Stage) {
	w, speed := s.World, 1.0
	if c.Wave.First(w).Cleared > 0 {
		speed = 12
	} else if c.Pilot.Count(w) == 0 {
		speed = 0.2
	}
	s.flow.Y += (speed - s.flow.Y) * 0.05
	for e := range spaceattack.Beam.Each(w) {
		s.loop("beam", *c.Position.Of(e))
	}
	for shot := range c.Damage.Each(w) {
		if c.Player.Value(shot) > 0 && (!s.Low || w.Tick%2 == 0) {
			at := c.Position.Of(shot).Sub(c.Velocity.Of(shot).WithLen(10))
			s.fx.Burst(1, 26, render.Particle{Shape: render.Chip, At: at, Size: 3.5, Color: spaceCyan.Fade(0.6), Ground: true, Life: 13})
		}
	}
}
