package synth

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func playing(voices []voice) int {
	var n int
	for i := range voices {
		if voices[i].playing() {
			n++
		}
	}
	return n
}

func TestPanKeepsThePowerAndFavoursOneSide(t *testing.T) {
	for pan, ratio := range map[float64]float64{-9: 0.285, -1: 0.285, 0: 1, 1: 3.51, math.NaN(): 1} {
		m := plainMixer(t)
		m.Play("beep", pan)
		left, right := record(m, 0.3)
		l, r := left.from(0.1).peak(), right.from(0.1).peak()
		near(t, fmt.Sprint("right over left at ", pan), r/l, ratio, 0.01)
		near(t, fmt.Sprint("power at ", pan), l*l+r*r, 0.02, 0.001)
	}
}

func TestPitchVariesOnlyWhereTheRecipeAllows(t *testing.T) {
	m := plainMixer(t)
	var pitches []float64
	for range 10 {
		m.Play("varied", 0)
		pitches = append(pitches, listen(m, 0.2).hertz())
		listen(m, 0.1)
	}
	if low, high := slices.Min(pitches), slices.Max(pitches); low < 943 || high > 1060 || high-low < 40 {
		t.Errorf("pitches run from %.0f to %.0f Hz, want a spread within a semitone of 1000", low, high)
	}
	m.Play("beep", 0)
	near(t, "fixed pitch", listen(m, 0.5).hertz(), 200, 0.2)
}

func TestABurstOfOneSoundIsNoLouderThanOne(t *testing.T) {
	m := plainMixer(t)
	for range 400 {
		m.Play("beep", 0)
	}
	near(t, "peak", listen(m, 0.3).from(0.1).peak(), 0.1, 0.002)
}

func TestTheOldestCopyGivesWayWithoutAClick(t *testing.T) {
	m := plainMixer(t)
	var heard channel
	for range 12 {
		m.Play("beep", 0)
		heard = append(heard, listen(m, 0.047)...)
	}
	if n := playing(m.sounds[:]); n != 2 {
		t.Errorf("%d copies are playing, want 2", n)
	}
	if jump := heard.jump(); jump > 2*smooth {
		t.Errorf("a jump of %.4f", jump)
	}
}

func TestTheVoiceCapSparesALongSound(t *testing.T) {
	var recipes strings.Builder
	recipes.WriteString("sound jingle level -20 vary 0 room 0\nsine pitch 1000 hold 5\n")
	for i := range 100 {
		fmt.Fprintf(&recipes, "sound s%d level -40 vary 0 room 0\nsine pitch 200 hold 1\n", i)
	}
	for _, gap := range []float64{0, blockSeconds, 0.005} {
		m := NewMixer(load(t, recipes.String()))
		m.Play("jingle", 0)
		for i := range 100 {
			m.Play(fmt.Sprint("s", i), 0)
			listen(m, gap)
		}
		if n := playing(m.sounds[:]); n != maxSounds {
			t.Errorf("gap %g: %d voices are playing, want %d", gap, n, maxSounds)
		}
		near(t, "the jingle's level", listen(m, 0.2).strength(1000), 0.1, 0.005)
	}
}

func TestLoopsHoldFollowTheirPanAndFade(t *testing.T) {
	m := plainMixer(t)
	var heard channel
	ticks := func(n int, loops ...Loop) float64 {
		for range n {
			m.SetLoops(loops)
			heard = append(heard, listen(m, 1.0/60)...)
		}
		return heard[len(heard)-800:].peak()
	}
	near(t, "held", ticks(100, Loop{"hum", 0}), 0.1, 0.002)
	near(t, "moved left", ticks(10, Loop{"hum", -1}), 0.136, 0.002)
	ticks(1)
	near(t, "after a missed tick", ticks(10, Loop{"hum", 0}), 0.1, 0.002)
	near(t, "stopped", ticks(10), 0, silence)
	if jump := heard.jump(); jump > smooth {
		t.Errorf("a jump of %.4f", jump)
	}
	near(t, "two of a name", ticks(10, Loop{"hum", 0}, Loop{"hum", 0}), 0.2, 0.004)
}
