package keeper

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// Share begins a room's run, beside any saved one that is worth keeping, or in the place
// of one that is being given up, if that is not nil. Its ticks are played by [Run.Confirm].
func (k *Keeper) Share(game sim.Game, options sim.Options, givenUp *Run) *Run {
	earlier := slices.DeleteFunc(k.Slots(game.ID), func(slot *profile.Slot) bool {
		return slot.Run.Mode != game.Mode || slot.Run.Rules != game.Rules || slot.Run.Options() != options
	})
	slot, taken := k.SlotFor(game.ID, WorthKeeping)
	if givenUp != nil {
		slot = givenUp.slot
	} else if taken || len(earlier) > 0 {
		slot = k.EmptySlot(game.ID)
	}
	run := k.hold(slot, session.Start(game, options, History), false)
	run.earlier = earlier
	return run
}

// Confirm is [Run.Step] for a room's run. A player who has come back plays through what
// they have saved already: none of that is entered twice, and the run takes the save's place.
func (r *Run) Confirm(input sim.Input) {
	tick := r.Run.Tick
	r.earlier = slices.DeleteFunc(r.earlier, func(slot *profile.Slot) bool {
		// The last of a save's buttons may never have reached the room.
		if tick >= len(slot.Run.Inputs)-session.MostLead {
			r.slot.Drop()
			r.slot = slot
			return true
		}
		return slot.Run.Inputs[tick] != input
	})
	if len(r.earlier) > 0 {
		r.Session.Step(input)
	} else {
		r.Step(input)
	}
}
