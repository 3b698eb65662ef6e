package towers

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var classicSpider = stage.Enemy{
	Kind: "spider", Sound: "spider-death", Unlisted: true,
	Art: func(f *render.Frame, t render.Thing) { drawCrawling(f, t, f.Flash(t)) },
	Death: func(s *stage.Stage, e sim.Event) {
		stain(s, "splat", e.At, 9)
		burst(s, e.At)
		chips(s, 8, 150, e.At, ichor)
	},
}

// enemies are the campaign's, in the order of its guide.
var enemies = []stage.Enemy{
	{Kind: "spider", Art: drawSpider, Color: ichor, Death: smallDeath, Sound: "spider-death", Points: []int{100}, Common: true},
	{Kind: "runner", Art: drawSpider, Color: emberOrange, Death: smallDeath, Sound: "spider-death", Points: []int{120}, Common: true},
	{Kind: "armoured", Art: drawSpider, Color: ironGrey, Death: largeDeath, Sound: "spider-death", Points: []int{300}},
	{Kind: "spitter", Art: drawSpider, Color: acidGreen, Death: largeDeath, Sound: "spider-death", Points: []int{250}},
	{
		Kind: "weaver", Art: drawSpider, Color: ui.White, Death: largeDeath, Sound: "spider-death", Points: []int{300},
		Attacks: map[string]stage.Effect{rules.AttackWeb: spin},
	},
	{
		Kind: rules.KindWeb, Art: drawWeb, Unlisted: true,
		Effects: map[string]stage.Effect{rules.EventTear: func(s *stage.Stage, e sim.Event) {
			chips(s, 16, 170, e.At, ui.White)
			s.Audio.Play("web", e.At)
		}},
	},
	{Kind: "brood-mother", Art: drawSpider, Color: heroRed, Death: largeDeath, Sound: "spider-death", Points: []int{600}},
	{
		Kind: rules.KindEgg, Art: drawEgg, Unlisted: true,
		Effects: map[string]stage.Effect{
			rules.EventHatch: func(s *stage.Stage, e sim.Event) {
				smoke(s, 6, 30, e.At, broodPink)
				chips(s, 12, 170, e.At, ui.White)
				s.Audio.Play("hatch", e.At)
			},
			rules.EventSmother: func(s *stage.Stage, e sim.Event) {
				stain(s, "splat", e.At, 6)
				smoke(s, 6, 30, e.At, stoneGrey)
				s.Audio.Play("spider-death", e.At)
			},
		},
	},
	{Kind: "spiderling", Art: drawSpider, Color: broodPink, Death: tinyDeath, Sound: "spider-death", Common: true, Unlisted: true},
}

// tinyDeath leaves no mark, for those who die by the dozen.
func tinyDeath(s *stage.Stage, e sim.Event) {
	colour := s.Look.Enemy(e.Kind).Color
	chips(s, 5, 150, e.At, colour)
	smoke(s, 2, 14, e.At, colour)
}

// smallDeath shows its points only while there is no great crowd, and the field has its full size.
func smallDeath(s *stage.Stage, e sim.Event) {
	tinyDeath(s, e)
	stain(s, "splat", e.At, 7)
	if rules.Spider.Count(s.World) < 40 && e.Value > 0 && !s.Hints.Upright {
		stage.FloatText(s, strconv.Itoa(e.Value), e.At.Sub(geom.V(0, 10)), ui.Small, ui.Ink)
	}
}

func largeDeath(s *stage.Stage, e sim.Event) {
	tinyDeath(s, e)
	stain(s, "splat", e.At, 7)
	burst(s, e.At)
}

func burst(s *stage.Stage, at geom.Vec) {
	s.Particles.Add(render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "burst", At: at, Life: 21})
}

// spin shows a web or an egg sac landing.
func spin(s *stage.Stage, e sim.Event) {
	smoke(s, 4, 30, e.At, ui.White.Fade(0.7))
	s.Audio.Play("web", e.At)
}

