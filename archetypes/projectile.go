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
	return Thing(w, ThingSpec{
		Kind:     kind,
		Sprite:   c.SpriteData{Name: s.Sprite},
		At:       at,
		Vel:      vel,
		Rotation: c.RotationData{Angle: vel.Angle()},
		Edges:    s.Edges,
	},
		c.Player.With(player),
		c.Collider.With(c.ColliderData{Layer: layer, Radius: s.Radius, Fast: true}),
		c.Damage.With(s.Damage),
		c.Lifetime.With(s.Lifetime),
		c.Body.With(c.BodyData{Ignores: s.Ignores}),
	)
}
