package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

const splitters = 3

// splitting turns the first drone of a stage that dives far enough into three.
//
//go:noinline
func (t tuning) splitting() sim.System {
	const height, fan = 270, 80
	return sim.System{Name: "splitting", Run: func(w *sim.World) {
		s := stage.First(w)
		for e, f := range flier.Each(w) {
			at := *c.Position.Of(e)
			if s.split || w.Wave < t.splitFrom || f.breed != drone || f.phase != diving || at.Y < height {
				continue
			}
			s.split = true
			x := geom.Clamp(at.X, 1.5*fan, field.W-1.5*fan)
			for i := range splitters {
				t.newFlier(w, flierData{
					breed: splitter, phase: diving, squad: splitterSquad,
					course: diveCourse(diveDart, at, x+float64((i-1)*fan), f.speed*t.splitterSpeed),
				})
			}
			w.Emit(c.EventAt(EventSplit, e))
			w.Remove(e)
		}
	}}
}
