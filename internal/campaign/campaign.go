// Package campaign is the state of a campaign with pilots, tiers and routes: plain
// components that the rules write, and that screens and commands read. The systems
// are in systems/internal/frame, and docs/campaigns.md describes the whole.
package campaign

import "github.com/arcade/arcade/internal/sim"

// The shape of a course.
const (
	Acts        = 3
	ActWaves    = 4 // the last has a boss
	LastWave    = Acts * ActWaves
	LastEndless = 40
	TopTier     = 5
)

// ActOf returns the act of a wave, from 0. Endless play stays in the last.
func ActOf(wave int) int { return min((wave-1)/ActWaves, Acts-1) }

// Course is how far a run has come, and what the players have chosen.
var Course = sim.NewComponent[CourseData]()

// CourseData is the data of [Course].
type CourseData struct {
	Routes  [Acts]Route // zero until chosen
	Design  string      // the id of this wave's design, or its boss's
	Rerolls int         // that are left
	Owed    int         // picks of a card that are still to come before the next wave
	Rich    bool        // the next of those deals no common card
	Deals   int         // how many hands have been dealt since the wave began
	Picks   int         // of any kind so far, since the players take turns
}

// Route is a way through an act, by ids. Its boss names it.
type Route struct{ Boss, Hazard, Reward string }

// The rewards of routes, which are given as one is chosen.
const (
	RewardLife    = "life"
	RewardRerolls = "rerolls"
	RewardCard    = "card" // a pick with no common card
)

// The events of the frame.
const (
	EventReroll   = "reroll"
	EventRoute    = "route"   // one was chosen; Kind is its boss, and Cause its reward
	EventEvolve   = "evolve"  // Kind is the evolution; it follows the pick-take
	EventEndless  = "endless" // the players chose to go on
	EventElite    = "elite"   // one arrived; Cause is its trait
	EventGuarded  = "guarded" // a shot met something that is [Guarded]
	EventGoalStep = "goal"    // At a marker, a step of the goal was done; Value is how many are left
)

// Elite marks an enemy that has a trait, and is that trait.
var Elite = sim.NewComponent[Trait]()

// Trait is what makes an elite dangerous.
type Trait string

// The traits.
const (
	Guardian  Trait = "guardian"  // enemies within GuardReach of it are [Guarded]
	Splitting Trait = "splitting" // two more of its kind come out of it
	Swift     Trait = "swift"
	Vengeful  Trait = "vengeful" // it leaves a parting shot
)

// Traits lists them.
var Traits = []Trait{Guardian, Splitting, Swift, Vengeful}

// GuardReach is in pixels.
const GuardReach = 130

// Guarded marks an enemy that shots cannot hurt, and is the id of what guards it.
// Blasts and lightning still can.
var Guarded = sim.NewComponent[sim.ID]()

// Goal exists while a wave asks for more than fighting.
var Goal = sim.NewComponent[GoalData]()

// GoalData is the data of [Goal].
type GoalData struct {
	Kind       string // of its markers
	Done, Need int    // steps
}

// Marker is the place that a goal asks a player to be.
var Marker = sim.NewComponent[MarkerData]()

// MarkerData is the data of [Marker].
type MarkerData struct {
	Radius   float64
	Charge   float64 // how much of this step is done, from 0 to 1
	Attended bool    // a player is there
}
