package geom

import "slices"

// Path is a smooth curve through a list of points, measured by distance along
// it, so that whatever follows it keeps an even speed.
type Path struct {
	points []Vec
	along  []float64 // distance from the start to each of points
}

// samplesPerSpan keeps the corners of the flattened curve too slight to see.
const samplesPerSpan = 32

// NewPath returns the natural cubic spline through two or more distinct knots:
// the curve of a springy strip, whose bend never changes abruptly.
func NewPath(knots ...Vec) Path {
	p := Path{points: []Vec{knots[0]}, along: []float64{0}}
	slopes := tangents(knots)
	for i := range len(knots) - 1 {
		// Each span is a Bézier curve with its handles on the tangents.
		a, d := knots[i], knots[i+1]
		handle := d.Sub(a).Len() / 3
		b, c := a.Add(slopes[i].Scale(handle)), d.Sub(slopes[i+1].Scale(handle))
		for step := 1; step <= samplesPerSpan; step++ {
			t := Mul(float64(step), 1.0/samplesPerSpan)
			bc := b.Lerp(c, t)
			at := a.Lerp(b, t).Lerp(bc, t).Lerp(bc.Lerp(c.Lerp(d, t), t), t)
			p.along = append(p.along, p.Len()+at.Sub(p.points[len(p.points)-1]).Len())
			p.points = append(p.points, at)
		}
	}
	return p
}

// tangents solves, by relaxation, for the tangents that give both sides of each
// knot the same bend. Each pass at least halves the error.
func tangents(knots []Vec) []Vec {
	const passes = 32
	slopes := make([]Vec, len(knots))
	for range passes {
		for i := range knots {
			var sum Vec
			var weight float64
			for _, j := range [...]int{i - 1, i + 1} {
				if j >= 0 && j < len(knots) {
					chord := knots[max(i, j)].Sub(knots[min(i, j)])
					sum = sum.Add(chord.WithLen(3).Sub(slopes[j]).Scale(1 / chord.Len()))
					weight += 2 / chord.Len()
				}
			}
			slopes[i] = sum.Scale(1 / weight)
		}
	}
	return slopes
}

// Len returns the length of the curve.
func (p Path) Len() float64 { return p.along[len(p.along)-1] }

// Knot returns the distance along the curve to the knot with index i.
func (p Path) Knot(i int) float64 { return p.along[i*samplesPerSpan] }

// At returns the point a distance d along the curve, which runs straight on
// past its ends.
func (p Path) At(d float64) Vec {
	i, _ := slices.BinarySearch(p.along, d)
	i = min(max(i, 1), len(p.along)-1)
	return p.points[i-1].Lerp(p.points[i], (d-p.along[i-1])/(p.along[i]-p.along[i-1]))
}
