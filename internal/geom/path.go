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

// NewPath returns the Catmull-Rom spline through two or more knots.
func NewPath(knots ...Vec) Path {
	p := Path{points: []Vec{knots[0]}, along: []float64{0}}
	last := len(knots) - 1
	for i := range last {
		// Each span is the Bézier curve whose handles point along the neighbours.
		a, d := knots[i], knots[i+1]
		b := a.Add(d.Sub(knots[max(i-1, 0)]).Scale(1.0 / 6))
		c := d.Sub(knots[min(i+2, last)].Sub(a).Scale(1.0 / 6))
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
