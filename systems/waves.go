package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// WavePlan is a game's account of its waves.
type WavePlan struct {
	// Begin, if set, sets up the wave whose number is w.Wave, usually by placing orders.
	Begin func(w *sim.World)
	// Cleared reports whether the wave is over.
	Cleared func(w *sim.World) bool
	// End, if set, is called once when it is.
	End func(w *sim.World)
	// Rest is the ticks from then to the next wave.
	Rest int
	// Wait, if set, is asked on each tick after that whether the next wave must wait longer.
	Wait func(w *sim.World) bool
}

// Waves begins the first wave, and a new one after each is cleared. List it
// just before Spawning, so that a wave's first enemies arrive with its number.
func Waves(plan WavePlan) sim.System {
	return sim.System{Name: "waves", Start: plan.start, Run: plan.run}
}

func (p WavePlan) start(w *sim.World) {
	w.Spawn(c.Wave.With(c.WaveData{}))
	p.begin(w)
}

func (p WavePlan) begin(w *sim.World) {
	if p.Begin != nil {
		p.Begin(w)
	}
	w.Emit(sim.Event{Name: c.EventWave, Value: w.Wave})
}

func (p WavePlan) run(w *sim.World) {
	if w.Over {
		return
	}
	wave := c.Wave.First(w)
	if wave.Cleared == 0 && p.Cleared(w) {
		wave.Cleared = w.Tick
		w.Emit(sim.Event{Name: c.EventCleared, Value: w.Wave})
		if p.End != nil {
			p.End(w)
		}
	}
	if wave.Cleared > 0 && w.Tick >= wave.Cleared+p.Rest && (p.Wait == nil || !p.Wait(w)) {
		w.Wave++
		*wave = c.WaveData{Began: w.Tick}
		p.begin(w)
	}
}
