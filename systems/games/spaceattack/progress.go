package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const orderBoss = "boss"

var progress = sim.NewComponent[progressData]()

type progressData struct {
	sent       int // how many of this wave's formations, and then its boss, are ordered
	nextRanged int // tick
	kills      int // since the last capsule
}

func (t *campaign) wave(w *sim.World) *wave { return &t.waves[w.Wave-1] }

func (t *campaign) beginWave(w *sim.World) {
	progress.First(w).sent = 0
	t.twistWave(w)
	t.sendNext(w)
}

// advanceWave sends the next part of a wave when the last is beaten.
func (t *campaign) advanceWave(w *sim.World) {
	if !w.Over && stageCleared(w) && !t.allSent(w) {
		t.sendNext(w)
	}
}

func (t *campaign) allSent(w *sim.World) bool {
	parts := len(t.wave(w).formations)
	if t.wave(w).boss != "" {
		parts++
	}
	return progress.First(w).sent >= parts
}

func (t *campaign) sendNext(w *sim.World) {
	p, formations := progress.First(w), t.wave(w).formations
	p.sent++
	*stage.First(w) = stageData{}
	if p.sent > len(formations) {
		systems.Order(w, t.bossWait, c.SpawnerData{What: orderBoss, Count: 1})
		return
	}
	p.nextRanged = w.Tick + t.firstRanged
	gap, fileGap := t.flightGap, t.fileGap
	if formations[p.sent-1].figure == raid {
		gap, fileGap = t.paradeGap, t.paradeFileGap
	}
	for i, left := 0, len(formations[p.sent-1].members); left > 0; i, left = i+1, left-flightSize {
		systems.Order(w, t.firstFlight+i*gap,
			c.SpawnerData{What: orderFlight, Group: i, Count: min(left, flightSize), Every: float64(fileGap)})
	}
}

func (t *campaign) spawnMember(w *sim.World, order c.SpawnerData) {
	nth := progress.First(w).sent - 1
	formation := t.wave(w).formations[nth]
	m := formation.members[order.Group*flightSize+order.Made]
	if m.breed == drone && m.slot.row%2 == 0 && systems.Twisted(w, ironSwarm) {
		m.breed = shielded
	}
	pattern := entryPatterns[(2*(w.Wave-1)+nth)%len(entryPatterns)]
	f := flierData{
		breed: m.breed, slot: m.slot, figure: formation.figure, phase: entering,
		course: pattern[order.Group%flights].courseOf(order.Made, t.entrySpeed),
		armed:  w.Rand.Chance(t.paceOf(w.Wave).armedEntrants),
	}
	var extra []sim.Part
	if f.figure == raid {
		f.phase, extra = parading, []sim.Part{squad.With(order.Group + 1)}
		f.course = paradePatterns[w.Wave%len(paradePatterns)][order.Group].courseOf(order.Made, t.paradeSpeed)
	}
	if e := t.newFlier(w, f, extra...); f.breed != drone {
		c.Health.Of(e).HP += (w.Wave - 1) / t.actLength
	}
}

func (t *campaign) waveCleared(w *sim.World) bool {
	return t.allSent(w) && stageCleared(w) && c.Boss.Count(w) == 0
}

// killAll destroys every enemy that is left, for no points.
func killAll(w *sim.World) {
	for e := range c.Bounty.Each(w) {
		if !systems.Dead(e) {
			*c.Health.Of(e) = c.HealthData{}
		}
	}
}
