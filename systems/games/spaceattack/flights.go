package spaceattack

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// muster is how far a wave has got through its flights.
var muster = sim.NewComponent[musterData]()

type musterData struct {
	design  int // an index into the designs
	hazard  int // likewise, or -1
	boss    bool
	flights int // in the design
	sent    int
	next    int  // the tick from which another may follow
	opened  int  // the tick on which the newest formation or raid began
	beamed  bool // a warden has set out to capture
	fell    int  // the tick on which the boss died
}

// Flights returns how many of a wave's flights have been sent, and how many it has.
func Flights(w *sim.World) (sent, of int) {
	m := muster.First(w)
	return min(m.sent, m.flights), m.flights
}

func (t *campaign2) beginWave(w *sim.World, id, hazardID string) {
	m := muster.First(w)
	*m = musterData{
		design: slices.IndexFunc(t.designs, func(d design) bool { return d.id == id }),
		hazard: slices.IndexFunc(hazards, func(h hazard) bool { return h.id == hazardID }),
		boss:   t.bossNamed(id) >= 0,
	}
	m.flights = len(t.designs[m.design].flights)
	progress.First(w).nextRanged, stage.First(w).nextSortie = w.Tick+t.firstRanged, w.Tick+3*sim.Second
	if m.boss {
		systems.Order(w, 0, c.SpawnerData{What: orderBoss, Group: t.bossNamed(id), Count: 1})
	}
	if w.Endless {
		endAwards(w)
	}
	beginHazard(w, m.hazard)
	t.twistWave(w)
	t.sendFlight(w, m)
}

// sendFlights keeps the sky full. A formation's flights follow each other at once; the next
// formation comes when the last is down to a few, or has been left too long. A boss's go round
// for as long as it lives.
func (t *campaign2) sendFlights(w *sim.World) {
	const few, lingers, escortGap = 8, 24 * sim.Second, 7 * sim.Second
	m := muster.First(w)
	if w.Over || c.Wave.First(w).Cleared > 0 || m.boss && c.Boss.Count(w) == 0 || !m.boss && m.sent == m.flights {
		return
	}
	coming := 0
	for _, order := range c.Spawner.Each(w) {
		if order.What == orderFlight {
			coming += order.Count - order.Made
		}
	}
	all, fresh := coming+flier.Count(w), coming
	for _, f := range flier.Each(w) {
		if f.figure != picket {
			fresh++
		}
	}
	switch f := &t.designs[m.design].flights[m.sent%m.flights]; {
	case m.boss && f.opens && (fresh > 0 || w.Tick < m.opened+escortGap):
	case !f.opens && w.Tick >= m.next,
		f.opens && coming == 0 && all <= picketSlots && (fresh <= few || w.Tick >= m.opened+lingers):
		t.sendFlight(w, m)
	}
}

func (t *campaign2) sendFlight(w *sim.World, m *musterData) {
	f, fileGap, wait := &t.designs[m.design].flights[m.sent%m.flights], t.fileGap, 26
	if f.figure == raid {
		fileGap, wait = t.paradeFileGap, 80
	}
	if f.opens {
		m.opened = w.Tick
	}
	if f.opens && f.figure != raid {
		postPickets(w)
	}
	systems.Order(w, 0, c.SpawnerData{What: orderFlight, Group: m.sent, Count: len(f.members), Every: float64(fileGap)})
	m.sent, m.next = m.sent+1, w.Tick+wait
}

// postPickets sends those left of the last formation to the top of the field, out of the next one's way.
func postPickets(w *sim.World) {
	for _, f := range flier.Each(w) {
		if f.figure == picket || f.figure == raid {
			continue
		}
		f.figure, f.slot = picket, freePicket(w, f.figure.place(f.slot, w.Tick).X)
		if f.phase == resting {
			f.phase = homing
		}
	}
}

// freePicket returns the free slot that is nearest to x. With none free, two share one.
func freePicket(w *sim.World, x float64) (best slot) {
	var taken [picketSlots]int
	for _, f := range flier.Each(w) {
		if f.figure == picket {
			taken[f.slot.column]++
		}
	}
	cost := func(s slot) float64 {
		return math.Abs(picket.place(s, w.Tick).X-x) + geom.Mul(field.W, float64(taken[s.column]))
	}
	for column := range picketSlots {
		if s := (slot{column: column}); cost(s) < cost(best) {
			best = s
		}
	}
	return best
}

// leaderHealth is what a leader has beyond its breed's.
const leaderHealth = 45

func (t *campaign2) spawnFlier(w *sim.World, order c.SpawnerData) {
	m := muster.First(w)
	plan := &t.designs[m.design].flights[order.Group%m.flights]
	one, leads := plan.members[order.Made], order.Made == 0
	f := flierData{breed: twistedBreed(w, one, leads, plan.figure), slot: one.slot, figure: plan.figure, phase: entering}
	speed := t.entrySpeed
	if f.figure == raid {
		f.phase, f.armed, speed = parading, leads, t.paradeSpeed
	}
	f.course = lifted(plan.courseOf(order.Made, speed*frame.ByTier(w, 0.85, 0.02)))
	var extra []sim.Part
	if leader, _ := Leader.Find(w, func(_ *sim.Entity, l *LeaderData) bool { return l.flight == order.Group }); leader != nil {
		extra = append(extra, Follower.With(leader.ID))
	} else if leads {
		extra = append(extra, Leader.With(LeaderData{followers: order.Count - 1, flight: order.Group}))
	}
	e := t.newFlier(w, f, extra...)
	health := c.Health.Of(e)
	if leads {
		health.HP += leaderHealth
	}
	harden(w, e)
	if !m.boss && f.breed != cocoon {
		t.elites.Draw(w, e, order)
	}
	if leads {
		Leader.Of(e).Full = health.HP
		event := c.EventAt(EventFlight, e)
		event.Value = order.Count
		w.Emit(event)
	}
}

// lifted raises a course that was drawn for rules 1, so that it stays above the ships.
func lifted(k course) course {
	const above = 72
	k.to.Y = -above
	if start := k.drawn(0).Y; start > 0 {
		k.from.Y = min(-above, Ceiling-3*above/2-start)
	}
	return k
}

// settle makes a flier at a place, from which it flies to a slot.
func (t *campaign2) settle(w *sim.World, breed breedID, figure figure, s slot, at geom.Vec) {
	e := t.newFlier(w, flierData{breed: breed, figure: figure, slot: s, phase: homing, course: course{side: 1, speed: t.easy.diveSpeed}})
	*c.Position.Of(e) = at
	harden(w, e)
}

// bossThroes is the ticks that a boss's death is given, before the rest that any wave has.
const bossThroes = 60

func (t *campaign2) waveCleared(w *sim.World) bool {
	m := muster.First(w)
	if m.boss {
		return c.Boss.Count(w) == 0 && systems.Pending(w, orderBoss) == nil && w.Tick >= m.fell+bossThroes
	}
	return m.sent == m.flights && flier.Count(w) == 0 && systems.Pending(w, orderFlight) == nil
}

func endWave(w *sim.World) {
	killAll(w)
	c.Spawner.RemoveHolders(w)
	c.Force.RemoveHolders(w)
	hauling.RemoveHolders(w)
	for _, e := range cloud.Rows(w) {
		w.Remove(e)
	}
	if w.Options.Tier == tierGentle && frame.Overrun(w) == 0 && w.Lives < gentleShips(w) {
		w.Lives = gentleShips(w) - 1
		systems.GainLife(w)
	}
}
