package spaceattack

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The tiers. From the third, each has the rules of those before it too.
const (
	tierGentle = iota // more ships, slower enemies and shots, and longer tempers
	_
	tierElites
	tierTempers
	tierSpite    // a leader that is killed from far off shoots back
	tierRegrowth // bosses grow their limbs again in each phase, and neither they nor points earn ships; and two ships fewer
)

// fullFleet is how many ships one player starts with.
const fullFleet = 4

// gentleShips is how many the gentle tier starts with. Each cleared wave makes good those lost.
func gentleShips(w *sim.World) int { return 5 + w.Options.Players }

// toughness returns what a flier's health is multiplied by. It grows as fast as a good
// build does, and goes on growing when the cards run out.
func toughness(w *sim.World, wave int) float64 {
	return frame.Grown(frame.Grown(frame.ByTier(w, 0.6, 0.23), 1.5, w.Options.Players-1), 1.26, wave-1)
}

func harden(w *sim.World, e *sim.Entity) {
	health := c.Health.Of(e)
	health.HP = int(geom.Mul(float64(health.HP), toughness(w, w.Wave)))
}

// telling returns a damage of the first wave as it is in this one. Chains and specials keep
// up with the enemy by themselves, until endless play.
func telling(w *sim.World, damage int) int {
	return int(geom.Mul(float64(damage), toughness(w, min(w.Wave, cc.LastWave))))
}

// spiteful reports whether a flier that was killed from far off shoots back.
func spiteful(w *sim.World, e *sim.Entity) bool {
	return c.Wave.First(w).Cleared == 0 && (Leader.Has(e) && w.Options.Tier >= tierSpite || systems.Twisted(w, partingShots) && c.Health.Of(e).Last.Cause == c.KindShot && flier.Of(e).phase == resting)
}

func eliteChance(w *sim.World) float64 {
	const usual, more, most = 0.008, 0.022, 0.06
	switch {
	case w.Options.Tier >= tierElites:
		return min(more*frame.Endlessly(w, 0.1), most)
	case w.Options.Tier == tierGentle || w.Wave == 1:
		return 0
	}
	return min(usual*frame.Endlessly(w, 0.3), most)
}
