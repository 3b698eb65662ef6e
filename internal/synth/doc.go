// Package synth turns text recipes into sound effects and music, as a stream.
//
// [Load] reads the recipes into a [Library], and [Open] does so with the tunes put
// off. A [Mixer] plays them by name and is an [io.Reader] of samples, to be handed
// to a sound device or a file:
//
//	library, err := synth.Load(os.DirFS("assets"))
//	...
//	mixer := synth.NewMixer(library)
//	mixer.SetMusic("theme")
//	mixer.Play("coin", -0.5)
//
// Sounds, loops and tunes all compile to a score, a list of timed notes. A
// voice plays one score, starting a tone for each note. The mixer adds up its
// voices and passes them through a room, a DC blocker and a limiter. Nothing is
// rendered ahead, and nothing is allocated while mixing.
//
// The text formats are described beside their parsers: layers in layer.go,
// sounds in recipe.go, tunes in tune.go and their notation in notation.go.
package synth
