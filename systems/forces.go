package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Forces applies each body's own thrust and damping, and every world force that
// it does not ignore, to its velocity.
//
//go:noinline
func Forces() sim.System {
	return sim.System{Name: "forces", Run: func(w *sim.World) {
		for e, body := range c.Body.Each(w) {
			push, keep := NetForce(w, body.Ignores)
			push = push.Add(body.Thrust).Scale(sim.Dt)
			if body.Damping > 0 {
				keep *= body.Damping
			}
			vel := c.Velocity.Of(e)
			if body.DriftCap > 0 {
				drift := body.Drift.Add(push).Scale(keep).Limit(body.DriftCap)
				*vel, body.Drift = vel.Add(drift.Sub(body.Drift)), drift
				continue
			}
			*vel = vel.Add(push).Scale(keep)
			if body.TopSpeed > 0 {
				*vel = vel.Limit(body.TopSpeed)
			}
		}
	}}
}

// NetForce sums the world's forces, less the ignored types: an acceleration in
// px/s², and the share of a velocity that is kept each tick.
func NetForce(w *sim.World, ignored c.ForceType) (push geom.Vec, keep float64) {
	keep = 1
	for _, force := range c.Force.Each(w) {
		switch {
		case force.Type&ignored != 0:
		case force.Type == c.Damping:
			keep *= force.Factor
		default:
			push = push.Add(force.Push)
		}
	}
	return push, keep
}
