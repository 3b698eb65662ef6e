package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// sorties sends resting enemies down at the ships, once the formation is in.
//
//go:noinline
func (t tuning) sorties() sim.System {
	var ready []*sim.Entity // scratch
	return sim.System{Name: "sorties", Run: func(w *sim.World) {
		if c.Spawner.Count(w) > 0 && !t.eager || c.Pilot.Count(w) == 0 {
			return
		}
		ready = ready[:0]
		out := 0
		for e, f := range flier.Each(w) {
			switch {
			case f.phase == entering && !t.eager:
				return
			case f.phase == entering, t.holdsBack(f):
			case f.phase == resting:
				ready = append(ready, e)
			case f.phase != homing && !f.escort:
				out++
			}
		}
		s, p := stage.First(w), t.paceOf(w.Wave)
		allowed := w.Tick >= s.nextSortie && out < min(2+w.Wave/2, t.mostSorties)
		if len(ready) > 0 && (allowed || c.Spawner.Count(w) == 0 && flier.Count(w) <= t.lastFew) {
			t.launch(w, t.pickDiver(w, ready), ready, p.diveSpeed)
			s.nextSortie = w.Tick + int(p.sortieGap)
		}
	}}
}

// holdsBack reports whether an enemy still has attacks to make from its slot.
func (t tuning) holdsBack(f *flierData) bool { return t.breeds[f.breed].attack != "" && f.stock > 0 }

// pickDiver draws a breed and then one of that breed, so that the few wardens are
// seen as often as the many drones.
func (t tuning) pickDiver(w *sim.World, ready []*sim.Entity) *sim.Entity {
	kind, start := t.divers[w.Rand.IntN(len(t.divers))], w.Rand.IntN(len(ready))
	for i := range ready {
		if e := ready[(start+i)%len(ready)]; flier.Of(e).breed == kind {
			return e
		}
	}
	return ready[start]
}

func (t tuning) launch(w *sim.World, e *sim.Entity, ready []*sim.Entity, speed float64) {
	f, from := flier.Of(e), *c.Position.Of(e)
	target, _ := systems.NearestAvatar(w, from)
	x := c.Position.Of(target).X
	if t.breeds[f.breed].dive == diveAcross {
		x = field.Centre().X
	}
	f.phase, f.armed, f.course = diving, true, diveCourse(t.breeds[f.breed].dive, from, x, speed)
	w.Emit(c.EventAt(EventDive, e))
	if f.breed != warden {
		return
	}
	s := stage.First(w)
	s.wardenSorties++
	if s.wardenSorties%2 == 0 && mayCapture(w, target) {
		f.armed, f.course = false, diveCourse(diveToBeam, from, geom.Clamp(x, 40, field.W-40), speed)
		return
	}
	// The guards just under it fall in on either wing.
	for _, other := range ready {
		g := flier.Of(other)
		if apart := g.slot.column - f.slot.column; g.breed == guard && g.slot.row == f.slot.row+1 && apart*apart == 1 {
			g.phase, g.armed, g.escort, g.course = diving, true, true, f.course
			g.from = f.from.Add(c.Position.Of(other).Sub(from))
			g.to = f.to.Add(geom.V(float64(30*apart), 26))
			f.escorts++
		}
	}
}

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
