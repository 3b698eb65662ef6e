package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// The kinds of pool.
const (
	KindPitch = "pitch"
	KindBriar = "briar"
	KindBog   = "bog" // the only one that slows heroes too
)

// Pool marks a patch of ground that slows the spiders who walk on it, and may hurt them.
var Pool = sim.NewComponent[PoolData]()

// PoolData is the data of [Pool].
type PoolData struct {
	Radius float64
	Damage int // four times a second
}

const mirePace = 0.65

// spill leaves a pool where something of a player's is, unless the field has its fill.
func spill(w *sim.World, kind string, by *sim.Entity, pool PoolData, lasts int) {
	const most = 48
	if Pool.Count(w) < most {
		archetypes.Thing(w, archetypes.ThingSpec{Kind: kind, At: *c.Position.Of(by)}, Pool.With(pool), c.Player.With(*c.Player.Of(by)), c.Lifetime.With(lasts))
	}
}

// workPools slows what wades in each pool, and hurts the spiders there.
func workPools(w *sim.World) {
	const every = sim.Second / 4
	for e, pool := range Pool.Each(w) {
		at := *c.Position.Of(e)
		for hero := range Builder.Each(w) {
			if pool.Damage == 0 && distance(hero, at) < pool.Radius {
				*c.Velocity.Of(hero) = c.Velocity.Of(hero).Scale(mirePace)
			}
		}
		if w.Age(e)%every != 1 {
			continue
		}
		for _, p := range prey.Rows(w) {
			if !p.within(at, pool.Radius, walking) {
				continue
			}
			if p.plight.mired = w.Tick + every; pool.Damage > 0 {
				p.harm(w, e, pool.Damage)
			}
		}
	}
}
