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

// multiplier draws the multiplier from a point at its left, 72 pixels wide, over
// the time that it has left. At 1 it is dim.
func (s *Stage) multiplier(at geom.Vec) {
	m, colour := c.Multiplier.First(s.World), ui.Muted.Fade(0.6)
	if m.Level > 1 {
		colour = ui.Gold
	}
	s.Text("×"+strconv.Itoa(m.Level), at, ui.Normal, ui.Left, colour)
	track := ui.R(at.X, at.Y+11, 72, 3)
	s.Fill(track, ui.Muted.Fade(0.25))
	track.W *= float64(m.Left) / float64(m.Window)
	s.Fill(track, colour)
}

// owned draws the players' upgrades in rows from the top left of a rectangle,
// each with a pip for each level. An icon is 32 pixels times scale.
func (s *Stage) owned(r ui.Rect, scale float64) {
	side := 32 * scale
	at := r.Min()
	for _, u := range c.Upgrade.Each(s.World) {
		if at.X+side > r.Right() {
			at = geom.V(r.X, at.Y+side+10)
		}
		s.Sprite("menu", u.Icon, ui.Pose{At: at.Add(geom.V(side/2, side/2)), Scale: geom.V(scale, scale)})
		for i := range u.Level {
			s.Fill(ui.Around(at.Add(geom.V(side/2+float64(2*i+1-u.Level)*2.5, side+3)), 3, 3), ui.Gold)
		}
		at.X += side + 4
	}
}

func (s *Stage) ownedWidth(scale float64) float64 {
	return float64(c.Upgrade.Count(s.World)) * (32*scale + 4)
}

// ownedAbout draws the players' upgrades in one row about a point.
func (s *Stage) ownedAbout(centre geom.Vec, scale float64) {
	s.owned(ui.Around(centre.Add(geom.V(2, 0)), s.ownedWidth(scale), 32*scale+6), scale)
}

// drawMargin fills the room under an upright campaign's field, if there is enough,
// with what the strip above it lacks. It returns where a boss's bar should go.
func (s *Stage) drawMargin(field, area ui.Rect) ui.Rect {
	margin := ui.R(area.X+12, field.Bottom()+8, area.W-24, area.Bottom()-field.Bottom()-8)
	if c.Campaign.Count(s.World) == 0 || margin.H < 84 || area.W >= ui.WideW {
		return field
	}
	row := margin.CutTop(32, 0)
	s.multiplier(geom.V(row.X, row.Y+10))
	s.owned(ui.R(row.Right()-s.ownedWidth(0.5), row.Y+2, s.ownedWidth(0.5), row.H), 0.5)
	return margin
}

// drawBossBar draws a boss's name and health along the top of the field, with a
// notch where each phase begins. The bar fills up as the boss arrives.
func (s *Stage) drawBossBar(field ui.Rect) {
	for e, boss := range c.Boss.Each(s.World) {
		bar := ui.Around(geom.V(field.Centre().X, field.Y+33), min(field.W-48, 400), 10)
		s.Text(strings.ToUpper(boss.Name), geom.V(bar.Centre().X, bar.Y-13), ui.Fit(boss.Name, ui.Normal, bar.W), ui.Middle, ui.Ink)
		s.Fill(bar.Inset(-2), ui.Black.Fade(0.7))
		s.Fill(bar, ui.Red.Times(0.28))
		health, colour := c.Health.Of(e), ui.Red
		if s.World.Tick-health.Last.Tick < 3 && !s.Calm {
			colour = colour.Mix(ui.White, 0.4)
		}
		share := min(float64(health.HP)/float64(boss.Full), geom.Ease(float64(s.World.Age(e))/50))
		s.Gradient(ui.R(bar.X, bar.Y, bar.W*share, bar.H), colour.Mix(ui.Gold, 0.45), colour.Times(0.85))
		for _, threshold := range boss.Thresholds {
			if threshold > 0 {
				s.Fill(ui.R(bar.X+bar.W*float64(threshold)/float64(boss.Full)-1, bar.Y-2, 2, bar.H+4), ui.Ink)
			}
		}
	}
}

// drawTwist names a daily run's twist in its first seconds.
func (s *Stage) drawTwist(field ui.Rect) {
	const shown = 6 * sim.Second
	twist, left := c.Twist.First(s.World), shown-s.Time()
	if twist == nil || left <= 0 || s.World.Over {
		return
	}
	width, size := min(field.W-24, ui.Width(twist.Line, ui.Normal)+32), ui.Normal
	if field.H < 400 {
		size = ui.Small
	}
	lines := float64(len(ui.Wrap(twist.Line, size, width-24)))
	plate := ui.Around(field.Centre(), width, 52+lines*ui.LineHeight(size))
	plate.Y = field.Y + field.H*0.3 - 24 - plate.H // above the wave's banner
	s.Push()
	s.Tint(ui.White.Fade(left / 30))
	s.Panel(plate, ui.Night.Fade(0.75), ui.Gold.Times(0.7))
	s.Text("TODAY'S TWIST", geom.V(plate.Centre().X, plate.Y+13), ui.Small, ui.Middle, ui.Muted)
	s.Text(strings.ToUpper(twist.Name), geom.V(plate.Centre().X, plate.Y+32), ui.Normal, ui.Middle, ui.Gold)
	s.Paragraph(twist.Line, ui.R(plate.X+12, plate.Y+44, width-24, 0), size, ui.Middle, ui.Ink)
	s.Pop()
}

// won is the feat of finishing a campaign.
func won(s Story) bool { return s.Won }
