package synth

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	sampleSounds = `sound coin level -12 vary 0 # a comment
noise highpass 4000 4000 1 release 0.03
pulse duty 0.25 echo 0.1 0.3 step 0.06 notes B5 . C#6+E6 -
loop engine
saw pitch 55 lowpass 400 400 1 tremolo 12 0.3 chorus 0.1
`
	// Errors are tested on the line after this, the 11th.
	sampleTune = `tune waltz tempo 120 beats 3
instrument lead from A3
sine fm 2 1
drum k level -8
sine pitch 55 bend 24 0.04
chords verse Am | F G7 -
pattern melody C#5 - 1 | * 10 3+Bb4
pattern beat k . .
play verse lead melody
play verse drums beat
`
)

func TestATuneIsWrittenOutAsNotes(t *testing.T) {
	s, err := parseTune("t", sampleTune)
	if err != nil {
		t.Fatal(err)
	}
	var got [][2]float64
	for _, n := range s.notes {
		got = append(got, [2]float64{n.start, n.key})
	}
	want := [][2]float64{
		{0, 73}, {1, 57}, // C#5, and the root of Am
		{1.5, 65}, {1.5, 57}, {1.5, 60}, // F, from A3 up
		{2, 83}, {2.5, 71}, {2.5, 70}, // the tenth and third of G7, and Bb4
		{3, 33}, {4.5, 33}, // the drum, in each bar
	}
	if !slices.Equal(got, want) {
		t.Errorf("starts and keys = %v, want %v", got, want)
	}
	near(t, "the first note's length", s.notes[0].held, 1, 0)
	near(t, "the tune's length", s.seconds, 6, 0)
}

func TestLayoutMakesNoDifference(t *testing.T) {
	want := load(t, sampleSounds, sampleTune)
	for what, change := range map[string]func(string) string{
		"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
		"BOM":      func(s string) string { return "\ufeff" + s },
		"capitals": strings.ToUpper,
		"loose":    strings.NewReplacer(" ", " \t ", "\n", " \n  ", "+", " + ").Replace,
		"tight":    strings.NewReplacer(" | ", "|").Replace,
	} {
		got := load(t, change(sampleSounds), change(sampleTune))
		for name, s := range want.scores {
			if !got.Has(name) || !reflect.DeepEqual(got.scores[name].notes, s.notes) {
				t.Errorf("%s changed %q", what, name)
			}
		}
	}
	if want.Has("nothing") {
		t.Error("the library has a name that was never defined")
	}
}

func TestErrorsNameTheFileAndLine(t *testing.T) {
	const sounds, tune = "sounds/a.txt", "music/a.txt"
	for _, c := range []struct{ file, text, want string }{
		{sounds, "\n\nsine", `3: want "sound" or "loop"`},
		{sounds, "sound", "1: a sound needs a name"},
		{sounds, "\nsound a\nsound b\nsine", `2: sound "a" has no notes`},
		{sounds, "sound a\nsine\nloop A\nsine", `3: "a" is already defined at sounds/a.txt:1`},
		{sounds, "sound a copies 1.5", "1: copies: want a whole number"},
		{sounds, "sound a\nsquare", `2: unknown word "square"`},
		{sounds, "sound a\nsine wobble 3", `2: unknown setting "wobble"`},
		{sounds, "sound a\nsine slide 3", "2: slide: too few values"},
		{sounds, "sound a\nsine gain NaN", "2: gain: want a number from 0 to 8"},
		{sounds, "sound a\nsine pitch H4", "2: pitch: want a note"},
		{sounds, "sound a\nsine notes C4 . -", `2: "-" must follow a note`},
		{sounds, "sound a\nsine notes", "2: no notes follow"},
		{sounds, "sound a\nsine release 9 notes" + strings.Repeat(" C4", 33), `1: sound "a" sounds more than 32 notes at once`},
		{tune, "", "1: a tune starts with"},
		{tune, "\ntune a", `2: tune "a" has no notes`},
		{tune, "tune a tempo 0", "1: tempo: want a number"},
		{tune, sampleTune + "sing verse", `11: unknown word "sing"`},
		{tune, sampleTune + "play", `11: "play" needs a name`},
		{tune, sampleTune + "sine", "11: a layer must follow"},
		{tune, sampleTune + "drum k", `11: "k" is defined twice`},
		{tune, sampleTune + "drum c4", "11: a drum's name is made of letters"},
		{tune, sampleTune + "instrument drums", `11: "drums" cannot name an instrument`},
		{tune, sampleTune + "chords c C | Cmin", `11: unknown chord "cmin"`},
		{tune, sampleTune + "chords c . C", "11: chords cannot start with silence"},
		{tune, sampleTune + "pattern p", `11: "p" has no bars`},
		{tune, sampleTune + "pattern p 1 | 1 1 1 1 1", "11: bar 2 has 5 words"},
		{tune, sampleTune + "pattern p z", `11: "z" is not a note`},
		{tune, sampleTune + "play chorus", `11: unknown chords "chorus"`},
		{tune, sampleTune + "play verse lead", "11: each instrument needs a pattern"},
		{tune, sampleTune + "play verse tuba melody", `11: unknown instrument "tuba"`},
		{tune, sampleTune + "play verse lead solo", `11: unknown pattern "solo"`},
		{tune, sampleTune + "play verse lead beat", `11: pattern "beat": lead cannot play "k"`},
		{tune, sampleTune + "pattern p 1|1|1\nplay verse lead p", `12: pattern "p" does not fit`},
	} {
		_, err := Load(fstest.MapFS{c.file: {Data: []byte(c.text)}})
		if want := c.file + ":" + c.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}

func FuzzRecipes(f *testing.F) {
	f.Add(sampleSounds)
	f.Add("sound x level 20 vary 12\nsine pitch 48000 shift 72 fm 16 10 bandpass 20000 20 0.001 resonance 20 drive 20")
	f.Fuzz(func(t *testing.T, text string) {
		scores, err := parseRecipes("fuzz", text)
		checkParsed(t, err, scores...)
	})
}

func FuzzTune(f *testing.F) {
	f.Add(sampleTune)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parseTune("fuzz", text)
		checkParsed(t, err, s)
	})
}

var placed = regexp.MustCompile(`^fuzz:[1-9]\d*: `)

// checkParsed wants either an error with its place, or scores that play safely.
func checkParsed(t *testing.T, err error, scores ...*score) {
	if err != nil {
		if !placed.MatchString(err.Error()) {
			t.Fatalf("the error has no line: %v", err)
		}
		return
	}
	for _, s := range scores {
		peak := listen(perform(s), 0.05).peak()
		if safe := peak <= ceiling+1e-6; !safe { // NaN is not safe
			t.Fatalf("%q peaks at %g", s.name, peak)
		}
	}
}

// perform returns a mixer that has just started s, whatever its kind.
func perform(s *score) *Mixer {
	m := NewMixer(&Library{scores: map[string]*score{s.name: s}})
	switch s.kind {
	case kindSound:
		m.Play(s.name, 0)
	case kindLoop:
		m.SetLoops([]Loop{{Name: s.name}})
	case kindTune:
		m.SetMusic(s.name)
	}
	return m
}
