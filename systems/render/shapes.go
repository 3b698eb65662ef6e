package render

import (
	"cmp"
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// Spark is a streak of light along its way, Size wide.
func Spark(f *Frame, p *Particle, at geom.Vec, spent float64) {
	tail := at.Sub(p.Vel.Scale(0.035)).Sub(p.Vel.WithLen(1))
	f.Line(tail, at, p.Size, p.Color.Mix(ui.White, 0.6-spent).Fade(1.4*(1-spent)).Light())
}

// Ember is a [Spark] in a glow.
func Ember(f *Frame, p *Particle, at geom.Vec, spent float64) {
	if !f.Low {
		f.Glow(at, 5*p.Size, p.Color.Fade(0.6*(1-spent)))
	}
	Spark(f, p, at, spent)
}

// Chip is a square that shrinks a whole art pixel at a time, for the pixel games.
func Chip(f *Frame, p *Particle, at geom.Vec, spent float64) {
	side := ui.ArtPixel * math.Ceil(p.Size*(1-spent)/ui.ArtPixel)
	f.Fill(ui.Around(at, side, side), p.Color.Fade(3*(1-spent)))
}

// Flare is a brief glow, Size in radius.
func Flare(f *Frame, p *Particle, at geom.Vec, spent float64) {
	strength := (1 - spent) * (1 - spent)
	if f.Calm {
		strength *= 0.3
	}
	f.acrossSeams(at, p.Size/2, func(at geom.Vec) { f.Glow(at, p.Size, p.Color.Fade(strength)) })
}

// Ripple is a ring that spreads to Size, or with a negative Size closes in from it.
func Ripple(f *Frame, p *Particle, at geom.Vec, spent float64) {
	left := 1 - spent
	radius, strength := p.Size*(1-left*left), left
	if p.Size < 0 {
		radius, strength = -p.Size*left, spent
	}
	f.acrossSeams(at, radius, func(at geom.Vec) { f.Ring(at, radius, 1+2*strength, p.Color.Fade(strength*0.8).Light()) })
}

// Segment is a tumbling line, Size long.
func Segment(f *Frame, p *Particle, at geom.Vec, spent float64) {
	half := geom.Polar(p.Angle, p.Size/2*(1-0.5*spent))
	f.Beam([]geom.Vec{at.Sub(half), at.Add(half)}, false, p.Color.Fade(0.85*(1-spent)))
}

// Flipbook plays a sprite's frames once. A Size scales it.
func Flipbook(f *Frame, p *Particle, at geom.Vec, spent float64) {
	frame := int(spent * float64(f.Frames(p.Sheet, p.Name)))
	f.Sprite(p.Sheet, p.Name, ui.Pose{At: at, Angle: p.Angle, Frame: frame, Color: p.Color, Scale: geom.V(p.Size, p.Size)})
}

// Decal is one frame of a sprite, which fades in the second half of its life.
func Decal(f *Frame, p *Particle, at geom.Vec, spent float64) {
	f.Sprite(p.Sheet, p.Name, ui.Pose{At: at, Angle: p.Angle, Frame: p.Frame, Color: cmp.Or(p.Color, ui.White).Fade(2 * (1 - spent))})
}

// Sinking is a sprite that shudders down into the ground.
func Sinking(f *Frame, p *Particle, at geom.Vec, spent float64) {
	at.X += 2 * math.Sin(spent*40)
	f.Sprite(p.Sheet, p.Name, ui.Pose{At: at, Frame: p.Frame, Color: p.Color, Sunk: spent * spent})
}

// Label is a few words, Size high, that are kept on the field.
func Label(f *Frame, p *Particle, at geom.Vec, spent float64) {
	half := ui.Width(p.Name, p.Size)/2 + 4
	at = geom.V(geom.Clamp(at.X, half, f.World.Field.W-half), geom.Clamp(at.Y, p.Size, f.World.Field.H-p.Size))
	f.Text(p.Name, at, p.Size, ui.Middle, p.Color.Fade(3*(1-spent)))
}

// Bolt is lightning along Angle, Size long. Frame picks its kinks.
func Bolt(f *Frame, p *Particle, at geom.Vec, spent float64) {
	var points [8]geom.Vec
	way := geom.Polar(p.Angle, p.Size)
	f.acrossSeams(at, p.Size, func(at geom.Vec) {
		for i := range points {
			along := float64(i) / float64(len(points)-1)
			kink := (Noise(p.Frame+int(spent*2), i) - 0.5) * 0.3 * math.Sin(along*math.Pi)
			points[i] = at.Add(way.Scale(along)).Add(way.Perp().Scale(kink))
		}
		f.Beam(points[:], false, p.Color.Fade(1.6*(1-spent)))
	})
}

// Ray is a beam along Angle, Size long, that starts Frame wide on either side and thins.
func Ray(f *Frame, p *Particle, at geom.Vec, spent float64) {
	width := 2 * float64(p.Frame) * (1 - spent*spent)
	f.acrossSeams(at, p.Size, func(at geom.Vec) {
		end := at.Add(geom.Polar(p.Angle, p.Size))
		f.Halo([]geom.Vec{at, end}, false, width*1.3+4, p.Color.Fade(1-spent))
		f.Line(at, end, width, p.Color.Fade(1-spent))
		if !f.Calm {
			f.Line(at, end, width*0.45, ui.White.Fade(1.5*(1-spent)))
		}
	})
}
