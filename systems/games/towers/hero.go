package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Revival marks a fallen hero, and is how far they have got up, from 0 to 1.
var Revival = sim.NewComponent[float64]()

// lifeRules give no reserve: lives count the heroes who are standing.
func (t *tuning) lifeRules() systems.LifeRules {
	return systems.LifeRules{
		Lives: 1, Home: field.Centre(),
		Spawn: func(w *sim.World, player int, at geom.Vec) *sim.Entity {
			return archetypes.Avatar(w, t.hero, player, at)
		},
		Wreck: func(w *sim.World, hero *sim.Entity) { archetypes.Wreck(w, hero, Revival.With(0)) },
	}
}

type revival struct {
	rules systems.LifeRules
	reach float64
	time  int
}

// reviveHeroes raises a fallen hero whom the other stands by. Left alone, they sink
// back as fast as they rose, so a helper can dart in and out.
func (r revival) reviveHeroes(w *sim.World) {
	step := 1 / float64(r.time)
	for e, risen := range Revival.Each(w) {
		at := *c.Position.Of(e)
		if helper, way := systems.NearestAvatar(w, at); helper == nil || way.Len() > r.reach {
			*risen = max(*risen-step, 0)
		} else if *risen += step; *risen > 1-1e-9 {
			raise(w, r.rules, e)
		}
	}
}

func raise(w *sim.World, rules systems.LifeRules, fallen *sim.Entity) {
	w.Lives++
	rules.Revive(w, systems.SeatOf(w, fallen), *c.Position.Of(fallen))
	w.Remove(fallen)
}
