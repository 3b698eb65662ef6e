package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// gunStyle is the light of a friendly shot, and the sound of its leaving.
type gunStyle struct {
	colour ui.Color
	sound  string
	wake   float64 // the length of the streak behind it
}

const shotRay = "ray"

// guns is by sprite.
var guns = map[string]gunStyle{
	"rocket": {cyan, "fleet-rocket", 0}, "tine": {blue, "fleet-tine", 22}, "barb": {teal, "fleet-barb", 20}, shotRay: {cyan, "", 0},
	"bolt": {cyan, "", 0}, "seeker": {green, "fleet-seeker", 0}, "glint": {teal, "", 30},

	"feather": {teal, "fleet-feather", 0}, "scythe": {teal, "fleet-scythe", 0}, "disc": {blue, "fleet-disc", 0},
	"ember": {violet, "fleet-ember", 0}, "helix": {violet, "fleet-helix", 24}, "dagger": {blue, "fleet-dagger", 44},
}

// drawVolley draws a friendly shot, dimmer than any hostile one.
func drawVolley(f *render.Frame, t render.Thing) {
	const dying = 5 // ticks
	gun, pose, traits := guns[t.Sprite.Name], upright(t), c.Traits.Value(t.Entity)
	strength := min((float64(c.Lifetime.Value(t.Entity))-t.Age)/dying, 0.9)
	if t.Vel.Y > 0 { // one that is coming back must not be taken for the enemy's
		strength *= 0.55
	}
	f.Push()
	defer f.Pop()
	f.Tint(ui.White.Fade(strength))
	drawPayload(f, t, traits)
	if gun.wake > 0 && !f.Low {
		drawStreak(f, t, behind(t, gun.wake), t.Radius*0.7, gun.colour.Fade(0.45).Light(), ui.Color{})
	}
	switch t.Sprite.Name {
	case shotRay:
		drawRay(f, t)
		return
	case "rocket":
		if systems.Level(f.World, rules.UpgradeWarhead) > 0 {
			t.Sprite.Name = "rocket-heavy"
		}
	case "disc":
		pose.Angle = t.Age * 0.35
		f.Ring(t.At, t.Radius, 2, blue.Fade(0.35).Light())
	case "ember":
		f.Glow(t.At, 26, blue.Fade(0.45))
		for i := range 6 {
			gone := stage.Wrap(t.Age/20+float64(i)/6, 1)
			aside := geom.V((render.Noise(int(t.ID), i)-0.5)*26*gone, 0)
			f.Fill(ui.Around(behind(t, 12+50*gone).Add(aside), 4, 4), blue.Mix(violet, gone).Fade(1-gone))
		}
	case "scythe":
		f.Tint(ui.White.Fade(t.Age / 4)) // it is wider than the ship that it leaves
		for i := 2.0; i > 0; i-- {
			f.Sprite(sheet, "scythe", ui.Pose{At: t.At.Sub(t.Vel.WithLen(min(9*i, 4*t.Age))), Angle: pose.Angle, Color: blue.Fade(0.6 / i).Light()})
		}
	}
	f.Glow(t.At, 10+t.Radius, gun.colour.Fade(0.3))
	f.Sprite(sheet, t.Sprite.Name, pose)
}

// behind returns a place back along a shot's way, but not before where it began.
func behind(shot render.Thing, length float64) geom.Vec {
	return shot.At.Sub(shot.Vel.Scale(shot.Age * sim.Dt).Limit(length))
}

// drawStreak draws a band from a shot to its tail.
func drawStreak(f *render.Frame, t render.Thing, tail geom.Vec, half float64, front, back ui.Color) {
	side := t.Vel.Perp().WithLen(half)
	f.Quad(t.At.Sub(side), t.At.Add(side), tail.Sub(side), tail.Add(side), front, back)
}

func drawRay(f *render.Frame, t render.Thing) {
	tail, joined := rayTail(f, t)
	halo, core, fade := blue.Mix(violet, 0.5+0.5*math.Sin(t.At.Y/60+f.Time()*0.1)).Fade(0.4).Light(), cyan.Mix(ui.White, 0.3), 0.0
	if joined {
		fade = 1
	}
	drawStreak(f, t, tail, 4, halo, halo.Fade(fade))
	drawStreak(f, t, tail, 1.25, core, core.Fade(fade))
}

// rayTail returns where a ray is drawn back to: the next from its barrel, so that
// together they are one beam that bends as the ship moves.
func rayTail(f *render.Frame, ray render.Thing) (tail geom.Vec, joined bool) {
	const apart, stray = 74, 22 // px, along its way and across it
	tail = behind(ray, apart)
	least, ahead := math.Inf(1), ray.Vel.WithLen(1)
	for shot := range c.Damage.Each(f.World) {
		if shot.ID <= ray.ID || c.Sprite.Of(shot).Name != shotRay || c.Player.Value(shot) != ray.Player {
			continue
		}
		next := f.See(shot)
		way := ray.At.Sub(next.At)
		if gap := way.Len(); next.Age < ray.Age && gap < min(least, apart+stray) && way.Dot(ahead) > 0 && math.Abs(way.Dot(ahead.Perp())) < stray {
			tail, least, joined = next.At, gap, true
		}
	}
	return tail, joined || ray.Vel.Len()*ray.Age*sim.Dt <= apart
}

// drawPayload crackles round a shot that carries lightning, and brackets one that will burst.
func drawPayload(f *render.Frame, t render.Thing, traits c.TraitsData) {
	reach := min(t.Radius, 12) + 6
	if traits.Chain > 0 {
		var kinks [6]geom.Vec
		for i := range kinks {
			sway := float64(i%2*2-1) * reach * (0.4 + 0.6*render.Noise(int(t.ID)+i, int(t.Age/4)))
			kinks[i] = t.At.Add(geom.V(12-7*float64(i), sway).Rotate(t.Angle))
		}
		f.Stroke(kinks[:], false, 1.5, stage.SparkBlue.Fade(0.85))
	}
	if traits.Blast > 0 {
		f.Glow(t.At, 2*reach, blue.Fade(0.45))
		for i := range 3 {
			f.Arc(t.At, reach, t.Age*0.25+float64(i)*geom.Turn/3, 1.1, 2, cyan)
		}
	}
}

// showVolleys returns the effect of a shot, which leaves the enemy's to another.
func showVolleys(hostile stage.Effect) stage.Effect {
	return func(s *stage.Stage, e sim.Event) {
		if e.Player == 0 {
			hostile(s, e)
			return
		}
		gun := guns[e.Sprite]
		s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 14, Color: gun.colour.Fade(0.6), Ground: true, Life: 6})
		if e.Sprite == shotRay {
			s.Memory.Note(shotRay, e.Player)
		}
		playSparingly(s, gun.sound, e.At)
	}
}

// playSparingly plays a sound no more than ten times a second, however many ask for it.
func playSparingly(s *stage.Stage, sound string, at geom.Vec) {
	if s.Memory.Since(sound, 0) >= sim.Second/10 {
		s.Memory.Note(sound, 0)
		s.Audio.Play(sound, at)
	}
}
