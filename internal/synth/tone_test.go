package synth

import "testing"

// sound returns the first half second of one dry layer, at a level of 0.1.
func sound(t *testing.T, layer string) channel {
	t.Helper()
	m := NewMixer(load(t, "sound s level -20 vary 0 room 0\n"+layer))
	m.Play("s", 0)
	return listen(m, 0.5)
}

func TestEachSettingShapesTheSpectrum(t *testing.T) {
	for _, c := range []struct {
		layer       string
		hertz, want float64
	}{
		{"sine pitch A4", 440, 0.1},
		{"sine pitch A4 shift 12 gain 0.5", 880, 0.05},
		{"sine pitch A4 slide -12 0.05", 220, 0.1},
		{"sine pitch A4 bend 12 0.02", 440, 0.1},
		{"sine pitch A4 decay 0.02 0.3", 440, 0.03},
		{"sine pitch A4 tremolo 40 1", 480, 0.025},
		{"sine pitch 1000 vibrato 20 0.3", 1020, 0.039}, // Bessel J1(0.87)
		{"sine pitch 500 fm 3 1", 2000, 0.044},          // Bessel J1(1)
		{"sine pitch 500 drive 20", 1500, 0.041},        // nearly a square
		{"sine pitch A4 chorus 1", 466.2, 0.033},
		{"saw pitch 500", 1000, 0.032},
		{"pulse pitch 500", 1000, 0},
		{"pulse pitch 500 duty 0.25", 1000, 0.064},
		{"triangle pitch 500", 1500, 0.009},
		{"sine pitch 2000 lowpass 8000 500 0.05", 2000, 0.006},
		{"sine pitch 500 highpass 2000 2000 1", 500, 0.006},
		{"sine pitch 500 bandpass 500 500 1 resonance 2", 500, 0.2},
	} {
		near(t, c.layer, sound(t, c.layer+" hold 1").from(0.1).strength(c.hertz), c.want, 0.002)
	}
}

func TestHighWavesHardlyAlias(t *testing.T) {
	// The 15th harmonic of 3,100 Hz folds down to 1,500 Hz. Left sharp, a saw
	// has it 24 dB under the fundamental and a triangle 47 dB.
	for _, wave := range []string{"saw", "pulse", "triangle"} {
		heard := sound(t, wave+" pitch 3100 hold 1").from(0.1)
		near(t, wave+" alias", heard.strength(1500)/heard.strength(3100), 0, amplitude(-70))
	}
}

func TestTheHardestEnvelopeDoesNotClick(t *testing.T) {
	// A triangle starts at its trough, the worst place.
	if jump := sound(t, "triangle pitch 100 attack 0.001 hold 0.105 release 0.005").jump(); jump > 0.003 {
		t.Errorf("a jump of %.4f", jump)
	}
}

func TestNotesAndEchoesComeOnTime(t *testing.T) {
	heard := sound(t, "sine release 0.005 at 0.05 echo 0.3 0.5 step 0.05 notes 1000 . 2000 + 3000 -")
	window := func(from float64) channel { return heard.from(from + 0.007)[:SampleRate/25] }
	near(t, "before", window(0).peak(), 0, silence)
	near(t, "first note", window(0.05).strength(1000), 0.1, 0.002)
	near(t, "rest", window(0.1).peak(), 0, 0.002)
	near(t, "held chord", window(0.2).strength(2000)+window(0.2).strength(3000), 0.2, 0.004)
	near(t, "echo, on the left", window(0.35).strength(1000), 0.065, 0.002)
}

func TestAnOffsetIsTakenAway(t *testing.T) {
	// Saturating a lopsided pulse leaves it far more low than high.
	near(t, "offset", sound(t, "pulse pitch 200 duty 0.1 drive 10 hold 1").from(0.2).strength(0), 0, 0.0001)
}
