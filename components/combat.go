package components

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Collider is an entity's hit shape.
var Collider = sim.NewComponent[ColliderData]()

// ColliderData is the data of [Collider]: a circle, or two side by side.
type ColliderData struct {
	Layer  Layer
	Radius float64
	Twin   float64 // if set, there are two circles, this far to the left and right
	Fast   bool    // test all of its way through a tick, not just where it ends
}

// Layer groups colliders. A game lists the pairs of layers that can touch.
type Layer uint8

// The layers.
const (
	LayerNone Layer = iota
	LayerPlayer
	LayerShot
	LayerEnemy
	LayerEnemyShot
	LayerTerrain  // a danger to both sides
	LayerHarmless // can be shot, and hurts nobody
	LayerPickup

	Layers = iota // how many there are
)

// Health lets an entity be hurt. At 0 it is dead, and a later system in the same
// tick deals with it.
var Health = sim.NewComponent[HealthData]()

// HealthData is the data of [Health].
type HealthData struct {
	HP   int
	Last Blow
}

// Blow records a hit.
type Blow struct {
	Tick   int
	Player int    // who gets the credit; 0 for nobody
	Cause  string // the kind of entity that dealt it
	From   geom.Vec
}

// Shield keeps an entity from harm for a time.
var Shield = sim.NewComponent[ShieldData]()

// ShieldData is the data of [Shield].
type ShieldData struct {
	Until int // the last tick on which it holds
	Grace int // how long it comes back for after a hit that does not kill
}

// Bounty marks an enemy, and is the points for killing it.
var Bounty = sim.NewComponent[int]()

// Damage marks a shot, and is the health that it takes.
var Damage = sim.NewComponent[int]()
