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

// source is what stands in for the attacker of an attack that has none. Its mark is all that is seen.
func source(attack string, effect stage.Effect) stage.Enemy {
	return stage.Enemy{
		Kind: attack + "-source", Art: func(*render.Frame, render.Thing) {}, Unlisted: true, Attacks: map[string]stage.Effect{attack: effect},
	}
}

var swarmHazards = []stage.Enemy{
	{Kind: "meteor", Art: drawMeteor, Color: amber, Radius: 18, Death: burst, Sound: "explosion", Trail: shedCinders, Points: []int{200}},
	{Kind: "spores", Art: drawSpores, IconRadius: 20},
	source(rules.AttackMeteor, func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: fadingLane, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: e.Value, Ground: true, Life: 145})
		s.Audio.Play("meteor", e.At)
	}),
	source(rules.AttackFlare, sear(amber, "solar-flare")),
	source(rules.AttackParting, puff(ui.Red, "spew")),
}

// hazardPictures is by id.
var hazardPictures = map[string]func(*render.Frame){
	"meteors": stage.SpriteIcon(sheet, "meteor"),
	"mines":   stage.SpriteIcon(sheet, "space-mine"),
	"spores":  stage.ArtIcon("spores", drawSpores, 20),
	"cocoons": stage.SpriteIcon(sheet, "cocoon"),
	"crosswind": func(f *render.Frame) {
		for i := range 3 {
			drawGust(f, geom.V(float64(22-i%2*10), float64(14*i-14)), 34, silver)
		}
	},
	"flares": func(f *render.Frame) {
		f.Cloud(geom.Vec{}, 26, 20, amber.Fade(0.7+0.3*f.Pulse(60)).Light())
		for i, colour := range [...]ui.Color{ui.Red, amber, ui.White} {
			f.Oval(geom.Vec{}, float64(24-2*i), float64(8-3*i), colour)
		}
	},
}

func addSwarmHazards(l *stage.Look) {
	l.AddEnemies(swarmHazards...)
	l.Pictures = stage.With(l.Pictures, hazardPictures)
	addEffects(l, map[string]stage.Effect{rules.EventSoaked: func(s *stage.Stage, e sim.Event) {
		s.Particles.Burst(4, 60, render.Particle{Shape: render.Chip, At: e.At, Size: 4, Color: green, Drag: 0.06, Life: 22})
		s.Audio.Play("soaked", e.At)
	}})
}

func drawMeteor(f *render.Frame, t render.Thing) {
	tail, side := t.At.Sub(t.Vel.Scale(0.36)), geom.V(t.Radius, 0)
	f.Quad(tail.Sub(side.Scale(0.3)), tail.Add(side.Scale(0.3)), t.At.Sub(side), t.At.Add(side), ui.Red.Fade(0), amber.Fade(0.7).Light())
	f.Glow(t.At.Add(geom.V(0, 6)), 40, amber.Fade(0.8))
	f.Sprite(sheet, t.Kind, ui.Pose{At: t.At, Angle: t.Angle, Color: ui.White.Mix(f.Flash(t), 0.3)})
	f.Arc(t.At, t.Radius+3, geom.Down-1.1, 2.2, 3, sparkGold)
}

func shedCinders(s *stage.Stage, e *sim.Entity) {
	s.Particles.Burst(1, 70, render.Particle{Shape: render.Chip, At: *c.Position.Of(e), Size: 6, Color: amber, Ground: true, Life: 30})
}

// drawSpores draws a cloud that is dim and round-edged, since it harms nobody.
func drawSpores(f *render.Frame, t render.Thing) {
	f.Cloud(t.At, 1.4*t.Radius, 1.4*t.Radius, green.Times(0.55).Fade(0.6))
	count := int(t.Radius * t.Radius / 90)
	for i := range count {
		out := (t.Radius - 6) * math.Sqrt((float64(i)+0.7)/float64(count))
		at := t.At.Add(geom.Polar(float64(i)*2.4+t.Age*0.004*float64(1+i%3), out))
		f.Sprite(sheet, "spore", ui.Pose{At: at, Color: ui.White.Fade(0.55 + 0.25*math.Sin(t.Age/25+float64(i)))})
	}
}

// drawCrosswind draws gusts that cross the field the way that it bends shots.
func drawCrosswind(s *stage.Stage) {
	const gusts, length = 16, 64
	wind, _ := systems.NetForce(s.World, 0)
	if wind.X == 0 {
		return
	}
	for i := range gusts {
		x := stage.Wrap(render.Noise(i, 11)*900+s.Time()*wind.X*(0.025+0.02*render.Noise(i, 12)), s.World.Field.W+2*length) - length
		y := (float64(i)+0.5)*s.World.Field.H/gusts + 6*math.Sin(x/70+float64(i))
		drawGust(s.Frame, geom.V(x, y), math.Copysign(length, wind.X), blue.Mix(silver, 0.4).Fade(0.4))
	}
}

// drawGust draws an arrowhead, and a streak that long behind it.
func drawGust(f *render.Frame, at geom.Vec, length float64, colour ui.Color) {
	tail, back, half := at.Sub(geom.V(length, 0)), at.Sub(geom.V(math.Copysign(6, length), 0)), geom.V(0, 1)
	f.Quad(tail.Sub(half), tail.Add(half), at.Sub(half), at.Add(half), colour.Fade(0), colour)
	f.Stroke([]geom.Vec{back.Sub(geom.V(0, 4)), at, back.Add(geom.V(0, 4))}, false, 1.5, colour)
}
