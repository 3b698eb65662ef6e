package components

import "github.com/arcade/arcade/internal/sim"

// The events that shared systems emit.
const (
	EventShot      = "shot"       // a weapon fired; Kind is the shot's, Cause the shooter's
	EventHit       = "hit"        // something was hurt; Value is the health it has left
	EventKill      = "kill"       // an enemy died; Value is the points
	EventDeath     = "death"      // a player lost a life
	EventRespawn   = "respawn"    // a player came back
	EventWave      = "wave"       // a wave began; Value is its number
	EventCleared   = "cleared"    // a wave ended; Value is its number
	EventBonus     = "bonus"      // Value points, for a feat
	EventExtraLife = "extra-life" // the score earned a life
	EventGameOver  = "game-over"  // the run ended
)

// EventAt returns an event about an entity, with its description filled in.
func EventAt(name string, e *sim.Entity) sim.Event {
	sprite := Sprite.Value(e)
	return sim.Event{
		Name:    name,
		Kind:    Kind.Value(e),
		Sprite:  sprite.Name,
		Variant: sprite.Variant,
		At:      Position.Value(e),
		Vel:     Velocity.Value(e),
		Angle:   Rotation.Value(e).Angle,
		Player:  Player.Value(e),
	}
}
