package scenes

import (
	"fmt"
	"time"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// inspector is the F3 overlay: frame times, the time of each system, and counts.
type inspector struct {
	on      bool
	frames  [120]time.Duration // a ring
	next    int
	systems []systemTime
}

type systemTime struct {
	name   string
	micros float64 // smoothed
}

func (in *inspector) noteFrame(took time.Duration) {
	in.frames[in.next], in.next = took, (in.next+1)%len(in.frames)
}

// watch returns a function to call after each system of the next tick, or nil
// while the overlay is off.
func (in *inspector) watch() func(system string) {
	if !in.on {
		return nil
	}
	last, done := time.Now(), 0
	return func(system string) {
		took := float64(time.Since(last)) / float64(time.Microsecond)
		if done == len(in.systems) || in.systems[done].name != system { // another game's list
			in.systems = append(in.systems[:done], systemTime{system, took})
		}
		in.systems[done].micros += (took - in.systems[done].micros) * 0.05
		last, done = time.Now(), done+1
	}
}

func (in *inspector) draw(a *App) {
	const width, graphHeight, perMilli = 256, 50, 1.5
	c := a.canvas
	var sum, worst time.Duration
	for _, took := range in.frames {
		sum, worst = sum+took, max(worst, took)
	}
	lines := []string{
		fmt.Sprintf("FRAME %.1f MS, WORST %.1f", sum.Seconds()*1000/float64(len(in.frames)), worst.Seconds()*1000),
		fmt.Sprintf("%-18s%11d", "TRIANGLES", c.Triangles()),
	}
	if p := a.playing; p != nil {
		lines = append(lines,
			fmt.Sprintf("%-18s%11d", "TICK", p.run().Tick),
			fmt.Sprintf("%-18s%11d", "ENTITIES", len(p.run().Entities())),
			fmt.Sprintf("%-18s%11d", "PARTICLES", p.stage.Particles()), "")
		for _, s := range in.systems {
			lines = append(lines, fmt.Sprintf("%-18s%8.1f µs", s.name, s.micros))
		}
	}
	written := c.Written
	c.Written = nil // it covers what is below
	box := ui.R(8, 8, width, graphHeight+24+11*float64(len(lines)))
	c.Panel(box, ui.Black.Fade(0.8), ui.Edge)
	floor := box.Y + 8 + graphHeight
	for i := range in.frames {
		millis, colour := in.frames[(in.next+i)%len(in.frames)].Seconds()*1000, ui.Green
		if millis > 20 {
			colour = ui.Red
		}
		height := min(millis*perMilli, graphHeight)
		c.Fill(ui.R(box.X+8+2*float64(i), floor-height, 2, height), colour.Fade(0.8))
	}
	c.Fill(ui.R(box.X+8, floor-perMilli*1000/sim.Second, width-16, 1), ui.White)
	for i, line := range lines {
		c.Text(line, geom.V(box.X+10, floor+12+11*float64(i)), ui.Small, ui.Left, ui.Ink)
	}
	c.Written = written
}
