package looks

import (
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// campaignOf turns a game's classic look into the start of its campaign's: it
// adds the pick, the tunes and an effect for each shared campaign event. The boss
// bar and the twist's banner need no adding.
//
// The caller then lays its own effects over these, calls [Stage.telegraphs] from
// its over, and puts [Stage.multiplier] and [Stage.owned] on its HUD.
func campaignOf(l *Look, tune string) *Look {
	l.dialog = drawPick
	l.effects = with(l.effects, campaignEffects)
	l.music = func(w *sim.World) string {
		if c.Boss.Count(w) > 0 {
			return "boss"
		}
		return tune
	}
	return l
}

// dailyOf turns a campaign's look into its daily one.
func dailyOf(l *Look, medals [3]Medal) *Look {
	l.Blurb, l.Medals = "Today's campaign, with a twist. The same for everyone.", medals
	return l
}

var sparkBlue = ui.RGB(0x90c8ff)

var campaignEffects = map[string]effect{
	c.EventPickOpen: chime("pick-open"),
	c.EventPickMove: chime("pick-move"),
	c.EventPickTake: chime("pick-take"),
	c.EventPickup: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 26, Color: ui.Green, Life: 16})
		s.play("pickup", e.At)
	},
	c.EventMultiplier: func(s *Stage, e sim.Event) {
		s.label("×"+strconv.Itoa(e.Value), e.At.Sub(geom.V(0, 30)), ui.Normal, ui.Gold)
		s.chime("multiplier")
	},
	c.EventOvertime: func(s *Stage, _ sim.Event) {
		s.announce("OVERTIME", "Only a boss pays now", ui.Red)
		s.chime("boss-warning")
	},
	c.EventVictory: func(s *Stage, _ sim.Event) {
		area := s.Area().Inset(60)
		for i := range 26 {
			at := geom.V(area.X+area.W*wrapped(float64(i)*0.618, 1), s.fx.Between(area.Y, area.Bottom()))
			colour := [...]ui.Color{ui.Gold, s.Look.Accent, ui.Green, ui.White}[i%4]
			s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 130, Color: colour.Fade(0.7), Life: 30, Delay: i * 6})
			s.fx.Burst(56, 440, render.Particle{Shape: render.Ember, At: at, Size: 2.4, Color: colour, Drag: 0.04, Fall: 90, Life: 90, Delay: i * 6})
		}
		s.chime("victory")
	},

	c.EventBoss: func(s *Stage, e sim.Event) {
		s.announce(strings.ToUpper(e.Cause), "", ui.Red)
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 240, Color: ui.Red, Life: 40})
		s.jolt(5)
		s.chime("boss-warning")
	},
	c.EventBossPhase: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 170, Color: ui.Red, Life: 24})
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 260, Color: ui.White, Life: 36})
		s.fx.Burst(30, 420, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ui.Gold, Drag: 0.04, Life: 44})
		s.jolt(8)
		s.chime("boss-phase")
	},
	c.EventBossDeath: func(s *Stage, e sim.Event) {
		for i := range 8 {
			at := e.At.Add(geom.Polar(float64(i)*2.4, s.fx.Between(16, 70)))
			s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 110, Color: ui.Gold, Life: 20, Delay: i * 7})
			s.fx.Burst(30, 620, render.Particle{Shape: render.Ember, At: at, Size: 2.2, Color: ui.Gold.Mix(ui.Red, float64(i%3)/3), Drag: 0.025, Life: 80, Delay: i * 7})
		}
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 340, Color: ui.Gold.Mix(ui.Red, 0.5), Life: 60})
		for i := range 3 {
			s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 520, Color: ui.White, Life: 60, Delay: i * 22})
		}
		s.jolt(mostShake)
		s.chime("boss-death")
	},
	c.EventTelegraph: func(s *Stage, e sim.Event) { s.play("telegraph", e.At) },
	c.EventAttack: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 40, Color: ui.Red, Life: 10})
	},

	c.EventBlast: func(s *Stage, e sim.Event) {
		s.explosion(e.At, float64(e.Value), ui.Gold)
		s.play("explosion", e.At)
	},
	c.EventZap: func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Bolt, At: e.At, Angle: e.Vel.Angle(), Size: e.Vel.Len(), Color: sparkBlue, Frame: s.fx.Len(), Life: 12})
		s.play("zap", e.At)
	},
	c.EventRicochet: func(s *Stage, e sim.Event) {
		s.fx.Spray(3, 220, e.Angle, 0.6, render.Particle{Shape: render.Spark, At: e.At, Size: 1.4, Color: ui.White, Drag: 0.08, Life: 12})
		s.play("armour-ping", e.At)
	},
}

// explosion shows exactly how far a blast reaches, and shakes the field if that is far.
func (s *Stage) explosion(at geom.Vec, radius float64, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: radius * 1.2, Color: colour.Fade(radius / 100), Life: 16})
	s.fx.Add(render.Particle{Shape: render.Ripple, At: at, Size: radius, Color: colour.Fade(radius / 100), Life: 8 + int(radius/8)})
	s.fx.Burst(int(radius*radius/500), radius*5, render.Particle{Shape: render.Spark, At: at, Size: 1.6, Color: colour, Drag: 0.07, Life: 26})
	s.jolt((radius - 70) / 8)
}

// ray shows an attack that has struck all along its line at once.
func (s *Stage) ray(e sim.Event, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Ray, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: e.Value, Color: colour, Life: 18})
	s.jolt(3)
}

// telegraphs draws the warnings of attacks, in field pixels.
func (s *Stage) telegraphs(colour ui.Color) {
	for _, mark := range c.Telegraph.Each(s.World) {
		s.Telegraph(*mark, colour)
	}
}

// won is the feat of finishing a campaign.
func won(s Story) bool { return s.Won }
