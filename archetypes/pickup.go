package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// PickupSpec describes something to collect.
type PickupSpec struct {
	Kind     string
	Radius   float64
	Value    int
	Lifetime int // 0 for no limit
	Edges    c.EdgesData
}

// Pickup spawns something that an avatar collects by touching it.
func Pickup(w *sim.World, s PickupSpec, at, vel geom.Vec, extra ...sim.Part) *sim.Entity {
	return Thing(w, ThingSpec{Kind: s.Kind, At: at, Vel: vel, Edges: s.Edges}, append(extra,
		c.Pickup.With(s.Value),
		c.Collider.With(c.ColliderData{Layer: c.LayerPickup, Radius: s.Radius}),
		c.Lifetime.With(s.Lifetime),
	)...)
}
