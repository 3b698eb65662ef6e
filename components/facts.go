package components

import "github.com/arcade/arcade/internal/sim"

// Facts adds an entity to the state hash. Stored replays hold these hashes, so
// the list is frozen: rules that need more facts get a function of their own.
func Facts(h *sim.Hash, e *sim.Entity) {
	h.Vec(Position.Value(e))
	h.Vec(Velocity.Value(e))
	h.Float(Rotation.Value(e).Angle)
	h.Int(Health.Value(e).HP)
	h.Int(Cooldown.Value(e))
}
