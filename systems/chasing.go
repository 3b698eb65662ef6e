package systems

import (
	"github.com/yohamta/donburi/filter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Chasing heads each chaser at the nearest avatar, bent aside by its crowd.
// With nobody on the field, chasers stand still.
func Chasing() sim.System { return sim.System{Name: "chasing", Run: steerChasers} }

type chaser struct {
	*c.ChaseData
	pos, vel *geom.Vec
	rotation *c.RotationData
}

var chasers = sim.NewView(filter.Contains(c.Chase, c.Position, c.Velocity, c.Rotation), func(e *sim.Entity) chaser {
	return chaser{c.Chase.Of(e), c.Position.Of(e), c.Velocity.Of(e), c.Rotation.Of(e)}
})

func steerChasers(w *sim.World) {
	const turnRate = 0.15
	// A crowd pulls less than the target does, so a chaser always gains ground. But
	// hundreds would then heap up on an invincible player, each touching all the others.
	crowdPull := 0.95
	if w.Options.Invincible {
		crowdPull = 2
	}
	rows := chasers.Rows(w)
	for _, ch := range rows {
		*ch.vel, ch.rotation.Spin = geom.Vec{}, 0
		if target, way := NearestAvatar(w, *ch.pos); target != nil {
			*ch.vel = way.WithLen(1).Add(ch.Crowd.Limit(crowdPull)).WithLen(ch.Speed)
		}
		ch.Crowd = geom.Vec{}
	}
	if c.Pilot.Count(w) == 0 {
		return
	}
	// An angle is a long chain of divisions, which overlap better in a loop of their own.
	for _, ch := range rows {
		ch.rotation.Spin = geom.TurnToward(ch.rotation.Angle, ch.vel.Angle(), turnRate)
	}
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
