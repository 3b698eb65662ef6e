package synth

import (
	"io/fs"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// These tests judge the recipes that the program ships. They are here, and not
// beside the recipes, because they need to see lengths, kinds and parts.
var shippedFiles = os.DirFS("../../assets")

func shipped(t testing.TB, k kind) (*Library, []*score) {
	t.Helper()
	library, err := Load(shippedFiles)
	if err != nil {
		t.Fatal(err)
	}
	var scores []*score
	for _, s := range library.scores {
		if s.kind == k {
			scores = append(scores, s)
		}
	}
	if len(scores) == 0 {
		t.Fatalf("no %s was found", k)
	}
	slices.SortFunc(scores, func(a, b *score) int { return strings.Compare(a.name, b.name) })
	return library, scores
}

// checkLevel wants a peak that is plain to hear and leaves the limiter idle.
func checkLevel(t *testing.T, name string, heard channel) {
	t.Helper()
	near(t, name+": peak in decibels", 20*math.Log10(heard.peak()), -14, 12)
	near(t, name+": offset", heard.strength(0), 0, 0.002)
}

func TestEverySoundIsAudibleAndStartsAndEndsCleanly(t *testing.T) {
	_, sounds := shipped(t, kindSound)
	for _, s := range sounds {
		if s.seconds > 4 {
			t.Errorf("%s lasts %.1f s", s.name, s.seconds)
		}
		dry := *s
		dry.room = 0 // the room's tail would hide a click
		m := perform(&dry)
		heard := listen(m, s.seconds+0.1)
		checkLevel(t, s.name, heard)

		onset := slices.IndexFunc(heard, func(v float64) bool { return math.Abs(v) > silence })
		near(t, s.name+": first sample", heard[max(onset, 0)], 0, 0.03*heard.peak())
		near(t, s.name+": jump at the end", heard.from(s.seconds).jump(), 0, 0.001)
		near(t, s.name+": afterwards", heard.from(s.seconds+0.08).peak(), 0, silence)
		if playing(m.sounds[:]) > 0 {
			t.Errorf("%s keeps its voice", s.name)
		}
	}
}

func TestEveryLoopGoesOnUntilItIsStopped(t *testing.T) {
	_, loops := shipped(t, kindLoop)
	for _, s := range loops {
		m := perform(s)
		heard := listen(m, 3)
		near(t, s.name+": first 2 ms", heard[:SampleRate/500].peak(), 0, 0.005)
		checkLevel(t, s.name, heard.from(2))
		m.SetLoops(nil)
		near(t, s.name+": afterwards", listen(m, 1.5).from(1.4).peak(), 0, silence)
	}
}

func TestEveryTuneIsLongAndPlaysThroughItsJoin(t *testing.T) {
	_, tunes := shipped(t, kindTune)
	for _, s := range tunes {
		if s.seconds < 30 {
			t.Errorf("%s repeats after %.1f s", s.name, s.seconds)
		}
		// Skip to a second before the join.
		m := perform(s)
		listen(m, blockSeconds)
		m.tune.age = blocks(s.seconds - 1)
		m.tune.next = slices.IndexFunc(s.notes, func(n note) bool { return n.start >= s.seconds-1 })
		listen(m, 1)
		checkLevel(t, s.name, listen(m, 3))
	}
}

func TestEveryTuneHasBassLeadAndDrums(t *testing.T) {
	_, tunes := shipped(t, kindTune)
	for _, s := range tunes {
		text, err := fs.ReadFile(shippedFiles, s.origin.file)
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range []string{"bass", "lead", drumPart} {
			alone, err := parseTune(s.origin.file, solo(string(text), part))
			if err != nil {
				t.Errorf("%s alone: %v", part, err)
				continue
			}

			checkLevel(t, s.name+" "+part, listen(perform(alone), 2))
		}
	}
}

// solo rewrites a tune's play lines to leave only one part.
func solo(text, part string) string {
	var lines []string
	for _, l := range splitLines("", text) {
		words := l.words
		if words[0] == "play" {
			words = slices.Clone(words[:2])
			for pair := range slices.Chunk(l.words[2:], 2) {
				if pair[0] == part {
					words = append(words, pair...)
				}
			}
		}
		lines = append(lines, strings.Join(words, " "))
	}
	return strings.Join(lines, "\n")
}

// busySecond returns a function that mixes one second of the worst case: a
// tune, every loop, and a new sound on each tick, which keeps all voices busy.
func busySecond(t testing.TB) func() {
	library, sounds := shipped(t, kindSound)
	_, tunes := shipped(t, kindTune)
	_, scores := shipped(t, kindLoop)
	var loops []Loop
	for _, s := range scores {
		loops = append(loops, Loop{Name: s.name})
	}
	m := NewMixer(library)
	tick, played := make([]byte, SampleRate/60*frameBytes), 0
	return func() {
		for range 60 {
			m.SetMusic(tunes[0].name)
			m.SetLoops(loops)
			m.Play(sounds[played%len(sounds)].name, 0.5)
			played++
			_, _ = m.Read(tick)
		}
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	near(t, "allocations", testing.AllocsPerRun(2, busySecond(t)), 0, 0)
}

func BenchmarkBusySecond(b *testing.B) {
	mix := busySecond(b)
	b.ReportAllocs()
	for b.Loop() {
		mix()
	}
}

func BenchmarkSecondOfMusic(b *testing.B) {
	_, tunes := shipped(b, kindTune)
	m, second := perform(tunes[0]), make([]byte, SampleRate*frameBytes)
	for b.Loop() {
		_, _ = m.Read(second)
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		shipped(b, kindTune)
	}
}

func TestTunesThatArePutOffAreTheSame(t *testing.T) {
	_, tunes := shipped(t, kindTune)
	library, err := Open(shippedFiles)
	if err != nil {
		t.Fatal(err)
	}
	for range len(tunes) + 1 {
		library.Prepare()
	}
	for _, tune := range tunes {
		if !reflect.DeepEqual(library.find(kindTune, tune.name), tune) {
			t.Errorf("%s differs", tune.name)
		}
	}
}

func TestAHeldMixerFallsSilentAndThenGoesOn(t *testing.T) {
	library, _ := shipped(t, kindTune)
	m := NewMixer(library)
	sounds := func(seconds int) bool {
		samples := make([]byte, seconds*SampleRate*frameBytes)
		_, _ = m.Read(samples)
		return slices.Max(samples) > 0
	}
	m.SetMusic("menu")
	sounds(1)
	m.Hold(true)
	if sounds(tailSeconds); sounds(1) {
		t.Error("it plays on")
	}
	if m.Hold(false); !sounds(1) {
		t.Error("it stays silent")
	}
}
