package judge

import (
	"math/bits"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

const (
	// On one seed, strangers who wait or only fire reach the same checkpoints. So a
	// checkpoint tells runs apart only after so many changes of the other buttons.
	tellingChanges = 6
	// leastShared is how many telling checkpoints it takes to call a run a copy.
	leastShared = 3
)

// firstTelling returns the index of a run's first telling checkpoint, which may be past its last.
func firstTelling(r *replay.Replay) int {
	var held sim.Input
	changes := 0
	for tick, input := range r.Inputs {
		for player := range input {
			input[player] &^= sim.Fire
		}
		if input != held {
			held = input
			if changes++; changes == tellingChanges {
				return tick/sim.Second + 1
			}
		}
	}
	return len(r.Hashes)
}

// Copies reports whether a run shares over half of its telling checkpoints with an earlier one.
func Copies(r, earlier *replay.Replay) bool {
	first, shared := firstTelling(r), 0
	for i := first; i < min(len(r.Hashes), len(earlier.Hashes)); i++ {
		if r.Hashes[i] == earlier.Hashes[i] {
			shared++
		}
	}
	return shared >= leastShared && 2*shared > len(r.Hashes)-first
}

// Landmarks returns the few telling checkpoints under which a run is indexed, so that a copy can
// find it. They are those of seconds 1 to 8, 10, 12, 14, 16, 20, 24 and so on: four in
// each doubling, and so at least three in any stretch that is half of a run.
func Landmarks(r *replay.Replay) []sim.Hash {
	const significantBits = 3
	var marks []sim.Hash
	for second := uint(firstTelling(r)); second < uint(len(r.Hashes)); second++ {
		if bits.Len(second)-bits.TrailingZeros(second) <= significantBits {
			marks = append(marks, r.Hashes[second])
		}
	}
	return marks
}
