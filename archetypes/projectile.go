package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Projectile spawns a shot of player 1 or 2, or an enemy's if player is 0.
func Projectile(w *sim.World, s c.ShotSpec, player int, at, vel geom.Vec) *sim.Entity {
	kind, layer := c.KindShot, c.LayerShot
	if player == 0 {
		kind, layer = c.KindEnemyShot, c.LayerEnemyShot
	}
	parts := make([]sim.Part, 0, 12) // with room for what Thing adds
	if s.Traits != (c.TraitsData{}) {
		parts = append(parts, c.Traits.With(s.Traits))
	}
	return Thing(w, ThingSpec{
		Kind:     kind,
		Sprite:   c.SpriteData{Name: s.Sprite},
		At:       at,
		Vel:      vel,
		Rotation: c.RotationData{Angle: vel.Angle()},
		Edges:    s.Edges,
	}, append(parts,
		c.Player.With(player),
		c.Collider.With(c.ColliderData{Layer: layer, Radius: s.Radius, Fast: true}),
		c.Damage.With(s.Damage),
		c.Lifetime.With(s.Lifetime),
		c.Body.With(c.BodyData{Ignores: s.Ignores}),
	)...)
}
