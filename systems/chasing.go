package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Chasing heads each chaser at the nearest avatar, bent aside by its crowd.
// With nobody on the field, chasers stand still.
//
//go:noinline
func Chasing() sim.System {
	const turnRate = 0.15
	return sim.System{Name: "chasing", Run: func(w *sim.World) {
		// A crowd pulls less than the quarry does, so a chaser always gains ground. But
		// hundreds would then heap up on an invincible player, each touching all the others.
		crowdPull := 0.95
		if w.Options.Invincible {
			crowdPull = 2
		}
		for e, chase := range c.Chase.Each(w) {
			vel, rotation := c.Velocity.Of(e), c.Rotation.Of(e)
			*vel, rotation.Spin = geom.Vec{}, 0
			if quarry, way := NearestAvatar(w, *c.Position.Of(e)); quarry != nil {
				*vel = way.WithLen(1).Add(chase.Crowd.Limit(crowdPull)).WithLen(chase.Speed)
				rotation.Spin = geom.TurnToward(rotation.Angle, vel.Angle(), turnRate)
			}
			chase.Crowd = geom.Vec{}
		}
	}}
}

// Jostle is the contact of two enemies. Those that chase steer apart, the harder
// the more they overlap.
func Jostle(w *sim.World, a, b *sim.Entity) {
	const stiffness = 4
	gap := w.Field.Delta(*c.Position.Of(a), *c.Position.Of(b))
	if gap == (geom.Vec{}) {
		gap.X = 1
	}
	overlap := 1 - gap.Len()/(c.Collider.Of(a).Radius+c.Collider.Of(b).Radius)
	push := gap.WithLen(overlap * stiffness)
	if chase := c.Chase.Of(a); chase != nil {
		chase.Crowd = chase.Crowd.Sub(push)
	}
	if chase := c.Chase.Of(b); chase != nil {
		chase.Crowd = chase.Crowd.Add(push)
	}
}
