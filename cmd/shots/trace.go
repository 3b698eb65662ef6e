package main

import (
	"cmp"
	"fmt"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// tracer is a program that plays a run to its end as fast as it can, and times the
// arcade's own work on each frame: a tick, and listing the triangles.
type tracer struct {
	request
	player

	watch  stopwatch
	frames []tracedFrame
}

type tracedFrame struct {
	tick, crowd int
	picking     bool
	collected   bool // a garbage collection ended in it
	took, usual time.Duration
}

func (f tracedFrame) ratio() float64 { return float64(f.took) / float64(f.usual) }

// Update plays many frames, of which only the last is shown.
func (t *tracer) Update() error {
	const batch, longest = 30 * sim.Second, 60 * 60 * sim.Second
	for range batch {
		run := t.Running()
		if run == nil || run.Over || run.Won || len(t.frames) == longest {
			for i, took := range t.watch.laps() {
				t.frames[i].took = took
			}
			report(t.frames)
			return ebiten.Termination
		}
		devices, before := t.botsDevices(), collections()
		t.watch.time(func() {
			t.App.Update(devices)
			t.App.Draw()
		})
		t.frames = append(t.frames, tracedFrame{
			tick: run.Tick, crowd: len(run.Entities()), picking: c.Pick.Count(run.World) > 0, collected: collections() > before,
		})
	}
	return nil
}

func (t *tracer) Draw(screen *ebiten.Image) { t.Present(screen) }

func (t *tracer) Layout(int, int) (int, int) {
	size := ui.NewScreen(t.window).Pixels
	return size.X, size.Y
}

var cycles = []metrics.Sample{{Name: "/gc/cycles/total:gc-cycles"}}

func collections() uint64 {
	metrics.Read(cycles)
	return cycles[0].Value.Uint64()
}

// report prints how the frames compare with the usual for their crowds, and the worst of them.
func report(frames []tracedFrame) {
	const crowdStep, bound, listed = 16, 4, 40
	var all []time.Duration
	byCrowd := map[int][]time.Duration{}
	for _, f := range frames {
		all, byCrowd[f.crowd/crowdStep] = append(all, f.took), append(byCrowd[f.crowd/crowdStep], f.took)
	}
	if len(all) == 0 {
		return
	}
	slices.Sort(all)
	for _, times := range byCrowd {
		slices.Sort(times)
	}
	over, collected := 0, 0
	for i := range frames {
		f := &frames[i]
		times := byCrowd[f.crowd/crowdStep]
		if f.usual = times[len(times)/2]; f.ratio() > bound {
			over++
		}
		if f.collected {
			collected++
		}
	}
	fmt.Printf("%d frames: median %v, 99.9%% within %v, longest %v; %d over %d times the usual; %d collections\n",
		len(all), all[len(all)/2], all[len(all)*999/1000], all[len(all)-1], over, bound, collected)
	slices.SortFunc(frames, func(a, b tracedFrame) int { return cmp.Compare(b.ratio(), a.ratio()) })
	for _, f := range frames[:min(over, listed)] {
		fmt.Printf("tick %6d  crowd %3d  %10v  %5.1f times  picking %-5t  collected %t\n", f.tick, f.crowd, f.took, f.ratio(), f.picking, f.collected)
	}
}
