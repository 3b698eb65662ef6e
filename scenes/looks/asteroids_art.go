package looks

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// shipSize is the radius of a ship's picture.
const shipSize = 15

func shipColour(player int) ui.Color { return of(player, shipCyan, shipLime) }

func shipOutline(player int) art.Outline { return render.Outline(of(player, "ship", "ship2"), 0) }

var asteroidsArt = map[string]render.Art{
	"ship":          drawVectorShip,
	"rock-large":    drawRock,
	"rock-medium":   drawRock,
	"rock-small":    drawRock,
	"saucer-large":  drawSaucer,
	"saucer-small":  drawSaucer,
	c.KindWreck:     drawVectorWreck,
	c.KindShot:      drawVectorShot,
	c.KindEnemyShot: drawHostileStar,
}

func drawVectorShip(f *render.Frame, t render.Thing) {
	held, colour := systems.SeatOf(f.World, t.Entity).Held, shipColour(t.Player)
	ahead := geom.Polar(t.Angle, 1)
	local := func(x, y float64) geom.Vec { return t.At.Add(ahead.Scale(x)).Add(ahead.Perp().Scale(y)) }
	if held.Has(sim.Up) {
		length := 20 + 8*f.Pulse(3.3) + 4*f.Pulse(7)
		f.Glow(local(-16, 0), 34, flameOrange.Fade(0.7))
		streak(f, local(-8, 0), ahead.Scale(-1.8*length), 5, flameOrange)
		f.Beam([]geom.Vec{local(-8, 4.5), local(-length, 0), local(-8, -4.5)}, false, flameOrange)
		f.Line(local(-8, 0), local(-length*0.6, 0), 2, ui.RGB(0xfff0b0))
	}
	if held.Has(sim.Down) {
		way := t.Angle
		if t.Vel.Len() > 8 {
			way = t.Vel.Angle()
		}
		f.Arc(t.At, 21, way-0.8, 1.6, 2, colour.Fade(0.6+0.4*f.Pulse(6)))
		f.Arc(t.At, 26, way-0.5, 1, 1.2, colour.Fade(0.5))
	}
	if !f.Low {
		f.Glow(t.At, 52, colour.Fade(0.3))
	}
	f.Traced(shipOutline(t.Player), t, shipSize, colour)
	f.Wire(shipOutline(t.Player)[:1], t.At, t.Angle, shipSize, ui.White)
	f.Bubble(t, 23, colour)
}

// drawVectorWreck lets the sides of a ship drift apart.
func drawVectorWreck(f *render.Frame, t render.Thing) {
	hull, spent := shipOutline(t.Player)[0].Points, t.Age/float64(max(c.Lifetime.Value(t.Entity), 1))
	for i, a := range hull {
		b, luck := hull[(i+1)%len(hull)], render.Noise(int(t.ID), i)
		middle := t.At.Add(a.Lerp(b, 0.5).Rotate(t.Angle).Scale(shipSize + t.Age*(0.5+luck)))
		half := b.Sub(a).Rotate(t.Angle + (luck-0.5)*t.Age*0.2).Scale(shipSize / 2)
		f.Beam([]geom.Vec{middle.Sub(half), middle.Add(half)}, false, shipColour(t.Player).Fade(1.5*(1-spent)))
	}
}

func drawRock(f *render.Frame, t render.Thing) {
	f.Traced(render.Outline("rock", t.Sprite.Variant), t, t.Radius, vectorKills[t.Kind].colour)
}

func drawSaucer(f *render.Frame, t render.Thing) {
	t.Angle = t.Vel.Y * t.Vel.X / 70_000 // it tips into a climb or a dive
	f.Glow(t.At, 24+t.Radius*2, saucerPink.Fade(0.45))
	f.Traced(render.Outline("saucer", 0), t, t.Radius, saucerPink)
	for i := range 3 {
		along := wrapped(t.Age*0.02+float64(i)/3, 1)*2 - 1
		f.Disc(t.At.Add(geom.V(along*0.6, 0.26).Rotate(t.Angle).Scale(t.Radius)), t.Radius/13, ui.White.Fade(1-along*along))
	}
}

// drawVectorShot draws a friendly shot as a dash.
func drawVectorShot(f *render.Frame, t render.Thing) {
	colour := shipColour(t.Player)
	streak(f, t.At, t.Vel.Scale(-min(t.Age, 6)*sim.Dt), 2.2, colour.Fade(0.6))
	f.Beam([]geom.Vec{t.At, t.At.Sub(t.Vel.WithLen(8))}, false, colour)
}

// drawHostileStar draws a hostile shot as a spinning star with a white heart.
func drawHostileStar(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 20+2*t.Radius, hostileGold)
	arm := geom.Polar(t.Age*0.2, t.Radius+6)
	f.Line(t.At.Sub(arm), t.At.Add(arm), 2, hostileGold)
	f.Line(t.At.Sub(arm.Perp()), t.At.Add(arm.Perp()), 2, hostileGold)
	f.Disc(t.At, t.Radius+1, ui.White)
}
