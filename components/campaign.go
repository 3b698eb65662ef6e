package components

import "github.com/arcade/arcade/internal/sim"

// Campaign marks a run that has an ending, and is the number of its last wave.
var Campaign = sim.NewComponent[int]()

// Upgrade is an upgrade that the players own. There is an entity for each, in
// the order that they were first taken, and both players have them all.
var Upgrade = sim.NewComponent[UpgradeData]()

// UpgradeData is the data of [Upgrade], and a card of a [Pick].
type UpgradeData struct {
	Name  string
	Icon  string // a sprite
	Line  string // what it does, in plain words
	Level int    // from 1; on a card, the level that taking it gives
	Max   int
}

// Pick exists only while the players are choosing: an upgrade, or in a campaign with
// pilots also a route or an ending.
var Pick = sim.NewComponent[PickData]()

// PickData is the data of [Pick]. Its times are ticks of the run.
type PickData struct {
	Offers [3]UpgradeData
	Cursor int // an index into Offers
	Opened int
	Taken  int // 0 until the card under the cursor is taken
}

// The timing of a pick, in ticks.
const (
	PickDeaf     = 30              // buttons are ignored for this long
	PickPatience = 30 * sim.Second // then the card under the cursor takes itself
	PickLinger   = 24              // it stays open after that, while fire is let go
)

// Multiplier multiplies the points for kills, and grows when they come quickly.
var Multiplier = sim.NewComponent[MultiplierData]()

// MultiplierData is the data of [Multiplier].
type MultiplierData struct {
	Max    int  // the highest Level
	Step   int  // kills for each level
	Window int  // ticks without a kill that cost a level
	Picky  bool // only the kills that the game passes to systems.CountKill raise it, or keep it up

	Level int // from 1
	Kills int // toward the next level
	Left  int // of the window
}

// Twist is the one change that a daily run makes to its campaign.
var Twist = sim.NewComponent[TwistData]()

// TwistData is the data of [Twist].
type TwistData struct {
	Name string
	Line string // what it changes, in plain words
}

// Pickup marks something that an avatar collects by touching it, and is how much
// it is worth. Its [Kind] says of what.
var Pickup = sim.NewComponent[int]()
