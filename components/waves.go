package components

import "github.com/arcade/arcade/internal/sim"

// Wave is the clock of the current wave, whose number is in the world's status.
var Wave = sim.NewComponent[WaveData]()

// WaveData is the data of [Wave].
type WaveData struct {
	Began   int // tick
	Cleared int // tick; 0 while the wave is on

	Overtime bool // it has gone on so long that only a boss is still worth points
}

// Spawner is a standing order to bring things onto the field.
var Spawner = sim.NewComponent[SpawnerData]()

// SpawnerData is the data of [Spawner]. Times are fractions of ticks, so that a
// rate can change smoothly.
type SpawnerData struct {
	What  string  // a row of the game's spawn table
	Group int     // for that row's own use
	Count int     // how many to make; 0 for no end
	Made  int     // how many so far
	Next  float64 // the tick on which the next is due
	Every float64 // ticks between one and the next
}
