// Package render holds the drawing systems. They read a world and never change it.
//
// [Frame.Gather] finds what is on the field and where it is between two ticks,
// and [Frame.Bodies] and [Frame.Hazards] draw each thing with the [Art] of its
// kind. [Particles] live outside the world and have their own random source.
package render

import (
	"cmp"
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Options are the player's choices about the picture.
type Options struct {
	Low      bool    // fewer effects, for slow machines
	Calm     bool    // no flashing
	Contrast bool    // a plain backdrop, and marked hazards
	Shake    float64 // from 0 to 1
}

// Frame is one picture of a world being drawn.
type Frame struct {
	*ui.Canvas
	Options
	World *sim.World
	// Lag is how far the picture is behind the world, from 0 to 1 tick. It makes
	// motion smooth on displays that are faster than the simulation.
	Lag float64

	things []Thing
	images []geom.Vec
	points []geom.Vec
}

// Thing is an entity as it appears in a frame.
type Thing struct {
	*sim.Entity
	Kind   string
	Sprite c.SpriteData
	At     geom.Vec
	Vel    geom.Vec
	Angle  float64
	Spin   float64
	Radius float64 // of its hit shape
	Age    float64 // ticks
	Player int

	hostile, friendly, played bool // it is an enemy's shot, a player's shot, or a player
}

// Art draws one kind of thing.
type Art func(f *Frame, t Thing)

// Time returns the moment that is shown, in ticks.
func (f *Frame) Time() float64 { return max(float64(f.World.Tick)-f.Lag, 0) }

// See returns how an entity appears.
func (f *Frame) See(e *sim.Entity) Thing {
	vel, rotation, collider := c.Velocity.Value(e), c.Rotation.Value(e), c.Collider.Value(e)
	lag := min(f.Lag, float64(f.World.Age(e)))
	t := Thing{
		Entity: e, Kind: c.Kind.Value(e), Sprite: c.Sprite.Value(e), Player: c.Player.Value(e),
		At: c.Position.Value(e).Sub(vel.Scale(lag * sim.Dt)), Vel: vel,
		Angle: rotation.Angle - rotation.Spin*lag, Spin: rotation.Spin, Radius: collider.Radius,
		Age: float64(f.World.Age(e)) - lag, hostile: collider.Layer == c.LayerEnemyShot, played: collider.Layer == c.LayerPlayer,
		friendly: collider.Layer == c.LayerShot,
	}
	t.Sprite.Name = cmp.Or(t.Sprite.Name, t.Kind)
	return t
}

// Gather lists the things on the field, once more for each seam that one lies
// across. They are in id order, or with byDepth from the top of the field down.
func (f *Frame) Gather(byDepth bool) {
	const beyondHitShape = 24 // as far as flames and glows reach
	f.things = f.things[:0]
	for e := range c.Kind.Each(f.World) {
		t := f.See(e)
		f.images = f.World.Field.Images(f.images[:0], t.At, t.Radius+beyondHitShape)
		for _, t.At = range f.images {
			f.things = append(f.things, t)
		}
	}
	if byDepth {
		slices.SortStableFunc(f.things, func(a, b Thing) int { return cmp.Compare(a.At.Y, b.At.Y) })
	}
}

// Bodies draws all but the hostile shots. A kind that has no art is a plain ring.
func (f *Frame) Bodies(art map[string]Art) { f.draw(art, false) }

// Hazards draws the hostile shots. It comes last, so that nothing hides one.
func (f *Frame) Hazards(art map[string]Art) { f.draw(art, true) }

func (f *Frame) draw(art map[string]Art, hostile bool) {
	strength := f.shotStrength()
	for _, t := range f.things {
		switch draw := art[t.Kind]; {
		case t.hostile != hostile:
		case draw == nil:
			f.Ring(t.At, max(t.Radius, 4), 2, ui.Red)
		case t.friendly && strength < 1:
			f.Push()
			f.Tint(ui.White.Fade(strength))
			draw(f, t)
			f.Pop()
		default:
			draw(f, t)
		}
	}
}

// shotStrength dims the players' shots, with reduced flashing, when there are so many that their stream flickers.
func (f *Frame) shotStrength() float64 {
	const calmCrowd, faintest = 30, 0.1
	if !f.Calm {
		return 1
	}
	shots := 0.0
	for i := range f.things {
		if f.things[i].friendly {
			shots++
		}
	}
	return max(calmCrowd/max(shots, calmCrowd), faintest)
}

// acrossSeams draws something that reaches far from a point: once, and on a field
// that wraps, again wherever it may come back in.
func (f *Frame) acrossSeams(at geom.Vec, reach float64, draw func(at geom.Vec)) {
	field := f.World.Field
	for i := range 9 {
		image := at.Add(geom.V(float64(i%3-1)*field.W, float64(i/3-1)*field.H))
		if image == at || field.Wraps && field.Holds(image, reach) {
			draw(image)
		}
	}
}

// Flash returns the colour in which to draw a sprite: bright just after a hit.
func (f *Frame) Flash(t Thing) ui.Color {
	if hit := c.Health.Value(t.Entity).Last.Tick; hit == 0 || f.World.Tick-hit > 3 {
		return ui.White
	}
	if f.Calm {
		return ui.White.Times(1.4)
	}
	return ui.White.Times(6)
}

// Pulse rises and falls between 0 and 1, once in so many ticks. With reduced
// flashing, a fast one stands still.
func (f *Frame) Pulse(ticks float64) float64 {
	if f.Calm && ticks < sim.Second/2 {
		return 0.5
	}
	return 0.5 + 0.5*math.Sin(f.Time()/ticks*geom.Turn)
}

// Noise returns a number from 0 to 1 that depends on nothing but its arguments.
// With it, stars and tiles need no state.
func Noise(a, b int) float64 {
	var h sim.Hash
	h.Int(a)
	h.Int(b)
	return float64(h>>11) / (1 << 53)
}
