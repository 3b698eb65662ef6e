package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// PickupTable says what each kind of pickup does for the avatar that collects it.
type PickupTable map[string]func(w *sim.World, avatar *sim.Entity, value int)

// Collect is the contact of [c.LayerPlayer] with [c.LayerPickup].
func (table PickupTable) Collect(w *sim.World, avatar, pickup *sim.Entity) {
	if pickup.Removed() || Dead(avatar) || w.Over {
		return
	}
	event := c.EventAt(c.EventPickup, pickup)
	event.Player, event.Value = *c.Player.Of(avatar), *c.Pickup.Of(pickup)
	table[event.Kind](w, avatar, event.Value)
	w.Emit(event)
	w.Remove(pickup)
}

// Magnetism draws each pickup to the nearest avatar that is within reach, at a
// speed. Between waves the reach has no limit, so that nothing is left behind.
// List it before [Movement].
func Magnetism(speed float64, reach func(w *sim.World) float64) sim.System {
	return sim.System{Name: "magnetism", Run: magnet{speed, reach}.pull}
}

type magnet struct {
	speed float64
	reach func(*sim.World) float64
}

func (m magnet) pull(w *sim.World) {
	const grip = 0.2 // the share of the change in velocity that is made in a tick
	within, resting := m.reach(w), c.Wave.First(w).Cleared > 0
	for e := range c.Pickup.Each(w) {
		if avatar, way := NearestAvatar(w, *c.Position.Of(e)); avatar != nil && (resting || way.Len() <= within) {
			vel := c.Velocity.Of(e)
			*vel = vel.Lerp(way.WithLen(m.speed), grip)
		}
	}
}
