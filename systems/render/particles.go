package render

import (
	"math"
	"slices"

	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Particle is a passing effect. Speeds are px/s and times are ticks.
type Particle struct {
	Shape Shape
	Color ui.Color
	Life  int
	Delay int // before it appears

	At, Vel     geom.Vec
	Fall        float64 // px/s² down
	Drag        float64 // the share of its velocity that it loses each tick
	Angle, Spin float64
	Size        float64

	Ground bool // it lies under the things on the field

	Sheet ui.Sheet // for Flipbook, Decal and Sinking
	Name  string   // the sprite, or the words of a Label
	Frame int

	age int
}

// Shape draws a particle that is at a place and a share of the way through its life.
type Shape func(f *Frame, p *Particle, at geom.Vec, spent float64)

// Particles are all of a field's. The zero value has none.
type Particles struct {
	// Sparse halves the bursts.
	Sparse bool
	live   []Particle
	rand   sim.Rand
}

const mostParticles = 2500

// Between returns a random number that has nothing to do with the run's.
func (ps *Particles) Between(lo, hi float64) float64 { return ps.rand.Between(lo, hi) }

// Add starts a particle, unless there are too many.
func (ps *Particles) Add(p Particle) {
	if len(ps.live) < mostParticles {
		p.age = -p.Delay
		ps.live = append(ps.live, p)
	}
}

// Burst starts n copies of a particle in all directions, at up to a speed.
func (ps *Particles) Burst(n int, speed float64, p Particle) { ps.Spray(n, speed, 0, math.Pi, p) }

// Spray is a [Particles.Burst] that stays within spread of an angle.
func (ps *Particles) Spray(n int, speed, angle, spread float64, p Particle) {
	if ps.Sparse {
		n = (n + 1) / 2
	}
	for range n {
		one := p
		one.Vel = p.Vel.Add(geom.Polar(angle+ps.Between(-spread, spread), speed*ps.Between(0.25, 1)))
		one.Life = 1 + int(float64(p.Life)*ps.Between(0.55, 1))
		ps.Add(one)
	}
}

// Shatter breaks an outline into its own line segments. p gives their place,
// angle, velocity, colour and life, and its Size is the outline's radius.
func (ps *Particles) Shatter(o art.Outline, speed float64, p Particle) {
	for _, stroke := range o {
		for i, a := range stroke.Points {
			if stroke.Faint || i == len(stroke.Points)-1 && !stroke.Closed {
				break
			}
			b := stroke.Points[(i+1)%len(stroke.Points)]
			middle, piece := a.Lerp(b, 0.5).Rotate(p.Angle), p
			piece.Shape, piece.At = Segment, p.At.Add(middle.Scale(p.Size))
			piece.Angle, piece.Size = b.Sub(a).Angle()+p.Angle, b.Sub(a).Len()*p.Size
			piece.Vel = p.Vel.Add(middle.WithLen(speed * ps.Between(0.4, 1)))
			piece.Spin, piece.Life = ps.Between(-0.12, 0.12), int(float64(p.Life)*ps.Between(0.6, 1))
			ps.Add(piece)
		}
	}
}

// Step moves the particles on by a tick, under a push in px/s².
func (ps *Particles) Step(field geom.Field, push geom.Vec) {
	for i := range ps.live {
		p := &ps.live[i]
		if p.age++; p.age <= 0 {
			continue
		}
		if p.Drag > 0 || p.Spin != 0 { // debris, as opposed to flashes and labels
			p.Vel = p.Vel.Add(push.Scale(sim.Dt))
		}
		p.Vel = p.Vel.Scale(1 - p.Drag).Add(geom.V(0, p.Fall*sim.Dt))
		p.At, p.Angle = p.At.Add(p.Vel.Scale(sim.Dt)), p.Angle+p.Spin
		if field.Wraps && p.Name == "" {
			p.At = field.Wrap(p.At)
		}
	}
	ps.live = slices.DeleteFunc(ps.live, func(p Particle) bool { return p.age >= p.Life })
}

// Clear ends them all.
func (ps *Particles) Clear() { ps.live = ps.live[:0] }

// Len returns how many there are.
func (ps *Particles) Len() int { return len(ps.live) }

// Draw draws those on the ground, or the others. With reduced flashing, the more there are the fainter is each.
func (ps *Particles) Draw(f *Frame, ground bool) {
	const calmCrowd = 200
	if f.Calm && !ground && len(ps.live) > calmCrowd {
		f.Push()
		defer f.Pop()
		f.Tint(ui.White.Fade(calmCrowd / float64(len(ps.live))))
	}
	for i := range ps.live {
		if p := &ps.live[i]; p.Ground == ground && p.age >= 0 {
			lag := min(f.Lag, float64(p.age))
			p.Shape(f, p, p.At.Sub(p.Vel.Scale(lag*sim.Dt)), (float64(p.age)-lag)/float64(max(p.Life, 1)))
		}
	}
}
