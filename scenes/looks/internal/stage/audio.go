package stage

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
)

// Audio is what a tick asks of the speaker.
type Audio struct {
	Sounds []Sound
	Loops  []synth.Loop
	world  *sim.World
	turned bool
}

// Sound is one to play, and where from -1 (left) to 1.
type Sound struct {
	Name string
	Pan  float64
}

// Play sounds from a place on the field, once in a tick. "" is silence.
func (a *Audio) Play(name string, at geom.Vec) {
	if name != "" && !a.Playing(name) {
		a.Sounds = append(a.Sounds, Sound{name, a.pan(at)})
	}
}

// PlayCentred sounds from the middle.
func (a *Audio) PlayCentred(name string) { a.Play(name, a.world.Field.Centre()) }

// Playing reports whether a sound has been asked for on this tick.
func (a *Audio) Playing(name string) bool {
	return slices.ContainsFunc(a.Sounds, func(heard Sound) bool { return heard.Name == name })
}

// Loop keeps a sound going for this tick.
func (a *Audio) Loop(name string, at geom.Vec) {
	if !a.world.Over && !slices.ContainsFunc(a.Loops, func(l synth.Loop) bool { return l.Name == name }) {
		a.Loops = append(a.Loops, synth.Loop{Name: name, Pan: a.pan(at)})
	}
}

func (a *Audio) pan(at geom.Vec) float64 {
	across := at.X / a.world.Field.W
	if a.turned {
		across = 1 - at.Y/a.world.Field.H
	}
	return geom.Clamp((across*2-1)*0.7, -1, 1)
}

func (a *Audio) clear() { a.Sounds, a.Loops = a.Sounds[:0], a.Loops[:0] }
