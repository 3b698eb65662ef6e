package geom

import "math"

// Field is the rectangle from the origin to (W, H) on which a game is played.
type Field struct {
	W, H  float64
	Wraps bool // opposite edges are joined
}

// Centre returns the middle of the field.
func (f Field) Centre() Vec { return Vec{f.W, f.H}.Scale(0.5) }

// Wrap brings p back onto the field through the opposite edge.
func (f Field) Wrap(p Vec) Vec { return Vec{wrap(p.X, f.W), wrap(p.Y, f.H)} }

// Clamp returns the point nearest to p that is at least inset inside every edge.
func (f Field) Clamp(p Vec, inset float64) Vec {
	return Vec{Clamp(p.X, inset, f.W-inset), Clamp(p.Y, inset, f.H-inset)}
}

// Holds reports whether p is on the field or at most margin outside it.
func (f Field) Holds(p Vec, margin float64) bool {
	return p.X >= -margin && p.X <= f.W+margin && p.Y >= -margin && p.Y <= f.H+margin
}

// Delta returns the shortest way from a to b, which may cross a joined edge.
func (f Field) Delta(a, b Vec) Vec {
	d := b.Sub(a)
	if f.Wraps {
		d.X -= Mul(f.W, math.Round(d.X/f.W))
		d.Y -= Mul(f.H, math.Round(d.Y/f.H))
	}
	return d
}

// Images appends to out each place where a circle at p shows: p itself, and on
// a field that wraps, a shifted copy for each edge and corner that it overlaps.
func (f Field) Images(out []Vec, p Vec, radius float64) []Vec {
	out = append(out, p)
	if !f.Wraps {
		return out
	}
	dx, dy := seamShift(p.X, radius, f.W), seamShift(p.Y, radius, f.H)
	if dx != 0 {
		out = append(out, Vec{p.X + dx, p.Y})
	}
	if dy != 0 {
		out = append(out, Vec{p.X, p.Y + dy})
	}
	if dx != 0 && dy != 0 {
		out = append(out, Vec{p.X + dx, p.Y + dy})
	}
	return out
}

// Rim returns the point a fraction t of the way round the field, clockwise from
// the top left corner, on a line that runs margin outside the edges.
func (f Field) Rim(t, margin float64) Vec {
	d := Mul(wrap(t, 1), Mul(2, f.W+f.H))
	switch {
	case d < f.W:
		return Vec{d, -margin}
	case d < f.W+f.H:
		return Vec{f.W + margin, d - f.W}
	case d < f.W+f.H+f.W:
		return Vec{f.W + f.H + f.W - d, f.H + margin}
	}
	return Vec{-margin, f.W + f.H + f.W + f.H - d}
}

func seamShift(x, radius, size float64) float64 {
	switch {
	case x < radius:
		return size
	case x > size-radius:
		return -size
	}
	return 0
}

func wrap(x, size float64) float64 {
	if 0 <= x && x < size {
		return x
	}
	// A tiny negative x rounds up to size itself.
	if x -= Mul(size, math.Floor(x/size)); x < size {
		return x
	}
	return 0
}
