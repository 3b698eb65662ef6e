package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Guiding turns homing shots, and bounces those that can off the field's edges.
// List it before [Movement].
func Guiding() sim.System { return sim.System{Name: "guiding", Run: guideShots} }

func guideShots(w *sim.World) {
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
