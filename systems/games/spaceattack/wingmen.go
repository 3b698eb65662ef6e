package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// wing marks a wingman, and is its side of the ship: -1 or 1.
var wing = sim.NewComponent[float64]()

// moveWingmen keeps each ship's wingmen beside it, firing when it does.
func (t *campaign) moveWingmen(w *sim.World) {
	const apart, behind, eagerness = 34, 8, 9
	var have [1 + sim.MaxPlayers]int
	for e, side := range wing.Each(w) {
		player := *c.Player.Of(e)
		ship := systems.Avatar(w, player)
		if ship == nil {
			w.Remove(e)
			continue
		}
		have[player]++
		post := field.Clamp(c.Position.Of(ship).Add(geom.V(geom.Mul(*side, apart+c.Collider.Of(ship).Twin), behind)), 10)
		*c.Velocity.Of(e) = post.Sub(*c.Position.Of(e)).Scale(eagerness)
		*c.Weapon.Of(e) = c.WeaponData{
			Trigger: c.Weapon.Of(ship).Trigger, Reload: t.perks.wingReload, Muzzle: 10, Shot: t.guided(w, t.bolt),
		}
	}
	for ship := range c.Pilot.Each(w) {
		if player := *c.Player.Of(ship); have[player] < systems.Level(w, upgradeWingman) {
			archetypes.Thing(w, archetypes.ThingSpec{Kind: "wingman", At: *c.Position.Of(ship), Rotation: *c.Rotation.Of(ship)},
				wing.With(float64(2*have[player]-1)), c.Player.With(player), c.Weapon.With(c.WeaponData{}), c.Cooldown.With(0))
		}
	}
}
