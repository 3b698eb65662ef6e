package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

var heart = sim.NewComponent[heartData]()

type heartData struct {
	next int // tick
	note int // 0 or 1
}

// beatHeart sounds two notes in turn, faster the longer that a wave has lasted.
func (t *tuning) beatHeart(w *sim.World) {
	h, wave := heart.First(w), c.Wave.First(w)
	if w.Over || wave.Cleared > 0 || w.Tick < h.next {
		return
	}
	w.Emit(sim.Event{Name: EventBeat, At: field.Centre(), Value: h.note})
	gap := geom.Ramp(t.slowBeat, t.fastBeat, float64(w.Tick-wave.Began)/t.beatRamp)
	h.next, h.note = w.Tick+int(math.Round(gap)), 1-h.note
}
