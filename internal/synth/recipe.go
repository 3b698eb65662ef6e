package synth

import (
	"errors"
	"fmt"
	"slices"
)

// parseRecipes reads a file of sounds and loops. Each is a heading followed by
// its layers (see [layer]). Letter case and spacing make no difference.
//
//	sound coin  level -12  vary 0   # a comment
//	  noise  highpass 4000 4000 1  release 0.03
//	  pulse  duty 0.25  release 0.2  step 0.06  notes B5 E6 -
//
//	loop engine  level -20
//	  saw  pitch 55  lowpass 400 400 1  tremolo 12 0.3
//
// A sound plays once; a loop holds all its notes until it is stopped.
// A heading takes these settings:
//
//	level DB   loudness, in decibels
//	vary N     each play is up to N semitones off pitch; 0 suits a jingle
//	copies N   how many may sound at once before the oldest gives way
//	room R     how much reverberates, from 0 to 1
//
// A layer sounds once, at its pitch, unless its line ends with "notes" and a
// row of them (see [step]), which are played "step" seconds apart.
func parseRecipes(file, text string) ([]*score, error) {
	var scores []*score
	for _, l := range splitLines(file, text) {
		var err error
		switch k := kind(l.words[0]); {
		case k == kindSound || k == kindLoop:
			s := &score{kind: k, origin: l, vary: 0.6, copies: 4, room: 0.1}
			scores = append(scores, s)
			err = s.readHeading(l.words[1:])
		case len(scores) == 0:
			err = fmt.Errorf(`want "sound" or "loop", not %q`, l.words[0])
		default:
			err = scores[len(scores)-1].readLayer(l.words)
		}
		if err != nil {
			return nil, l.wrap(err)
		}
	}
	for _, s := range scores {
		if err := s.finish(); err != nil {
			return nil, s.origin.wrap(err)
		}
	}
	return scores, nil
}

func (s *score) readHeading(words []string) error {
	if len(words) == 0 {
		return fmt.Errorf("a %s needs a name", s.kind)
	}
	s.name = words[0]
	return settings{
		"level":  {decibels(&s.level)},
		"vary":   {number(&s.vary, 0, 12)},
		"copies": {wholeNumber(&s.copies, 1, maxSounds)},
		"room":   {number(&s.room, 0, 1)},
	}.read(words[1:])
}

func (s *score) readLayer(words []string) error {
	var tail []string
	cut := slices.Index(words, "notes")
	if cut > 0 {
		words, tail = words[:cut], words[cut+1:]
	}
	stepSeconds := 0.1
	l, err := parseLayer(words, settings{"step": {number(&stepSeconds, shortest, longest)}})
	if err != nil {
		return err
	}
	if cut < 0 {
		s.add(l, 0, 0, l.key, 1)
		return nil
	}

	var r row
	if err := r.addWords(joinChords(tail), 1); err != nil {
		return err
	}
	if len(r.steps) == 0 {
		return errors.New(`no notes follow "notes"`)
	}
	for _, st := range r.steps {
		for _, name := range st.names {
			var key float64
			if err := pitch(&key)(name); err != nil {
				return err
			}
			s.add(l, float64(st.start)*stepSeconds, float64(st.length)*stepSeconds, key, 1)
		}
	}
	return nil
}
