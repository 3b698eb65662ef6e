package frame

import (
	"hash/fnv"
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// Stream returns the random source for one question of a run, such as ("elite", wave, n).
func Stream(w *sim.World, question string, numbers ...int) sim.Rand {
	h := sim.Hash(w.Options.Seed ^ key(question))
	for _, n := range numbers {
		h.Int(n)
	}
	return sim.NewRand(uint64(h))
}

func key(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // it cannot fail
	return h.Sum64()
}

// shuffled returns a copy of some ids in a random order.
func shuffled(r sim.Rand, ids []string) []string {
	ids = slices.Clone(ids)
	for i := range ids {
		j := i + r.IntN(len(ids)-i)
		ids[i], ids[j] = ids[j], ids[i]
	}
	return ids
}
