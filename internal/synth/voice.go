package synth

// Seconds for a voice to fade all the way, or cross from the centre to a side.
const (
	stealFade = 0.008
	loopFade  = 0.06
	musicFade = 0.5
	panGlide  = 0.05
)

// stereoWidth keeps a sound at the edge of the screen in both ears, since one
// that is wholly in one is tiring on headphones.
const stereoWidth = 0.85

// A voice plays one score. It is idle while its score is nil.
type voice struct {
	score  *score
	gain   float64 // the score's level, as a factor
	detune float64 // semitones
	age    int     // blocks since it started
	next   int     // the first note still to start
	lap    int     // times that a tune has gone round
	seed   uint32

	tones    [maxTones]tone
	sounding int // how many of tones are in use

	stopping     bool
	fade         float64 // 0 to 1; falls while stopping, and otherwise rises
	fadeSeconds  float64
	pan, wantPan float64
	left, right  float64 // where the last block's gains ended
}

func (v *voice) start(s *score, pan, detune float64, seed uint32) {
	*v = voice{score: s, gain: amplitude(s.level), detune: detune, seed: seed, fade: 1, pan: pan, wantPan: pan}
	switch s.kind {
	case kindSound:
		v.fadeSeconds = stealFade
	case kindLoop:
		v.fade, v.fadeSeconds = 0, loopFade
	case kindTune:
		v.fadeSeconds = musicFade
	}
}

// playing reports whether the voice is in use and not on its way out.
func (v *voice) playing() bool { return v.score != nil && !v.stopping }

// stop fades the voice out, or frees it at once if it has yet to be heard.
func (v *voice) stop() {
	v.stopping = true
	if v.age == 0 {
		v.score = nil
	}
}

// remaining returns the blocks left in a sound.
func (v *voice) remaining() int { return blocks(v.score.seconds) - v.age }

// mix adds the voice's next block to out, and its share of it to the room's input.
func (v *voice) mix(out *stereo, room *mono, volume float64) {
	if v.score == nil {
		return
	}
	v.startNotes()
	var own stereo
	for i := 0; i < v.sounding; {
		if v.tones[i].render(&own, v.detune) {
			i++
			continue
		}
		v.sounding--
		v.tones[i] = v.tones[v.sounding]
	}

	left, right := v.left, v.right
	v.moveGains(volume)
	if v.age == 0 {
		left, right = v.left, v.right
	}
	leftRamp, rightRamp, send := (v.left-left)/blockFrames, (v.right-right)/blockFrames, v.score.room
	for i := range blockFrames {
		left += leftRamp
		right += rightRamp
		l, r := own.left[i]*left, own.right[i]*right
		out.left[i] += l
		out.right[i] += r
		room[i] += (l + r) * send
	}

	v.age++
	if v.fade == 0 || (v.sounding == 0 && v.next == len(v.score.notes)) {
		v.score = nil
	}
}

// startNotes gives a tone to each note that is due. A tune's notes ring on
// into its next lap, so that the join cannot be heard.
func (v *voice) startNotes() {
	s := v.score
	for v.next < len(s.notes) {
		n := &s.notes[v.next]
		if blocks(float64(v.lap)*s.seconds+n.start) > v.age {
			return
		}
		if v.sounding < maxTones {
			v.seed += 0x9e3779b9 // a different run of noise for each note
			t := tone{note: n, oscillator: oscillator{seed: v.seed | 1}}
			t.left, t.right = panGains(n.pan)
			v.tones[v.sounding] = t
			v.sounding++
		}
		if v.next++; v.next == len(s.notes) && s.kind == kindTune {
			v.next = 0
			v.lap++
		}
	}
}

func (v *voice) moveGains(volume float64) {
	wantFade := 1.0
	if v.stopping {
		wantFade = 0
	}
	v.fade = approach(v.fade, wantFade, v.fadeSeconds)
	v.pan = approach(v.pan, v.wantPan, panGlide)
	left, right := panGains(v.pan * stereoWidth)
	gain := v.gain * v.fade * volume
	v.left, v.right = left*gain, right*gain
}

// approach moves a value one block towards its target, by 1 in the given seconds.
func approach(value, target, seconds float64) float64 {
	most := blockSeconds / seconds
	return max(value-most, min(target, value+most))
}
