package archetypes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Seat spawns a player's seat. Its cooldown is for the alt button, which has to
// keep cooling while the player has no avatar.
func Seat(w *sim.World, player int) *sim.Entity {
	return w.Spawn(c.Seat.With(c.SeatData{Player: player}), c.Cooldown.With(0))
}

// AvatarSpec describes the ship or hero that a player steers.
type AvatarSpec struct {
	Kind   string
	Angle  float64
	Radius float64
	Edges  c.EdgesData
	Pilot  c.PilotData
	Grace  int // ticks of shield after a hit that does not kill
}

// Avatar spawns a player's ship or hero, at rest and with no shield.
func Avatar(w *sim.World, s AvatarSpec, player int, at geom.Vec, extra ...sim.Part) *sim.Entity {
	return Thing(w, ThingSpec{Kind: s.Kind, At: at, Rotation: c.RotationData{Angle: s.Angle}, Edges: s.Edges},
		append(extra,
			c.Player.With(player),
			c.Pilot.With(s.Pilot),
			c.Collider.With(c.ColliderData{Layer: c.LayerPlayer, Radius: s.Radius}),
			c.Health.With(c.HealthData{HP: 1}),
			c.Shield.With(c.ShieldData{Grace: s.Grace}),
		)...)
}

// Wreck spawns what is left of a dead avatar. Nothing can hit it.
func Wreck(w *sim.World, avatar *sim.Entity, extra ...sim.Part) *sim.Entity {
	return Thing(w, ThingSpec{
		Kind:     c.KindWreck,
		At:       *c.Position.Of(avatar),
		Rotation: c.RotationData{Angle: c.Rotation.Of(avatar).Angle},
		Edges:    *c.Edges.Of(avatar),
	}, append(extra, c.Player.With(*c.Player.Of(avatar)))...)
}
