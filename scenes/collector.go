package scenes

import (
	"runtime"
	"runtime/debug"
	"sync/atomic"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// SpareFrames has the process collect garbage seldom, and should come before [New].
// A browser has one thread, where a collection takes several frames' time. With
// this much room, one can wait for a moment of our choosing.
func SpareFrames() {
	const percent, limit = 800, 192 << 20
	sparing.Store(true)
	debug.SetGCPercent(percent)
	debug.SetMemoryLimit(limit)
}

var sparing atomic.Bool

// collector collects garbage where no play is held up: on the black frame that
// begins a run, and as a pick opens or a pause comes to rest.
type collector struct {
	run  *sim.Run
	lull bool
}

// due takes the state of a tick, and reports whether it is such a moment.
func (gc *collector) due(run *sim.Run, resting bool) bool {
	lull := resting || run != nil && c.Pick.Count(run.World) > 0
	begun := run != nil && run != gc.run || lull && !gc.lull
	gc.run, gc.lull = run, lull
	return begun
}

// follow collects at such a moment, if half of the room is used.
func (gc *collector) follow(a *App) {
	if sparing.Load() && gc.due(a.Running(), a.resting()) {
		var heap runtime.MemStats
		if runtime.ReadMemStats(&heap); heap.HeapAlloc > heap.NextGC/2 {
			go runtime.GC()
		}
	}
}
