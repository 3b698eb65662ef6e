package swarm

import (
	"fmt"
	"runtime"
	"time"

	"github.com/arcade/arcade/internal/cputime"
	"github.com/arcade/arcade/internal/sim"
)

// Report is the line that every program in the comparison prints, as JSON.
type Report struct {
	Impl    string        `json:"impl"`
	N       int           `json:"n"`
	Ticks   int           `json:"ticks"`
	Hits    int           `json:"hits"`
	PerTick time.Duration `json:"ns_per_tick"` // CPU time, over the second half
}

// Measure plays a swarm of n chasers. The first half of the ticks is a warm-up
// and is not timed.
func Measure(n, ticks int) (Report, error) {
	if n < MinSize || n > MaxSize || ticks < 1 {
		return Report{}, fmt.Errorf("a swarm has %d to %d chasers and lasts at least one tick", MinSize, MaxSize)
	}
	r := start(n)
	play(r, ticks/2)
	timed := ticks - r.Tick
	spent, err := cputime.Of(func() { play(r, timed) })
	if err != nil {
		return Report{}, fmt.Errorf("timing the swarm: %w", err)
	}
	return Report{Impl: "arcade", N: n, Ticks: ticks, Hits: r.Score, PerTick: spent / time.Duration(timed)}, nil
}

func play(r *sim.Run, ticks int) {
	for range ticks {
		r.Step(sim.Input{})
		// wasm has one thread and no preemption. Unless it yields, as a game does
		// after each frame, a collection drags on and taxes every pointer written.
		if runtime.GOARCH == "wasm" {
			runtime.Gosched()
		}
	}
}
