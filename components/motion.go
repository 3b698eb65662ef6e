package components

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Position is an entity's centre on the field.
var Position = sim.NewComponent[geom.Vec]()

// Velocity is how fast Position changes. Whatever moves does so through it,
// since swept collision, bots and smooth drawing all rely on it.
var Velocity = sim.NewComponent[geom.Vec]()

// Rotation is the way an entity faces.
var Rotation = sim.NewComponent[RotationData]()

// RotationData is the data of [Rotation].
type RotationData struct {
	Angle float64
	Spin  float64 // radians a tick
}

// Edges says what the edges of the field do to an entity.
var Edges = sim.NewComponent[EdgesData]()

// EdgesData is the data of [Edges].
type EdgesData struct {
	Rule   EdgeRule
	Margin float64
}

// EdgeRule is one thing that an edge can do.
type EdgeRule uint8

// The edge rules.
const (
	EdgeIgnore EdgeRule = iota
	EdgeWrap            // come back through the opposite edge
	EdgeClamp           // stop Margin inside
	EdgeRemove          // leave the world Margin outside
)

// Lifetime removes an entity at this age; 0 is no limit.
var Lifetime = sim.NewComponent[int]()
