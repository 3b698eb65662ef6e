package session

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

const (
	// keyGap is the ticks between keyframes for the first 32 minutes. Each time
	// that there are mostKeys, every other one goes and the gap doubles.
	keyGap   = 450
	mostKeys = 256
	// A trail of closer snapshots follows the run, so that going backwards a
	// tick at a time costs little.
	trailGap    = 45
	trailLength = 24
)

// keyframes are the snapshots from which a seek starts.
type keyframes struct {
	keys     []*sim.Snapshot // evenly spaced, from tick 0
	doubling int
	recent   []*sim.Snapshot // in the order taken
}

func (k *keyframes) gap() int { return keyGap << k.doubling }

// capture is called on each tick, the first time that it is played.
func (k *keyframes) capture(run *sim.Run) {
	if run.Tick%k.gap() != 0 {
		k.trail(run)
		return
	}
	if len(k.keys) == mostKeys {
		k.doubling++
		k.keys = slices.DeleteFunc(k.keys, func(s *sim.Snapshot) bool { return s.Tick%k.gap() != 0 })
	}
	k.keys = append(k.keys, run.Snapshot())
}

// trail is called on any tick that is played.
func (k *keyframes) trail(run *sim.Run) {
	if run.Tick%trailGap != 0 || k.before(run.Tick).Tick == run.Tick {
		return
	}
	if len(k.recent) < trailLength {
		k.recent = append(k.recent, run.Snapshot())
		return
	}
	oldest := k.recent[0]
	run.SnapshotInto(oldest)
	k.recent = append(slices.Delete(k.recent, 0, 1), oldest)
}

// before returns the latest snapshot that is not after a tick.
func (k *keyframes) before(tick int) *sim.Snapshot {
	best := k.keys[min(tick/k.gap(), len(k.keys)-1)]
	for _, s := range k.recent {
		if best.Tick < s.Tick && s.Tick <= tick {
			best = s
		}
	}
	return best
}

// cut drops the snapshots after a tick.
func (k *keyframes) cut(tick int) {
	after := func(s *sim.Snapshot) bool { return s.Tick > tick }
	k.keys, k.recent = slices.DeleteFunc(k.keys, after), slices.DeleteFunc(k.recent, after)
}
