package components

import "github.com/arcade/arcade/internal/sim"

// Traits makes a shot do more than hit one thing. Traits combine: a shot that
// pierces and blasts does so at each thing that it passes through.
var Traits = sim.NewComponent[TraitsData]()

// TraitsData is the data of [Traits]. The counts go down as they are used.
type TraitsData struct {
	Pierce   int     // how many targets it passes through
	Ricochet int     // how many times it then glances off one toward the next
	Bounces  int     // how many times it comes back off the field's edges
	Homing   float64 // how fast it turns toward the nearest enemy, radians a tick
	Chain    int     // how many more enemies lightning leaps to from each hit
	Blast    float64 // the radius within which each hit hurts other enemies too
	Splash   int     // the damage of that lightning and blast; 0 counts as 1
	Reach    float64 // how far homing, a ricochet or a leap looks for an enemy

	Struck [4]sim.ID // its latest targets, newest first, which it cannot hit again
}
