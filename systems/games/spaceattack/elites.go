package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// splitElite leaves two more of an elite's kind, which make for the picket.
func (t *campaign2) splitElite(w *sim.World, elite *sim.Entity) {
	at := *c.Position.Of(elite)
	for _, side := range [...]float64{-40, 40} {
		t.settle(w, flier.Of(elite).breed, picket, freePicket(w, at.X+side), at)
	}
}

// avengeElite leaves a ring of shots, unless a ship is too close to dodge it.
func (t *campaign2) avengeElite(w *sim.World, elite *sim.Entity) {
	if toShip(w, elite).Len() > closeRange {
		t.announceFrom(w, AttackParting, *c.Position.Of(elite))
	}
}

func (t *campaign2) dropPrize(w *sim.World, elite *sim.Entity) {
	t.dropAnyCapsule(w, *c.Position.Of(elite))
}
