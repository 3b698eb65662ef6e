package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// Campaign turns a game's classic look into the start of its campaign's: it adds
// the pick, the tunes and an effect for each shared campaign event, and empties the
// guide. The boss bar and the twist's banner need no adding.
//
// The caller then lays its own effects over these, draws the telegraphs in its
// Over, and puts [DrawMultiplier] and [DrawUpgradeGrid] on its HUD.
func Campaign(l *Look, tune string) *Look {
	l.Dialog, l.Guide = DrawPick, nil
	l.Effects = With(l.Effects, CampaignEffects)
	l.Music = func(w *sim.World) string {
		if c.Boss.Count(w) > 0 {
			return "boss"
		}
		return tune
	}
	return l
}

// Daily turns a campaign's look into its daily one, but for its medals.
func Daily(l *Look) *Look {
	l.Blurb = l.Words.Say("stage.daily")
	return l
}

// SparkBlue is the colour of lightning.
var SparkBlue = ui.RGB(0x90c8ff)

// CampaignEffects are for the events that mean the same in every campaign.
var CampaignEffects = map[string]Effect{
	c.EventPickOpen: Chime("pick-open"),
	c.EventPickMove: Chime("pick-move"),
	c.EventPickTake: Chime("pick-take"),
	c.EventPickup:   Ripple(26, ui.Green, 16, "pickup"),
	c.EventMultiplier: func(s *Stage, e sim.Event) {
		FloatText(s, "×"+strconv.Itoa(e.Value), e.At.Sub(s.OnField(geom.V(0, 30))), ui.Normal, ui.Gold)
		s.Audio.PlayCentred("multiplier")
	},
	c.EventOvertime: func(s *Stage, _ sim.Event) {
		s.Banner.Show(s.Words.Say("stage.overtime"), s.Words.Say("stage.overtime-line"), ui.Red)
		s.Audio.PlayCentred("boss-warning")
	},
	c.EventVictory: func(s *Stage, _ sim.Event) {
		area := s.Area().Inset(60)
		for i := range 26 {
			at := geom.V(area.X+area.W*Wrap(float64(i)*0.618, 1), s.Particles.Between(area.Y, area.Bottom()))
			colour := [...]ui.Color{ui.Gold, s.Look.Accent, ui.Green, ui.White}[i%4]
			s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 130, Color: colour.Fade(0.7), Life: 30, Delay: i * 6})
			s.Particles.Burst(56, 440, render.Particle{Shape: render.Ember, At: at, Size: 2.4, Color: colour, Drag: 0.04, Fall: 90, Life: 90, Delay: i * 6})
		}
		s.Audio.PlayCentred("victory")
	},

	c.EventBoss: func(s *Stage, e sim.Event) {
		s.Banner.Show(s.Names.Of("boss", e.Cause).Heading, "", ui.Red)
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 240, Color: ui.Red, Life: 40})
		s.Camera.Shake(5)
		s.Audio.PlayCentred("boss-warning")
	},
	c.EventBossPhase: func(s *Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 170, Color: ui.Red, Life: 24})
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 260, Color: ui.White, Life: 36})
		s.Particles.Burst(30, 420, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ui.Gold, Drag: 0.04, Life: 44})
		s.Camera.Shake(8)
		s.Audio.PlayCentred("boss-phase")
	},
	c.EventBossDeath: func(s *Stage, e sim.Event) {
		for i := range 8 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.Particles.Between(16, 70)))
			s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 110, Color: ui.Gold, Life: 20, Delay: i * 7})
			s.Particles.Burst(30, 620, render.Particle{Shape: render.Ember, At: at, Size: 2.2, Color: ui.Gold.Mix(ui.Red, float64(i%3)/3), Drag: 0.025, Life: 80, Delay: i * 7})
		}
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 340, Color: ui.Gold.Mix(ui.Red, 0.5), Life: 60})
		for i := range 3 {
			s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 520, Color: ui.White, Life: 60, Delay: i * 22})
		}
		s.Camera.Shake(MaxShake)
		s.Audio.PlayCentred("boss-death")
	},
	c.EventTelegraph: func(s *Stage, e sim.Event) { s.Audio.Play("telegraph", e.At) },
	c.EventAttack: func(s *Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 40, Color: ui.Red, Life: 10})
	},

	c.EventBlast: func(s *Stage, e sim.Event) {
		Explosion(s, e.At, float64(e.Value), ui.Gold)
		s.Audio.Play("explosion", e.At)
	},
	c.EventZap: func(s *Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Bolt, At: e.At, Angle: e.Vel.Angle(), Size: e.Vel.Len(), Color: SparkBlue, Frame: s.Particles.Len(), Life: 12})
		s.Audio.Play("zap", e.At)
	},
	c.EventRicochet: func(s *Stage, e sim.Event) {
		s.Particles.Spray(3, 220, e.Angle, 0.6, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: ui.White, Drag: 0.08, Life: 12})
		s.Audio.Play("armour-ping", e.At)
	},
}

// DrawTelegraphs draws the warnings of attacks, in field pixels.
func DrawTelegraphs(s *Stage, colour ui.Color) {
	for _, mark := range c.Telegraph.Each(s.World) {
		s.Telegraph(*mark, colour)
	}
}
