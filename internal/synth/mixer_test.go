package synth

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// Plain, dry sines, whose levels can be predicted. Level -20 is 0.1.
const plainSounds = `
sound beep  level -20 vary 0 room 0 copies 2
  sine pitch 200 hold 1
sound varied  level -20 vary 1 room 0
  sine pitch 1000 hold 0.2
sound loud  level 20 vary 0 room 0
  sine pitch 200 gain 2 hold 0.3
sound wet  level -10 room 1
  noise hold 0.05
loop hum  level -20 vary 0 room 0
  sine pitch 200
`

// smooth is a little over the steepest step of a 200 Hz sine at 0.1, panned to one side.
const smooth = 0.0045

func plainTune(name, note string) string {
	return "tune " + name + " tempo 120 level -20 room 0\ninstrument i\nsine\nchords c C\npattern p " + note + "\nplay c i p"
}

func plainMixer(t testing.TB) *Mixer {
	return NewMixer(load(t, plainSounds, plainTune("low", "A2"), plainTune("high", "E3")))
}

func TestTheLimiterTurnsDownWithoutClippingAndRecovers(t *testing.T) {
	m := plainMixer(t)
	m.Play("loud", 0)
	heard := listen(m, 0.3)
	near(t, "peak", heard.peak(), ceiling, 1e-6)
	near(t, "third harmonic", heard.from(0.1).strength(600), 0, 0.02) // clipping would give 0.38
	listen(m, 1)
	m.Play("beep", 0)
	near(t, "peak afterwards", listen(m, 0.3).from(0.1).peak(), 0.1, 0.002)
}

func TestVolumesAreSeparateAndGlide(t *testing.T) {
	m := plainMixer(t)
	m.SetMusic("low")
	m.SetLoops([]Loop{{Name: "hum"}})
	heard := listen(m, 0.2)
	for _, v := range [][2]float64{{0, 1}, {1, 0.5}, {0.5, 0}, {0, 0}} {
		m.SetVolumes(v[0], v[1])
		part := listen(m, 0.401)
		near(t, fmt.Sprint("music at ", v), part.from(0.1).strength(110), 0.1*v[0]*v[0], 0.003)
		near(t, fmt.Sprint("effects at ", v), part.from(0.1).strength(200), 0.1*v[1]*v[1], 0.003)
		heard = append(heard, part...)
	}
	if jump := heard.jump(); jump > smooth {
		t.Errorf("a jump of %.4f", jump)
	}
}

func TestAMixerMutedFromTheStartIsSilent(t *testing.T) {
	m := plainMixer(t)
	m.SetVolumes(0, 0)
	m.SetMusic("low")
	m.Play("loud", 0)
	near(t, "peak", listen(m, 0.1).peak(), 0, silence)
}

func TestMusicFadesFromOneTuneToTheNext(t *testing.T) {
	m := plainMixer(t)
	m.SetMusic("low")
	listen(m, 0.3)
	m.SetMusic("high")
	fading := listen(m, musicFade)
	near(t, "the old tune, half way out", fading.strength(110), 0.05, 0.005)
	next := listen(m, 0.5)
	near(t, "the old tune afterwards", next.strength(110), 0, 0.001)
	near(t, "the new tune", next.strength(164.8), 0.1, 0.003)
	m.SetMusic("")
	near(t, "no tune", listen(m, 1).from(0.6).peak(), 0, silence)
}

func TestNamingTheSameTuneChangesNothing(t *testing.T) {
	once, often := plainMixer(t), plainMixer(t)
	once.SetMusic("low")
	for range 5 {
		often.SetMusic("low")
		if !slices.Equal(listen(once, 0.1), listen(often, 0.1)) {
			t.Fatal("the samples differ")
		}
	}
}

func TestATuneRingsOnAcrossItsJoin(t *testing.T) {
	// The join falls between two bars that are alike, so it must sound like any other bar line.
	m := NewMixer(load(t, "", "tune t room 0 level -20\ninstrument i\nsine release 0.5 echo 0.4 0.5\nchords c C | C\npattern p C4 . . G4\nplay c i p"))
	m.SetMusic("t")
	listen(m, 2)
	inside, across := listen(m, 2), listen(m, 2)
	for i := range inside {
		across[i] -= inside[i]
	}
	near(t, "difference", across.peak(), 0, 0.001)
}

func TestTheRoomRingsAndDiesAway(t *testing.T) {
	m := plainMixer(t)
	m.Play("wet", 0)
	heard := listen(m, 3)
	if tail := heard.from(0.25).peak(); tail < 0.005 {
		t.Errorf("the tail is only %.4f", tail)
	}
	near(t, "late tail", heard.from(2).peak(), 0, silence)
}

func TestAWrongNamePanicsAndLeavesTheMixerUsable(t *testing.T) {
	m := plainMixer(t)
	for what, call := range map[string]func(){
		"unknown sound":   func() { m.Play("nothing", 0) },
		"loop as a sound": func() { m.Play("hum", 0) },
		"unknown loop":    func() { m.SetLoops([]Loop{{Name: "nothing"}}) },
		"sound as a tune": func() { m.SetMusic("beep") },
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s: no panic", what)
				}
			}()
			call()
		}()
		listen(m, 0.01)
	}
}

func TestReadsOfAnySizeGiveTheSameStream(t *testing.T) {
	library := load(t, plainSounds)
	rapid.Check(t, func(t *rapid.T) {
		whole, pieces := NewMixer(library), NewMixer(library)
		whole.Play("wet", 0.3)
		pieces.Play("wet", 0.3)
		var got []byte
		for _, size := range rapid.SliceOf(rapid.IntRange(0, 1500)).Draw(t, "sizes") {
			piece := make([]byte, size)
			if n, err := pieces.Read(piece); n != size || err != nil {
				t.Fatalf("Read = %d, %v, want %d", n, err, size)
			}
			got = append(got, piece...)
		}
		want := make([]byte, len(got))
		_, _ = whole.Read(want)
		if !bytes.Equal(got, want) {
			t.Fatal("the streams differ")
		}
	})
}

// This is for the race detector, as well as for the ceiling.
func TestTheGameMayCallWhileTheDeviceReads(t *testing.T) {
	m := plainMixer(t)
	var game sync.WaitGroup
	game.Go(func() {
		for i := range 2000 {
			m.Play("loud", 0)
			m.SetLoops([]Loop{{"hum", 1}}[:i%2])
			m.SetMusic([]string{"low", "high", ""}[i%3])
			m.SetVolumes(1, float64(i%2))
		}
	})
	if peak := listen(m, 1).peak(); peak > ceiling+1e-6 {
		t.Errorf("peak = %g", peak)
	}
	game.Wait()
}
