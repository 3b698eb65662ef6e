package synth

import "math"

// A tone is a note while it sounds.
type tone struct {
	*note
	oscillator  oscillator
	filter      filter
	age         int     // blocks
	level       float64 // where the last block's ramp ended
	left, right float64
}

// render adds the next block to out, off pitch by detune semitones, and reports
// whether there is more. The level ramps from one block to the next, from 0 at
// first and to 0 at last, which is why no note clicks.
func (t *tone) render(out *stereo, detune float64) bool {
	l := t.layer
	t.age++
	now := float64(t.age) * blockSeconds
	envelope := l.envelope(now, t.held)

	var samples mono
	t.oscillator.fill(&samples, l, hertzOf(t.key+detune+l.wander(now))/SampleRate, envelope)
	if l.pass != passAll {
		t.filter.apply(&samples, l.pass, l.cutoff(now, detune), l.resonance)
	}
	if l.drive > 0 {
		saturate(&samples, l.drive)
	}

	level := t.level
	t.level = t.gain * envelope * (1 - l.tremolo*(0.5-0.5*sine(now*l.tremoloRate+0.25)))
	ramp := (t.level - level) / blockFrames
	left, right := t.left, t.right
	for i := range samples {
		level += ramp
		v := samples[i] * level
		out.left[i] += v * left
		out.right[i] += v * right
	}
	return now < t.held+l.release
}

// envelope returns the level, from 0 to 1, of a note that is let go at held seconds.
func (l *layer) envelope(now, held float64) float64 {
	if now < l.attack {
		return now / l.attack
	}
	level := l.sustain + (1-l.sustain)*settle(min(now, held)-l.attack, l.decay)
	// A cube falls much as a real sound does, yet reaches 0.
	remaining := max(0, 1-max(0, now-held)/l.release)
	return level * remaining * remaining * remaining
}

// wander returns how many semitones the layer is from its note.
func (l *layer) wander(now float64) float64 {
	return l.slide*min(now/l.slideTime, 1) +
		l.bend*settle(now, l.bendTime) +
		l.vibrato*min(now/l.swell, 1)*sine(now*l.vibratoRate)
}

// cutoff sweeps evenly in pitch. It follows detune, so that noise varies too.
func (l *layer) cutoff(now, detune float64) float64 {
	return l.cutFrom * math.Exp2(math.Log2(l.cutTo/l.cutFrom)*min(now/l.cutTime, 1)+detune/12)
}

// settle falls exponentially from 1, and is at 5% after the given seconds.
func settle(now, seconds float64) float64 {
	if now > 4*seconds {
		return 0 // within 0.001%, and no call to Exp for a note that has settled
	}
	return math.Exp(-3 * now / seconds)
}

// panGains places a sound from -1 to 1 at constant power. The centre is 1 and 1.
func panGains(pan float64) (left, right float64) {
	return math.Sqrt(1 - pan), math.Sqrt(1 + pan)
}
