package asteroids

import (
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

func drawGhost(f *render.Frame, t render.Thing) { drawGhostHull(f, t, shipOutline(t.Player), shipSize) }

func drawPilotGhost(f *render.Frame, t render.Thing) {
	p := pilotOf(f.World, t.Player)
	drawGhostHull(f, t, p.outline(), shipSize*p.size)
}

// drawGhostHull is bare wire, where all that is real glows.
func drawGhostHull(f *render.Frame, t render.Thing, hull art.Outline, size float64) {
	f.Wire(hull, t.At, t.Angle, size, ui.White)
	if back := geom.Polar(t.Angle, -1); systems.SeatOf(f.World, t.Entity).Held.Has(sim.Up) {
		f.Line(t.At.Add(back.Scale(12)), t.At.Add(back.Scale(24)), 1.5, ui.White)
	}
}
