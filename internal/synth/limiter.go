package synth

import "math"

const (
	ceiling        = 0.89 // -1 dB, which leaves room for a device's own resampling
	limiterRelease = 0.12 // seconds, as a time constant
	dcCutoff       = 20   // hertz
)

// A dcBlocker takes away the slow average of one channel.
type dcBlocker struct{ average float64 }

func (d *dcBlocker) apply(samples *mono) {
	const follow = 2 * math.Pi * dcCutoff / SampleRate
	for i, v := range samples {
		d.average += (v + hush - d.average) * follow
		samples[i] = v - d.average
	}
}

// A limiter keeps the output under the ceiling without clipping it. It holds
// one block back, and so has turned the gain down before a peak arrives.
type limiter struct {
	held stereo
	safe float64 // the most gain that the held block can take
	gain float64
}

func newLimiter() limiter { return limiter{safe: 1, gain: 1} }

// apply takes a block, and leaves the one before it in its place.
func (l *limiter) apply(block *stereo) {
	peak := ceiling
	for i := range blockFrames {
		if v := math.Abs(block.left[i]); v > peak {
			peak = v
		}
		if v := math.Abs(block.right[i]); v > peak {
			peak = v
		}
	}
	safe := ceiling / peak

	// Both ends of the ramp are safe for the held block, so all of it is.
	gain := l.gain
	l.gain = min(gain+(1-gain)*blockSeconds/limiterRelease, l.safe, safe)
	ramp := (l.gain - gain) / blockFrames
	for i := range blockFrames {
		gain += ramp
		block.left[i], l.held.left[i] = l.held.left[i]*gain, block.left[i]
		block.right[i], l.held.right[i] = l.held.right[i]*gain, block.right[i]
	}
	l.safe = safe
}
