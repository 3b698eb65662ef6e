package overlay

import (
	"fmt"
	"time"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

// Inspector is the F3 overlay: frame times, the time of each system, and counts.
type Inspector struct {
	frames  [120]time.Duration // a ring
	next    int
	systems []systemTime
}

type systemTime struct {
	name   string
	micros float64 // smoothed
}

// NoteFrame takes the time since the last frame.
func (in *Inspector) NoteFrame(took time.Duration) {
	in.frames[in.next], in.next = took, (in.next+1)%len(in.frames)
}

// Watch returns a function to call after each system of the next tick.
func (in *Inspector) Watch() func(system string) {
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

// Draw draws the overlay, with the counts of a stage unless that is nil.
func (in *Inspector) Draw(k *kit.Kit, stage *looks.Stage) {
	const width, graphHeight, perMilli, pitch = 264, 50, 1.5, 18
	c := k.Canvas
	var sum, worst time.Duration
	for _, took := range in.frames {
		sum, worst = sum+took, max(worst, took)
	}
	millis := func(took time.Duration) string { return fmt.Sprintf("%.1f", took.Seconds()*1000) }
	count := func(label string, n int) string { return fmt.Sprintf("%-18s%11d", label, n) }
	lines := []string{
		k.Say("inspector.frame", "mean", millis(sum/time.Duration(len(in.frames))), "worst", millis(worst)),
		count(k.Say("inspector.triangles"), c.Triangles()),
	}
	if stage != nil {
		lines = append(lines,
			count(k.Say("inspector.tick"), stage.World.Tick),
			count(k.Say("inspector.entities"), len(stage.World.Entities())),
			count(k.Say("inspector.particles"), stage.Particles()), "")
		for _, s := range in.systems {
			lines = append(lines, fmt.Sprintf("%-18s%8.1f %s", s.name, s.micros, k.Say("inspector.microseconds")))
		}
	}
	rows := min(len(lines), int(k.Screen.H-graphHeight-40)/pitch)
	box := ui.R(8, 8, float64(width*((len(lines)+rows-1)/rows)), float64(graphHeight+20+pitch*rows))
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
		c.Text(line, geom.V(box.X+10+float64(width*(i/rows)), floor+14+float64(pitch*(i%rows))), ui.Small, ui.Left, ui.Ink)
	}
}
