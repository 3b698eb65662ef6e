package asteroids

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var (
	darterRose = ui.RGB(0xff6090)
	sentryPlum = ui.RGB(0xd860ff)
	tugRust    = ui.RGB(0xff8868)
)

// redrawn returns the enemies of rules 1, with outlines of their own for those that shared one.
func redrawn() []stage.Enemy {
	rows := slices.Concat(classicEnemies, campaignEnemies)
	for i := range rows {
		row := &rows[i]
		kind, colour := row.Kind, row.Color
		switch kind {
		case "rock-large":
			row.Art, row.Unlisted = drawRock("rock", colour), true
		case "rock-medium":
			row.Art, row.Death, row.Unlisted = drawRock(kind, colour), shatter(kind, 1.5), true
		case "rock-small":
			row.Art, row.Death, row.Unlisted = drawRock(kind, colour), shatter(kind, 0), true
		case "rock-armoured":
			row.Art, row.Death = drawArmouredCore, shatter(kind, 3.5)
		case "saucer-small":
			row.Art, row.Death = drawSmallSaucer, shatter(kind, 5)
		case "fuse":
			row.Art = drawLitFuse
		}
	}
	return rows
}

// newcomers are the enemies that rules 2 adds, in the order of its guide.
var newcomers = []stage.Enemy{
	{
		Kind: "gnat", Art: drawGnat, Color: saucerPink, Radius: 8, Points: []int{60}, IconRadius: 10,
		Death: shatter("gnat", 0), Sound: "gnat-death", Loop: "gnats", Common: true,
	},
	{
		Kind: "darter", Art: drawDarter, Color: darterRose, Radius: 13, Points: []int{300}, IconRadius: 13,
		Death: shatter("darter", 3), Sound: "saucer-death", Attacks: map[string]stage.Effect{"lunge": heard("lunge-dart")},
	},
	{
		Kind: "sentry", Art: drawSentry, Color: sentryPlum, Radius: 18, Points: []int{500}, IconRadius: 15,
		Death: shatter("sentry", 4), Sound: "metal-death",
	},
	{
		Kind: "tug", Art: drawTug, Color: tugRust, Radius: 17, Points: []int{450}, IconRadius: 16,
		Death: shatter("tug", 4), Sound: "metal-death", Attacks: map[string]stage.Effect{"hurl": hurl},
	},
}

func heard(sound string) stage.Effect {
	return func(s *stage.Stage, e sim.Event) { s.Audio.Play(sound, e.At) }
}

func hurl(s *stage.Stage, e sim.Event) {
	s.Particles.Spray(10, 420, e.Angle, 0.3, render.Particle{Shape: render.Spark, At: e.At, Size: 1.6, Color: tugRust, Drag: 0.04, Life: 26})
	s.Audio.Play("hurl", e.At)
}

func drawRock(outline string, colour ui.Color) render.Art {
	return func(f *render.Frame, t render.Thing) {
		f.Traced(render.Outline(outline, t.Sprite.Variant), t, t.Radius, hitFlash(f, t, colour))
	}
}

func drawArmouredCore(f *render.Frame, t render.Thing) {
	drawArmour(f, t, render.Outline("rock-armoured", 0))
}

func drawLitFuse(f *render.Frame, t render.Thing) { drawBurning(f, t, render.Outline("fuse", 0)) }

func drawSmallSaucer(f *render.Frame, t render.Thing) {
	t.Angle = t.Vel.Y * t.Vel.X / 70_000
	f.Glow(t.At, 24+t.Radius*2, saucerPink.Fade(0.45))
	f.Traced(render.Outline("saucer-small", 0), t, t.Radius*1.1, hitFlash(f, t, saucerPink))
	f.Disc(t.At.Add(geom.V(0, t.Radius*0.2)), 2, ui.White)
}

