package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

var (
	fortified = sim.NewTag("fortified") // the Citadel
	powering  = sim.NewTag("powering")  // its pylons

	pylon = body("pylon", c.LayerEnemy, 18, 16, 800)
)

// raisePylons sets pylons far apart round the field: two, and one more in each later phase.
func raisePylons(w *sim.World, citadel *sim.Entity) {
	const clearance, wait = 160, 150
	showDamage(w, citadel)
	count, first := 1+c.Boss.Of(citadel).Phase, w.Rand.Angle()
	for i := range count - powering.Count(w) {
		at := systems.ClearSpot(w, clearance, func(along float64) geom.Vec {
			return ring(first + geom.Turn*(float64(i)+geom.Mul(0.7, along))/float64(count))
		})
		archetypes.Enemy(w, pylon, archetypes.ThingSpec{At: at, Edges: wrap}, powering, anchored, cargo.With(0.3), c.Cooldown.With(wait+i*sim.Second))
	}
}

// guardCitadel keeps shots from the Citadel while any pylon stands.
func guardCitadel(w *sim.World) {
	for _, e := range fortified.Rows(w) {
		if pylons := powering.Rows(w); len(pylons) == 0 && cc.Guarded.Has(e) {
			cc.Guarded.Remove(w, e)
		} else if len(pylons) > 0 && cc.Guarded.Value(e) != pylons[0].ID {
			cc.Guarded.Add(w, e, pylons[0].ID)
		}
	}
}
