package spaceattack

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var classicEffects = map[string]stage.Effect{
	c.EventWave: func(s *stage.Stage, e sim.Event) {
		if rules.NextBonus(e.Value) != e.Value { // a bonus stage has its own event
			s.Banner.Show(s.Words.Say("space-attack.stage-number", "stage", strconv.Itoa(e.Value)), "", s.Look.Accent)
			s.Audio.PlayCentred("wave")
		}
	},
	c.EventBonus: func(s *stage.Stage, e sim.Event) {
		if !s.Banner.Fresh() {
			stage.SharedEffects[c.EventBonus](s, e)
			return
		}
		s.Banner.Line = s.Words.Count("space-attack.points", e.Value) // under a bonus stage's tally
		s.Audio.PlayCentred("bonus")
	},
	c.EventShot: func(s *stage.Stage, e sim.Event) {
		shot := shots[cmp.Or(e.Sprite, e.Kind)]
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 24, Color: shot.colour, Life: 7})
		s.Audio.Play(shot.sound, e.At)
	},
	c.EventHit: func(s *stage.Stage, e sim.Event) {
		enemy := s.Look.Enemies[e.Kind]
		if enemy == nil || e.Value == 0 { // a death, a kill or a barrier shows it
			return
		}
		at := e.At.Add(geom.V(s.Particles.Between(-enemy.Radius, enemy.Radius)/2, enemy.Radius))
		s.Particles.Spray(5, 220, geom.Down, 1.3, render.Particle{Shape: render.Spark, At: at, Size: 2, Color: ui.White, Drag: 0.08, Life: 12})
		s.Particles.Spray(3, 120, geom.Down, 1.3, render.Particle{Shape: render.Chip, At: at, Size: 4, Color: enemy.Color, Fall: 200, Life: 22})
		if enemy.Radius > 16 {
			s.Audio.Play("boss-hit", e.At)
		} else {
			s.Audio.Play("warden-hit", e.At)
		}
	},
	c.EventDeath: func(s *stage.Stage, e sim.Event) {
		if e.Cause == "beam" {
			s.Banner.Show(s.Words.Say("space-attack.captured"), s.Words.Say("space-attack.captured-line"), ui.Red)
			s.Audio.PlayCentred("captured")
			return
		}
		shipBlast(s, e)
	},
	rules.EventHalfLost: shipBlast,
	rules.EventDive:     func(s *stage.Stage, e sim.Event) { s.Audio.Play("dive", e.At) },
	rules.EventSplit:    ripple("split", blue),
	rules.EventRescued:  ripple("rescued", cyan),
	rules.EventDocked: func(s *stage.Stage, e sim.Event) {
		ripple("docked", ui.Gold)(s, e)
		stage.FloatText(s, s.Words.Say("space-attack.twin-ship"), e.At.Sub(geom.V(0, 44)), ui.Normal, ui.Gold)
	},
	rules.EventLost: func(s *stage.Stage, e sim.Event) {
		stage.FloatText(s, s.Words.Say("space-attack.ship-lost"), e.At, ui.Normal, ui.Red)
		s.Audio.Play("captured", e.At)
	},
	rules.EventBonusStage: func(s *stage.Stage, _ sim.Event) {
		s.Banner.Show(s.Words.Say("space-attack.bonus-stage"), s.Words.Say("space-attack.bonus-stage-line"), ui.Gold)
		s.Audio.PlayCentred("bonus-stage")
	},
	rules.EventTally: func(s *stage.Stage, e sim.Event) {
		if s.Banner.Show(s.Words.Count("space-attack.tally", e.Value), "", ui.Gold); e.Value == 40 {
			s.Banner.Show(s.Words.Say("space-attack.perfect"), "", ui.Gold)
			s.Audio.PlayCentred("perfect")
		}
	},
}

func ripple(sound string, colour ui.Color) stage.Effect {
	return stage.Ripple(56, colour, 24, sound)
}

// blast blows up something of a radius. What is large goes in several blasts.
func blast(s *stage.Stage, at, vel geom.Vec, colour ui.Color, size float64) {
	s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 4 * size, Color: colour, Life: 14})
	for i := range max(int(size*size/110), 1) {
		where := at.Add(geom.Polar(float64(i)*2.4, 11*math.Sqrt(float64(i))))
		s.Particles.Add(render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "blast", At: where, Vel: vel, Life: 22, Delay: 3 * i})
	}
	s.Particles.Burst(int(size), 15*size, render.Particle{Shape: render.Chip, At: at, Vel: vel, Drag: 0.05, Fall: 90, Size: 5, Color: colour, Life: 36})
}

func shipBlast(s *stage.Stage, e sim.Event) {
	blast(s, e.At, geom.Vec{}, cyan, 16)
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 130, Color: ui.White, Life: 30})
	s.Particles.Burst(26, 320, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: amber, Drag: 0.03, Life: 56})
	s.Camera.Shake(9)
	s.Audio.Play("fighter-death", e.At)
}

// classicTick sets the stars' speed, and leaves trails behind rockets and whatever flies fast.
func classicTick(s *stage.Stage) {
	w, speed := s.World, 1.0
	switch {
	case homeward(w):
		speed = 0.5
	case c.Wave.First(w).Cleared > 0:
		speed = 12
	case c.Pilot.Count(w) == 0:
		speed = 0.2
	case c.Boss.Count(w) > 0:
		speed = 2.5
	}
	s.Backdrop.Flow.Y += (speed - s.Backdrop.Flow.Y) * 0.05
	for e := range rules.Beam.Each(w) {
		s.Audio.Loop("beam", *c.Position.Of(e))
	}
	if s.Low && w.Tick%2 == 1 {
		return
	}
	for shot := range c.Damage.Each(w) {
		if t := s.See(shot); t.Player > 0 && t.Vel.Y < 0 && shots[t.Sprite.Name] != (shotStyle{}) {
			trail(s, shot, 10, min(t.Radius+0.5, 5), shots[t.Sprite.Name].colour.Fade(0.55))
		}
	}
	for e := range c.Bounty.Each(w) {
		if c.Velocity.Of(e).Len() > 150 && (w.Tick/2+int(e.ID))%2 == 0 {
			trail(s, e, 14, 3.5, s.Look.Enemy(c.Kind.Value(e)).Color.Fade(0.45))
		}
		if c.Health.Of(e).Last.Tick > 0 && (w.Tick/2+int(e.ID))%7 == 0 { // the wounded shed sparks
			s.Particles.Burst(1, 50, render.Particle{Shape: render.Chip, At: *c.Position.Of(e), Size: 2, Color: ui.Gold, Fall: 160, Life: 34})
		}
	}
}

// trail leaves a speck so far behind something that is moving.
func trail(s *stage.Stage, e *sim.Entity, behind, size float64, colour ui.Color) {
	at := c.Position.Of(e).Sub(c.Velocity.Of(e).WithLen(behind))
	s.Particles.Burst(1, 26, render.Particle{Shape: render.Chip, At: at, Size: size, Color: colour, Ground: true, Life: 16})
}
