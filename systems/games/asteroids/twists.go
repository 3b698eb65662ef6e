package asteroids

import (
	"cmp"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	twistFalling = "Falling Sky"
	twistPowder  = "Powder Keg"
	twistGlass   = "Glass Cannon"
	twistComets  = "Comet Season"
	twistRush    = "Gold Rush"
	twistMines   = "Minefield"
)

var twistsV1 = []c.TwistData{
	{Name: twistFalling, Line: "Gravity pulls everything down"},
	{Name: twistPowder, Line: "Explosive rocks drift through every wave"},
	{Name: twistGlass, Line: "Start with Slugs and Split Shot, and one ship"},
	{Name: twistComets, Line: "Comets cross every wave"},
	{Name: twistRush, Line: "Rocks are faster and drop twice the crystals"},
	{Name: twistMines, Line: "Mines in every wave, and a drone to help"},
}

var gravity = c.ForceData{Name: "gravity", Type: c.Acceleration, Push: geom.V(0, 45)}

// twistTheStart makes the changes that a twist makes only once.
func twistTheStart(w *sim.World) {
	give := func(names ...string) {
		for _, name := range names {
			if systems.Level(w, name) == 0 {
				upgrades.Grant(w, name)
			}
		}
	}
	switch {
	case systems.Twisted(w, twistFalling):
		setForces(w, []c.ForceData{gravity})
	case systems.Twisted(w, twistGlass):
		give(UpgradeHeavy, UpgradeSpread)
		w.Lives = w.Options.Players
	case systems.Twisted(w, twistMines):
		give(upgradeDrone)
	}
}

// twisted returns a wave as the run's twist has it.
func twisted(w *sim.World, s sector) sector {
	switch {
	case systems.Twisted(w, twistPowder):
		s.arrivals = append(slices.Clip(s.arrivals), arrival{rockExplosive, 5, 2, 6})
	case systems.Twisted(w, twistMines):
		s.arrivals = append(slices.Clip(s.arrivals), arrival{mine, 6, 4, 4})
	case systems.Twisted(w, twistComets):
		s.comets = min(cmp.Or(s.comets, 7), 7)
	}
	return s
}

// twistedFurther adds what the second rules need, with their stronger ships, for two twists to be felt.
func twistedFurther(w *sim.World, s sector) sector {
	switch {
	case systems.Twisted(w, twistFalling):
		s.arrivals = append(slices.Clip(s.arrivals), arrival{rockLarge, 2, 8, 12})
	case systems.Twisted(w, twistMines):
		s.arrivals = append(slices.Clip(s.arrivals), arrival{mine, 16, 3, 2.5})
	}
	return s
}

// rockPace returns what the rocks' speeds are multiplied by.
func (t *campaign) rockPace(w *sim.World) float64 {
	pace := geom.Ramp(1, t.lastPace, float64(w.Wave-1)/float64(len(t.sectors)-1))
	if systems.Twisted(w, twistRush) {
		return geom.Mul(pace, 1.4)
	}
	return pace
}

// crystalYield returns what the chance of a crystal is multiplied by.
func crystalYield(w *sim.World) float64 {
	if systems.Twisted(w, twistRush) {
		return 2
	}
	return 1
}
