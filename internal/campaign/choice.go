package campaign

import "github.com/arcade/arcade/internal/sim"

// Choice says more about an open pick, on the same entity. The pick's offers hold the ids.
var Choice = sim.NewComponent[ChoiceData]()

// ChoiceData is the data of [Choice].
type ChoiceData struct {
	Kind    Kind
	Count   int // of the offers: 2 or 3
	Chooser int // the player whose turn it is
	Quiet   int // ticks for which they have pressed neither fire nor alt, up to QuietTime
	Dealt   int // the tick of the last deal

	Cards  [3]Card  // in a pick of an upgrade
	Routes [2]Route // in one of a route
}

// QuietTime is the pause in the presses that a pick waits for.
const QuietTime = 30

// Armed reports whether fire and alt now count.
func (c ChoiceData) Armed() bool { return c.Quiet >= QuietTime }

// Kind is what a pick chooses.
type Kind string

// The kinds of pick.
const (
	PickUpgrade Kind = "upgrade"
	PickRoute   Kind = "route"
	PickEnding  Kind = "ending"
)

// The offers of [PickEnding].
const (
	Finish = "finish"
	GoOn   = "endless"
)

// Card is what an offered upgrade would do.
type Card struct {
	Rarity        Rarity
	Bargain       bool    // it has a cost
	Before, After float64 // its figure, for the chooser's pilot
	// LeadsTo is the evolution that it opens when it is held With another upgrade.
	LeadsTo, With string
}

// Rarity is how seldom a card is dealt.
type Rarity string

// The rarities. An evolution is dealt whenever its two upgrades are held.
const (
	Common    Rarity = "common"
	Rare      Rarity = "rare"
	Epic      Rarity = "epic"
	Evolution Rarity = "evolution"
)
