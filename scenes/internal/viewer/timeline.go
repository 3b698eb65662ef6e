package viewer

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// skip is how far left and right move along a timeline.
const skip = 5 * sim.Second

// timeline is a run laid along a bar. It is the first item of its screen's menu.
type timeline struct {
	canvas  *ui.Canvas
	bar     ui.Rect
	session *session.Session
}

func (t timeline) xOf(tick int) float64 {
	return t.bar.X + t.bar.W*float64(tick)/float64(max(t.session.Len(), 1))
}

func (t timeline) tickAt(x float64) int {
	return int(geom.Ramp(0, float64(t.session.Len()), (x-t.bar.X)/t.bar.W))
}

// draw fills the bar up to a tick, and marks the waves above it and the deaths below.
func (t timeline) draw(menu *ui.Menu, filled int, accent ui.Color) {
	edge := ui.Edge
	if menu.Focus == 0 {
		edge = accent
	}
	t.canvas.Panel(menu.Place(0), ui.Slate, edge)
	t.canvas.Gauge(t.bar, (t.xOf(filled)-t.bar.X)/t.bar.W, accent)
	for _, m := range t.session.Log {
		switch m.Name {
		case c.EventWave:
			t.canvas.Fill(ui.R(t.xOf(m.Tick)-1, t.bar.Y-10, 2, 14), ui.Ink)
		case c.EventDeath:
			cross := ui.Around(geom.V(t.xOf(m.Tick), t.bar.Bottom()+4), 10, 10)
			t.canvas.Line(cross.Min(), geom.V(cross.Right(), cross.Bottom()), 3, ui.Red)
			t.canvas.Line(geom.V(cross.Right(), cross.Y), geom.V(cross.X, cross.Bottom()), 3, ui.Red)
		}
	}
}
