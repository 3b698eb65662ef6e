package components

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Force makes an entity a named force that acts on every [Body]. Spawn one to
// add the force to a run, and remove it to take the force away.
var Force = sim.NewComponent[ForceData]()

// ForceData is the data of [Force].
type ForceData struct {
	Name   string
	Type   ForceType
	Push   geom.Vec // px/s², for Acceleration and Wind
	Factor float64  // share of the velocity kept each tick, for Damping
}

// ForceType is a type of force, or a set of types.
type ForceType uint8

// The types of force.
const (
	Acceleration ForceType = 1 << iota
	Wind
	Damping
)

// Body lets forces change an entity's velocity.
var Body = sim.NewComponent[BodyData]()

// BodyData is the data of [Body]. Its zero value feels every world force and
// adds none of its own.
type BodyData struct {
	Ignores  ForceType
	Thrust   geom.Vec // its own acceleration, px/s²
	Damping  float64  // its own share of velocity kept each tick; 0 for no damping
	TopSpeed float64  // 0 for no limit

	// With a DriftCap, forces change only Drift: a part of the velocity, no longer
	// than the cap, on top of the body's own course.
	DriftCap float64
	Drift    geom.Vec
}
