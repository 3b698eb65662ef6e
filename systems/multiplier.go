package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Multiplying takes a level off the multiplier whenever its window passes with no
// kill. The window stands still between waves. [Kills] raises the multiplier, and
// a lost life ends it.
func Multiplying() sim.System { return sim.System{Name: "multiplying", Run: fadeMultiplier} }

func fadeMultiplier(w *sim.World) {
	m := c.Multiplier.First(w)
	if m.Left == 0 || c.Wave.First(w).Cleared > 0 {
		return
	}
	if m.Left--; m.Left == 0 {
		m.Level, m.Kills = max(m.Level-1, 1), 0
		if m.Level > 1 {
			m.Left = m.Window
		}
	}
}

// multiply returns what a kill's points come to, and counts the kill.
func multiply(w *sim.World, points int, at geom.Vec) int {
	m := c.Multiplier.First(w)
	if m == nil || points == 0 {
		return points
	}
	points *= m.Level
	if !m.Picky {
		CountKill(w, at)
	}
	return points
}

// CountKill keeps the multiplier up, and takes it a step toward its next level.
func CountKill(w *sim.World, at geom.Vec) {
	m := c.Multiplier.First(w)
	m.Left = m.Window
	if m.Level < m.Max {
		if m.Kills++; m.Kills >= m.Step {
			m.Level, m.Kills = m.Level+1, 0
			w.Emit(sim.Event{Name: c.EventMultiplier, At: at, Value: m.Level})
		}
	}
}

// ResetMultiplier puts the multiplier, if there is one, back to 1.
func ResetMultiplier(w *sim.World) {
	if m := c.Multiplier.First(w); m != nil {
		m.Level, m.Kills, m.Left = 1, 0, 0
	}
}
