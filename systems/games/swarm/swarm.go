// Package swarm is the workload that measures the simulation's speed: chasers
// circle their homes while a tenth as many bullets fly through them, and what
// dies is replaced. docs/swarm/SPEC.md defines it.
//
// It is a game like the others, though nobody plays it. Only steering and
// respawning are its own, so its time is that of the world, movement and
// collision on which the real games run. The dead are removed and their
// successors spawned; as in every game, the world reuses their storage.
package swarm

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// ID is the game's name.
const ID = "swarm"

// The fewest and the most chasers in a swarm. The fewest make one bullet.
const (
	MinSize = chasersPerBullet
	MaxSize = 1_000_000
)

const (
	chasersPerBullet = 10
	spacing          = 40 // the side of the square that each chaser has to itself, on average
	margin           = 64 // nothing is born this near an edge, so no orbit leaves the field
	orbitRadius      = 50

	chaserRadius, chaserSpeed = 8, 60
	bulletRadius, bulletSpeed = 2, 300
)

// swarm is the configuration of one size of swarm.
type swarm struct {
	chasers int
	inner   float64 // the side of the square in which things are born
}

// start begins a swarm of n chasers. Its score is the number of hits.
func start(n int) *sim.Run {
	s := swarm{chasers: n, inner: geom.Mul(spacing, math.Sqrt(float64(n)))}
	side := s.inner + 2*margin
	return sim.Start(sim.Game{
		ID: ID, Rules: 1, Field: geom.Field{W: side, H: side},
		Setup: s.setup, Systems: s.systems, Facts: c.Facts,
		Bot: func(*sim.World, int) sim.Buttons { return 0 },
	}, sim.Options{Players: 1, Wave: 1})
}

func (s swarm) setup(w *sim.World) {
	w.Spawn(orbit.With(geom.V(orbitRadius, 0)), dice.With(firstDice))
}

func (s swarm) systems() []sim.System {
	return []sim.System{
		{Name: "steering", Run: steer},
		systems.Movement(),
		systems.Collision(systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: destroyBoth}),
		{Name: "respawning", Start: s.refill, Run: s.refill},
	}
}

// destroyBoth counts every pair, even if one of the two has already been hit.
func destroyBoth(w *sim.World, bullet, chaser *sim.Entity) {
	w.AddScore(1)
	w.Remove(bullet)
	w.Remove(chaser)
}
