package spaceattack

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

func (t *tuning) lifeRules() systems.LifeRules {
	const blastTime = 48
	rules := t.lives
	rules.Spawn = func(w *sim.World, player int, at geom.Vec) *sim.Entity {
		return archetypes.Avatar(w, t.ship, player, at, c.Weapon.With(t.cannon), c.Cooldown.With(0))
	}
	rules.Wreck = func(w *sim.World, ship *sim.Entity) { archetypes.Wreck(w, ship, c.Lifetime.With(blastTime)) }
	return rules
}

func isTwin(ship *sim.Entity) bool { return c.Collider.Of(ship).Twin > 0 }

// setTwin makes a ship a twin whose halves are apart from its centre, or with 0
// a single ship again, and shifts that centre sideways. A twin is one entity
// with two hit circles, two barrels and two points of health.
func (t *tuning) setTwin(ship *sim.Entity, apart, shift float64) {
	c.Collider.Of(ship).Twin, c.Weapon.Of(ship).Twin = apart, apart
	if apart > 0 {
		c.Health.Of(ship).HP = 2
	}
	pos, edges := c.Position.Of(ship), c.Edges.Of(ship)
	edges.Margin = t.ship.Edges.Margin + apart
	pos.X = geom.Clamp(pos.X+shift, edges.Margin, field.W-edges.Margin)
}

// splitTwins takes from a hurt twin the half that was hit.
func (t *tuning) splitTwins(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		if health := c.Health.Of(ship); isTwin(ship) && health.HP == 1 {
			event := c.EventAt(EventHalfLost, ship)
			hit := math.Copysign(t.twin, health.Last.From.X-event.At.X)
			event.At.X += hit
			w.Emit(event)
			t.setTwin(ship, 0, -hit)
		}
	}
}