// drawGnat beats a gnat's wings by narrowing them.
func drawGnat(f *render.Frame, t render.Thing) {
	ahead, beat := geom.Polar(t.Angle, t.Radius*1.15), 0.8+0.2*geom.Sin(t.Age*0.6+2*t.Angle)
	var points [6]geom.Vec
	for i, p := range render.Outline("gnat", 0)[0].Points {
		points[i] = t.At.Add(ahead.Scale(p.X)).Add(ahead.Perp().Scale(p.Y * beat))
	}
	streak(f, t.At, t.Vel.Scale(-0.12), 2.5, saucerPink.Fade(0.5))
	f.Beam(points[:], true, hitFlash(f, t, saucerPink))
}

func drawDarter(f *render.Frame, t render.Thing) {
	heat := windUp(f, t)
	f.Glow(t.At, t.Radius*(2.4+1.5*heat), darterRose.Fade(0.3+0.5*heat))
	streak(f, t.At, t.Vel.Scale(-0.2), t.Radius*0.6, darterRose.Fade(t.Vel.Len()/500))
	t.At = t.At.Sub(geom.Polar(t.Angle, 5*heat)) // it draws back to strike
	f.Traced(render.Outline("darter", 0), t, t.Radius, hitFlash(f, t, darterRose.Mix(ui.White, 0.5*heat)))
}

// drawSentry draws a base that never turns, and a gun that follows the nearest ship.
func drawSentry(f *render.Frame, t render.Thing) {
	colour, aim := hitFlash(f, t, sentryPlum), facing(f, t)
	f.Glow(t.At, t.Radius*2.6, sentryPlum.Fade(0.3))
	f.Vector(render.Outline("sentry", 0), t.At, 0, t.Radius, colour)
	f.Vector(render.Outline("sentry-gun", 0), t.At, aim, t.Radius, colour)
	f.Glow(t.At.Add(geom.Polar(aim, t.Radius*1.4)), 18*windUp(f, t), hostileGold)
}

func drawTug(f *render.Frame, t render.Thing) {
	ahead := geom.Polar(t.Angle, t.Radius)
	f.Glow(t.At, t.Radius*2.6, tugRust.Fade(0.25+0.4*windUp(f, t)))
	for _, side := range [...]float64{-0.66, 0.66} {
		streak(f, t.At.Sub(ahead).Add(ahead.Perp().Scale(side)), ahead.Scale(-0.7-0.3*f.Pulse(6)), 3, saucerPink)
	}
	f.Traced(render.Outline("tug", 0), t, t.Radius, hitFlash(f, t, tugRust))
	f.Disc(t.At.Add(ahead.Scale(0.2)), 2.2, ui.White)
}

// facing returns the way that an enemy faces, which swings to its mark once it has made one.
func facing(f *render.Frame, t render.Thing) float64 {
	if t.Entity == nil {
		return t.Angle
	}
	for _, mark := range c.Telegraph.Each(f.World) {
		if mark.Attacker == t.ID && mark.Shape != c.MarkCharge {
			return t.Angle + geom.WrapAngle(mark.Angle-t.Angle)*geom.Ease(4*f.Due(*mark))
		}
	}
	return t.Angle
}

// drawTowlines ties each tug to the rock that it holds.
func drawTowlines(f *render.Frame) {
	for e, held := range rules.Towing.Each(f.World) {
		if load := f.World.Find(*held); load != nil {
			rock := f.See(load)
			drawTether(f, f.See(e).At, rock.At, tugRust)
			f.Glow(rock.At, 2.2*rock.Radius, tugRust.Fade(0.6))
		}
	}
}

// drawTether draws a rope of force between two things, across a seam if that is shorter.
func drawTether(f *render.Frame, from, to geom.Vec, colour ui.Color) {
	way := f.World.Field.Delta(from, to)
	for _, start := range stage.Images(f, from, way.Len()) {
		var points [13]geom.Vec
		for i := range points {
			along := float64(i) / float64(len(points)-1)
			points[i] = start.Add(way.Scale(along)).Add(way.Perp().WithLen(3 * geom.Sin(along*geom.Turn*2-f.Time()*0.3)))
		}
		f.Stroke(points[:], false, 1.5, colour.Light())
	}
}
