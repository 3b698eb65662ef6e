package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The kinds of capsule.
const (
	CapsuleFan    = "capsule-fan"    // three rockets at once, for a time
	CapsuleLaser  = "capsule-laser"  // quick shots that pierce, for a time
	CapsuleSeeker = "capsule-seeker" // a homing missile with each rocket, for a time
	CapsuleBomb   = "capsule-bomb"   // one bomb
)

var capsuleKinds = [...]string{CapsuleFan, CapsuleLaser, CapsuleSeeker, CapsuleBomb}

func (t *campaign) capsules() systems.PickupTable {
	table := systems.PickupTable{CapsuleBomb: func(w *sim.World, ship *sim.Entity, _ int) {
		bay := BayOf(w, *c.Player.Of(ship))
		bay.Bombs = min(bay.Bombs+1, MostBombs)
	}}
	for _, kind := range [...]string{CapsuleFan, CapsuleLaser, CapsuleSeeker} {
		table[kind] = func(w *sim.World, ship *sim.Entity, _ int) {
			bay, lasts := BayOf(w, *c.Player.Of(ship)), perk(w, UpgradeMagnet, t.capsule.lasts)
			bay.Weapon, bay.Left, bay.Full = kind, lasts, lasts
		}
	}
	return table
}

func (t *campaign) magnetReach(w *sim.World) float64 {
	return perk(w, UpgradeMagnet, t.perks.magnetReach)
}

// dropCapsules leaves a capsule for every so many kills. A carrier or a boss's limb
// counts for many, so that those usually drop one.
func (t *campaign) dropCapsules(w *sim.World) {
	p, every := progress.First(w), t.capsule.every
	if systems.Twisted(w, arsenal) {
		every /= 3
	}
	for e, health := range c.Health.Each(w) {
		if health.HP > 0 || health.Last.Player == 0 || c.Bounty.Value(e) == 0 {
			continue
		}
		if p.kills++; Limb.Has(e) || flier.Value(e).breed == carrier {
			p.kills += t.capsule.every / 2
		}
		if p.kills >= every {
			p.kills = 0
			t.dropAnyCapsule(w, *c.Position.Of(e))
		}
	}
}

func (t *campaign) dropAnyCapsule(w *sim.World, at geom.Vec) {
	t.dropCapsule(w, capsuleKinds[w.Rand.IntN(len(capsuleKinds))], at)
}

func (t *campaign) dropCapsule(w *sim.World, kind string, at geom.Vec) {
	spec := archetypes.PickupSpec{Kind: kind, Radius: 16, Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 20}, Lifetime: 12 * sim.Second}
	archetypes.Pickup(w, spec, field.Clamp(at, 24), geom.V(0, t.capsule.fall))
}
