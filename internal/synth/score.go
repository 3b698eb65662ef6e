package synth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// SampleRate is the number of stereo frames in a second of output.
const SampleRate = 48000

// Sound is made a block at a time. Envelopes, pitches and filters move once a
// block (1.3 ms), which leaves only adds and multiplies for each sample.
const (
	blockFrames  = 64
	blockSeconds = float64(blockFrames) / SampleRate
)

type (
	mono   [blockFrames]float64
	stereo struct{ left, right mono }
)

// blocks converts seconds to the nearest whole number of blocks.
func blocks(seconds float64) int { return int(math.Round(seconds / blockSeconds)) }

// amplitude converts a level in decibels to a factor.
func amplitude(level float64) float64 { return math.Pow(10, level/20) }

// A kind says how a score is played, and is the word for it in messages.
type kind string

const (
	kindSound kind = "sound" // once, to its end
	kindLoop  kind = "loop"  // its notes are held until it is stopped
	kindTune  kind = "tune"  // round and round
)

const (
	maxTones = 32    // notes that one score may sound at once
	maxNotes = 50000 // in one score; ten minutes of a dense tune
)

// A note is one layer sounding once.
type note struct {
	layer *layer
	start float64 // seconds into the score
	held  float64 // seconds until the release begins
	key   float64 // pitch in semitones, as in MIDI: 69 is A4, 440 Hz
	gain  float64
	pan   float64
}

func (n note) end() float64 { return n.start + n.held + n.layer.release }

// A score is a sound, a loop or a tune, ready to play.
type score struct {
	name    string
	kind    kind
	origin  line    // where it was defined
	notes   []note  // in order of start, once finished
	seconds float64 // a sound's length, or a tune's period
	level   float64 // decibels
	room    float64 // share sent to the reverberation
	vary    float64 // semitones by which a play may be off pitch, either way
	copies  float64 // how many of it may sound at once
}

// add writes a note for layer l, along with the copies that make its chorus
// and its echoes. The note is written to last the given seconds.
func (s *score) add(l *layer, start, written, key, gain float64) {
	n := note{layer: l, start: start + l.at, held: written, key: key + l.shift, gain: gain * l.gain, pan: l.pan}
	if l.hold != asWritten {
		n.held = l.hold
	}
	n.held = max(n.held, l.attack)

	if l.echoGain > 0 {
		echo := n
		for _, side := range [...]float64{-0.7, 0.7} {
			echo.start += l.echoDelay
			echo.gain *= l.echoGain
			echo.pan = side
			s.notes = append(s.notes, echo)
		}
	}
	if l.chorus > 0 {
		// The twin is the quieter, so that the two never cancel as they beat.
		twin := n
		twin.key += l.chorus
		twin.gain *= 0.6
		twin.pan, n.pan = min(n.pan+0.7, 1), max(n.pan-0.3, -1)
		s.notes = append(s.notes, twin)
	}
	s.notes = append(s.notes, n)
}

// finish puts the notes in order and checks that a voice can play them all.
func (s *score) finish() error {
	if len(s.notes) == 0 {
		return fmt.Errorf("%s %q has no notes", s.kind, s.name)
	}
	for i := range s.notes {
		n := &s.notes[i]
		switch s.kind {
		case kindSound:
			s.seconds = max(s.seconds, n.end())
		case kindLoop:
			n.held = math.Inf(1)
		case kindTune:
			n.start = math.Mod(n.start, s.seconds) // the last echoes fall in the next lap
		}
	}
	slices.SortStableFunc(s.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	return s.checkOverlap()
}

func (s *score) checkOverlap() error {
	laps := []float64{0}
	if s.kind == kindTune {
		laps = append(laps, s.seconds)
	}
	var ends []float64
	for _, lap := range laps {
		for _, n := range s.notes {
			// Rounding to blocks can keep a tone alive a little past its end.
			now := lap + n.start - 2*blockSeconds
			ends = slices.DeleteFunc(ends, func(end float64) bool { return end < now })
			if ends = append(ends, lap+n.end()); len(ends) > maxTones {
				return fmt.Errorf("%s %q sounds more than %d notes at once, %.2f s in", s.kind, s.name, maxTones, n.start)
			}
		}
	}
	return nil
}
