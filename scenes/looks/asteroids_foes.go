package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var vectorCampaignArt = map[string]render.Art{
	"ship":          drawFittedShip,
	"drone":         drawVectorDrone,
	c.KindShot:      drawFittedShot,
	c.KindEnemyShot: drawHostileFire,

	"rock-armoured":  drawArmouredRock,
	"rock-explosive": drawKeg,
	"fuse":           drawFuse,
	"comet":          drawComet,
	"mine":           drawVectorMine,
	"hunter":         drawHunter,

	"well": drawWell, "wind-lane": drawLane, "nebula": drawNebula,

	asteroids.KindCrystal:   drawCrystal,
	asteroids.KindOverdrive: drawCapsule,
	asteroids.KindBomb:      drawCapsule,
	asteroids.KindLife:      drawCapsule,

	"boss-colossus": drawColossus, "boss-mothership": drawMothership, "boss-maw": drawMaw, "tooth": drawTooth,
}

// struck returns a colour, paler just after a thing has been hit.
func struck(f *render.Frame, t render.Thing, colour ui.Color) ui.Color {
	if t.Entity == nil { // on the how-to-play card
		return colour
	}
	return colour.Mix(ui.White, float64(f.Flash(t).R-1)/14)
}

// drawArmouredRock plates a rock all round but for its gap, where the core shows.
func drawArmouredRock(f *render.Frame, t render.Thing) {
	const plates, gap = 5, asteroids.ArmourGap
	f.Vector(render.Outline("rock", t.Sprite.Variant), t.At, t.Angle, t.Radius*0.68, struck(f, t, rockPale))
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

func drawKeg(f *render.Frame, t render.Thing) {
	f.Glow(t.At, t.Radius*2.2, dangerRed.Fade(0.25+0.25*f.Pulse(44)))
	f.Traced(render.Outline("keg", 0), t, t.Radius, dangerRed)
	for i := range 3 {
		f.Arc(t.At, t.Radius*0.38, t.Angle+float64(i)*geom.Turn/3, geom.Turn/6, t.Radius*0.34, flameOrange.Mix(ui.White, 0.3*f.Pulse(44)))
	}
	f.Disc(t.At, t.Radius*0.1, flameOrange)
}

func drawFuse(f *render.Frame, t render.Thing) {
	heat := t.Age / float64(max(c.Lifetime.Value(t.Entity), 1))
	f.Glow(t.At, 24+30*heat, dangerRed.Fade(0.6+0.4*f.Pulse(8)))
	f.Vector(render.Outline("keg", 0), t.At, t.Age*heat*0.3, 14-7*heat, flameOrange.Mix(ui.White, heat))
}

func drawComet(f *render.Frame, t render.Thing) {
	tail := geom.Polar(t.Angle, -min(t.Age*8, 11*t.Radius))
	for layer := 1.0; layer <= 5; layer++ {
		streak(f, t.At, tail.Scale(1.15-0.13*layer), t.Radius*(1.2-0.2*layer), flameOrange.Mix(ui.White, 0.1*layer-0.1).Fade(0.3))
	}
	f.Glow(t.At, t.Radius*3, flameOrange)
	f.Vector(render.Outline("comet", 0), t.At, t.Angle, t.Radius, hostileGold.Mix(ui.White, 0.4))
}

// drawVectorMine draws a mine: shut while it sleeps, and red with an open eye once it wakes.
func drawVectorMine(f *render.Frame, t render.Thing) {
	if t.Entity != nil && *asteroids.Mine.Of(t.Entity) == 0 {
		f.Vector(render.Outline("mine", 0), t.At, t.Angle, t.Radius*0.85, saucerPink)
		f.Ring(t.At, 2.5, 1, saucerPink)
		return
	}
	ping := wrapped(t.Age/30, 1)
	f.Glow(t.At, t.Radius*3, dangerRed.Fade(0.55))
	f.Ring(t.At, t.Radius*(1+1.3*ping), 1.2, dangerRed.Fade(1-ping))
	f.Traced(render.Outline("mine", 0), t, t.Radius, dangerRed)
	f.Disc(t.At, 3, ui.White)
}

func drawHunter(f *render.Frame, t render.Thing) {
	ahead := geom.Polar(t.Angle, t.Radius)
	f.Glow(t.At, t.Radius*2.6, saucerPink.Fade(0.3))
	streak(f, t.At, t.Vel.Scale(-0.3), 5, saucerPink.Fade(0.6))
	f.Traced(render.Outline("hunter", 0), t, t.Radius*1.1, struck(f, t, saucerPink))
	f.Disc(t.At.Add(ahead.Scale(0.3)), 2.2, ui.White)
	if t.Vel == (geom.Vec{}) { // it is taking aim
		f.Glow(t.At.Add(ahead.Scale(1.4)), 12+6*f.Pulse(8), hostileGold)
	}
}

// drawHostileFire draws a hunter's bolt as a barbed star with a long tail.
func drawHostileFire(f *render.Frame, t render.Thing) {
	if t.Sprite.Name == "bolt" {
		streak(f, t.At, t.Vel.Scale(-min(t.Age, 9)*sim.Dt), 4.5, hostileGold)
	}
	drawHostileStar(f, t)
}

// expiring is 1 until a pickup is about to go, and then it blinks.
func expiring(f *render.Frame, t render.Thing) float64 {
	if t.Entity == nil {
		return 1
	}
	if life := c.Lifetime.Value(t.Entity); life > 0 && float64(life)-t.Age < 2*sim.Second {
		return 0.25 + 0.6*f.Pulse(20)
	}
	return 1
}

func drawCrystal(f *render.Frame, t render.Thing) {
	colour := lootGreen.Fade(expiring(f, t))
	f.Glow(t.At, 20, colour.Fade(0.55))
	f.Vector(render.Outline("crystal", 0), t.At, 0.3*math.Sin(t.Age*0.08), 6.5, colour)
}

func drawCapsule(f *render.Frame, t render.Thing) {
	colour, call := lootGreen.Fade(expiring(f, t)), wrapped(t.Age/60, 1)
	f.Glow(t.At, 40, colour.Fade(0.45))
	f.Ring(t.At, 16+12*call, 1.2, colour.Fade(0.7*(1-call)))
	f.Vector(render.Outline("capsule", 0), t.At, t.Age*0.02, 16, colour)
	f.Vector(render.Outline(t.Kind, 0), t.At, 0, 15, ui.White.Fade(expiring(f, t)))
}
