package swarm

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// dice stands in for the world's random source, which the programs that the
// swarm is compared with do not have.
var dice = sim.NewComponent[xorshift]()

type xorshift uint32

const firstDice xorshift = 2463534242

// roll returns a number from lo up to lo+span.
func (x *xorshift) roll(lo, span float64) float64 {
	*x ^= *x << 13
	*x ^= *x >> 17
	*x ^= *x << 5
	return lo + geom.Mul(float64(*x)/(1<<32), span)
}

// point returns a point in the square from (lo, lo) with sides of span.
func (x *xorshift) point(lo, span float64) geom.Vec {
	return geom.V(x.roll(lo, span), x.roll(lo, span))
}

// Parts that never vary are made once, since each With allocates.
var (
	still       = c.Velocity.With(geom.Vec{})
	chaserBody  = c.Collider.With(c.ColliderData{Layer: c.LayerEnemy, Radius: chaserRadius})
	bulletBody  = c.Collider.With(c.ColliderData{Layer: c.LayerShot, Radius: bulletRadius})
	lostAtEdges = c.Edges.With(c.EdgesData{Rule: c.EdgeRemove})
)

// refill fills the swarm: chasers first, since the order decides who gets
// which random numbers.
func (s swarm) refill(w *sim.World) {
	random := dice.First(w)
	for range s.chasers - len(chasers.Rows(w)) {
		at := random.point(margin, s.inner)
		w.Spawn(c.Position.With(at), still, chaserBody, home.With(at))
	}
	// Only bullets meet the edges.
	for range s.chasers/chasersPerBullet - c.Edges.Count(w) {
		at := random.point(margin, s.inner)
		w.Spawn(c.Position.With(at), c.Velocity.With(random.point(-1, 2).WithLen(bulletSpeed)), bulletBody, lostAtEdges)
	}
}
