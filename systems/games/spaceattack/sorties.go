package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// launchSorties sends resting enemies down at the ships, once the formation is in.
func (t *tuning) launchSorties(w *sim.World) {
	if c.Spawner.Count(w) > 0 && !t.eager || c.Pilot.Count(w) == 0 {
		return
	}
	ready := make([]*sim.Entity, 0, mostInFormation)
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
}

// holdsBack reports whether an enemy still has attacks to make from its slot.
func (t *tuning) holdsBack(f *flierData) bool {
	return t.breeds[f.breed].attack.name != "" && f.stock > 0
}

// pickDiver draws a breed and then one of that breed, so that the few wardens are
// seen as often as the many drones.
func (t *tuning) pickDiver(w *sim.World, ready []*sim.Entity) *sim.Entity {
	kind, start := t.divers[w.Rand.IntN(len(t.divers))], w.Rand.IntN(len(ready))
	for i := range ready {
		if e := ready[(start+i)%len(ready)]; flier.Of(e).breed == kind {
			return e
		}
	}
	return ready[start]
}

func (t *tuning) launch(w *sim.World, e *sim.Entity, ready []*sim.Entity, speed float64) {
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
	for _, side := range [...]float64{-1, 1} {
		if other := escortFor(from, side, ready); other != nil {
			g := flier.Of(other)
			g.phase, g.armed, g.escort, g.course = diving, true, true, f.course
			g.from = f.from.Add(c.Position.Of(other).Sub(from))
			g.to = f.to.Add(geom.V(geom.Mul(30, side), 26))
			f.escorts++
		}
	}
}

// escortFor returns the nearest resting guard on one side of a warden, if one is near.
func escortFor(warden geom.Vec, side float64, ready []*sim.Entity) (nearest *sim.Entity) {
	reach := 110.0
	for _, e := range ready {
		way, f := c.Position.Of(e).Sub(warden), flier.Of(e)
		if f.breed == guard && f.phase == resting && geom.Mul(way.X, side) > 8 && way.Len() < reach {
			nearest, reach = e, way.Len()
		}
	}
	return nearest
}
