package rooms

import (
	"time"

	"github.com/arcade/arcade/internal/sim"
)

// What a witnessed run is allowed.
const (
	// mostStopped is all of its pauses and drops together. Each counts stopCost more than it
	// took, for its count-in, and so that a run cannot be played a moment at a time.
	mostStopped = 3 * time.Minute
	stopCost    = 3 * time.Second
	// Between stops it may fall behind the clock by mostLate, and a tenth of its length.
	mostLate = 10 * time.Second
)

// witness holds a run to real time.
type witness struct {
	began     time.Time
	stopped   time.Duration // in the stops that are over
	stoppedAt time.Time     // zero while it is being played
}

// follow takes in whether the run stands still.
func (w *witness) follow(now time.Time, stopped bool) {
	switch {
	case stopped && w.stoppedAt.IsZero():
		w.stoppedAt = now
	case !stopped && !w.stoppedAt.IsZero():
		w.stopped, w.stoppedAt = w.stopped+now.Sub(w.stoppedAt)+stopCost, time.Time{}
	}
}

// satisfied reports whether a run that has reached a tick has kept up with the clock.
func (w *witness) satisfied(now time.Time, tick int) bool {
	stopped, played := w.stopped, time.Duration(tick)*time.Second/sim.Second
	if !w.stoppedAt.IsZero() {
		stopped += now.Sub(w.stoppedAt)
	}
	return stopped <= mostStopped && now.Sub(w.began)-stopped <= played+played/10+mostLate
}

// mostTicks returns how many a seat can have played by now, on a clock that is 2% fast.
func (w *witness) mostTicks(now time.Time) int {
	return int(now.Sub(w.began).Seconds()*sim.Second*1.02) + 2*sim.Second
}
