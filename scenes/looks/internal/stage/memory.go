package stage

import (
	"math"

	"github.com/arcade/arcade/systems/render"
)

// Memory lets a look ask how long ago something happened to a player, which the world does not keep.
type Memory struct {
	frame *render.Frame
	notes map[memo]note
}

type memo struct {
	what   string
	player int
}

type note struct{ tick, sum int }

// Note records that it has happened on this tick.
func (m *Memory) Note(what string, player int) { m.NoteSum(what, player, 0) }

// NoteSum is [Memory.Note] with a number to keep.
func (m *Memory) NoteSum(what string, player, sum int) {
	if m.notes == nil {
		m.notes = map[memo]note{}
	}
	m.notes[memo{what, player}] = note{m.frame.World.Tick, sum}
}

// Sum returns the number that was last kept.
func (m *Memory) Sum(what string, player int) int { return m.notes[memo{what, player}].sum }

// Since returns the ticks since it last did, which are endless if it never has.
func (m *Memory) Since(what string, player int) float64 {
	if last, ok := m.notes[memo{what, player}]; ok {
		return float64(m.frame.World.Tick - last.tick)
	}
	return math.Inf(1)
}
