package components

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Boss marks an enemy with a health bar and phases. The bar shows its [Health].
var Boss = sim.NewComponent[BossData]()

// BossData is the data of [Boss].
type BossData struct {
	Name       string
	Full       int    // the health that it came with
	Thresholds [3]int // the health at which phases 2, 3 and 4 begin; 0 for no such phase

	Phase int // from 1
	Turn  int // how many attacks it has announced in this phase
	Next  int // the tick from which it may announce another
}

// Telegraph is the warning of an attack: where it will land, and when.
var Telegraph = sim.NewComponent[TelegraphData]()

// TelegraphData is the data of [Telegraph].
type TelegraphData struct {
	Shape   TelegraphShape
	At      geom.Vec
	Follows bool    // it keeps its distance from the attacker, who may move
	Radius  float64 // of a circle; half the width of a line
	Angle   float64 // the way that a line or cone points
	Length  float64 // of a line or cone
	Spread  float64 // how far a cone opens, either way
	Delay   int     // ticks added to the attack's warning, to stagger a salvo

	// Filled in when the attack is announced.
	Attack       string
	Attacker     sim.ID
	Offset       geom.Vec // from the attacker to At
	Began, Lands int      // ticks
}

// TelegraphShape is the shape of a warning.
type TelegraphShape uint8

// The shapes.
const (
	MarkCircle TelegraphShape = iota // all within Radius is in danger
	MarkLine                         // a strip from At
	MarkCone                         // a sector from At
	MarkCharge                       // something will come out of At; the place itself is no danger
)
