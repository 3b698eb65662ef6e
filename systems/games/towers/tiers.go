package towers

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
	tierGentle = iota // more hearts, all filled after each wave; fewer, weaker and slower spiders
	_
	tierElites
	tierFraying   // silk is soon gone
	tierPincer    // half of each flood comes from the opposite side
	tierLastStand // only a boss's death gives a heart back, and bosses have nests
)

// patience is the seconds after which a wave goes into overtime.
const patience = 120

// lateness returns the seconds by which a wave has dragged on, up to three minutes.
// Spiders grow faster and tougher with it, so that no place is safe for ever.
func lateness(w *sim.World) float64 {
	const most = 180
	return geom.Clamp(float64((w.Tick-c.Wave.First(w).Began)/sim.Second-patience), 0, most)
}

// haste returns what every spider's speed is multiplied by.
func haste(w *sim.World) float64 {
	const endless, greed, late = 0.03, 0.12, 0.008
	return [...]float64{1, 1.1, 1.2}[cc.ActOf(w.Wave)] * frame.ByTier(w, 0.8, 0.055) * (1 + geom.Mul(late, lateness(w)) + geom.Mul(endless, float64(frame.Overrun(w))) + geom.Mul(greed, float64(systems.Level(w, upgradeGreed))))
}

// crowd returns what a design's counts are multiplied by: they grow through each act.
func crowd(w *sim.World) float64 {
	return [...]float64{0.75, 1, 1.25, 1}[(w.Wave-1)%cc.ActWaves] * frame.ByTier(w, 0.6, 0)
}

// toughness returns the percentage of its health that a breed has. It doubles every
// three waves of endless play, which no build can keep up with.
func toughness(w *sim.World, b *breed) int {
	const second, endless = 1.5, 1.26
	share := [cc.LastWave]float64{100, 120, 165, 175, 310, 400, 490, 490, 780, 910, 1040, 1040}[min(w.Wave, cc.LastWave)-1]
	if b.boss != nil {
		if share = 100; frame.Overrun(w) > 0 { // any boss can come then, so each is as strong as the last act's
			share = 100 * endlessBoss / float64(b.HP)
		}
	}
	for range frame.Overrun(w) {
		share *= endless
	}
	if w.Options.Players > 1 {
		share *= second
	}
	late := lateness(w) / 12
	return int(share * frame.ByTier(w, 0.7, 0.14) * (1 + geom.Mul(late, late)))
}

func eliteChance(w *sim.World) float64 {
	switch {
	case w.Options.Tier == tierGentle || w.Wave == 1 || w.Wave%cc.ActWaves == 0:
		return 0
	case w.Options.Tier >= tierElites:
		return 0.035
	}
	return 0.012
}
