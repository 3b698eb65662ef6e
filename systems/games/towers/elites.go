package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// AttackVenom is what a vengeful elite leaves, and KindVenom is its source.
const AttackVenom, KindVenom = "venom", "venom"

func (t *campaign2) splitElite(w *sim.World, elite *sim.Entity) {
	const speed = 200
	for _, side := range [...]float64{-1, 1} {
		e := t.spawn(w, Spider.Of(elite).breed, *c.Position.Of(elite))
		Plight.Of(e).shoved = geom.Polar(c.Rotation.Of(elite).Angle+geom.Mul(side, geom.Turn/4), speed)
	}
}

func (t *campaign2) avengeElite(w *sim.World, elite *sim.Entity) {
	sac := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindVenom, At: *c.Position.Of(elite)}, c.Lifetime.With(t.roster.Attacks[AttackVenom].Warn))
	t.roster.Attacks.Announce(w, sac, AttackVenom)
}

func (t *campaign2) dropPrize(w *sim.World, elite *sim.Entity) {
	t.dropSilk(w, *c.Position.Of(elite), 2*reelWorth)
}
