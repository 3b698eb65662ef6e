package sim

import "github.com/arcade/arcade/internal/geom"

// Event reports something that happened during a tick. Events only flow out, to
// sound, effects and scripts: no system reads them, so they are not state.
type Event struct {
	Name string

	// What it happened to, as far as that applies.
	Kind    string
	Sprite  string
	Variant int
	At      geom.Vec
	Vel     geom.Vec
	Angle   float64
	Player  int

	Cause string // the kind of entity that did it
	Value int    // points, a wave number or a count, depending on Name
}

// Emit adds an event to this tick's.
func (w *World) Emit(e Event) { w.events = append(w.events, e) }

// Events returns the last tick's events. The next tick overwrites them.
func (w *World) Events() []Event { return w.events }
