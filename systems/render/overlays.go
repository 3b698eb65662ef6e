package render

import (
	"cmp"
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
)

var layerColours = map[c.Layer]ui.Color{
	c.LayerPlayer: ui.RGB(0x00e0ff), c.LayerShot: ui.RGB(0x00e0ff),
	c.LayerEnemy: ui.RGB(0xff30c0), c.LayerTerrain: ui.White, c.LayerEnemyShot: ui.RGB(0xffff00),
}

// HitShapes draws every collider.
func (f *Frame) HitShapes() {
	for _, t := range f.things {
		if collider := c.Collider.Of(t.Entity); collider != nil {
			f.circles(t, 0, 1, cmp.Or(layerColours[collider.Layer], ui.Green))
		}
	}
}

// Marks rings the players and all that can hurt them, for high contrast. An enemy's ring is
// close, since they come in crowds, and broken, so that it is not known by its colour alone.
func (f *Frame) Marks() {
	for _, t := range f.things {
		switch layer := c.Collider.Value(t.Entity).Layer; {
		case layer == c.LayerPlayer, layer == c.LayerEnemyShot:
			f.circles(t, t.Radius+3, 4, ui.Black)
			f.circles(t, t.Radius+3, 2, layerColours[layer])
		case layer == c.LayerEnemy, layer == c.LayerTerrain && c.Health.Has(t.Entity): // a rock, and not a wall
			const arcs = 4
			f.Ring(t.At, t.Radius+4, 4, ui.Black)
			for i := range arcs {
				f.Arc(t.At, t.Radius+4, (float64(i)+0.15)*geom.Turn/arcs, 0.7*geom.Turn/arcs, 2, layerColours[layer].Mix(ui.White, 0.5))
			}
		}
	}
}

func (f *Frame) circles(t Thing, margin, width float64, colour ui.Color) {
	twin := geom.V(c.Collider.Of(t.Entity).Twin, 0)
	f.Ring(t.At.Add(twin), t.Radius+margin, width, colour)
	if twin.X > 0 {
		f.Ring(t.At.Sub(twin), t.Radius+margin, width, colour)
	}
}

// Bubble draws a thing's shield, if it has one up. It thins as it runs out.
func (f *Frame) Bubble(t Thing, radius float64, colour ui.Color) {
	if !systems.Shielded(f.World, t.Entity) || f.World.Tick == 0 {
		return
	}
	strength := 0.35
	if left := c.Shield.Of(t.Entity).Until - f.World.Tick; left >= 0 {
		strength = geom.Ramp(0.3, 1, float64(left)/40) * (0.75 + 0.25*f.Pulse(16))
	}
	f.Disc(t.At, radius, colour.Fade(0.14*strength).Light())
	f.Ring(t.At, radius, 1, colour.Fade(0.5*strength))
	for i := range 3 {
		f.Arc(t.At, radius, f.Time()*0.07+float64(i)*geom.Turn/3, 1.1, 2.4, colour.Mix(ui.White, 0.4).Fade(strength))
	}
}

// Clearance returns how far a part of the field is from the nearest player or
// hostile shot that [Frame.Gather] found.
func (f *Frame) Clearance(r ui.Rect) float64 {
	least := math.Inf(1)
	for _, t := range f.things {
		if t.hostile || t.played {
			nearest := geom.V(geom.Clamp(t.At.X, r.X, r.Right()), geom.Clamp(t.At.Y, r.Y, r.Bottom()))
			least = min(least, t.At.Sub(nearest).Len()-t.Radius)
		}
	}
	return least
}

// Spotlight rings each player at a distance, so that the eye finds them.
func (f *Frame) Spotlight(distance float64, colour ui.Color) {
	for _, t := range f.things {
		if t.played {
			f.Ring(t.At, t.Radius+distance, 7, ui.Black.Fade(0.5*float64(colour.A)))
			f.Ring(t.At, t.Radius+distance, 3, colour)
		}
	}
}
