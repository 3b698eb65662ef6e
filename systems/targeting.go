package systems

import (
	"slices"

	"github.com/yohamta/donburi/filter"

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
	bounty   *int
}

var enemies = sim.NewView(filter.Contains(c.Bounty, c.Position, c.Collider), func(e *sim.Entity) enemy {
	return enemy{e, c.Position.Of(e), c.Collider.Of(e), c.Bounty.Of(e)}
})

// exposed reports whether a weapon that needs no aim may take it for a target.
func (e enemy) exposed(w *sim.World) bool {
	return e.collider.Layer != c.LayerNone && *e.bounty > 0 && !Dead(e.entity) && w.Field.Holds(*e.pos, 0)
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
