package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
)

// Polarity makes a boss pull or push every ship, from anywhere, for a time.
var Polarity = sim.NewComponent[PolarityData]()

// PolarityData is the data of [Polarity].
type PolarityData struct {
	Pull  float64 // px/s²; less than 0 for a push
	Until int     // tick
}

const magnetarPull, magnetarTime = 190, 110

// pushAndPull applies each [Polarity] to the ships, until it runs out.
func pushAndPull(w *sim.World) {
	for e, polarity := range Polarity.Each(w) {
		for ship := range c.Pilot.Each(w) {
			vel := c.Velocity.Of(ship)
			*vel = vel.Add(field.Delta(*c.Position.Of(ship), *c.Position.Of(e)).WithLen(1).Scale(polarity.Pull * sim.Dt))
		}
		if w.Tick >= polarity.Until {
			Polarity.Remove(w, e)
		}
	}
}

// gatherRocks pulls, and gives the Magnetar a ring of rocks: more in each phase.
func (t *campaign2) gatherRocks(w *sim.World, boss *sim.Entity, _ c.TelegraphData) {
	const radius, turn, most = 84, 0.03, 22
	Polarity.Add(w, boss, PolarityData{magnetarPull, w.Tick + magnetarTime})
	for i, count := 0, min(3+c.Boss.Of(boss).Phase, most-targets.Count(w)); i < count; i++ {
		orbit.Add(w, t.newRock(w, rockMedium, *c.Position.Of(boss), 0),
			orbitData{around: boss.ID, radius: radius, angle: geom.Turn * float64(i) / float64(count), turn: turn})
	}
}

// markFlings stops the ring, and aims each of its rocks, to be thrown in turn.
func markFlings(w *sim.World, boss *sim.Entity) (marks []c.TelegraphData) {
	const stagger = 14
	for e, circle := range orbit.Each(w) {
		if circle.around == boss.ID {
			circle.angle, circle.turn = c.Rotation.Of(e).Angle, 0
			mark := markThrow(w, e)
			mark.Follows, mark.Delay = true, len(marks)*stagger
			marks = append(marks, mark)
		}
	}
	return marks
}

// fling throws the rock that a mark begins at, unless it has been shot.
func fling(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	for e, circle := range orbit.Each(w) {
		if circle.around == boss.ID && field.Delta(mark.At, *c.Position.Of(e)).Len() < 2*mark.Radius {
			*c.Velocity.Of(e) = geom.Polar(mark.Angle, hurlSpeed)
			orbit.Remove(w, e)
		}
	}
}

func repel(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	Polarity.Add(w, boss, PolarityData{-magnetarPull, w.Tick + magnetarTime})
	signedVolley(spray(12, geom.Turn/12, 170))(w, boss, mark)
}

// sweepMarks are two opposite beams that step round, and pass over the nearest ship.
func sweepMarks() systems.Marker {
	const steps, step, stagger = 4, 0.42, 16
	var turns []float64
	for i := range steps {
		turn := geom.Mul(step, float64(i-2))
		turns = append(turns, turn, turn+geom.Left)
	}
	return attack.Aimed(line(480, 12), stagger/2, turns...)
}
