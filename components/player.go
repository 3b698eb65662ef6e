package components

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Player is the player, 1 or 2, to whom an entity belongs.
var Player = sim.NewComponent[int]()

// Seat is a player's place in a run. It outlasts the ships or heroes that the
// player steers, which the code calls avatars.
var Seat = sim.NewComponent[SeatData]()

// SeatData is the data of [Seat].
type SeatData struct {
	Player  int
	Held    sim.Buttons // with opposites cancelled
	Pressed sim.Buttons // held on this tick and not on the last
	// Held and Pressed are empty while a [Pick] is open. These are the same, but never are.
	Raw, Tapped sim.Buttons

	State SeatState
	Back  int // the tick from which an absent player may return

	Shots, Hits, Kills int
}

// SeatState says where a player is.
type SeatState uint8

// The states of a seat.
const (
	Playing SeatState = iota
	Away              // off the field, with the life in hand
	Down              // dead, and in need of a life from the reserve
)

// Awards counts the extra lives that the score has earned so far.
var Awards = sim.NewComponent[int]()

// Pilot marks an avatar, and says how the buttons move it.
var Pilot = sim.NewComponent[PilotData]()

// PilotData is the data of [Pilot].
type PilotData struct {
	Style PilotStyle
	Speed float64 // for Walk and Slide

	// For Fly.
	Turn   float64 // radians a tick
	Thrust float64 // px/s²
	Coast  float64 // share of the velocity kept each tick
	Brake  float64 // the same, while braking
	Ease   bool    // a turn starts slowly, and quickens to Turn
}

// PilotStyle is a way to move.
type PilotStyle uint8

// The ways to move.
const (
	Fly   PilotStyle = iota // turn, thrust and brake
	Walk                    // eight directions
	Slide                   // left and right
)

// Chase makes an entity walk at the nearest avatar.
var Chase = sim.NewComponent[ChaseData]()

// ChaseData is the data of [Chase].
type ChaseData struct {
	Speed float64
	Crowd geom.Vec // the push from neighbours that it touched on the last tick
}
