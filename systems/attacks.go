package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Attack is something that an enemy announces before it does it.
type Attack struct {
	Warn int // ticks from the announcement to the landing
	Rest int // ticks from then to a boss's next announcement

	Marks Marker
	Land  Lander
}

// Marker returns the places where an attack will land. With none, it is skipped.
type Marker func(w *sim.World, attacker *sim.Entity) []c.TelegraphData

// Lander carries an attack out, once for each mark.
type Lander func(w *sim.World, attacker *sim.Entity, mark c.TelegraphData)

// Attacks is a game's table of attacks, by name.
type Attacks map[string]Attack

// Announce puts up an attack's telegraphs. [Bosses] calls it for bosses, and a
// game can for any enemy.
func (table Attacks) Announce(w *sim.World, attacker *sim.Entity, name string) {
	attack := table[name]
	marks := attack.Marks(w, attacker)
	for _, mark := range marks {
		mark.Attack, mark.Attacker = name, attacker.ID
		mark.Offset = mark.At.Sub(c.Position.Value(attacker))
		mark.Began, mark.Lands = w.Tick, w.Tick+attack.Warn+mark.Delay
		w.Spawn(c.Telegraph.With(mark))
	}
	if len(marks) > 0 {
		event := c.EventAt(c.EventTelegraph, attacker)
		event.Cause = name
		w.Emit(event)
	}
}

// Attacking lands each announced attack when it is due. An attack whose attacker
// has gone is called off. List it beside [Firing].
func Attacking(table Attacks) sim.System { return sim.System{Name: "attacking", Run: table.land} }

func (table Attacks) land(w *sim.World) {
	for e, mark := range c.Telegraph.Each(w) {
		attacker := w.Find(mark.Attacker)
		if attacker == nil {
			w.Remove(e)
			continue
		}
		if mark.Follows {
			mark.At = c.Position.Of(attacker).Add(mark.Offset)
		}
		if w.Tick < mark.Lands {
			continue
		}
		table[mark.Attack].Land(w, attacker, *mark)
		event := c.EventAt(c.EventAttack, attacker)
		event.Cause, event.At, event.Value = mark.Attack, mark.At, int(mark.Radius)
		event.Angle, event.Vel = mark.Angle, geom.Polar(mark.Angle, mark.Length)
		w.Emit(event)
		w.Remove(e)
	}
}

// Covers reports whether a circle is in danger from a mark.
func Covers(field geom.Field, mark c.TelegraphData, at geom.Vec, radius float64) bool {
	way := field.Delta(mark.At, at)
	switch mark.Shape {
	case c.MarkCircle:
		return way.Len() <= mark.Radius+radius
	case c.MarkLine:
		// Measuring from the middle lets a line reach across a seam.
		half := geom.Polar(mark.Angle, geom.Mul(mark.Length, 0.5))
		return field.Delta(at, mark.At.Add(half)).Sub(half).Closest(half.Scale(2)).Len() <= mark.Radius+radius
	case c.MarkCone:
		nearest := geom.Polar(mark.Angle+geom.TurnToward(mark.Angle, way.Angle(), mark.Spread), mark.Length)
		return way.Scale(-1).Closest(nearest).Len() <= radius
	case c.MarkCharge:
	}
	return false
}

// Scorch is a [Lander] that hurts each avatar that the mark covers.
func Scorch(w *sim.World, attacker *sim.Entity, mark c.TelegraphData) {
	for e := range c.Pilot.Each(w) {
		if Covers(w.Field, mark, *c.Position.Of(e), c.Collider.Of(e).Radius) {
			Hurt(w, e, attacker, 1)
		}
	}
}
