package systems

import (
	"github.com/yohamta/donburi/filter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Forces applies each body's own thrust and damping, and every world force that
// it does not ignore, to its velocity.
func Forces() sim.System { return sim.System{Name: "forces", Run: applyForces} }

type body struct {
	*c.BodyData
	vel *geom.Vec
}

var bodies = sim.NewView(filter.Contains(c.Body, c.Velocity), func(e *sim.Entity) body {
	return body{c.Body.Of(e), c.Velocity.Of(e)}
})

func applyForces(w *sim.World) {
	for _, body := range bodies.Rows(w) {
		push, keep := NetForce(w, body.Ignores)
		push = push.Add(body.Thrust).Scale(sim.Dt)
		if body.Damping > 0 {
			keep *= body.Damping
		}
		vel := body.vel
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
