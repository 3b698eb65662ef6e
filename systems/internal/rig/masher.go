package rig

import "github.com/arcade/arcade/internal/sim"

// Masher presses random buttons, and holds each choice for a random while.
type Masher struct {
	Rand sim.Rand
	held sim.Input
}

// Next returns the next tick's buttons.
func (m *Masher) Next() sim.Input {
	for i := range m.held {
		if m.Rand.Chance(0.1) {
			m.held[i] = sim.Buttons(m.Rand.IntN(int(sim.AllButtons) + 1))
		}
	}
	return m.held
}
