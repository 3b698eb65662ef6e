package campaign

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// Feats is the best that has been done in a game's campaigns, or what a [Lock] asks
// for: a wave to reach, or a win at a tier or above.
type Feats struct {
	Wave int  `json:"wave"`
	Won  bool `json:"won"`
	Tier int  `json:"tier"` // the highest that has been won
}

// FeatsOf returns what a run has done. A campaign with no tiers counts as the default one.
func FeatsOf(run *sim.Run) Feats {
	f := Feats{Wave: run.Wave, Won: run.Won}
	if f.Won {
		if f.Tier = run.Options.Tier; len(run.Game.Offers.Tiers) == 0 {
			f.Tier = sim.DefaultTier
		}
	}
	return f
}

// Join returns the best of both.
func (f Feats) Join(other Feats) Feats {
	return Feats{max(f.Wave, other.Wave), f.Won || other.Won, max(f.Tier, other.Tier)}
}

// Meets reports whether f has all that is asked for. A win has reached every wave.
func (f Feats) Meets(need Feats) bool {
	return f.Won && f.Tier >= need.Tier || !need.Won && f.Wave >= need.Wave
}

// PilotNeeds returns what opens a game's pilot, by its place from 0.
func PilotNeeds(place int) Feats {
	switch {
	case place == 0:
		return Feats{}
	case place < Acts:
		return Feats{Wave: place*ActWaves + 1}
	}
	return Feats{Won: true}
}

// TierNeeds returns what opens a tier.
func TierNeeds(tier int) Feats {
	if tier <= sim.DefaultTier {
		return Feats{}
	}
	return Feats{Won: true, Tier: tier - 1}
}

// Lock is a pilot or a tier that has to be earned. Locks bind only the menu.
type Lock struct {
	Pilot string // its id, or "" in the lock of a tier
	Tier  int
	Needs Feats
}

// Locked returns those of a game's locks that are still shut, the nearest first.
func (f Feats) Locked(offers sim.Offers) []Lock {
	var locks []Lock
	for place, id := range offers.Pilots {
		locks = append(locks, Lock{Pilot: id, Needs: PilotNeeds(place)})
	}
	for _, tier := range offers.Tiers {
		locks = append(locks, Lock{Tier: tier, Needs: TierNeeds(tier)})
	}
	return slices.DeleteFunc(locks, func(l Lock) bool { return f.Meets(l.Needs) })
}

// Opens returns the locks that more feats would open, the nearest first.
func (f Feats) Opens(offers sim.Offers, more Feats) []Lock {
	return slices.DeleteFunc(f.Locked(offers), func(l Lock) bool { return !more.Meets(l.Needs) })
}
