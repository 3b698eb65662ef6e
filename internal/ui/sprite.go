package ui

import (
	"cmp"
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// ArtPixel is the logical pixels in each pixel of a sprite.
const ArtPixel = 2

// Sheet names a folder of sprites.
type Sheet string

// Pose is how to draw a sprite. Only At is needed.
type Pose struct {
	At    geom.Vec // of its centre
	Angle float64
	Scale geom.Vec // zero for 1, 1; a negative X mirrors it
	Color Color    // multiplies it; zero for none

	Frame int     // a variant, wrapped to the number that there are
	Age   float64 // in ticks; it moves an animation on from Frame

	// Sunk is the share of its height that is under the ground: the sprite is
	// lowered by that much, and cut off where its foot was.
	Sunk float64
}

// Sprite draws a sprite. It panics if there is none of that name.
func (c *Canvas) Sprite(sheet Sheet, name string, p Pose) {
	s := c.sprite(sheet, name)
	frame := p.Frame
	if p.Age > 0 {
		frame = s.Order[(frame+int(p.Age*float64(s.FPS)/sim.Second))%len(s.Order)]
	}
	from := s.frames[frame%len(s.frames)]
	scale, colour := cmp.Or(p.Scale, geom.V(1, 1)).Scale(ArtPixel*c.scale), cmp.Or(p.Color, White)
	sin, cos := math.Sincos(p.Angle)
	right, down := c.along(geom.V(cos, sin)).Scale(scale.X*float64(from.Dx())), c.along(geom.V(-sin, cos)).Scale(scale.Y)

	height := from.Dy()
	sunk := int(geom.Clamp(p.Sunk, 0, 1) * float64(height))
	from.Max.Y -= sunk
	corner := c.device(p.At).Sub(right.Scale(0.5)).Add(down.Scale(float64(sunk) - float64(height)/2))
	c.stamp(from, corner, right, down.Scale(float64(from.Dy())), colour, colour)
}

// Frames returns how many frames a sprite has.
func (c *Canvas) Frames(sheet Sheet, name string) int { return len(c.sprite(sheet, name).frames) }

// Size returns a sprite's size in logical pixels.
func (c *Canvas) Size(sheet Sheet, name string) geom.Vec {
	size := c.sprite(sheet, name).frames[0].Size()
	return geom.V(float64(size.X), float64(size.Y)).Scale(ArtPixel)
}

func (c *Canvas) sprite(sheet Sheet, name string) *packed {
	s := c.atlas.sprites[spriteName{sheet, name}]
	if s == nil {
		panic("ui: there is no sprite " + string(sheet) + "/" + name)
	}
	return s
}
