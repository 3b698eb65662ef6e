package sim

import (
	"math/rand/v2"

	"github.com/arcade/arcade/internal/geom"
)

// Rand is a random source that is copied by assignment. It takes only raw bits
// from the standard library, so that its numbers can never change under a replay.
type Rand struct{ pcg rand.PCG }

// NewRand returns the source for a seed.
func NewRand(seed uint64) Rand { return Rand{*rand.NewPCG(seed, mix(seed))} }

// Float returns a number from 0 up to, but not including, 1.
func (r *Rand) Float() float64 { return geom.Mul(float64(r.pcg.Uint64()>>11), 1.0/(1<<53)) }

// Between returns a number from lo to hi.
func (r *Rand) Between(lo, hi float64) float64 { return geom.Ramp(lo, hi, r.Float()) }

// Angle returns a direction.
func (r *Rand) Angle() float64 { return r.Between(-geom.Turn/2, geom.Turn/2) }

// IntN returns a whole number from 0 to n-1.
func (r *Rand) IntN(n int) int { return int(r.pcg.Uint64() % uint64(n)) }

// Chance returns true with probability p.
func (r *Rand) Chance(p float64) bool { return r.Float() < p }
