package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var classicEnemies = []stage.Enemy{
	rock("rock-large", ui.RGB(0x6ca0ff), 36, 23, 3.5, 20),
	rock("rock-medium", ui.RGB(0x8898ff), 20, 16, 1.5, 50),
	rock("rock-small", ui.RGB(0xa898ff), 10, 9, 0, 100),
	{
		Kind: "saucer-large", Art: drawSaucer, Color: saucerPink, Radius: 20, Points: []int{200}, IconRadius: 20,
		Death: shatter("saucer", 5), Sound: "saucer-death", Loop: "saucer-large",
	},
	{
		Kind: "saucer-small", Art: drawSaucer, Color: saucerPink, Radius: 11, Points: []int{1000}, IconRadius: 12,
		Death: shatter("saucer", 5), Sound: "saucer-death", Loop: "saucer-small",
	},
}

// campaignEnemies are those that the campaign adds, in the order of its guide.
var campaignEnemies = []stage.Enemy{
	{
		Kind: "rock-armoured", Art: drawArmouredRock, Color: armourSteel, Radius: 30, Points: []int{150}, IconRadius: 22,
		Death: shatter("rock", 3.5), Sound: "metal-death", Common: true,
	},
	{
		Kind: "rock-explosive", Art: drawExplosiveRock, Color: dangerRed, Radius: 22, Points: []int{80}, IconRadius: 19,
		Death: shatter("keg", 1.5), Sound: "rock-medium", Common: true,
	},
	{ // what an explosive rock leaves
		Kind: "fuse", Art: drawFuse, Trail: burningTrail, Unlisted: true,
		Effects: map[string]stage.Effect{
			c.EventTelegraph: func(s *stage.Stage, e sim.Event) { s.Audio.Play("fuse", e.At) },
			c.EventBlast: func(s *stage.Stage, e sim.Event) {
				fireball(s, e, flameOrange)
				ripple(s, e.At, 2*float64(e.Value))
			},
		},
	},
	{
		Kind: "mine", Art: drawMine, Color: dangerRed, Radius: 11, Points: []int{150}, IconRadius: 11,
		Death: shatter("mine", 2), Sound: "metal-death",
		Effects: map[string]stage.Effect{rules.EventArm: stage.Ripple(56, dangerRed, 24, "mine-arm")},
	},
	{
		Kind: "hunter", Art: drawHunter, Color: saucerPink, Radius: 16, Points: []int{600}, IconRadius: 17,
		Death: shatter("hunter", 4), Sound: "saucer-death",
	},
	{
		Kind: "comet", Art: drawComet, Color: flameOrange, Radius: 14, Points: []int{500}, IconRadius: 11,
		Death: shatter("comet", 4), Sound: "rock-large", Trail: burningTrail,
		Attacks: map[string]stage.Effect{rules.AttackComet: rush},
	},
}

func rock(kind string, colour ui.Color, radius, iconRadius, shake float64, points int) stage.Enemy {
	return stage.Enemy{
		Kind: kind, Color: colour, Radius: radius, Points: []int{points}, IconRadius: iconRadius,
		Death: shatter("rock", shake), Sound: kind, Common: true,
		Art: func(f *render.Frame, t render.Thing) {
			f.Traced(render.Outline("rock", t.Sprite.Variant), t, t.Radius, colour)
		},
	}
}

// shatter breaks an enemy into the lines of an outline, and shakes the field by so many pixels.
func shatter(outline string, shake float64) stage.Effect {
	return func(s *stage.Stage, e sim.Event) {
		enemy, vel := s.Look.Enemy(e.Kind), e.Vel.Scale(0.5)
		s.Particles.Shatter(render.Outline(outline, e.Variant), 90+2*enemy.Radius, render.Particle{
			At: e.At, Vel: vel, Angle: e.Angle, Size: enemy.Radius, Color: enemy.Color, Drag: 0.02, Life: 30 + int(enemy.Radius),
		})
		blast(s, e.At, vel, enemy.Radius, enemy.Color)
		s.Camera.Shake(shake)
	}
}

func burningTrail(s *stage.Stage, e *sim.Entity) { shedSpark(s, *c.Position.Of(e), 130) }

func shedSpark(s *stage.Stage, at geom.Vec, speed float64) {
	s.Particles.Burst(1, speed, render.Particle{Shape: render.Spark, At: at, Size: 1.4, Color: flameOrange, Drag: 0.04, Life: 30})
}

// hitFlash returns a colour, paler just after a thing has been hit.
func hitFlash(f *render.Frame, t render.Thing, colour ui.Color) ui.Color {
	if t.Entity == nil { // on the how-to-play card
		return colour
	}
	return colour.Mix(ui.White, float64(f.Flash(t).R-1)/14)
}

func drawSaucer(f *render.Frame, t render.Thing) {
	t.Angle = t.Vel.Y * t.Vel.X / 70_000 // it tips into a climb or a dive
	f.Glow(t.At, 24+t.Radius*2, saucerPink.Fade(0.45))
	f.Traced(render.Outline("saucer", 0), t, t.Radius, saucerPink)
	for i := range 3 {
		along := stage.Wrap(t.Age*0.02+float64(i)/3, 1)*2 - 1
		f.Disc(t.At.Add(geom.V(along*0.6, 0.26).Rotate(t.Angle).Scale(t.Radius)), t.Radius/13, ui.White.Fade(1-along*along))
	}
}

