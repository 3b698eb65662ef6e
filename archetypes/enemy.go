package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// EnemySpec describes a kind of enemy.
type EnemySpec struct {
	Kind   string
	Layer  c.Layer
	Radius float64
	HP     int
	Points int
}

// Enemy spawns something that can be killed for points. It takes its kind from
// s, and its place and motion from thing.
func Enemy(w *sim.World, s EnemySpec, thing ThingSpec, extra ...sim.Part) *sim.Entity {
	thing.Kind = s.Kind
	return Thing(w, thing, append(extra,
		c.Collider.With(c.ColliderData{Layer: s.Layer, Radius: s.Radius}),
		c.Health.With(c.HealthData{HP: s.HP}),
		c.Bounty.With(s.Points),
	)...)
}
