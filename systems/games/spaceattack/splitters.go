package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

const splitters = 3

// splitDrone turns the first drone of a stage that dives far enough into three.
func (t *tuning) splitDrone(w *sim.World) {
	const height, fan = 270, 80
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
				breed: splitter, phase: diving,
				course: diveCourse(diveDart, at, x+float64((i-1)*fan), f.speed*t.splitterSpeed),
			}, squad.With(splitterSquad))
		}
		w.Emit(c.EventAt(EventSplit, e))
		w.Remove(e)
	}
}
