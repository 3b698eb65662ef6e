package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Seat returns the seat of player 1 or 2, or nil if there is no such player.
func Seat(w *sim.World, player int) *c.SeatData {
	for _, seat := range c.Seat.Each(w) {
		if seat.Player == player {
			return seat
		}
	}
	return nil
}

// SeatOf returns the seat of the player to whom e belongs, or nil.
func SeatOf(w *sim.World, e *sim.Entity) *c.SeatData { return Seat(w, c.Player.Value(e)) }

// Avatar returns what a player is steering, or nil.
func Avatar(w *sim.World, player int) *sim.Entity {
	for e := range c.Pilot.Each(w) {
		if *c.Player.Of(e) == player && !e.Removed() {
			return e
		}
	}
	return nil
}

// NearestAvatar returns the avatar nearest to a point, and the shortest way to
// it. The entity is nil if nobody is on the field.
func NearestAvatar(w *sim.World, from geom.Vec) (nearest *sim.Entity, way geom.Vec) {
	for e := range c.Pilot.Each(w) {
		if d := w.Field.Delta(from, *c.Position.Of(e)); nearest == nil || d.Len2() < way.Len2() {
			nearest, way = e, d
		}
	}
	return nearest, way
}
