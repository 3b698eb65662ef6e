package frame

import (
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Grown returns a number after it has been multiplied by a factor for each level.
func Grown(x, factor float64, level int) float64 {
	for range level {
		x = geom.Mul(x, factor)
	}
	return x
}

// ByTier returns a share at the gentle tier, 1 at the next, and a step more at each after that.
func ByTier(w *sim.World, gentle, step float64) float64 {
	if w.Options.Tier < sim.DefaultTier {
		return gentle
	}
	return 1 + geom.Mul(step, float64(w.Options.Tier-sim.DefaultTier))
}

// Overrun returns how many waves of endless play have begun.
func Overrun(w *sim.World) int { return max(w.Wave-campaign.LastWave, 0) }

// Endlessly returns 1, and a step more for each wave of endless play.
func Endlessly(w *sim.World, step float64) float64 {
	return 1 + geom.Mul(step, float64(Overrun(w)))
}
