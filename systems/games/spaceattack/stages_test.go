package spaceattack

import (
	"fmt"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestEverySecondWardenSortieIsForABeam(t *testing.T) {
	t.Parallel()
	r := formed(t, 1)
	var beams []bool
	for _, e := range r.All("warden") {
		send(r, e, nil)
		beams = append(beams, flier.Of(e).route == diveToBeam)
		r.Drop(e)
	}
	rig.Equal(t, "beams", fmt.Sprint(beams), "[false true false true]")
}

func TestTheLastFewAttackWithoutRest(t *testing.T) {
	t.Parallel()
	for left, want := range map[int]int{6: 1, 5: 5} {
		r := formed(t, 1)
		r.Drop(inPhase(r, resting)[left:]...)
		for range left {
			r.Apply(func(w *sim.World) { classicV1().launchSorties(w) })
		}
		leaders := slices.DeleteFunc(inPhase(r, diving), func(e *sim.Entity) bool { return left > 5 && flier.Of(e).escort })
		rig.Equal(t, fmt.Sprint("diving at once, of ", left), len(leaders), want)
	}
}

func TestABonusStagePaysForAWholeFlightAndForEachAtTheEnd(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Classic(), sim.Options{Wave: 3})
	for range flightSize + 1 {
		r.Until(func() bool { return flier.Count(r.World) > 0 })
		worth(r, inPhase(r, parading)[0])
	}
	rig.Equal(t, "for a flight and one more", r.Score, 9*100+1000)
	rig.Equal(t, "tally", r.Await(EventTally).Value, 9)
	rig.Equal(t, "in all", r.Score, 9*100+1000+9*100)
}
