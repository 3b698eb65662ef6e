package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// shipSize is the radius of a ship's picture.
const shipSize = 15

func shipColour(player int) ui.Color { return stage.ByPlayer(player, shipCyan, shipLime) }

func shipOutline(player int) art.Outline {
	return render.Outline(stage.ByPlayer(player, "ship", "ship2"), 0)
}

var classicArt = map[string]render.Art{
	"ship": drawShip, c.KindWreck: drawWreck, c.KindShot: drawShot, c.KindEnemyShot: drawEnemyShot,
}

func drawShipIcon(f *render.Frame) {
	f.Vector(render.Outline("ship", 0), geom.Vec{}, f.Time()*0.015, 14, shipCyan)
}

func drawShip(f *render.Frame, t render.Thing) { drawHull(f, t, shipOutline(t.Player), shipSize) }

// drawHull draws a ship of any outline, with its flame and its brake.
func drawHull(f *render.Frame, t render.Thing, hull art.Outline, size float64) {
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
	f.Traced(hull, t, size, colour)
	f.Wire(hull[:1], t.At, t.Angle, size, ui.White)
	f.Bubble(t, 23, colour)
}

func drawWreck(f *render.Frame, t render.Thing) { drawPieces(f, t, shipOutline(t.Player)) }

// drawPieces lets the sides of a ship drift apart.
func drawPieces(f *render.Frame, t render.Thing, ship art.Outline) {
	hull, spent := ship[0].Points, t.Age/float64(max(c.Lifetime.Value(t.Entity), 1))
	for i, a := range hull {
		b, luck := hull[(i+1)%len(hull)], render.Noise(int(t.ID), i)
		middle := t.At.Add(a.Lerp(b, 0.5).Rotate(t.Angle).Scale(shipSize + t.Age*(0.5+luck)))
		half := b.Sub(a).Rotate(t.Angle + (luck-0.5)*t.Age*0.2).Scale(shipSize / 2)
		f.Beam([]geom.Vec{middle.Sub(half), middle.Add(half)}, false, shipColour(t.Player).Fade(1.5*(1-spent)))
	}
}

// drawShot draws a friendly shot as a dash.
func drawShot(f *render.Frame, t render.Thing) {
	colour := shipColour(t.Player)
	streak(f, t.At, wake(t, 6), 2.2, colour.Fade(0.6))
	f.Beam([]geom.Vec{t.At, t.At.Sub(t.Vel.WithLen(8))}, false, colour)
}
