package scenes

import (
	"fmt"
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

func (v *viewer) draw() {
	accent, lag := v.stage.Look.Accent, 0.0
	if !v.stopped && !v.scrubbing {
		lag = geom.Clamp(1-v.due-speeds[v.speed]*(1-v.lag), 0, 1)
	}
	v.canvas.Fill(v.screen.Full, ui.Night)
	v.showRun(v.stage, v.area, lag)
	v.drawInfo(accent)
	v.drawTimeline(accent)
	v.menu.Draw(v.canvas, accent)
}

// drawInfo shows the time, the speed and the buttons that are held.
func (v *viewer) drawInfo(accent ui.Color) {
	c, run, info := v.canvas, v.tape.Run, v.info
	times := fmt.Sprintf("%s %s.%02d/%s %gx", v.tape.Replay.Name, ui.Clock(run.Tick), run.Tick%sim.Second*100/sim.Second, ui.Clock(v.tape.Len()), speeds[v.speed])
	c.Text(strings.TrimSpace(times), geom.V(info.X+12, info.Y+14), ui.Normal, ui.Left, ui.Ink)
	at := geom.V(info.Right()-24, info.Bottom()-14)
	for player := run.Options.Players - 1; player >= 0; player-- {
		for b, sign := range slices.Backward([]string{"←", "→", "↑", "↓", "F", "A"}) {
			ui.Item{Rect: ui.Around(at, 26, 26), Label: sign}.Draw(c, accent, run.Input[player].Has(1<<b))
			at.X -= 30
		}
		at.X -= 16
	}
}

// drawTimeline marks the waves above the bar, and the deaths below it.
func (v *viewer) drawTimeline(accent ui.Color) {
	bar, length := v.bar, float64(max(v.tape.Len(), 1))
	xOf := func(tick int) float64 { return bar.X + bar.W*float64(tick)/length }
	edge := ui.Edge
	if v.menu.Focus == 0 {
		edge = accent
	}
	v.canvas.Panel(v.menu.Place(0), ui.Slate, edge)
	v.canvas.Gauge(bar, float64(v.tape.Run.Tick)/length, accent)
	for _, m := range v.tape.Log {
		switch m.Name {
		case c.EventWave:
			v.canvas.Fill(ui.R(xOf(m.Tick)-1, bar.Y-10, 2, 14), ui.Ink)
		case c.EventDeath:
			v.canvas.Text("×", geom.V(xOf(m.Tick), bar.Bottom()+4), ui.Normal, ui.Middle, ui.Red)
		}
	}
	v.canvas.Panel(ui.Around(geom.V(xOf(v.tape.Run.Tick), bar.Centre().Y), 10, 24), ui.White, accent)
}
