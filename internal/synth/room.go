package synth

// hush is added wherever a signal feeds back on itself. It is far too small to
// hear, and keeps a dying tail out of the denormal numbers, which are slow.
const hush = 1e-20

const (
	roomFeedback = 0.72 // left after each trip; the tail lasts about a second
	roomTreble   = 0.45 // one-pole coefficient: highs die sooner, from 4.5 kHz
	roomBass     = 0.04 // one-pole coefficient: under 300 Hz stays dry, for clarity
	roomScatter  = 0.6  // of each all-pass diffuser
	roomGain     = 0.3
)

// A delay gives back what was put in it, its length in samples later.
type delay struct {
	samples []float64
	at      int
}

func (d *delay) oldest() float64 { return d.samples[d.at] }

func (d *delay) push(v float64) {
	d.samples[d.at] = v
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
}

// A room is a small reverberation: diffusers smear the input, and four delays
// feed each other through a Hadamard matrix.
type room struct {
	diffusers [3]delay
	lines     [4]delay
	dulled    [4]float64
	bass      float64
}

func newRoom() room {
	// The lengths are primes, so that the echoes never pile up into a pitch.
	var r room
	for i, n := range [...]int{149, 373, 587} {
		r.diffusers[i].samples = make([]float64, n)
	}
	for i, n := range [...]int{1693, 2113, 2551, 3041} {
		r.lines[i].samples = make([]float64, n)
	}
	return r
}

// mix adds the reverberation of in to out.
func (r *room) mix(out *stereo, in *mono) {
	for i, v := range in {
		r.bass += (v + hush - r.bass) * roomBass
		v += hush - r.bass
		for j := range r.diffusers {
			d := &r.diffusers[j]
			stored := v + roomScatter*d.oldest()
			v = d.oldest() - roomScatter*stored
			d.push(stored)
		}
		for j := range r.lines {
			r.dulled[j] += (r.lines[j].oldest() - r.dulled[j]) * roomTreble
		}
		a, b, c, d := r.dulled[0], r.dulled[1], r.dulled[2], r.dulled[3]
		const feedback = roomFeedback / 2 // the matrix doubles
		r.lines[0].push(v + (a+b+c+d)*feedback)
		r.lines[1].push(v + (a-b+c-d)*feedback)
		r.lines[2].push(v + (a+b-c-d)*feedback)
		r.lines[3].push(v + (a-b-c+d)*feedback)
		out.left[i] += (a + d) * roomGain
		out.right[i] += (b + c) * roomGain
	}
}
