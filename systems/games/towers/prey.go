package towers

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/yohamta/donburi/filter"
)

// target is a spider as a weapon sees it.
type target struct {
	e      *sim.Entity
	at     *geom.Vec
	body   *c.ColliderData
	health *c.HealthData
	spider *SpiderData
	plight *PlightData
	boss   bool
}

var prey = sim.NewView(filter.Contains(Spider, Plight), func(e *sim.Entity) target {
	return target{e, c.Position.Of(e), c.Collider.Of(e), c.Health.Of(e), Spider.Of(e), Plight.Of(e), c.Boss.Has(e)}
})

// within reports whether it is alive, on the field, in one of some spheres, and touches a circle.
func (p *target) within(at geom.Vec, radius float64, spheres sphere) bool {
	radius += p.body.Radius
	return p.at.Sub(at).Len2() <= radius*radius && p.plight.sphere&spheres != 0 && p.health.HP > 0 &&
		(p.body.Layer == c.LayerEnemy || p.plight.sphere == below) && field.Holds(*p.at, 0)
}

// harm hurts a spider, and more if it is brittle.
func (p *target) harm(w *sim.World, by *sim.Entity, damage int) {
	systems.Hurt(w, p.e, by, p.plight.taken(w, damage))
}

// choose returns the nearest spider within reach that is not in skip, or else the toughest; or nil.
func choose(w *sim.World, from geom.Vec, reach float64, spheres sphere, toughest bool, skip []sim.ID) (best *target) {
	least, rows := math.Inf(1), prey.Rows(w)
	for i := range rows {
		if p := &rows[i]; p.within(from, reach, spheres) && !slices.Contains(skip, p.e.ID) {
			cost := p.at.Sub(from).Len2()
			if toughest {
				cost = float64(-p.health.HP)
			}
			if cost < least {
				best, least = p, cost
			}
		}
	}
	return best
}
