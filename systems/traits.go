package systems

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// NearestEnemy returns the enemy nearest to a point, of those within reach that
// are worth shooting and not in skip, and the shortest way to it; or nil.
func NearestEnemy(w *sim.World, from geom.Vec, reach float64, skip ...sim.ID) (nearest *sim.Entity, way geom.Vec) {
	least := reach * reach
	for _, row := range enemies.Rows(w) {
		d := w.Field.Delta(from, *row.pos)
		if d.Len2() < least && row.exposed(w) && !Shielded(w, row.entity) && !slices.Contains(skip, row.entity.ID) {
			nearest, way, least = row.entity, d, d.Len2()
		}
	}
	return nearest, way
}

type enemy struct {
	entity   *sim.Entity
	pos      *geom.Vec
	collider *c.ColliderData
}

var enemies = sim.NewView(func(e *sim.Entity) enemy {
	return enemy{e, c.Position.Of(e), c.Collider.Of(e)}
}, c.Bounty, c.Position, c.Collider)

// exposed reports whether a weapon that needs no aim may take it for a target.
func (e enemy) exposed(w *sim.World) bool {
	return e.collider.Layer != c.LayerNone && *c.Bounty.Of(e.entity) > 0 && !Dead(e.entity) && w.Field.Holds(*e.pos, 0)
}

// Blast hurts every enemy that a circle touches, but for those in skip. The
// credit goes to the player who owns by.
func Blast(w *sim.World, by *sim.Entity, at geom.Vec, radius float64, damage int, skip ...sim.ID) {
	event := c.EventAt(c.EventBlast, by)
	event.At, event.Value = at, int(radius)
	w.Emit(event)
	for _, row := range enemies.Rows(w) {
		reach := radius + row.collider.Radius
		if w.Field.Delta(at, *row.pos).Len2() <= reach*reach && row.exposed(w) && !slices.Contains(skip, row.entity.ID) {
			Hurt(w, row.entity, by, damage)
		}
	}
}

// Lightning leaps from a point to the nearest enemy within reach, and on from
// there, never to the same one twice nor to one in skip. It returns how many it
// hurt, at most leaps. The credit goes to the player who owns by.
func Lightning(w *sim.World, by *sim.Entity, from geom.Vec, reach float64, leaps, damage int, skip ...sim.ID) int {
	struck := append(make([]sim.ID, 0, 16), skip...)
	for leap := range leaps {
		target, way := NearestEnemy(w, from, reach, struck...)
		if target == nil {
			return leap
		}
		event := c.EventAt(c.EventZap, by)
		event.At, event.Vel, event.Value = from, way, leap
		w.Emit(event)
		Hurt(w, target, by, damage)
		from, struck = *c.Position.Of(target), append(struck, target.ID)
	}
	return leaps
}

// Guiding turns homing shots, and bounces those that can off the field's edges.
// List it before [Movement].
//
//go:noinline
func Guiding() sim.System {
	return sim.System{Name: "guiding", Run: func(w *sim.World) {
		for shot, traits := range c.Traits.Each(w) {
			at, vel := *c.Position.Of(shot), *c.Velocity.Of(shot)
			if traits.Homing > 0 {
				if target, way := NearestEnemy(w, at, traits.Reach, traits.Struck[:]...); target != nil {
					vel = vel.Rotate(geom.TurnToward(vel.Angle(), way.Angle(), traits.Homing))
					redirect(shot, vel)
				}
			}
			if next := at.Add(vel.Scale(sim.Dt)); traits.Bounces > 0 && w.Field.Holds(at, 0) && !w.Field.Holds(next, 0) {
				inside := w.Field.Clamp(next, 0)
				if inside.X != next.X {
					vel.X = -vel.X
				}
				if inside.Y != next.Y {
					vel.Y = -vel.Y
				}
				traits.Bounces--
				redirect(shot, vel)
				w.Emit(c.EventAt(c.EventRicochet, shot))
			}
		}
	}}
}

func redirect(shot *sim.Entity, vel geom.Vec) {
	*c.Velocity.Of(shot), c.Rotation.Of(shot).Angle = vel, vel.Angle()
}

// applyTraits follows a shot's hit, and reports whether the shot flies on.
func applyTraits(w *sim.World, shot, target *sim.Entity, traits *c.TraitsData) bool {
	copy(traits.Struck[1:], traits.Struck[:])
	traits.Struck[0] = target.ID
	at, splash := *c.Position.Of(shot), max(traits.Splash, 1)
	if traits.Blast > 0 {
		Blast(w, shot, at, traits.Blast, splash, target.ID)
	}
	Lightning(w, shot, *c.Position.Of(target), traits.Reach, traits.Chain, splash, target.ID)
	if traits.Pierce > 0 {
		traits.Pierce--
		return true
	}
	if traits.Ricochet == 0 {
		return false
	}
	traits.Ricochet--
	vel := c.Velocity.Of(shot).Scale(-1)
	if next, way := NearestEnemy(w, at, traits.Reach, traits.Struck[:]...); next != nil && way != (geom.Vec{}) {
		flight := way.Len() / max(vel.Len(), 1)
		vel = way.Add(c.Velocity.Of(next).Scale(flight)).WithLen(vel.Len())
	}
	redirect(shot, vel)
	w.Emit(c.EventAt(c.EventRicochet, shot))
	return true
}
