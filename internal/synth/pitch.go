package synth

import (
	"fmt"
	"math"
)

// hertzOf returns the frequency of a key, and keyOf is its inverse.
func hertzOf(key float64) float64 { return 440 * math.Exp2((key-69)/12) }
func keyOf(hertz float64) float64 { return 69 + 12*math.Log2(hertz/440) }

// letters gives the semitones from C to each of the notes A to G.
var letters = [...]int{9, 11, 0, 2, 4, 5, 7}

// cutNoteName reads a letter and any sharp or flat, as semitones above C.
func cutNoteName(word string) (semitones int, rest string, ok bool) {
	if word == "" || word[0] < 'a' || word[0] > 'g' {
		return 0, word, false
	}
	semitones, rest = letters[word[0]-'a'], word[1:]
	switch {
	case rest != "" && rest[0] == '#':
		return semitones + 1, rest[1:], true
	case rest != "" && rest[0] == 'b':
		return semitones - 1, rest[1:], true
	}
	return semitones, rest, true
}

// parseKey reads a note with its octave, such as c#4.
func parseKey(word string) (int, bool) {
	semitones, octave, ok := cutNoteName(word)
	if !ok || len(octave) != 1 || octave[0] < '0' || octave[0] > '8' {
		return 0, false
	}
	return 12*int(octave[0]-'0'+1) + semitones, true
}

// A shape is the semitones from a chord's root to its root, third, fifth and
// seventh. A chord with no seventh has the octave in its place.
type shape [4]int

var shapes = map[string]shape{
	"":     {0, 4, 7, 12},
	"m":    {0, 3, 7, 12},
	"7":    {0, 4, 7, 10},
	"m7":   {0, 3, 7, 10},
	"maj7": {0, 4, 7, 11},
	"sus":  {0, 5, 7, 12},
	"dim":  {0, 3, 6, 12},
}

// A degree is a note of whichever chord is sounding.
type degree struct{ member, octave int }

var degrees = map[string]degree{
	"1": {0, 0}, "3": {1, 0}, "5": {2, 0}, "7": {3, 0},
	"8": {0, 1}, "10": {1, 1}, "12": {2, 1}, "14": {3, 1}, "15": {0, 2},
}

type chord struct {
	root  int // semitones above C
	shape shape
}

func parseChord(word string) (chord, error) {
	root, suffix, named := cutNoteName(word)
	s, known := shapes[suffix]
	if !named || !known {
		return chord{}, fmt.Errorf("unknown chord %q", word)
	}
	return chord{root, s}, nil
}

// key returns degree d of the chord, with the root in the octave above floor.
func (c chord) key(d degree, floor int) int {
	return above(floor, c.root) + c.shape[d.member] + 12*d.octave
}

// voicing returns the chord's notes, each folded into the octave above floor.
// That picks the inversions, so that one chord moves to the next by small steps.
func (c chord) voicing(floor int) []int {
	var keys []int
	for _, interval := range c.shape {
		if interval < 12 {
			keys = append(keys, above(floor, c.root+interval))
		}
	}
	return keys
}

// above returns the lowest key, from floor up, that is the given note in some octave.
func above(floor, semitones int) int { return floor + ((semitones-floor)%12+12)%12 }
