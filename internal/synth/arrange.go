package synth

import (
	"errors"
	"fmt"
)

// drumPart stands in a play line where an instrument would, for a pattern of drums.
const drumPart = "drums"

// offBeatGain softens the notes between beats, as a player would.
const offBeatGain = 0.85

// arrange writes out the notes of one play line, at the end of the tune so far.
func (t *tuneParser) arrange(chordsName string, pairs []string) error {
	chords := t.chords[chordsName]
	if chords == nil {
		return fmt.Errorf("unknown chords %q", chordsName)
	}
	if len(pairs)%2 != 0 {
		return errors.New("each instrument needs a pattern")
	}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		part, name := pairs[0], pairs[1]
		pattern := t.patterns[name]
		switch {
		case part != drumPart && t.instruments[part] == nil:
			return fmt.Errorf("unknown instrument %q", part)
		case pattern == nil:
			return fmt.Errorf("unknown pattern %q", name)
		case chords.ticks%pattern.ticks != 0:
			return fmt.Errorf("pattern %q does not fit evenly into %q", name, chordsName)
		}
		for offset := 0; offset < chords.ticks; offset += pattern.ticks {
			for _, s := range pattern.steps {
				s.start += offset
				if err := t.strike(part, s, chords); err != nil {
					return fmt.Errorf("pattern %q: %w", name, err)
				}
			}
		}
	}
	t.score.seconds += t.seconds(chords.ticks)
	return nil
}

// strike writes the notes for one step of a part.
func (t *tuneParser) strike(part string, s step, chords *row) error {
	c, err := parseChord(chords.at(s.start).names[0])
	if err != nil {
		return err
	}
	start, length, accent := t.score.seconds+t.seconds(s.start), t.seconds(s.length), 1.0
	if s.start%ticksPerBeat != 0 {
		accent = offBeatGain
	}
	for _, word := range s.names {
		if len(t.score.notes) > maxNotes {
			return fmt.Errorf("the tune has more than %d notes", maxNotes)
		}
		drum := t.drums[word]
		if (drum != nil) != (part == drumPart) {
			return fmt.Errorf("%s cannot play %q", part, word)
		}
		if drum != nil {
			for _, l := range drum.layers {
				t.score.add(l, start, 0, l.key, accent*amplitude(drum.level))
			}
			continue
		}
		player := t.instruments[part]
		for _, key := range keysFor(word, c, int(player.floor)) {
			for _, l := range player.layers {
				t.score.add(l, start, length, float64(key), accent*amplitude(player.level))
			}
		}
	}
	return nil
}

// keysFor returns the keys that a word of a pattern stands for over chord c,
// or nil if it is not a pitched word.
func keysFor(word string, c chord, floor int) []int {
	if key, ok := parseKey(word); ok {
		return []int{key}
	}
	if d, ok := degrees[word]; ok {
		return []int{c.key(d, floor)}
	}
	if word == "*" {
		return c.voicing(floor)
	}
	return nil
}

func (t *tuneParser) seconds(ticks int) float64 {
	return float64(ticks) / ticksPerBeat * 60 / t.tempo
}
