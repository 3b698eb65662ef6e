package synth

import (
	"errors"
	"fmt"
	"strings"
)

// parseTune reads a file that holds one tune. Everything is defined before it
// is used. Letter case and spacing make no difference.
//
//	tune waltz  tempo 120  beats 3  level -6  room 0.2   # a comment
//
//	instrument lead  level -12
//	  pulse  duty 0.25  release 0.1
//	instrument bass  level -10  from E2
//	  triangle
//	drum k  level -8
//	  sine  pitch 55  bend 24 0.04  release 0.2
//
//	chords  verse   Am | F | C | G
//	pattern melody  E5 - A5 | C6 - A5
//	pattern melody  G5 - - E5 D5 C5 | D5
//	pattern oompah  1 5 5
//	pattern beat    k . .
//
//	play verse  bass oompah  drums beat
//	play verse  bass oompah  drums beat  lead melody
//
// The tempo is in beats a minute, and "beats" is how many make a bar.
//
// An instrument or a drum is a heading followed by layers (see [layer]). An
// instrument plays the notes of chords in the octave above its "from" note.
//
// Chords and patterns are rows of bars (see [step]); using a name again adds
// more bars. A chord is a note name and then nothing, m, 7, m7, maj7, sus or dim.
//
// The play lines are the order. Each lasts as long as its chords, and pairs
// instruments, or the word "drums", with patterns, which repeat to fill it.
// After the last, the tune starts again.
func parseTune(file, text string) (*score, error) {
	lines := splitLines(file, text)
	if len(lines) == 0 {
		return nil, line{file: file, number: 1}.wrap(errNoHeading)
	}
	t := tuneParser{
		score:       &score{kind: kindTune, origin: lines[0], room: 0.2},
		tempo:       120,
		beats:       4,
		instruments: map[string]*instrument{},
		drums:       map[string]*instrument{},
		chords:      map[string]*row{},
		patterns:    map[string]*row{},
	}
	if err := t.readHeading(lines[0].words); err != nil {
		return nil, lines[0].wrap(err)
	}
	for _, l := range lines[1:] {
		if err := t.read(l.words); err != nil {
			return nil, l.wrap(err)
		}
	}
	if err := t.score.finish(); err != nil {
		return nil, lines[0].wrap(err)
	}
	return t.score, nil
}

var errNoHeading = errors.New(`a tune starts with "tune" and its name`)

// An instrument is a stack of layers. A drum is one that keeps its layers' own pitches.
type instrument struct {
	layers []*layer
	level  float64 // decibels
	floor  float64 // the lowest key for the notes of chords
}

type tuneParser struct {
	score              *score
	tempo, beats       float64
	instruments, drums map[string]*instrument
	chords, patterns   map[string]*row
	open               *instrument // takes the layers that follow, if any may
}

func (t *tuneParser) readHeading(words []string) error {
	if len(words) < 2 || kind(words[0]) != kindTune {
		return errNoHeading
	}
	t.score.name = words[1]
	return settings{
		"tempo": {number(&t.tempo, 30, 400)},
		"beats": {wholeNumber(&t.beats, 1, 12)},
		"level": {decibels(&t.score.level)},
		"room":  {number(&t.score.room, 0, 1)},
	}.read(words[2:])
}

func (t *tuneParser) read(words []string) error {
	keyword := words[0]
	if _, isLayer := waves[keyword]; isLayer {
		return t.readLayer(words)
	}
	t.open = nil
	read, ok := map[string]func(name string, rest []string) error{
		"instrument": t.readInstrument,
		"drum":       t.readDrum,
		"chords":     t.readChords,
		"pattern":    t.readPattern,
		"play":       t.arrange,
	}[keyword]
	if !ok {
		return fmt.Errorf("unknown word %q", keyword)
	}
	if len(words) < 2 {
		return fmt.Errorf("%q needs a name", keyword)
	}
	return read(words[1], words[2:])
}

func (t *tuneParser) readLayer(words []string) error {
	if t.open == nil {
		return errors.New("a layer must follow an instrument or a drum")
	}
	if len(t.open.layers) == maxTones {
		return fmt.Errorf("more than %d layers", maxTones)
	}
	l, err := parseLayer(words, nil)
	if err != nil {
		return err
	}
	t.open.layers = append(t.open.layers, l)
	return nil
}

func (t *tuneParser) readInstrument(name string, rest []string) error {
	if name == drumPart {
		return fmt.Errorf("%q cannot name an instrument", name)
	}
	return t.define(t.instruments, name, rest)
}

func (t *tuneParser) readDrum(name string, rest []string) error {
	// Anything else could be taken for a note or a degree.
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") != "" {
		return fmt.Errorf("a drum's name is made of letters, unlike %q", name)
	}
	return t.define(t.drums, name, rest)
}

func (t *tuneParser) define(among map[string]*instrument, name string, rest []string) error {
	if among[name] != nil {
		return fmt.Errorf("%q is defined twice", name)
	}
	const middleC = 60
	t.open = &instrument{floor: middleC}
	among[name] = t.open
	return settings{"level": {decibels(&t.open.level)}, "from": {pitch(&t.open.floor)}}.read(rest)
}

func (t *tuneParser) readChords(name string, rest []string) error {
	added, err := t.extend(t.chords, name, rest)
	if err != nil {
		return err
	}
	if steps := t.chords[name].steps; len(steps) == 0 || steps[0].start > 0 {
		return errors.New("chords cannot start with silence")
	}
	for _, s := range added {
		if _, err := parseChord(strings.Join(s.names, "+")); err != nil {
			return err
		}
	}
	return nil
}

func (t *tuneParser) readPattern(name string, rest []string) error {
	added, err := t.extend(t.patterns, name, rest)
	if err != nil {
		return err
	}
	for _, s := range added {
		for _, word := range s.names {
			if keysFor(word, chord{}, 0) == nil && t.drums[word] == nil {
				return fmt.Errorf("%q is not a note, a degree or a drum", word)
			}
		}
	}
	return nil
}

// extend adds bars to the named row, and returns the steps that are new.
func (t *tuneParser) extend(among map[string]*row, name string, bars []string) ([]step, error) {
	if len(bars) == 0 {
		return nil, fmt.Errorf("%q has no bars", name)
	}
	if among[name] == nil {
		among[name] = &row{}
	}
	r := among[name]
	before := len(r.steps)
	err := r.addBars(bars, int(t.beats)*ticksPerBeat)
	return r.steps[before:], err
}
