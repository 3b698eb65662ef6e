package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	powderKeg = "Powder keg"
	longWatch = "Long watch"
)

// twistsV2 take their lines from the catalogue alone.
var twistsV2 = []c.TwistData{{Name: twinShips}, {Name: ironSwarm}, {Name: powderKeg}, {Name: partingShots}, {Name: longWatch}, {Name: arsenal}}

func (t *campaign2) twistWave(w *sim.World) {
	if !systems.Twisted(w, twinShips) {
		return
	}
	if w.Tick == 0 {
		w.Lives = w.Options.Players
		endAwards(w)
	}
	for _, bay := range Bay.Each(w) {
		if ship := systems.Avatar(w, bay.Player); ship == nil {
			bay.spareTwin = true
		} else {
			t.setTwin(ship, t.twin, 0)
		}
	}
}

// twistedBreed returns the breed that takes a member's place on this day.
func twistedBreed(w *sim.World, m member, leads bool, f figure) breedID {
	switch {
	case leads && f != raid && systems.Twisted(w, longWatch):
		return warden
	case m.breed == drone && m.slot.row%2 == 0 && systems.Twisted(w, ironSwarm):
		return shielded
	case !leads && m.breed <= guard && (m.slot.row+m.slot.column)%7 == 0 && systems.Twisted(w, powderKeg):
		return blister
	}
	return m.breed
}
