package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// Effect is what is seen and heard of an event.
type Effect func(s *Stage, e sim.Event)

// Nothing is the effect of an event that another on the same tick already shows.
func Nothing(*Stage, sim.Event) {}

// Chime is an effect that is only heard.
func Chime(name string) Effect { return func(s *Stage, _ sim.Event) { s.Audio.PlayCentred(name) } }

// Ripple is an effect of one ring, which closes if its size is negative, and a sound.
func Ripple(size float64, colour ui.Color, life int, sound string) Effect {
	return func(s *Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: size, Color: colour, Life: life})
		s.Audio.Play(sound, e.At)
	}
}

// SharedEffects are for the events that mean the same in every game.
var SharedEffects = map[string]Effect{
	c.EventWave: func(s *Stage, e sim.Event) {
		s.Banner.Show(WaveTitle(s, e.Value), "", s.Look.Accent)
		s.Audio.PlayCentred("wave")
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		if Kill(s, e); !s.Look.Enemy(e.Kind).Common {
			FloatPoints(s, e)
		}
	},
	c.EventCleared: Chime("cleared"),
	c.EventBonus: func(s *Stage, e sim.Event) {
		FloatText(s, "+"+s.Words.Number(e.Value), e.At.Add(s.OnField(geom.V(0, 14))), ui.Normal, ui.Gold)
		s.Audio.PlayCentred("bonus")
	},
	c.EventExtraLife: func(s *Stage, _ sim.Event) {
		if s.World.Tick > 0 { // else it came with a late start's upgrades
			Cheer(s, s.Words.Say("stage.extra-life"), "extra-life", ui.Green)
		}
	},
	c.EventRespawn: func(s *Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -70, Color: s.Look.Accent, Life: 18})
		s.Audio.Play("respawn", e.At)
	},
	c.EventGameOver: func(s *Stage, _ sim.Event) {
		if s.World.Won {
			s.Audio.PlayCentred("victory")
		} else {
			s.Audio.PlayCentred("game-over")
		}
	},
}

// WaveTitle names a wave by its number.
func WaveTitle(s *Stage, wave int) string {
	return s.Words.Say("stage.wave-number", "wave", strconv.Itoa(wave))
}

// Cheer gives good news over a player's head, where they are looking.
func Cheer(s *Stage, news, sound string, colour ui.Color) {
	at := s.World.Field.Centre()
	if avatar, way := systems.NearestAvatar(s.World, at); avatar != nil {
		at = at.Add(way)
	}
	FloatText(s, news, at.Sub(s.OnField(geom.V(0, 36))), ui.Normal, colour)
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: at, Size: 70, Color: colour, Life: 36})
	s.Audio.PlayCentred(sound)
}

// Explosion shows exactly how far a blast reaches, and shakes the field if that is far.
func Explosion(s *Stage, at geom.Vec, radius float64, colour ui.Color) {
	s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: radius * 1.2, Color: colour.Fade(radius / 100), Life: 16})
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: at, Size: radius, Color: colour.Fade(radius / 100), Life: 8 + int(radius/8)})
	s.Particles.Burst(int(radius*radius/500), radius*5, render.Particle{Shape: render.Spark, At: at, Size: 1.6, Color: colour, Drag: 0.07, Life: 26})
	s.Camera.Shake((radius - 70) / 8)
}

// Ray shows an attack that has struck all along its line at once.
func Ray(s *Stage, e sim.Event, colour ui.Color) {
	s.Particles.Add(render.Particle{Shape: render.Ray, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: e.Value, Color: colour, Life: 18})
	s.Camera.Shake(3)
}
