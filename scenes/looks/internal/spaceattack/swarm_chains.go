package spaceattack

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var (
	sparkGold = ui.RGB(0xffe070)
	diveRed   = ui.RGB(0xff6470)
	divePale  = ui.RGB(0xffb4b4) // for thin lines, where red is too dark to some eyes
)

// linkSounds climb a scale.
var linkSounds = [...]string{"link-1", "link-2", "link-3", "link-4", "link-5", "link-6", "link-7", "link-8", "link-9", "link-10"}

// linkSound goes round the top of the scale in a chain that is longer.
func linkSound(place int) string {
	const round = 3
	if top := len(linkSounds) - round; place >= top {
		place = top + (place-top)%round
	}
	return linkSounds[place]
}

// addChains shows leaders, the chains that they set off, and close kills.
func addChains(l *stage.Look) {
	l.AddEntry("leader", func(f *render.Frame) {
		f.Sprite(sheet, "guard", ui.Pose{At: geom.V(0, 8), Age: f.Time()})
		f.Sprite(sheet, "crown", ui.Pose{At: geom.V(0, -15)})
	})
	l.AddEntry("chain", func(f *render.Frame) {
		for i := range 3 {
			from, to := geom.V(0, -18), geom.V(float64(i*17-17), 15)
			f.Line(from, to, 1, sparkGold.Fade(0.6))
			f.Sprite(sheet, "hud-bug", ui.Pose{At: to, Color: green})
			drawStar(f, from.Lerp(to, stage.Wrap(f.Time()/50-float64(i)/3, 1)), 5)
		}
	})
	l.AddEntry("close-kill", func(f *render.Frame) {
		f.Ring(geom.Vec{}, 22, 2, cyan)
		f.Text(times(3), geom.Vec{}, ui.Normal, ui.Middle, cyan)
	})
	l.AddEnemies(stage.Enemy{
		Kind: rules.KindSpark, Art: drawChainSpark, Unlisted: true, Trail: shedSparks,
		Effects: map[string]stage.Effect{c.EventBlast: sparkBlast},
	})
	addEffects(l, map[string]stage.Effect{
		rules.EventFlight: func(s *stage.Stage, e sim.Event) { s.Audio.Play("flight", e.At) },
		rules.EventChain:  showChain,
		rules.EventLink:   showLink,
		rules.EventWhole:  showWholeFlight,
		rules.EventClose:  showCloseKill,
	})
}

func times(n int) string { return "×" + strconv.Itoa(n) }

// floatBriefly is [stage.FloatText] for what happens every few seconds. It keeps above the
// ships' air, so that it hides nothing there.
func floatBriefly(s *stage.Stage, text string, at geom.Vec, size float64, colour ui.Color) {
	at.Y = min(at.Y, rules.Ceiling-30)
	stage.FloatFor(s, 46, text, at, size, colour)
}

func showChain(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 70, Color: sparkGold, Life: 20})
	s.Particles.Add(render.Particle{
		Shape: render.Decal, Sheet: sheet, Name: "crown", At: e.At, Vel: geom.V(s.Particles.Between(-70, 70), -170), Fall: 420, Spin: 0.2,
		Color: ui.White.Times(0.8), Life: 36,
	})
	if e.Value > 2 {
		floatBriefly(s, s.Words.Say("space-attack.chain-of", "links", strconv.Itoa(e.Value)), e.At.Sub(geom.V(0, 28)), ui.Normal, sparkGold)
	}
	s.Camera.Shake(min(float64(e.Value)/4, 3))
	s.Audio.Play("chain", e.At)
}

func showLink(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 26 + 2*float64(min(e.Value, 10)), Color: sparkGold, Life: 16})
	s.Audio.Play(linkSound(e.Value), e.At)
}

func showWholeFlight(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 130, Color: ui.Gold, Life: 28, Delay: 4})
	floatBriefly(s, s.Words.Say("space-attack.whole-flight"), e.At.Sub(geom.V(0, 44)), ui.Small, sparkGold)
}

