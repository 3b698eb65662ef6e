package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// TurretSpec describes a fixed weapon that fires by itself.
type TurretSpec struct {
	Kind   string
	Weapon c.WeaponData
}

// Turret spawns a player's turret. Its first shot comes one reload later.
func Turret(w *sim.World, s TurretSpec, player int, at geom.Vec, extra ...sim.Part) *sim.Entity {
	s.Weapon.Trigger = true
	return Thing(w, ThingSpec{Kind: s.Kind, At: at}, append(extra,
		c.Player.With(player),
		c.Weapon.With(s.Weapon),
		c.Cooldown.With(s.Weapon.Reload),
	)...)
}
