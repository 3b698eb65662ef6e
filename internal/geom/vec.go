// Package geom is plane geometry that gives the same bits on every machine.
//
// On arm64 and GOAMD64=v3 the compiler fuses a*b+c into one instruction that
// rounds once instead of twice, and runs drift apart within seconds. An explicit
// float64 conversion forbids that, so every product here is wrapped in one.
// Simulation code multiplies through [Vec] methods or [Mul], and takes its
// trigonometry from here, since package math's differs between machines.
//
// y points down. Angles are radians; 0 points right and they grow clockwise.
package geom

import "math"

// Vec is a point or a displacement.
type Vec struct{ X, Y float64 }

// V is shorthand for Vec{x, y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the vector with the given angle and length.
func Polar(angle, length float64) Vec { return Vec{Cos(angle), Sin(angle)}.Scale(length) }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{Mul(v.X, k), Mul(v.Y, k)} }

// Dot returns the dot product of v and u.
func (v Vec) Dot(u Vec) float64 { return Mul(v.X, u.X) + Mul(v.Y, u.Y) }

// Len2 returns the square of v's length, which is enough to compare distances.
func (v Vec) Len2() float64 { return v.Dot(v) }

// Len returns v's length.
func (v Vec) Len() float64 { return math.Sqrt(v.Len2()) }

// Angle returns v's direction, and 0 for the zero vector.
func (v Vec) Angle() float64 { return atan2(v.Y, v.X) }

// WithLen returns v stretched to the given length. The zero vector stays zero.
func (v Vec) WithLen(length float64) Vec {
	if l := v.Len(); l > 0 {
		return v.Scale(length / l)
	}
	return Vec{}
}

// Limit returns v, shortened if it is longer than length.
func (v Vec) Limit(length float64) Vec {
	if v.Len2() > length*length {
		return v.WithLen(length)
	}
	return v
}

// Perp returns v turned a quarter turn clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Rotate returns v turned clockwise by angle.
func (v Vec) Rotate(angle float64) Vec { return v.Scale(Cos(angle)).Add(v.Perp().Scale(Sin(angle))) }

// Lerp returns the point a fraction t of the way from v to u.
func (v Vec) Lerp(u Vec, t float64) Vec { return v.Add(u.Sub(v).Scale(t)) }

// Closest returns how near the origin a point comes on its way from v to v+step.
func (v Vec) Closest(step Vec) Vec {
	if l2 := step.Len2(); l2 > 0 {
		return v.Add(step.Scale(Clamp(-v.Dot(step)/l2, 0, 1)))
	}
	return v
}

// Mul returns a*b, rounded before it can take part in a sum.
func Mul(a, b float64) float64 { return float64(a * b) }

// Clamp returns the value from lo to hi that is nearest to x.
func Clamp(x, lo, hi float64) float64 {
	switch {
	case x < lo:
		return lo
	case x > hi:
		return hi
	}
	return x
}

// Ramp goes in a straight line from a at t=0 to b at t=1, and is level outside.
func Ramp(a, b, t float64) float64 { return a + Mul(b-a, Clamp(t, 0, 1)) }

// Ease goes from 0 at t=0 to 1 at t=1, starting and stopping gently.
func Ease(t float64) float64 {
	t = Clamp(t, 0, 1)
	return Mul(t*t, 3-Mul(2, t))
}
