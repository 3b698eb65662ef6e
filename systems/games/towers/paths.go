package towers

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// paths is the shortest ways between the ends of the walls, charted once for each ground.
var paths = sim.NewComponent[pathsData]()

const mostEnds = 2 * mostWalls

type pathsData struct {
	walls   [mostWalls]wallData
	count   int
	between [mostEnds][mostEnds]float64
}

// end returns a place just beyond one of a wall's two ends, where a walker can stand and see both of its sides.
func (p *pathsData) end(i int, radius float64) geom.Vec {
	l, beyond := &p.walls[i/2], wallRadius+max(radius+4, 20)
	if i%2 == 0 {
		return l.from.Sub(l.along.Scale(beyond))
	}
	return l.from.Add(l.along.Scale(l.length + beyond))
}

// open reports whether no wall crosses the line between two points.
func (p *pathsData) open(from, to geom.Vec) bool {
	const overhang, inLine = wallRadius - 4, 1e-6
	for i := range p.count {
		l := &p.walls[i]
		here, there := from.Sub(l.from).Dot(l.along.Perp()), to.Sub(l.from).Dot(l.along.Perp())
		if math.Abs(here) < inLine && math.Abs(there) < inLine {
			if a, b := from.Sub(l.from).Dot(l.along), to.Sub(l.from).Dot(l.along); a*b < 0 {
				return false
			}
		} else if here*there < 0 {
			if cross := from.Lerp(to, here/(here-there)).Sub(l.from).Dot(l.along); cross > -overhang && cross < l.length+overhang {
				return false
			}
		}
	}
	return true
}

func (p *pathsData) stride(from, to geom.Vec) float64 {
	if p.open(from, to) {
		return to.Sub(from).Len()
	}
	return math.Inf(1)
}

// chart finds the shortest way between each pair of ends, by Floyd and Warshall's method.
func chart(walls []wallData) (p pathsData) {
	p.count = copy(p.walls[:], walls)
	ends := 2 * p.count
	for i := range ends {
		for j := range ends {
			p.between[i][j] = p.stride(p.end(i, 0), p.end(j, 0))
		}
	}
	for via := range ends {
		for i := range ends {
			for j := range ends {
				p.between[i][j] = min(p.between[i][j], p.between[i][via]+p.between[via][j])
			}
		}
	}
	return p
}

// guide leads walkers to one place. Its distances are worked out when the first of them needs them.
type guide struct {
	to    geom.Vec
	known bool
	left  [mostEnds]float64 // from each end
}

// heading returns the way that a walker should go, as a unit.
func (g *guide) heading(p *pathsData, from, to geom.Vec, radius float64) geom.Vec {
	if p == nil {
		return to.Sub(from).WithLen(1)
	}
	way := g.next(p, from, to, radius).Sub(from).WithLen(1)
	for i := range p.count { // against a wall, it follows it at full speed
		if out := from.Sub(p.walls[i].nearest(from)); out.Len2() < (wallRadius+radius+1)*(wallRadius+radius+1) && way.Dot(out) < 0 {
			return out.Perp().WithLen(1).Scale(math.Copysign(1, way.Dot(out.Perp())))
		}
	}
	return way
}

// next returns the place itself, or else the best end that can be seen.
func (g *guide) next(p *pathsData, from, to geom.Vec, radius float64) geom.Vec {
	const arrived = 2
	if p.open(from, to) {
		return to
	}
	if !g.known || g.to != to {
		g.survey(p, to)
	}
	best, least := to, math.Inf(1)
	for i := range 2 * p.count {
		if cost := p.end(i, 0).Sub(from).Len() + g.left[i]; cost < least {
			if end := p.end(i, radius); end.Sub(from).Len() > arrived && p.open(from, end) {
				best, least = end, cost
			}
		}
	}
	return best
}

func (g *guide) survey(p *pathsData, to geom.Vec) {
	g.to, g.known = to, true
	for i := range g.left {
		g.left[i] = math.Inf(1)
	}
	for last := range 2 * p.count {
		stride := p.stride(p.end(last, 0), to)
		for i := range 2 * p.count {
			g.left[i] = min(g.left[i], p.between[i][last]+stride)
		}
	}
}
