package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var (
	wyrmCoral    = ui.RGB(0xff6878)
	magnetarIce  = ui.RGB(0xb8a0ff)
	citadelSteel = ui.RGB(0xe0b8d8)
	pylonOrchid  = ui.RGB(0xe070ff)
)

// bossActs gives the act of each boss and its parts, from 0.
var bossActs = map[string]int{
	"boss-colossus": 0, "boss-wyrm": 0, "wyrm-segment": 0,
	"boss-mothership": 1, "boss-magnetar": 1,
	"boss-maw": 2, "tooth": 2, "boss-citadel": 2, "pylon": 2,
}

// giants are the bosses that rules 2 adds, with their parts.
var giants = []stage.Enemy{
	{
		Kind: "boss-wyrm", Art: drawWyrm, Color: wyrmCoral, Radius: 30, Points: []int{5000}, IconRadius: 16,
		Death: shatter("boss-wyrm", stage.MaxShake), Sound: "wyrm-roar", Trail: damageTrail,
		Attacks: map[string]stage.Effect{"strike": roar, "shed": launch},
	},
	{Kind: "wyrm-segment", Art: drawSegment, Color: wyrmCoral, Radius: 16, Death: shatter("wyrm-segment", 3), Sound: "rock-medium", Unlisted: true},
	{
		Kind: "boss-magnetar", Art: drawMagnetar, Color: magnetarIce, Radius: 40, Points: []int{10_000}, IconRadius: 15,
		Death: shatter("boss-magnetar", stage.MaxShake), Sound: "nova", Trail: damageTrail,
		Attacks: map[string]stage.Effect{"gather": heard("magnet-pull"), "fling": hurl, "repel": repel, "sweep": deathRay},
	},
	{
		Kind: "boss-citadel", Art: drawCitadel, Color: citadelSteel, Radius: 56, Points: []int{20_000}, IconRadius: 18,
		Death: shatter("boss-citadel", stage.MaxShake), Sound: "metal-death", Trail: damageTrail,
		Attacks: map[string]stage.Effect{"broadside": broadside, "sortie": launch},
	},
	{Kind: "pylon", Art: drawPylon, Color: pylonOrchid, Radius: 18, Points: []int{800}, IconRadius: 15, Death: shatter("pylon", 5), Sound: "pylon-death"},
}

func roar(s *stage.Stage, e sim.Event) {
	s.Camera.Shake(4)
	s.Audio.Play("wyrm-roar", e.At)
}

func repel(s *stage.Stage, e sim.Event) {
	ripple(s, e.At, 480)
	s.Camera.Shake(5)
	s.Audio.Play("magnet-push", e.At)
}

func broadside(s *stage.Stage, e sim.Event) {
	s.Camera.Shake(3)
	s.Audio.Play("launch", e.At)
}

func drawWyrm(f *render.Frame, t render.Thing) {
	radius, heat := arrivalRadius(t)*1.25, windUp(f, t)
	t.Angle = facing(f, t)
	local := func(x, y float64) geom.Vec { return t.At.Add(geom.V(x, y).Rotate(t.Angle).Scale(radius)) }
	f.Cloud(t.At, radius*2.6, radius*2.6, wyrmCoral.Fade(0.25+0.25*heat).Light())
	f.Glow(local(1, 0), radius*(0.6+heat), flameOrange.Fade(0.5+0.5*heat))
	for _, side := range [...]float64{-1, 1} {
		var feeler [7]geom.Vec
		for i := range feeler {
			back := float64(i) / float64(len(feeler)-1)
			feeler[i] = local(0.7-1.9*back, side*(0.65+1.1*math.Sqrt(back)+0.18*back*math.Sin(t.Age*0.12-back*5)))
		}
		f.Stroke(feeler[:], false, 1.5, wyrmCoral.Fade(0.6).Light())
	}
	f.Traced(render.Outline("boss-wyrm", t.Sprite.Variant), t, radius, hitFlash(f, t, wyrmCoral))
	for _, side := range [...]float64{-1, 1} {
		f.Glow(local(0.3, 0.42*side), radius*(0.5+0.4*heat), flameOrange)
		f.Quad(local(0.58, 0.3*side), local(0.2, 0.28*side), local(0.3, 0.5*side), local(0.02, 0.54*side), ui.White, flameOrange)
	}
}

// pictureWyrm coils it, since its head alone would not show what it is.
func pictureWyrm(f *render.Frame) {
	const coil = 15
	turn := f.Time() * 0.012
	for i := 6; i >= 0; i-- {
		angle := turn - 0.7*float64(i) - 0.2*float64(min(i, 1))
		part := render.Thing{At: geom.Polar(angle, coil), Angle: angle + math.Pi/2, Radius: 6.5 - 0.5*float64(i), Age: sim.Second}
		if i > 0 {
			f.Wire(render.Outline("wyrm-segment", 0), part.At, part.Angle, part.Radius, wyrmCoral)
		} else {
			part.Radius = 8
			drawWyrm(f, part)
		}
	}
}