// showCloseKill closes a ring on each, but writes a figure only now and then, unless it is a better one.
func showCloseKill(s *stage.Stage, e sim.Event) {
	const quiet, best = 24, 3
	size, sound := ui.Small, "near-kill"
	if e.Value == best {
		size, sound = ui.Normal, "close-kill"
	}
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: -12 * float64(e.Value), Color: cyan, Life: 10})
	s.Audio.Play(sound, e.At)
	if s.Memory.Since(e.Name, e.Player) >= quiet || e.Value > s.Memory.Sum(e.Name, e.Player) {
		s.Memory.NoteSum(e.Name, e.Player, e.Value)
		floatBriefly(s, times(e.Value), e.At.Add(geom.V(0, 34)), size, cyan)
	}
}

// sparkBlast is a blister's burst, or the fire that spreads from a link.
func sparkBlast(s *stage.Stage, e sim.Event) {
	if e.Value != rules.BlisterReach {
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 1.5 * float64(e.Value), Color: amber, Life: 16})
		return
	}
	s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 1.6 * rules.BlisterReach, Color: green, Life: 24})
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: rules.BlisterReach, Color: lime, Life: 22})
	s.Particles.Burst(30, 330, render.Particle{Shape: render.Chip, At: e.At, Size: 7, Color: lime, Drag: 0.08, Life: 32})
	s.Camera.Shake(3)
	s.Audio.Play("blister-burst", e.At)
}

// drawChainSpark draws a spark on the thread that it has still to burn.
func drawChainSpark(f *render.Frame, t render.Thing) {
	if target := f.World.Find(rules.Spark.Of(t.Entity).Target); target != nil {
		f.Line(t.At, f.See(target).At, 1.5, sparkGold.Fade(0.55).Light())
	}
	f.Line(t.At.Sub(t.Vel.Scale(min(t.Age, 4)*sim.Dt)), t.At, 3, sparkGold.Fade(0.8).Light())
	drawStar(f, t.At, 7)
}

// drawStar is a thin cross, which no hostile shot is.
func drawStar(f *render.Frame, at geom.Vec, arm float64) {
	f.Glow(at, 2*arm, sparkGold.Fade(0.7))
	f.Fill(ui.Around(at, 2*arm, 2), sparkGold)
	f.Fill(ui.Around(at, 2, 2*arm), sparkGold)
}

func shedSparks(s *stage.Stage, e *sim.Entity) {
	if (s.World.Tick+int(e.ID))%2 == 0 {
		trail(s, e, 4, 3, ui.Gold)
	}
}

// drawThreads ties each follower to its leader. Long threads are fainter, so that a spread flight does not net the field.
func drawThreads(s *stage.Stage) {
	for e, id := range rules.Follower.Each(s.World) {
		leader := s.World.Find(*id)
		if leader == nil {
			continue
		}
		from, to := s.See(leader).At, s.See(e).At
		strength := geom.Ramp(0.36, 0.12, to.Sub(from).Len()/260)
		if s.Options.Contrast {
			strength *= 1.6
		}
		s.Line(from, to, 1, sparkGold.Fade(strength))
		s.Fill(ui.Around(from.Lerp(to, stage.Wrap(s.Time()/70, 1)), 2, 2), sparkGold.Fade(2*strength))
	}
	for e := range rules.Leader.Each(s.World) {
		t := s.See(e)
		s.Glow(t.At, t.Radius+26, ui.Gold.Fade(0.4+0.15*s.Pulse(60)))
	}
}

// drawLeaders lifts each above its file and the blasts, crowns it, and shows its health once it is hurt.
func drawLeaders(s *stage.Stage) {
	for e, leader := range rules.Leader.Each(s.World) {
		t := s.See(e)
		s.Disc(t.At, t.Radius+8, ui.Black.Fade(0.4))
		s.Ring(t.At, t.Radius+6, 2, sparkGold)
		s.Look.Art[t.Kind](s.Frame, t)
		crown := t.At.Sub(geom.V(0, t.Radius+9))
		s.Blot(crown, 18, 14, ui.Black.Fade(0.7))
		s.Sprite(sheet, "crown", ui.Pose{At: crown})
		if hp := c.Health.Of(e).HP; hp < leader.Full {
			bar := ui.Around(t.At.Add(geom.V(0, t.Radius+9)), 28, 4)
			s.Fill(bar.Inset(-2), ui.Black.Fade(0.8))
			s.Fill(bar, steel)
			bar.W *= float64(hp) / float64(leader.Full)
			s.Fill(bar, sparkGold)
		}
	}
}
