package swarm

import (
	"github.com/yohamta/donburi/filter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// home marks a chaser, and is where it was born.
var home = sim.NewComponent[geom.Vec]()

// orbit is the way from every chaser's home to its target.
var orbit = sim.NewComponent[geom.Vec]()

// The orbit's turn in a tick, as fractions that every language rounds alike.
const turnCos, turnSin = 2499.0 / 2501, 100.0 / 2501

type chaser struct{ home, pos, vel *geom.Vec }

var chasers = sim.NewView(filter.Contains(home, c.Position, c.Velocity), func(e *sim.Entity) chaser {
	return chaser{home.Of(e), c.Position.Of(e), c.Velocity.Of(e)}
})

// steer turns the orbit, and heads each chaser at its target.
func steer(w *sim.World) {
	turning := orbit.First(w)
	offset := turning.Scale(turnCos).Add(turning.Perp().Scale(turnSin))
	*turning = offset
	for _, ch := range chasers.Rows(w) {
		*ch.vel = ch.home.Add(offset).Sub(*ch.pos).WithLen(chaserSpeed)
	}
}
