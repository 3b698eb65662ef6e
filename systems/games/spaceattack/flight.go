package spaceattack

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

var flier = sim.NewComponent[flierData]()

// flierData is an enemy's flight: a state machine, in place of a script.
type flierData struct {
	breed  breedID
	slot   slot
	figure figure
	phase  phase
	course

	armed   bool // it fires on its way down
	escorts int  // how many it set out with
	escort  bool

	stock  int     // what is left of its breed's
	facing float64 // while it is aiming
}

type phase uint8

const (
	entering   phase = iota // on a course
	diving                  // on a course
	parading                // on a course, in a bonus stage
	homing                  // making for its slot
	resting                 // in it
	beaming                 // hanging over its beam
	aiming                  // holding still for a shot
	reentering              // about to come back from the top
	leaving                 // about to leave the world
)

func (f *flierData) onCourse() bool { return f.phase <= parading }

func (t *tuning) newFlier(w *sim.World, f flierData, extra ...sim.Part) *sim.Entity {
	at, p, gun := f.after(0), t.paceOf(w.Wave), t.enemyGun
	gun.Reload, gun.Shot.Speed = int(p.reload), p.shotSpeed
	b := &t.breeds[f.breed]
	f.stock = b.stock
	return archetypes.Enemy(w, b.EnemySpec,
		archetypes.ThingSpec{At: at, Rotation: c.RotationData{Angle: f.after(1).Sub(at).Angle()}},
		slices.Concat(b.parts, extra, []sim.Part{flier.With(f), c.Weapon.With(gun), c.Cooldown.With(0)})...)
}

// steerFliers gives each enemy the velocity that takes it to its next point, turns it
// that way, and sets what it is worth and whether it fires.
func (t *tuning) steerFliers(w *sim.World) {
	const (
		turnRate        = 0.22     // radians a tick
		highest, lowest = 130, 385 // the heights between which it fires
	)
	for e, f := range flier.Each(w) {
		pos, vel, rotation := c.Position.Of(e), c.Velocity.Of(e), c.Rotation.Of(e)
		if f.onCourse() && f.along >= routes[f.route].Len() {
			t.endCourse(w, e, f)
		}
		*vel = f.advance(w.Tick, *pos).Sub(*pos).Scale(sim.Second)

		heading := vel.Angle()
		switch f.phase {
		case resting:
			heading = geom.Up
		case beaming:
			heading = geom.Down
		case aiming:
			heading = f.facing
		default:
		}
		rotation.Spin = geom.TurnToward(rotation.Angle, heading, turnRate)

		c.Weapon.Of(e).Trigger = f.armed && vel.Y > 0 && pos.Y > highest && pos.Y < lowest && field.Holds(*pos, 0)
		*c.Bounty.Of(e) = t.worth(f)
	}
}

func (t *tuning) endCourse(w *sim.World, e *sim.Entity, f *flierData) {
	f.phase, f.armed = routes[f.route].then, false
	switch f.phase {
	case reentering:
		*c.Position.Of(e), f.phase = geom.V(f.figure.place(f.slot, w.Tick).X, -30), homing
		c.Rotation.Of(e).Angle = geom.Down
	case beaming:
		t.openBeam(w, e)
	case leaving:
		w.Remove(e)
	default:
	}
}

// advance returns where a flier that is at pos should be after this tick.
func (f *flierData) advance(tick int, pos geom.Vec) geom.Vec {
	step := geom.Mul(f.speed, sim.Dt)
	switch {
	case f.onCourse():
		f.along += step
		return f.after(0)
	case f.phase == resting:
		return f.figure.place(f.slot, tick)
	case f.phase == homing:
		way := f.figure.place(f.slot, tick).Sub(pos)
		if way.Len() <= step {
			f.phase, f.escorts, f.escort = resting, 0, false
		}
		return pos.Add(way.Limit(step))
	}
	return pos
}

func (t *tuning) worth(f *flierData) int {
	b := &t.breeds[f.breed]
	switch {
	case f.phase == resting:
		return b.resting
	case f.phase == parading:
		return b.parading
	case f.escorts > 0 && f.phase == diving:
		return b.escorted[f.escorts-1]
	}
	return b.Points
}
