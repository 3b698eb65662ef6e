package scenes

import "github.com/arcade/arcade/internal/synth"

// audio is the mixer, with the loops that the screens ask for tick by tick.
type audio struct {
	*synth.Mixer
	library *synth.Library
	loops   []synth.Loop
}

func newAudio(library *synth.Library) *audio {
	return &audio{Mixer: synth.NewMixer(library), library: library}
}

func (a *audio) Loop(loops ...synth.Loop) { a.loops = append(a.loops, loops...) }

// endTick stops the loops that were not asked for.
func (a *audio) endTick() {
	a.SetLoops(a.loops)
	a.loops = a.loops[:0]
}
