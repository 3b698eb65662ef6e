package synth

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A step is something struck in a row of music. A row is a list of words:
//
//	C#4        a note
//	C4+E4+G4   several things at once
//	-          the step before goes on
//	.          silence
//
// Tunes also have these:
//
//	|          a bar line. The words of a bar share it equally, so four words
//	           are quarter notes and eight are eighths
//	1 3 5 7    that note of the current chord; 8 10 12 14 15 are the same, higher
//	*          the whole of the current chord
//	k          the drum that was given this name
type step struct {
	start, length int      // in ticks
	names         []string // what is struck
}

// ticksPerBeat allows both sixteenth notes and triplets.
const ticksPerBeat = 12

// A row is a run of steps, and its length in ticks with any silence at the end.
type row struct {
	steps []step
	ticks int
}

// joinChords closes up any spaces around the plus signs in words.
func joinChords(words []string) []string {
	text := strings.ReplaceAll(strings.Join(words, " "), " +", "+")
	return strings.Fields(strings.ReplaceAll(text, "+ ", "+"))
}

// addWords extends the row by words, each the given number of ticks long.
func (r *row) addWords(words []string, ticks int) error {
	for _, word := range words {
		switch word {
		case ".":
		case "-":
			last := len(r.steps) - 1
			if last < 0 || r.steps[last].start+r.steps[last].length != r.ticks {
				return errors.New(`"-" must follow a note`)
			}
			r.steps[last].length += ticks
		default:
			r.steps = append(r.steps, step{r.ticks, ticks, strings.Split(word, "+")})
		}
		r.ticks += ticks
	}
	return nil
}

// addBars extends the row by the bars in words. A bar that does not divide
// evenly is refused, which catches most miscounted ones.
func (r *row) addBars(words []string, barTicks int) error {
	words = joinChords(words)
	for n := 1; len(words) > 0; n++ {
		end := slices.Index(words, "|")
		if end < 0 {
			end = len(words)
		}
		if end == 0 || barTicks%end != 0 {
			return fmt.Errorf("bar %d has %d words, which do not divide %d beats evenly", n, end, barTicks/ticksPerBeat)
		}
		if err := r.addWords(words[:end], barTicks/end); err != nil {
			return fmt.Errorf("bar %d: %w", n, err)
		}
		words = words[min(end+1, len(words)):]
	}
	return nil
}

// at returns the last step to start on or before tick. The row must start with a step.
func (r *row) at(tick int) step {
	i, found := slices.BinarySearchFunc(r.steps, tick, func(s step, tick int) int { return s.start - tick })
	if !found {
		i--
	}
	return r.steps[i]
}
