package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// bosses are in the order of the guide, with their parts.
var bosses = []stage.Enemy{
	{
		Kind: "boss-colossus", Art: drawColossus, Color: colossusStone, Radius: 68, Points: []int{5000}, IconRadius: 22,
		Death: shatter("boss-colossus", stage.MaxShake), Sound: "rock-large", Trail: damageTrail,
		Attacks: map[string]stage.Effect{rules.AttackCalve: launch, rules.AttackCharge: rush},
	},
	{
		Kind: "boss-mothership", Art: drawMothership, Color: saucerPink, Radius: 48, Points: []int{10_000}, IconRadius: 16,
		Death: shatter("boss-mothership", stage.MaxShake), Sound: "saucer-death", Trail: damageTrail,
		Attacks: map[string]stage.Effect{
			rules.AttackBeam: deathRay, rules.AttackTrident: deathRay, rules.AttackBombard: bombard,
			rules.AttackMines: launch, rules.AttackEscort: launch,
		},
	},
	{
		Kind: "boss-maw", Art: drawMaw, Color: wellViolet, Radius: 42, Points: []int{20_000}, IconRadius: 15,
		Death: shatter("boss-maw", stage.MaxShake), Sound: "nova", Trail: damageTrail,
		Attacks: map[string]stage.Effect{
			rules.AttackInhale: inhale, rules.AttackShower: rush, rules.AttackCollapse: bombard, rules.AttackWheel: deathRay,
		},
	},
	{Kind: "tooth", Art: drawTooth, Color: toothBone, Radius: 14, Death: shatter("tooth", 2), Sound: "metal-death", Unlisted: true},
}

// damageTrail sheds more sparks in each phase after the first.
func damageTrail(s *stage.Stage, boss *sim.Entity) {
	if s.World.Tick%6 < 2*(c.Boss.Of(boss).Phase-1) {
		rim := geom.Polar(s.Particles.Between(0, geom.Turn), c.Collider.Of(boss).Radius*0.8)
		shedSpark(s, c.Position.Of(boss).Add(rim), 150)
	}
}

func deathRay(s *stage.Stage, e sim.Event) {
	stage.Ray(s, e, hostileGold)
	s.Audio.Play("death-ray", e.At)
}

func bombard(s *stage.Stage, e sim.Event) { fireball(s, e, hostileGold) }

func rush(s *stage.Stage, e sim.Event) {
	s.Camera.Shake(2)
	s.Audio.Play("rush", e.At)
}

func inhale(s *stage.Stage, e sim.Event) {
	s.Camera.Shake(4)
	s.Audio.Play("inhale", e.At)
}

func launch(s *stage.Stage, e sim.Event) {
	s.Particles.Spray(10, 420, e.Angle, 0.4, render.Particle{Shape: render.Spark, At: e.At, Size: 1.6, Color: flameOrange, Drag: 0.04, Life: 30})
	s.Audio.Play("launch", e.At)
}

// arrivalRadius draws a boss swelling out of nothing, and returns its radius.
func arrivalRadius(t render.Thing) float64 { return t.Radius * geom.Ease((t.Age+1)/24) }

// windUp is how near a boss's next announced attack is to landing, from 0 to 1.
func windUp(f *render.Frame, t render.Thing) (most float64) {
	if t.Entity == nil {
		return 0
	}
	for _, mark := range c.Telegraph.Each(f.World) {
		if mark.Attacker == t.ID {
			most = max(most, f.Due(*mark))
		}
	}
	return most
}

// drawEye draws a boss's eye, which follows the nearest ship and flares before an attack.
func drawEye(f *render.Frame, t render.Thing, at geom.Vec, radius float64, colour ui.Color) {
	var gaze geom.Vec
	if t.Entity != nil {
		_, gaze = systems.NearestAvatar(f.World, at)
	}
	heat, pupil := windUp(f, t), at.Add(gaze.WithLen(radius*0.35))
	f.Glow(at, radius*(2+2.5*heat), colour.Fade(0.6+0.4*heat))
	f.Disc(at, radius, ui.Black)
	f.Ring(at, radius, 2, colour.Mix(ui.White, 0.4))
	f.Disc(pupil, radius*0.58, colour.Mix(ui.White, 0.8*heat))
	f.Oval(pupil, radius*0.13, radius*0.46, ui.Black)
}

