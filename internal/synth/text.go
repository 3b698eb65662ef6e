package synth

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A line is the words of one line of a recipe, and where it came from.
type line struct {
	file   string
	number int
	words  []string
}

// wrap puts the file and line number in front of err.
func (l line) wrap(err error) error { return fmt.Errorf("%s:%d: %w", l.file, l.number, err) }

// splitLines returns the lines that have words, in lower case. A word that
// begins with # starts a comment; a # inside a word is a sharp.
func splitLines(file, text string) []line {
	text = strings.ToLower(strings.TrimPrefix(text, "\ufeff"))
	var lines []line
	for i, raw := range strings.Split(text, "\n") {
		words := strings.Fields(strings.ReplaceAll(raw, "|", " | "))
		if comment := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); comment >= 0 {
			words = words[:comment]
		}
		if len(words) > 0 {
			lines = append(lines, line{file, i + 1, words})
		}
	}
	return lines
}

// A field reads one word into the place that it was made for.
type field func(word string) error

func number(into *float64, least, most float64) field {
	return func(word string) error {
		v, err := strconv.ParseFloat(word, 64)
		if inRange := v >= least && v <= most; err != nil || !inRange { // NaN is in no range
			return fmt.Errorf("want a number from %g to %g, not %q", least, most, word)
		}
		*into = v
		return nil
	}
}

func wholeNumber(into *float64, least, most int) field {
	return func(word string) error {
		v, err := strconv.Atoi(word)
		if err != nil || v < least || v > most {
			return fmt.Errorf("want a whole number from %d to %d, not %q", least, most, word)
		}
		*into = float64(v)
		return nil
	}
}

func decibels(into *float64) field { return number(into, -60, 20) }

// pitch reads a note name or a frequency in hertz, as a key.
func pitch(into *float64) field {
	return func(word string) error {
		if key, ok := parseKey(word); ok {
			*into = float64(key)
			return nil
		}
		var hertz float64
		if number(&hertz, 10, SampleRate)(word) != nil {
			return fmt.Errorf("want a note such as C#4, or 10 to %d Hz, not %q", SampleRate, word)
		}
		*into = keyOf(hertz)
		return nil
	}
}

// settings maps each keyword to the fields that follow it.
type settings map[string][]field

// read takes words as a run of keywords, each followed by its values.
func (s settings) read(words []string) error {
	for len(words) > 0 {
		keyword, values := words[0], words[1:]
		fields, ok := s[keyword]
		if !ok {
			return fmt.Errorf("unknown setting %q", keyword)
		}
		if len(values) < len(fields) {
			return fmt.Errorf("%s: too few values, want %d", keyword, len(fields))
		}
		for i, read := range fields {
			if err := read(values[i]); err != nil {
				return fmt.Errorf("%s: %w", keyword, err)
			}
		}
		words = values[len(fields):]
	}
	return nil
}
