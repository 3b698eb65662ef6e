package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// leapTime is the last ticks of a leap's warning, which the boss spends in the air.
const leapTime = 30

// windUpAttacks overrules the chase: a spider stands while it announces an attack, and
// flies through the end of a leap's warning.
func windUpAttacks(w *sim.World) {
	for _, mark := range c.Telegraph.Each(w) {
		if spider := w.Find(mark.Attacker); spider != nil {
			windUp(w, spider, mark)
		}
	}
}

func windUp(w *sim.World, spider *sim.Entity, mark *c.TelegraphData) {
	const turnRate = 0.2
	vel, rotation := c.Velocity.Of(spider), c.Rotation.Of(spider)
	way, facing := mark.At.Sub(*c.Position.Of(spider)), mark.Angle
	if mark.Length == 0 && !mark.Follows {
		facing = way.Angle()
	}
	*vel, rotation.Spin = geom.Vec{}, geom.TurnToward(rotation.Angle, facing, turnRate)
	if left := mark.Lands - w.Tick + 1; (mark.Attack == AttackLeap || mark.Attack == AttackPounce) && left <= leapTime {
		*vel = way.Scale(sim.Second / float64(left))
		c.Collider.Of(spider).Layer = c.LayerNone
	}
}

// Airborne returns how far through a leap a boss is, from 0 to 1, and 0 on the ground.
func Airborne(w *sim.World, boss *sim.Entity) float64 {
	for _, mark := range c.Telegraph.Each(w) {
		if mark.Attacker == boss.ID && c.Collider.Of(boss).Layer == c.LayerNone {
			return 1 - float64(mark.Lands-w.Tick)/leapTime
		}
	}
	return 0
}

func (t *campaign) leapMarks(w *sim.World, boss *sim.Entity) []c.TelegraphData {
	at, ok := ahead(w, boss, sim.Second/4)
	if !ok {
		return nil
	}
	return []c.TelegraphData{{At: at, Radius: t.moves.leapRadius}}
}

func (t *campaign) land(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	c.Collider.Of(boss).Layer, *c.Velocity.Of(boss) = c.LayerEnemy, geom.Vec{}
	systems.Scorch(w, boss, mark)
	t.smash(w, mark.At, mark.Radius)
}

func (t *campaign) smash(w *sim.World, at geom.Vec, radius float64) {
	for tower := range Tower.Each(w) {
		if distance(tower, at) <= radius {
			t.flatten(w, tower)
		}
	}
}

// chargeMarks runs a line through the nearest hero, to an obstacle or the edge.
func (t *campaign) chargeMarks(w *sim.World, boss *sim.Entity) []c.TelegraphData {
	radius := c.Collider.Of(boss).Radius
	marks := aimed(c.TelegraphData{Shape: c.MarkLine, Radius: radius})(w, boss)
	for i := range marks {
		m := &marks[i]
		step := geom.Polar(m.Angle, t.moves.rushSpeed*sim.Dt)
		for at := m.At; field.Holds(at.Add(step), 0) && !obstructed(w, at, step, radius); at = at.Add(step) {
			m.Length += step.Len()
		}
	}
	return marks
}

// obstructed reports whether a step takes a circle into an obstacle.
func obstructed(w *sim.World, at, step geom.Vec, radius float64) bool {
	for e := range obstacleGround.Each(w) {
		if d := distance(e, at.Add(step)); d < radius+obstacleRadius && d < distance(e, at) {
			return true
		}
	}
	return false
}

// charging is the velocity of a boss that is running down a line.
var charging = sim.NewComponent[geom.Vec]()

func (t *campaign) charge(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	// One tick more than the line takes, for the step that meets what ends it.
	ticks := int(math.Round(mark.Length/(t.moves.rushSpeed*sim.Dt))) + 1
	Spider.Of(boss).Rushing = w.Tick + ticks
	charging.Add(w, boss, geom.Polar(mark.Angle, t.moves.rushSpeed))
	c.Boss.Of(boss).Next += ticks
}

// steerCharges keeps each charging boss to its line, until that ends or an obstacle stuns it.
func (t *campaign) steerCharges(w *sim.World) {
	for boss, vel := range charging.Each(w) {
		s, at, radius := Spider.Of(boss), *c.Position.Of(boss), c.Collider.Of(boss).Radius
		*c.Velocity.Of(boss), *c.Rotation.Of(boss) = *vel, c.RotationData{Angle: vel.Angle()}
		t.smash(w, at, radius)
		if obstructed(w, at, vel.Scale(sim.Dt), radius) {
			s.Rushing, s.Stunned = w.Tick, w.Tick+t.moves.stun
			c.Boss.Of(boss).Next = s.Stunned + sim.Second/2
			w.Emit(c.EventAt(EventStun, boss))
		}
		if w.Tick >= s.Rushing {
			charging.Remove(w, boss)
		}
	}
}