func drawColossus(f *render.Frame, t render.Thing) {
	radius, cracks := arrivalRadius(t), 0.35+0.65*max(windUp(f, t), float64(t.Sprite.Variant))
	f.Cloud(t.At, radius*2, radius*2, dangerRed.Fade(0.3*cracks).Light())
	f.Traced(render.Outline("boss-colossus", t.Sprite.Variant), t, radius, hitFlash(f, t, colossusStone))
	f.Vector(render.Outline("colossus-cracks", 0), t.At, t.Angle, radius, flameOrange.Fade(cracks*(0.8+0.2*f.Pulse(50))))
	drawEye(f, t, t.At, radius*0.28, flameOrange)
}

func drawMothership(f *render.Frame, t render.Thing) {
	radius := arrivalRadius(t)
	t.Angle = t.Vel.X / 900
	local := func(x, y float64) geom.Vec { return t.At.Add(geom.V(x, y).Rotate(t.Angle).Scale(radius)) }
	f.Cloud(t.At, radius*2.8, radius*2.1, saucerPink.Fade(0.25).Light())
	for _, x := range [...]float64{-0.2, 0, 0.2} {
		streak(f, local(x, 0.88), geom.Polar(t.Angle+geom.Down, radius*(0.6-math.Abs(x)+0.15*f.Pulse(6))), radius/12, wellViolet.Mix(ui.White, 0.3))
	}
	f.Traced(render.Outline("boss-mothership", t.Sprite.Variant), t, radius, hitFlash(f, t, saucerPink))
	for i := range 10 {
		along := stage.Wrap(t.Age*0.004*float64(1+t.Sprite.Variant)+float64(i)/10, 1)*2 - 1
		lamp := local(math.Sin(along*math.Pi/2)*0.95, 0.26)
		f.Glow(lamp, radius/5, saucerPink.Fade(1-along*along))
		f.Disc(lamp, radius/24, ui.White.Fade(1-along*along))
	}
	drawEye(f, t, local(0, -0.04), radius*0.26, dangerRed)
}

// drawMaw draws a well that is alive: tendrils round jaws, which gape as it inhales.
func drawMaw(f *render.Frame, t render.Thing) {
	radius, gape := arrivalRadius(t), 0.15*f.Pulse(90)
	colour := hitFlash(f, t, wellViolet.Mix(dangerRed, float64(t.Sprite.Variant)*0.35))
	if t.Entity != nil {
		surge := surgeOf(f, rules.Zone.Of(t.Entity))
		gape += 0.85 * surge
		for i := 0.0; i < 4 && surge > 0; i++ {
			fallen := stage.Wrap(t.Age/70+i/4, 1)
			f.Ring(t.At, 480*(1-fallen*fallen), 1+2*fallen, colour.Fade(0.6*surge*fallen).Light())
		}
		drawInfall(f, wellOf(f, t), colour.Mix(ui.White, 0.2+0.5*gape))
	}
	f.Cloud(t.At, radius*4, radius*4, colour.Fade(0.35).Light())
	for arm := range 8 {
		var points [9]geom.Vec
		for i := range points {
			out := float64(i) / float64(len(points)-1)
			curl := out*0.9 + 0.2*out*math.Sin(t.Age*0.06-out*5+float64(arm)*2)
			points[i] = t.At.Add(geom.Polar(t.Angle+float64(arm)*geom.Turn/8+curl, radius*(1.1+1.7*out)))
		}
		for i := 0; i < len(points)-1; i += 2 {
			f.Stroke(points[i:i+3], false, 5.5-0.7*float64(i), colour.Fade(0.7-0.09*float64(i)).Light())
		}
	}
	f.Vector(render.Outline("boss-maw", 0), t.At, t.Angle, radius, colour)
	f.Disc(t.At, radius*0.8, ui.Black)
	drawEye(f, t, t.At, radius*0.3, wellViolet.Mix(dangerRed, 0.4))
	var jaws [24]geom.Vec
	for i := range jaws {
		jaws[i] = t.At.Add(geom.Polar(float64(i)*geom.Turn/float64(len(jaws))-t.Angle, radius*(0.8-float64(i%2)*(0.38-0.28*gape))))
	}
	f.Beam(jaws[:], true, toothBone.Fade(0.85))
}

func drawTooth(f *render.Frame, t render.Thing) {
	f.Vector(render.Outline("tooth", 0), t.At, t.Angle, t.Radius, hitFlash(f, t, toothBone))
}
