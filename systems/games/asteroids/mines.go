package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type mineRules struct {
	drift         float64 // its speed while asleep
	sense         float64 // how near a ship wakes it
	wake          int     // from then until it moves
	thrust, speed float64
}

// Mine marks a mine, and is the tick on which it woke, or 0.
var Mine = sim.NewComponent[int]()

func (t *campaign) spawnMine(w *sim.World, _ enemyID) *sim.Entity {
	at := t.edgeSpot(w)
	return t.newMine(w, at, field.Centre().Sub(at).Angle()+w.Rand.Between(-0.5, 0.5))
}

func (t *campaign) newMine(w *sim.World, at geom.Vec, heading float64) *sim.Entity {
	r := t.mines
	return archetypes.Enemy(w, t.enemies[mine].EnemySpec, archetypes.ThingSpec{At: at, Vel: geom.Polar(heading, r.drift), Rotation: c.RotationData{Spin: 0.01}, Edges: wrap},
		Mine.With(0), c.Body.With(c.BodyData{TopSpeed: r.speed}))
}

// steerMines wakes the mines that a ship comes near, and flies them at it. They
// have inertia, so one that is sidestepped sails past.
func (t *campaign) steerMines(w *sim.World) {
	r := t.mines
	for e, woke := range Mine.Each(w) {
		body := c.Body.Of(e)
		haste := t.version.haste(w, e)
		body.Thrust, body.TopSpeed = geom.Vec{}, r.speed*haste
		switch ship, way := systems.NearestAvatar(w, *c.Position.Of(e)); {
		case ship == nil:
			*woke, body.Damping, c.Rotation.Of(e).Spin = 0, 0, 0.01
		case *woke == 0 && way.Len() < r.sense:
			*woke, body.Damping, c.Rotation.Of(e).Spin = w.Tick, 0.99, 0.12
			w.Emit(c.EventAt(EventArm, e))
		case *woke > 0 && w.Tick >= *woke+r.wake:
			body.Thrust = way.WithLen(r.thrust * haste)
		}
	}
}
