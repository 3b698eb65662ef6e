package session

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/sim"
)

func TestNeitherOfAForkMovesTheOther(t *testing.T) {
	const length = 3000
	rapid.Check(t, func(t *rapid.T) {
		truth, first := recorded(length, new(int)), recorded(length, new(int))
		pair, ticks := []*Session{first, first.Fork()}, rapid.IntRange(0, length)
		if rapid.Bool().Draw(t, "swapped") {
			pair[0], pair[1] = pair[1], pair[0]
		}
		changed, kept := pair[0], pair[1]
		stood := kept.Run.Hash()
		changed.Seek(ticks.Draw(t, "branch"))
		for range length {
			changed.Step(sim.Input{sim.Fire})
		}
		if kept.Run.Hash() != stood || !bytes.Equal(kept.Replay.Encode(), truth.Replay.Encode()) || kept.Log[len(kept.Log)-1] != truth.Log[len(truth.Log)-1] {
			t.Fatal("the other has changed")
		}
		for range 5 {
			tick := ticks.Draw(t, "seek")
			kept.Seek(tick)
			if truth.Seek(tick); kept.Run.Hash() != truth.Run.Hash() {
				t.Fatalf("its tick %d differs", tick)
			}
		}
	})
}
