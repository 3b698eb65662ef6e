package spaceattack

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Temper is on a flier that has been left alive, and is how much worse it has grown.
var Temper = sim.NewComponent[TemperData]()

// TemperData is the data of [Temper].
type TemperData struct {
	Level int // 1 for angry, or Furious
	sting int // the tick of its next sting
}

// Furious is the second and worst level of a [Temper]. At either level a flier stings from its
// slot, and dives sooner and faster.
const Furious = 2

// patience returns the ticks for each level.
func patience(w *sim.World) int {
	seconds := 11.0
	switch {
	case w.Options.Tier == tierGentle, w.Wave == 1:
		seconds = 22
	case w.Options.Tier >= tierTempers:
		seconds = 8
	}
	return int(frame.Grown(seconds*sim.Second, 0.7, systems.Level(w, upgradeOverclock)))
}

// sourTempers makes fliers worse with age, and after the first act tougher too, and their leaders
// twice as fast. Those sting: a furious one ever more often, so that no ship can outwait it.
func (t *campaign2) sourTempers(w *sim.World) {
	const angryGap, furiousGap, leastGap = 220, 160, 50
	step := patience(w)
	for e, f := range flier.Each(w) {
		level, temper := min(w.Age(e)/step, Furious), Temper.Of(e)
		if f.breed == hornet {
			level = Furious
		} else if Leader.Has(e) && w.Wave > cc.ActWaves {
			level = min(2*w.Age(e)/step, Furious)
		}
		if w.Wave > cc.ActWaves && w.Age(e) == step*3/2 {
			mend(e)
		}
		if level > Temper.Value(e).Level {
			Temper.Add(w, e, TemperData{Level: level, sting: w.Tick + 30 + w.Rand.IntN(angryGap)})
			event := c.EventAt(EventTemper, e)
			event.Value = level
			w.Emit(event)
		} else if temper != nil && f.phase == resting && w.Tick >= temper.sting && c.Pilot.Count(w) > 0 {
			gap := angryGap
			if level == Furious {
				gap = max(furiousGap-max(w.Age(e)-Furious*step, 0)/12, leastGap)
			}
			temper.sting = w.Tick + int(float64(gap)/frame.Haste(e))
			t.roster.Attacks.Announce(w, e, AttackSting)
		}
	}
}

// mend gives a flier twice the health that it has left.
func mend(e *sim.Entity) {
	health := c.Health.Of(e)
	health.HP *= 2
	if leader := Leader.Of(e); leader != nil {
		leader.Full = max(leader.Full, health.HP)
	}
}

// sting takes aim only as it fires. The outer two of a furious three are for a ship that sidles.
func (t *campaign2) sting() systems.Attack {
	return systems.Attack{
		Warn: 30,
		Marks: func(_ *sim.World, e *sim.Entity) []c.TelegraphData {
			mark := glow(e, geom.Down)
			mark.Radius = 9
			return []c.TelegraphData{mark}
		},
		Land: func(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
			level := Temper.Of(e).Level
			mark.Angle = toShip(w, e).Angle()
			fan(t.bead("sting", float64(140+35*level)), 2*level-1, 0.17)(w, e, mark)
		},
	}
}
