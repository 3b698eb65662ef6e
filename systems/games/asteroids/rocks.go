package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const orderRock = "rock"

// rock marks a rock, and is its row in the tuning.
var rock = sim.NewComponent[enemyID]()

type rockSpec struct {
	archetypes.EnemySpec
	slow, fast float64
	piece      enemyID // the row that it breaks into
	pieces     int
}

// rockLooks is a multiple of any likely number of outlines, so that each is as common.
const rockLooks = 840

func (t *tuning) newRock(w *sim.World, row enemyID, at geom.Vec, heading float64) *sim.Entity {
	spec := t.rocks[row]
	return archetypes.Enemy(w, spec.EnemySpec, archetypes.ThingSpec{
		Sprite:   c.SpriteData{Variant: w.Rand.IntN(rockLooks)},
		At:       at,
		Vel:      geom.Polar(heading, w.Rand.Between(spec.slow, spec.fast)),
		Rotation: c.RotationData{Angle: w.Rand.Angle(), Spin: w.Rand.Between(-0.6, 0.6) / spec.Radius},
		Edges:    wrap,
	}, rock.With(row), c.Body.With(c.BodyData{DriftCap: t.driftCap}))
}

func (t *tuning) spawnRock(w *sim.World, order c.SpawnerData) { t.edgeRock(w, enemyID(order.Group)) }

// edgeRock starts a rock on an edge. It heads near a diagonal, so that it cannot
// creep along the seam, half hidden.
func (t *tuning) edgeRock(w *sim.World, row enemyID) *sim.Entity {
	heading := geom.Mul(float64(w.Rand.IntN(4)), geom.Turn/4) + w.Rand.Between(0.25, geom.Turn/4-0.25)
	return t.newRock(w, row, t.edgeSpot(w), heading)
}

func (t *tuning) edgeSpot(w *sim.World) geom.Vec {
	return systems.ClearSpot(w, t.clearance, func(along float64) geom.Vec { return field.Rim(along, 0) })
}

// splitRocks breaks each dead rock into pieces that fan out from its course.
func (t *tuning) splitRocks(w *sim.World) {
	for e, row := range rock.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		spec, course, side := t.rocks[*row], c.Velocity.Of(e).Angle(), 1.0
		for range spec.pieces {
			t.newRock(w, spec.piece, *c.Position.Of(e), course+geom.Mul(side, w.Rand.Between(0.2, 1.4)))
			side = -side
		}
	}
}

func noRocks(w *sim.World) bool { return rock.Count(w) == 0 }
