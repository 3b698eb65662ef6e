package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Egg marks a sac of spiderlings, which is due at the end of its [c.Lifetime]. It
// is how near a hero must then be to smother it.
var Egg = sim.NewComponent[float64]()

func (t *campaign) layEgg(w *sim.World, at geom.Vec) {
	archetypes.Thing(w, archetypes.ThingSpec{Kind: KindEgg, At: at}, Egg.With(t.egg.smother), c.Lifetime.With(t.egg.hatch))
}

// hatchEggs opens the eggs that are due. One with a hero beside it dies instead,
// so spiderlings never appear underfoot.
func (t *campaign) hatchEggs(w *sim.World) {
	const ring = 14 // px
	room := t.mostSpiders - Spider.Count(w)
	for e, smother := range Egg.Each(w) {
		if w.Age(e) < t.egg.hatch {
			continue
		}
		at := *c.Position.Of(e)
		if hero, way := systems.NearestAvatar(w, at); hero != nil && way.Len() < *smother {
			w.Emit(c.EventAt(EventSmother, e))
			systems.Bonus(w, t.egg.brood*t.breeds[spiderling].Points, at)
			continue
		}
		w.Emit(c.EventAt(EventHatch, e))
		for i := 0; i < t.egg.brood && room > 0; i, room = i+1, room-1 {
			t.spawn(w, spiderling, at.Add(geom.Polar(geom.Turn*float64(i)/float64(t.egg.brood), ring)))
		}
	}
}
