package spaceattack

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// peeling is on a follower that is about to leave its slot behind its leader.
var peeling = sim.NewComponent[peelData]()

type peelData struct {
	tick int
	course
}

// sendSorties sends resting fliers down at the ships: the worst tempered first, and a
// leader with its flight in file behind it.
func (t *campaign2) sendSorties(w *sim.World) {
	s := stage.First(w)
	if w.Tick < s.nextSortie || c.Pilot.Count(w) == 0 {
		return
	}
	ready := make([]*sim.Entity, 0, 2*mostInFormation)
	for e, f := range flier.Each(w) {
		if f.phase == resting && f.breed != cocoon && !t.holdsBack(f) && !peeling.Has(e) {
			ready = append(ready, e)
		}
	}
	if len(ready) == 0 {
		return
	}
	e := t.pickDiver(w, ready)
	for range 2 {
		if other := ready[w.Rand.IntN(len(ready))]; eagerness(w, other) > eagerness(w, e) {
			e = other
		}
	}
	if i := slices.IndexFunc(ready, func(e *sim.Entity) bool { return triesCapture(w, e) }); i >= 0 {
		e = ready[i]
	}
	gap := t.paceOf(w.Wave).sortieGap / (frame.ByTier(w, 0.5, 0.28) * frame.Endlessly(w, 0.12))
	if flier.Count(w) <= t.lastFew {
		gap /= 3
	}
	s.nextSortie = w.Tick + int(gap)
	t.dive(w, e, ready)
}

func eagerness(w *sim.World, e *sim.Entity) int {
	eager := Temper.Value(e).Level
	if Leader.Has(e) {
		eager++
	}
	if captor, _ := Captive.Find(w, func(_ *sim.Entity, captive *CaptiveData) bool { return captive.warden == e.ID }); captor != nil {
		eager += Furious
	}
	return eager
}

func (t *campaign2) dive(w *sim.World, e *sim.Entity, ready []*sim.Entity) {
	const fileGap, longestFile = 9, 7
	f, from := flier.Of(e), *c.Position.Of(e)
	ship, _ := systems.NearestAvatar(w, from)
	target, route := *c.Position.Of(ship), t.breeds[f.breed].dive
	speed := t.paceOf(w.Wave).diveSpeed * frame.Haste(e) * frame.ByTier(w, 0.75, 0.08) * frame.Endlessly(w, 0.03) * (1 + geom.Mul(0.12, float64(Temper.Value(e).Level)))
	w.Emit(c.EventAt(EventDive, e))
	f.phase, f.armed = diving, true
	switch {
	case route == diveAcross:
		f.course = diveCourse(route, from, field.Centre().X, speed)
		return
	case triesCapture(w, e):
		muster.First(w).beamed = true
		f.armed, f.course = false, diveCourse(diveToHighBeam, from, geom.Clamp(target.X, 40, field.W-40), speed)
		return
	case Leader.Has(e) && route == diveSweep: // a file must not come back up through the ships
		route = diveWeave
	}
	f.course = courseThrough(route, from, target, speed)
	file := 0
	for _, other := range ready {
		if Follower.Value(other) == e.ID && file < longestFile {
			file++
			peeling.Add(w, other, peelData{w.Tick + file*fileGap, f.course})
		}
	}
}

// triesCapture reports whether a flier is a warden that would set out to open its beam:
// from wave 2, the first of each wave to have the chance does, and every one for a decoy.
func triesCapture(w *sim.World, e *sim.Entity) bool {
	if flier.Of(e).breed != warden || w.Wave == 1 || muster.First(w).beamed && systems.Level(w, upgradeDecoy) == 0 {
		return false
	}
	ship, _ := systems.NearestAvatar(w, *c.Position.Of(e))
	return mayCapture(w, ship)
}

// courseThrough returns a dive that passes through a point in the lower third.
func courseThrough(id routeID, start, through geom.Vec, speed float64) course {
	const step = 8
	k := diveCourse(id, start, through.X, speed)
	along := routes[id].aim
	for k.drawn(along).Y > through.Y && along > routes[id].aim/2 {
		along -= step
	}
	k.to.X = k.from.X + (through.X-k.drawn(along).X-k.from.X)/geom.Ease(along/routes[id].aim)
	return k
}

// peelOff sends each follower after its leader, when its turn in the file comes.
func peelOff(w *sim.World) {
	for e, p := range peeling.Each(w) {
		if w.Tick < p.tick {
			continue
		}
		peeling.Remove(w, e)
		if f := flier.Of(e); f.phase == resting {
			f.phase, f.course = diving, p.course
			f.from = c.Position.Of(e).Sub(f.drawn(0))
		}
	}
}

// holdFireUpClose keeps a flier from shooting at a ship that would have no time to dodge.
func holdFireUpClose(w *sim.World) {
	for e := range flier.Each(w) {
		if gun := c.Weapon.Of(e); gun.Trigger && toShip(w, e).Len() < closeRange+30 {
			gun.Trigger = false
		}
	}
}

// Ahead returns where a flier will be in some ticks, if it is still on its course then.
func Ahead(e *sim.Entity, ticks int) (at geom.Vec, ok bool) {
	f := flier.Of(e)
	if f == nil || !f.onCourse() || f.along+geom.Mul(f.speed, float64(ticks)*sim.Dt) > routes[f.route].Len() {
		return geom.Vec{}, false
	}
	return f.after(ticks), true
}

// Diving reports whether a flier is on its way at the ships.
func Diving(e *sim.Entity) bool { return flier.Has(e) && flier.Of(e).phase == diving }
