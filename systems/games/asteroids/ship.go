package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

func (t *tuning) lifeRules() systems.LifeRules {
	rules := t.lives
	rules.Spawn, rules.Wreck = t.spawnShip, t.wreckShip
	return rules
}

func (t *tuning) spawnShip(w *sim.World, player int, at geom.Vec) *sim.Entity {
	return t.newShip(w, player, at)
}

func (t *tuning) newShip(w *sim.World, player int, at geom.Vec, extra ...sim.Part) *sim.Entity {
	return archetypes.Avatar(w, t.ship, player, at,
		append(extra, c.Body.With(c.BodyData{TopSpeed: t.topSpeed}), c.Weapon.With(t.gun), c.Cooldown.With(0))...)
}

// wreckShip leaves pieces that tumble on at a share of the ship's speed.
func (t *tuning) wreckShip(w *sim.World, ship *sim.Entity) {
	wreck := archetypes.Wreck(w, ship, c.Body.With(c.BodyData{}), c.Lifetime.With(t.wreck))
	*c.Velocity.Of(wreck) = c.Velocity.Of(ship).Scale(0.4)
}

// jump is a ship in hyperspace: the way that it faced, to come back with.
var jump = sim.NewComponent[float64]()

// jumpShips takes a ship away on a press of alt, and returns it anywhere at all.
func (t *tuning) jumpShips(w *sim.World) {
	for e, seat := range c.Seat.Each(w) {
		cooldown, ship := c.Cooldown.Of(e), systems.Avatar(w, seat.Player)
		if ship == nil || !seat.Pressed.Has(sim.Alt) || *cooldown > 0 {
			continue
		}
		seat.State, *cooldown = c.Away, t.jumpCooldown
		w.Spawn(jump.With(c.Rotation.Of(ship).Angle), c.Player.With(seat.Player))
		w.Emit(c.EventAt(EventHyperOut, ship))
		w.Remove(ship)
	}
	for e, angle := range jump.Each(w) {
		if w.Age(e) < t.jumpTime {
			continue
		}
		seat := systems.SeatOf(w, e)
		ship := t.spawnShip(w, seat.Player, geom.V(w.Rand.Between(0, field.W), w.Rand.Between(0, field.H)))
		c.Rotation.Of(ship).Angle, seat.State = *angle, c.Playing
		w.Emit(c.EventAt(EventHyperIn, ship))
		w.Remove(e)
	}
}
