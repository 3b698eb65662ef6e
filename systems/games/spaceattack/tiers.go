package spaceattack

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The tiers. From the third, each has the rules of those before it too.
const (
	tierGentle = iota // more ships, slower enemies and shots, and longer tempers
	_
	tierElites
	tierTempers
	tierSpite    // a leader that is killed from far off shoots back
	tierRegrowth // bosses grow their limbs again in each phase, and leave no ship; and a ship fewer
)

// gentleShips is how many the gentle tier starts with. Each cleared wave makes good those lost.
func gentleShips(w *sim.World) int { return 4 + w.Options.Players }

// toughness returns what a flier's health is multiplied by. It doubles every three waves of
// endless play, which no build can keep up with.
func toughness(w *sim.World) float64 {
	by := geom.Ramp(1, 3, float64(w.Wave-1)/(cc.LastWave-2)) * frame.ByTier(w, 0.75, 0.03)
	return frame.Grown(frame.Grown(by, 1.5, w.Options.Players-1), 1.26, frame.Overrun(w))
}

func harden(w *sim.World, e *sim.Entity) {
	health := c.Health.Of(e)
	health.HP = int(geom.Mul(float64(health.HP), toughness(w)))
}

// spiteful reports whether a flier that was killed from far off shoots back.
func spiteful(w *sim.World, e *sim.Entity) bool {
	return c.Wave.First(w).Cleared == 0 && (w.Options.Tier >= tierSpite && Leader.Has(e) || systems.Twisted(w, partingShots))
}

func eliteChance(w *sim.World) float64 {
	const usual, more, most = 0.008, 0.022, 0.06
	switch {
	case w.Options.Tier >= tierElites:
		return min(more*frame.Endlessly(w, 0.1), most)
	case w.Options.Tier == tierGentle || w.Wave == 1:
		return 0
	}
	return min(usual*frame.Endlessly(w, 0.3), most)
}

// splitElite leaves two more of an elite's kind, which make for the picket.
func (t *campaign2) splitElite(w *sim.World, elite *sim.Entity) {
	at := *c.Position.Of(elite)
	for _, side := range [...]float64{-40, 40} {
		t.settle(w, flier.Of(elite).breed, picket, freePicket(w, at.X+side), at)
	}
}

// avengeElite leaves a ring of shots, unless a ship is too close to dodge it.
func (t *campaign2) avengeElite(w *sim.World, elite *sim.Entity) {
	if toShip(w, elite).Len() > CloseRange {
		t.announceFrom(w, AttackParting, *c.Position.Of(elite))
	}
}

func (t *campaign2) dropPrize(w *sim.World, elite *sim.Entity) {
	t.dropCapsule(w, capsuleKinds[w.Rand.IntN(len(capsuleKinds))], *c.Position.Of(elite))
}