func drawArmouredRock(f *render.Frame, t render.Thing) {
	drawArmour(f, t, render.Outline("rock", t.Sprite.Variant))
}

// drawArmour plates a rock all round but for its gap, where the core shows.
func drawArmour(f *render.Frame, t render.Thing, core art.Outline) {
	const plates, gap = 5, rules.ArmourGap
	f.Vector(core, t.At, t.Angle, t.Radius*0.68, hitFlash(f, t, rockPale))
	f.Glow(t.At.Add(geom.Polar(t.Angle, t.Radius*0.5)), t.Radius*0.8, flameOrange.Fade(0.6+0.3*f.Pulse(40)))
	for i := range plates {
		corner := func(along, out float64) geom.Vec {
			return t.At.Add(geom.Polar(t.Angle+gap+(float64(i)+along)*(geom.Turn-2*gap)/plates, t.Radius*out))
		}
		plate := []geom.Vec{corner(0.04, 1.08), corner(0.96, 1.08), corner(0.94, 0.8), corner(0.06, 0.8)}
		f.Quad(plate[0], plate[1], plate[3], plate[2], armourSteel.Times(0.8), armourSteel.Times(0.2))
		f.Stroke(plate, true, 1, armourSteel)
		f.Beam(plate[:2], false, armourSteel.Fade(0.7))
	}
}

func drawExplosiveRock(f *render.Frame, t render.Thing) {
	f.Glow(t.At, t.Radius*2.2, dangerRed.Fade(0.25+0.25*f.Pulse(44)))
	f.Traced(render.Outline("keg", 0), t, t.Radius, dangerRed)
	for i := range 3 {
		f.Arc(t.At, t.Radius*0.38, t.Angle+float64(i)*geom.Turn/3, geom.Turn/6, t.Radius*0.34, flameOrange.Mix(ui.White, 0.3*f.Pulse(44)))
	}
	f.Disc(t.At, t.Radius*0.1, flameOrange)
}

func drawFuse(f *render.Frame, t render.Thing) { drawBurning(f, t, render.Outline("keg", 0)) }

func drawBurning(f *render.Frame, t render.Thing, fuse art.Outline) {
	heat := t.Age / float64(max(c.Lifetime.Value(t.Entity), 1))
	f.Glow(t.At, 24+30*heat, dangerRed.Fade(0.6+0.4*f.Pulse(8)))
	f.Vector(fuse, t.At, t.Age*heat*0.3, 14-7*heat, flameOrange.Mix(ui.White, heat))
}

func drawComet(f *render.Frame, t render.Thing) {
	tail := geom.Polar(t.Angle, -min(t.Age*8, 11*t.Radius))
	for layer := 1.0; layer <= 5; layer++ {
		streak(f, t.At, tail.Scale(1.15-0.13*layer), t.Radius*(1.2-0.2*layer), flameOrange.Mix(ui.White, 0.1*layer-0.1).Fade(0.3))
	}
	f.Glow(t.At, t.Radius*3, flameOrange)
	f.Vector(render.Outline("comet", 0), t.At, t.Angle, t.Radius, hostileGold.Mix(ui.White, 0.4))
}

// drawMine draws a mine: shut while it sleeps, and red with an open eye once it wakes.
func drawMine(f *render.Frame, t render.Thing) {
	if t.Entity != nil && *rules.Mine.Of(t.Entity) == 0 {
		f.Vector(render.Outline("mine", 0), t.At, t.Angle, t.Radius*0.85, saucerPink)
		f.Ring(t.At, 2.5, 1, saucerPink)
		return
	}
	ping := stage.Wrap(t.Age/30, 1)
	f.Glow(t.At, t.Radius*3, dangerRed.Fade(0.55))
	f.Ring(t.At, t.Radius*(1+1.3*ping), 1.2, dangerRed.Fade(1-ping))
	f.Traced(render.Outline("mine", 0), t, t.Radius, dangerRed)
	f.Disc(t.At, 3, ui.White)
}

func drawHunter(f *render.Frame, t render.Thing) {
	ahead := geom.Polar(t.Angle, t.Radius)
	f.Glow(t.At, t.Radius*2.6, saucerPink.Fade(0.3))
	streak(f, t.At, t.Vel.Scale(-0.3), 5, saucerPink.Fade(0.6))
	f.Traced(render.Outline("hunter", 0), t, t.Radius*1.1, hitFlash(f, t, saucerPink))
	f.Disc(t.At.Add(ahead.Scale(0.3)), 2.2, ui.White)
	if t.Vel == (geom.Vec{}) { // it is taking aim
		f.Glow(t.At.Add(ahead.Scale(1.4)), 12+6*f.Pulse(8), hostileGold)
	}
}

// drawEnemyShot draws a hostile shot as a spinning star with a white heart.
func drawEnemyShot(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 20+2*t.Radius, hostileGold)
	arm := geom.Polar(t.Age*0.2, t.Radius+6)
	f.Line(t.At.Sub(arm), t.At.Add(arm), 2, hostileGold)
	f.Line(t.At.Sub(arm.Perp()), t.At.Add(arm.Perp()), 2, hostileGold)
	f.Disc(t.At, t.Radius+1, ui.White)
}

// drawCampaignEnemyShot draws a hunter's bolt as a barbed star with a long tail.
func drawCampaignEnemyShot(f *render.Frame, t render.Thing) {
	if t.Sprite.Name == "bolt" {
		streak(f, t.At, wake(t, 9), 4.5, hostileGold)
	}
	drawEnemyShot(f, t)
}
