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
	EventExtraLife = "extra-life" // a life was gained
	EventGameOver  = "game-over"  // the run ended
)

// The events of campaigns.
const (
	EventPickOpen   = "pick-open"  // in a campaign with pilots, Kind is what it chooses
	EventPickMove   = "pick-move"  // Value is the cursor
	EventPickTake   = "pick-take"  // Kind is the upgrade's name, Sprite its icon and Value its level
	EventPickup     = "pickup"     // Player collected one; Value is its worth
	EventMultiplier = "multiplier" // it rose to Value
	EventOvertime   = "overtime"   // the wave has gone on too long; see [WaveData]
	EventVictory    = "victory"    // the run ended in a win; no game-over follows

	EventBoss      = "boss"       // a boss arrived; Cause is its name and Value its phase
	EventBossPhase = "boss-phase" // likewise, it began a later phase
	EventBossDeath = "boss-death" // likewise, it died; a kill follows
	EventTelegraph = "telegraph"  // an enemy announced the attack named by Cause
	EventAttack    = "attack"     // it landed At a mark, of radius Value, whose far end is Vel away

	EventBlast    = "blast"    // Value is the radius
	EventZap      = "zap"      // lightning leapt from At to a point Vel away; Value counts the leaps from 0
	EventRicochet = "ricochet" // a shot glanced off a target or an edge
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
