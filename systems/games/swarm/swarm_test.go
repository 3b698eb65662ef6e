package swarm

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestTheHitsAreThoseOfTheSpecification(t *testing.T) {
	for _, want := range []struct{ n, ticks, hits, firstHits int }{
		{1000, 2000, 10638, 28},
		{10_000, 200, 13298, 201},
		{100_000, 20, 15696, 2008},
	} {
		t.Run(fmt.Sprint(want.n), func(t *testing.T) {
			for ticks, hits := range map[int]int{1: want.firstHits, want.ticks: want.hits} {
				report, err := Measure(want.n, ticks)
				if err != nil {
					t.Fatal(err)
				}
				rig.Equal(t, fmt.Sprintf("hits in %d ticks", ticks), report.Hits, hits)
			}
		})
	}
}

func TestASwarmOutsideTheLimitsIsRefused(t *testing.T) {
	for _, size := range [][2]int{{MinSize - 1, 1}, {MaxSize + 1, 1}, {MinSize, 0}} {
		if _, err := Measure(size[0], size[1]); err == nil {
			t.Errorf("%d chasers for %d ticks gave no error", size[0], size[1])
		}
	}
}

func TestARestoredSwarmCarriesOnAlike(t *testing.T) {
	t.Parallel()
	straight, restored := start(500), start(500)
	for range 100 {
		restored.Restore(straight.Snapshot())
		straight.Step(sim.Input{})
		restored.Step(sim.Input{})
		rig.Equal(t, "hash", restored.Hash(), straight.Hash())
	}
}

func BenchmarkTick(b *testing.B) {
	for _, n := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r := start(n)
			play(r, 10)
			b.ReportAllocs()
			for b.Loop() {
				play(r, 1)
			}
		})
	}
}
