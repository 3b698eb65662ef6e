package scenes

import "github.com/arcade/arcade/internal/synth"

// audio is the mixer, with the loops that the screens ask for tick by tick.
type audio struct {
	*synth.Mixer
	loops []synth.Loop
}

func (a *audio) Loop(loops ...synth.Loop) { a.loops = append(a.loops, loops...) }

// endTick stops the loops that were not asked for.
func (a *audio) endTick() {
	a.SetLoops(a.loops)
	a.loops = a.loops[:0]
}
