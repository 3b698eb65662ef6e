package synth

import (
	"fmt"
	"maps"
)

// A layer is one oscillator with its envelope and filter. Sounds, instruments
// and drums are all stacks of layers. A layer is written on one line, as a wave
// (sine, triangle, saw, pulse or noise) and any of these settings:
//
//	pitch P             a note (C#4, Bb2) or hertz. For noise, how often a new
//	                    value is drawn: lower is grittier, and none is white
//	shift N             transpose by N semitones
//	gain G              1 unless given
//	pan P               -1 (left) to 1 (right)
//	at S                start S seconds late
//	attack S            rise for S seconds
//	decay S L           then settle, in about S seconds, at level L
//	hold S              let go S seconds after the start, whatever the note's length
//	release S           and die away over S seconds
//	slide N S           move steadily by N semitones over S seconds
//	bend N S            start N semitones off, and settle in about S seconds
//	vibrato HZ N        waver by N semitones either way
//	swell S             bring the vibrato in over S seconds
//	tremolo HZ D        waver in level, by depth D from 0 to 1
//	duty D              the share of a pulse's cycle that is high
//	fm RATIO DEPTH      modulate a sine with another, for bells and metal
//	lowpass FROM TO S   filter, moving from FROM to TO hertz over S seconds;
//	                    or highpass, or bandpass
//	resonance Q         sharpen the filter; 0.7 is flat
//	drive G             amplify by G into soft saturation, after the filter
//	chorus N            add a twin, N semitones sharp and off to one side
//	echo S G            repeat left and then right, S seconds apart, times G
type layer struct {
	wave                        wave
	key, shift                  float64
	gain, pan, at               float64
	attack, decay, sustain      float64
	hold, release               float64
	slide, slideTime            float64
	bend, bendTime              float64
	vibratoRate, vibrato, swell float64
	tremoloRate, tremolo        float64
	duty, fmRatio, fmDepth      float64
	pass                        pass
	cutFrom, cutTo, cutTime     float64
	resonance, drive            float64
	chorus, echoDelay, echoGain float64
}

const (
	asWritten = -1    // a hold that takes its length from the note
	shortest  = 0.001 // seconds; the least time for anything that is divided by
	longest   = 10.0  // seconds
)

// parseLayer reads a layer from words, the first of which is its wave.
// The caller may accept settings of its own in extra.
func parseLayer(words []string, extra settings) (*layer, error) {
	w, ok := waves[words[0]]
	if !ok {
		return nil, fmt.Errorf("unknown word %q", words[0])
	}
	l := &layer{
		wave: w, key: keyOf(440), gain: 1, duty: 0.5, resonance: 0.7,
		attack: 0.002, decay: shortest, sustain: 1, hold: asWritten, release: 0.05,
		slideTime: shortest, bendTime: shortest, swell: shortest,
	}
	if w == waveNoise {
		l.key = keyOf(SampleRate)
	}
	known := l.settings()
	maps.Copy(known, extra)
	if err := known.read(words[1:]); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *layer) settings() settings {
	seconds := func(into *float64) field { return number(into, shortest, longest) }
	semitones := func(into *float64) field { return number(into, -72, 72) }
	share := func(into *float64) field { return number(into, 0, 1) }
	filter := func(p pass) []field {
		from := func(word string) error {
			l.pass = p
			return number(&l.cutFrom, 20, maxCutoff)(word)
		}
		return []field{from, number(&l.cutTo, 20, maxCutoff), seconds(&l.cutTime)}
	}
	return settings{
		"pitch":     {pitch(&l.key)},
		"shift":     {semitones(&l.shift)},
		"gain":      {number(&l.gain, 0, 8)},
		"pan":       {number(&l.pan, -1, 1)},
		"at":        {number(&l.at, 0, longest)},
		"attack":    {seconds(&l.attack)},
		"decay":     {seconds(&l.decay), share(&l.sustain)},
		"hold":      {number(&l.hold, 0, longest)},
		"release":   {number(&l.release, 0.005, longest)}, // any less would click
		"slide":     {semitones(&l.slide), seconds(&l.slideTime)},
		"bend":      {semitones(&l.bend), seconds(&l.bendTime)},
		"vibrato":   {number(&l.vibratoRate, 0, 100), number(&l.vibrato, 0, 24)},
		"swell":     {seconds(&l.swell)},
		"tremolo":   {number(&l.tremoloRate, 0, 100), share(&l.tremolo)},
		"duty":      {number(&l.duty, 0.05, 0.95)},
		"fm":        {number(&l.fmRatio, 0.1, 16), number(&l.fmDepth, 0, 10)},
		"lowpass":   filter(passLow),
		"bandpass":  filter(passBand),
		"highpass":  filter(passHigh),
		"resonance": {number(&l.resonance, 0.5, 20)},
		"drive":     {number(&l.drive, 1, 20)},
		"chorus":    {share(&l.chorus)},
		"echo":      {seconds(&l.echoDelay), share(&l.echoGain)},
	}
}
