// Package archetypes puts components together into entities. Each constructor
// takes a spec, so the numbers stay in a game's tuning, and any extra parts, so
// a game can add components of its own.
package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// ThingSpec is what everything on the field has.
type ThingSpec struct {
	Kind     string
	Sprite   c.SpriteData // named after Kind unless it is given
	At, Vel  geom.Vec
	Rotation c.RotationData
	Edges    c.EdgesData
}

// Thing spawns something that can be seen and can move, and touches nothing.
func Thing(w *sim.World, s ThingSpec, extra ...sim.Part) *sim.Entity {
	if s.Sprite.Name == "" {
		s.Sprite.Name = s.Kind
	}
	if s.Edges.Rule == c.EdgeWrap {
		s.At = w.Field.Wrap(s.At)
	}
	return w.Spawn(append(extra,
		c.Kind.With(s.Kind),
		c.Sprite.With(s.Sprite),
		c.Position.With(s.At),
		c.Velocity.With(s.Vel),
		c.Rotation.With(s.Rotation),
		c.Edges.With(s.Edges),
	)...)
}