// These tints are brighter than white, since most spiders are dark.
var (
	hungryTint  = ui.Color{R: 2.3, G: 0.62, B: 0.42, A: 1}
	chilledTint = ui.Color{R: 0.7, G: 1.5, B: 2, A: 1}
)

// drawCrawling draws a spider in a colour. Its legs move only when it does.
func drawCrawling(f *render.Frame, t render.Thing, colour ui.Color) {
	if !f.Low {
		drawShadow(f, t.At.Add(geom.V(2, 5)), t.Radius)
	}
	pose := ui.Pose{At: t.At, Angle: t.Angle, Frame: int(t.ID), Color: colour}
	if t.Vel != (geom.Vec{}) {
		pose.Age = t.Age
	}
	f.Sprite(sheet, t.Sprite.Name, pose)
}

// drawSpider draws a spider of the campaign. Each of its states has a shape as
// well as a colour: hunger a trail, cold a flake of rime or a block of ice.
func drawSpider(f *render.Frame, t render.Thing) {
	s, tick, colour := rules.Spider.Of(t.Entity), f.World.Tick, f.Flash(t)
	// A pulse that does not freeze still sets Frozen, to its own tick, on which the spider has already moved.
	chilled, frozen := tick <= s.Chilled, tick < s.Frozen
	switch {
	case colour != ui.White:
	case chilled:
		colour = chilledTint
	case s.Hungry:
		colour = hungryTint
	}
	if s.Hungry && !chilled {
		t.Age *= 1.6
		back := geom.Polar(t.Angle, -t.Radius)
		for _, side := range [...]float64{-0.4, 0.4} {
			from := t.At.Add(back).Add(back.Perp().Scale(side))
			f.Line(from, from.Add(back.WithLen(12)), 2, bloodRed.Fade(0.6))
		}
	}
	if chilled { // it is then as pale as snow
		f.Disc(t.At, t.Radius+3, woodShadow.Fade(0.55))
	}
	drawCrawling(f, t, colour)
	if frozen {
		f.Sprite(sheet, "ice-block", ui.Pose{At: t.At.Sub(geom.V(0, 2))})
	} else if chilled && t.Radius > 8 {
		f.Sprite(sheet, "rime", ui.Pose{At: t.At.Sub(geom.Polar(t.Angle, 4))})
	}
	if hp := c.Health.Of(t.Entity).HP; hp < s.Full && t.Radius > 15 {
		bar := ui.Around(t.At.Sub(geom.V(0, t.Radius+8)), 2*t.Radius-8, 2)
		f.Fill(bar.Inset(-2), woodShadow)
		bar.W *= float64(hp) / float64(s.Full)
		f.Fill(bar, heroRed)
	}
}

// drawSpit draws the hostile shot on a dark halo, so that it is brightest even on snow.
func drawSpit(f *render.Frame, t render.Thing) {
	f.Disc(t.At, 15, woodShadow.Fade(0.65))
	for i := range 3 {
		side := float64(8 - 2*i)
		drop := ui.Around(t.At.Sub(t.Vel.WithLen(float64(15+8*i))), side, side)
		f.Fill(drop, woodShadow)
		f.Fill(drop.Inset(1), acidGreen)
	}
	f.Sprite(sheet, "spit", ui.Pose{At: t.At, Age: t.Age})
}

func drawWeb(f *render.Frame, t render.Thing) {
	f.Blot(t.At, 44, 44, woodShadow.Fade(0.4))
	f.Sprite(sheet, "web", ui.Pose{At: t.At, Color: expiryBlink(f, t)})
}

// drawEgg draws a sac that shakes harder as it comes due.
func drawEgg(f *render.Frame, t render.Thing) {
	due := t.Age / float64(*c.Lifetime.Of(t.Entity))
	drawShadow(f, t.At.Add(geom.V(2, 10)), 16)
	f.Sprite(sheet, "egg", ui.Pose{At: t.At.Add(geom.V(3*due*math.Sin(t.Age*due), 0)), Age: t.Age * (1 + due)})
	f.Ring(t.At, 25, 6, woodShadow.Fade(0.6))
	f.Arc(t.At, 25, geom.Up, due*geom.Turn, 3, broodPink)
}
