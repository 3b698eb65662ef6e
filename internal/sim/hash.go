package sim

import (
	"fmt"
	"math"

	"github.com/arcade/arcade/internal/geom"
)

// Hash is a digest of a run's state. It covers facts of the game rather than
// memory layout, so that replays outlive refactoring.
type Hash uint64

// Hash returns the digest of the run as it stands.
func (r *Run) Hash() Hash {
	h := new(Hash)
	random := r.Rand // a copy: its next number stands for its state
	h.word(random.pcg.Uint64())
	for _, n := range [...]int{r.Tick, r.Score, r.Lives, r.Wave} {
		h.Int(n)
	}
	for _, e := range r.Entities() {
		h.word(uint64(e.ID))
		r.Game.Facts(h, e)
	}
	return *h
}

// Int adds a whole number.
func (h *Hash) Int(n int) { h.word(uint64(n)) }

// Float adds a number. The two zeros count as one.
func (h *Hash) Float(f float64) {
	if f == 0 {
		f = 0
	}
	h.word(math.Float64bits(f))
}

// Vec adds a vector.
func (h *Hash) Vec(v geom.Vec) {
	h.Float(v.X)
	h.Float(v.Y)
}

// String returns the hash as 16 hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

func (h *Hash) word(w uint64) { *h = Hash(mix(uint64(*h) ^ w)) }

// mix is the SplitMix64 step: each bit of x affects every bit of the result.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
