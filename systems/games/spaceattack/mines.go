package spaceattack

import (
	"github.com/yohamta/donburi/filter"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

var (
	mine      = sim.NewTag("mine")
	laysMines = sim.NewTag("lays-mines")
	lit       = sim.NewTag("lit") // its fuse is burning

	unlitMines = sim.NewQuery(filter.And(filter.Contains(mine), filter.Not(filter.Contains(lit))))
)

// mineFuse is the ticks from a mine's warning to its burst on the ships' row.
const mineFuse = 60

func (t *campaign) layMine(w *sim.World, at geom.Vec) {
	e := archetypes.Enemy(w, t.mine, archetypes.ThingSpec{
		At: geom.V(geom.Clamp(at.X, 20, field.W-20), at.Y), Vel: geom.V(0, t.mineSpeed),
		Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 40},
	}, mine)
	w.Emit(c.EventAt(EventMineLaid, e))
}

// sowMines drops mines from the layers that are crossing the field.
func (t *campaign) sowMines(w *sim.World) {
	const layingHeight = 280
	for _, e := range laysMines.Rows(w) {
		f, at := flier.Of(e), *c.Position.Of(e)
		if f.route == diveAcross && f.phase == diving && f.stock > 0 && at.Y > layingHeight && w.Age(e)%t.mineGap == 0 {
			f.stock--
			t.layMine(w, at)
		}
	}
}

// updateMines lays mines, and lights the fuses of those that have sunk far enough.
func (t *campaign) updateMines(w *sim.World) {
	const strayGap = 100
	t.sowMines(w)
	if w.Tick%strayGap == 0 && flier.Count(w) > 0 && systems.Twisted(w, strayMines) {
		t.layMine(w, geom.V(w.Rand.Between(0, field.W), -20))
	}
	for _, e := range unlitMines.Rows(w) {
		if c.Position.Of(e).Y+geom.Mul(t.mineSpeed, mineFuse*sim.Dt) >= shipRow {
			lit.Add(w, e)
			t.roster.Attacks.Announce(w, e, AttackBurst)
		}
	}
}

// burst is a mine going off where it meets the ships' row.
func (t *campaign) burst() systems.Attack {
	return systems.Attack{
		Warn: mineFuse,
		Marks: func(_ *sim.World, e *sim.Entity) []c.TelegraphData {
			return []c.TelegraphData{{Shape: c.MarkCircle, At: geom.V(c.Position.Of(e).X, shipRow), Radius: t.mineBlast}}
		},
		Land: func(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
			systems.Scorch(w, e, mark)
			w.Remove(e)
		},
	}
}

// lightMines stops a mine that is close to a ship or to the floor, and lights its fuse.
func (t *campaign2) lightMines(w *sim.World) {
	const senses = 44
	for _, e := range unlitMines.Rows(w) {
		at := *c.Position.Of(e)
		if ship, way := systems.NearestAvatar(w, at); at.Y >= floor-20 || ship != nil && way.Len() < senses {
			*c.Velocity.Of(e) = geom.Vec{}
			lit.Add(w, e)
			t.roster.Attacks.Announce(w, e, AttackBurst)
		}
	}
}