// drawSegment draws one of the Wyrm's, with a pulse of light that runs down its spine.
func drawSegment(f *render.Frame, t render.Thing) {
	glow := 0.5 + 0.5*math.Sin(f.Time()*0.12-float64(t.ID)*0.8)
	f.Traced(render.Outline("wyrm-segment", 0), t, t.Radius, hitFlash(f, t, wyrmCoral.Mix(saucerPink, 0.3)))
	f.Glow(t.At, t.Radius*(0.7+0.6*glow), flameOrange.Fade(0.4+0.5*glow))
}

// drawMagnetar draws a dead star, in the loops of its own field.
func drawMagnetar(f *render.Frame, t render.Thing) {
	radius, colour := arrivalRadius(t), magnetarIce.Mix(saucerPink, 0.3*float64(t.Sprite.Variant))
	f.Cloud(t.At, radius*3.2, radius*3.2, colour.Fade(0.28).Light())
	for i := range 6 {
		grown, side := stage.Wrap(t.Age/200+float64(i/2)/3, 1), float64(i%2)*2-1
		loop := radius * (0.6 + 0.9*grown)
		centre := t.At.Add(geom.Polar(t.Angle, side*loop).Perp())
		strokeOval(f, centre, geom.V(loop*0.85, loop), t.Angle, 0, geom.Turn, 1.5, colour.Fade(0.55*math.Sin(grown*math.Pi)).Light())
	}
	for _, pole := range [...]float64{0, math.Pi} {
		streak(f, t.At.Add(geom.Polar(t.Angle+pole, radius)), geom.Polar(t.Angle+pole, radius*(1.4+0.2*f.Pulse(9))), radius/7, colour.Fade(0.8))
	}
	f.Disc(t.At, radius*0.8, ui.Black.Fade(0.7))
	f.Vector(render.Outline("boss-magnetar", t.Sprite.Variant), t.At, t.Angle, radius, hitFlash(f, t, colour))
	for i := range 3 {
		f.Arc(t.At, radius*0.52, -t.Age*0.07+float64(i)*geom.Turn/3, 1.3, radius/14, colour.Mix(ui.White, 0.4))
	}
	drawEye(f, t, t.At, radius*0.3, wellViolet.Mix(saucerPink, 0.5))
}

// drawPolarities fills the field with arrows that run the way that a boss is dragging the ships.
func drawPolarities(f *render.Frame) {
	const rings, reach = 5, 520
	for e, polarity := range rules.Polarity.Each(f.World) {
		at, way := f.See(e).At, math.Copysign(1, -polarity.Pull)
		colour := magnetarIce.Fade((float64(polarity.Until) - f.Time()) / 20)
		for i := range rings {
			out := stage.Wrap(way*f.Time()/150+float64(i)/rings, 1)
			ink := colour.Fade(0.6 * math.Sin(out*math.Pi)).Light()
			f.Ring(at, 50+reach*out, 1, ink.Fade(0.4))
			for spoke := range 16 {
				angle := float64(spoke) * geom.Turn / 16
				f.Wire(render.Outline("pointer", 0), at.Add(geom.Polar(angle, 50+reach*out)), angle+(1-way)*math.Pi/2, 8, ink)
			}
		}
	}
}

func drawCitadel(f *render.Frame, t render.Thing) {
	radius := arrivalRadius(t) * 0.85
	local := func(x, y float64) geom.Vec { return t.At.Add(geom.V(x, y).Rotate(t.Angle).Scale(radius)) }
	f.Cloud(t.At, radius*2.8, radius*2.8, saucerPink.Fade(0.22).Light())
	f.Vector(render.Outline("boss-citadel", t.Sprite.Variant), t.At, t.Angle, radius, hitFlash(f, t, citadelSteel))
	// Each phase costs it a tower.
	for i, corner := range []geom.Vec{{X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: 1}} {
		if at := local(0.8*corner.X, 0.8*corner.Y); i < t.Sprite.Variant {
			f.Glow(at, radius*0.55, flameOrange.Fade(0.6+0.4*f.Pulse(11+3*float64(i))))
		} else {
			f.Vector(render.Outline("sentry-gun", 0), at, t.Angle+corner.Angle()+0.5*math.Sin(t.Age*0.02+float64(i)), radius*0.3, saucerPink)
		}
	}
	drawEye(f, t, t.At, radius*0.28, dangerRed)
}

// drawPylon draws one that feeds the Citadel's guard.
func drawPylon(f *render.Frame, t render.Thing) {
	radius := arrivalRadius(t)
	f.Glow(t.At, radius*3, pylonOrchid.Fade(0.4))
	f.Vector(render.Outline("pylon", 0), t.At, 0, radius, hitFlash(f, t, pylonOrchid))
	f.Glow(t.At, radius*(0.7+0.3*f.Pulse(40)), stage.SparkBlue)
	f.Glow(t.At.Add(geom.Polar(facing(f, t), radius)), 18*windUp(f, t), hostileGold)
}

// drawPylonLinks ties every pylon to the fortress that it guards.
func drawPylonLinks(s *stage.Stage) {
	for boss := range c.Boss.Each(s.World) {
		guard := campaign.Guarded.Value(boss)
		for e, kind := range c.Kind.Each(s.World) {
			if *kind == "pylon" && guard != 0 && e.ID != guard {
				stage.DrawLink(s.Frame, s.See(e), s.See(boss), stage.GuardShell(c.Collider.Of(boss).Radius))
			}
		}
	}
}
