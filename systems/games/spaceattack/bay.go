package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Bay is what a player carries. It outlasts the player's ships.
var Bay = sim.NewComponent[BayData]()

// BayData is the data of [Bay].
type BayData struct {
	Player int
	Bombs  int
	// Toward is how much of the next bomb is earned, and Charge how much of a lance,
	// both from 0 to 1.
	Toward, Charge float64
	GrazeReach     float64 // from a ship's centre
	Barrier        bool    // it is up
	Mending        float64 // or how far it is rebuilt, from 0 to 1

	Weapon     string // the kind of capsule in use, if any
	Left, Full int    // the ticks that it has left, and came with

	grazes, mended, idle, volleys int

	// Under rules 2, where Bombs counts the charges of any ship's special.
	recharge  int  // ticks for one
	spareTwin bool // it docks as soon as there is room
}

// mend counts a near miss toward raising a fallen barrier.
func (bay *BayData) mend(needed int) {
	if !bay.Barrier {
		bay.mended = (bay.mended + 1) % needed
		bay.Barrier, bay.Mending = bay.mended == 0, float64(bay.mended)/float64(needed)
	}
}

// BayOf returns a player's bay, or nil outside the campaign.
func BayOf(w *sim.World, player int) *BayData {
	_, bay := Bay.Find(w, func(_ *sim.Entity, bay *BayData) bool { return bay.Player == player })
	return bay
}

func raiseBarriers(w *sim.World) {
	for _, bay := range Bay.Each(w) {
		bay.Barrier = true
	}
}

// absorbHits undoes a hit on a ship whose barrier is up. The hit's moment of shield stays.
func absorbHits(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		if bay, health := BayOf(w, *c.Player.Of(ship)), c.Health.Of(ship); bay.Barrier && health.Last.Tick == w.Tick {
			bay.Barrier = false
			health.HP++
			w.Emit(c.EventAt(EventAbsorbed, ship))
		}
	}
}
