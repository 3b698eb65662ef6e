package synth

import "math"

type wave uint8

const (
	waveSine wave = iota
	waveTriangle
	waveSaw
	wavePulse
	waveNoise
)

var waves = map[string]wave{
	"sine": waveSine, "triangle": waveTriangle, "saw": waveSaw, "pulse": wavePulse, "noise": waveNoise,
}

// maxStride keeps a pitched wave below half the sample rate, in cycles a sample.
const maxStride = 0.45

// An oscillator makes a raw wave. Phases are in cycles, from 0 up to 1.
type oscillator struct {
	phase, modulator float64
	seed             uint32  // of the noise; never 0
	drawn            float64 // the noise's current value
}

// fill writes a block of l's wave at stride cycles a sample. The depth of
// frequency modulation follows brightness, so that a bell dulls as it fades.
func (o *oscillator) fill(out *mono, l *layer, stride, brightness float64) {
	if l.wave == waveNoise {
		o.fillNoise(out, min(stride, 1))
		return
	}
	stride = min(stride, maxStride)
	phase := o.phase
	for i := range out {
		out[i] = phase
		phase = wrap(phase + stride)
	}
	o.phase = phase

	switch l.wave {
	case waveTriangle:
		for i, p := range out {
			out[i] = triangle(p, stride)
		}
	case waveSaw:
		for i, p := range out {
			out[i] = saw(p, stride)
		}
	case wavePulse:
		// The difference of two saws has no DC offset, whatever the duty.
		for i, p := range out {
			out[i] = saw(p, stride) - saw(wrap(p+l.duty), stride)
		}
	default:
		if l.fmDepth > 0 {
			o.modulate(out, min(stride*l.fmRatio, maxStride), l.fmDepth*brightness)
		}
		for i, p := range out {
			out[i] = sine(p)
		}
	}
}

// modulate pushes phases back and forth by up to depth radians.
func (o *oscillator) modulate(phases *mono, stride, depth float64) {
	const wholeCycles = 4 // more than any depth, to keep the phases positive
	depth /= 2 * math.Pi
	for i := range phases {
		phases[i] += wholeCycles + depth*sine(o.modulator)
		o.modulator = wrap(o.modulator + stride)
	}
}

func (o *oscillator) fillNoise(out *mono, stride float64) {
	for i := range out {
		if o.phase += stride; o.phase >= 1 {
			o.phase--
			o.seed ^= o.seed << 13 // Marsaglia's xorshift
			o.seed ^= o.seed >> 17
			o.seed ^= o.seed << 5
			o.drawn = float64(int32(o.seed)) / (1 << 31)
		}
		out[i] = o.drawn
	}
}

// wrap brings a phase below 2 back under 1.
func wrap(phase float64) float64 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}

// saw rounds off its jump over a sample on either side (PolyBLEP). A sharp
// jump has harmonics beyond half the sample rate, which fold back out of tune.
func saw(phase, stride float64) float64 {
	v := 2*phase - 1
	if phase < stride {
		d := 1 - phase/stride
		return v + d*d
	}
	if phase > 1-stride {
		d := 1 - (1-phase)/stride
		return v - d*d
	}
	return v
}

// triangle rounds off its two corners, for the same reason (PolyBLAMP).
func triangle(phase, stride float64) float64 {
	toPeak := math.Abs(phase - 0.5)
	v := 1 - 4*toPeak
	if toPeak < stride {
		d := 1 - toPeak/stride
		v -= 4.0 / 3 * stride * d * d * d
	}
	if toTrough := 0.5 - toPeak; toTrough < stride {
		d := 1 - toTrough/stride
		v += 4.0 / 3 * stride * d * d * d
	}
	return v
}

const sineSteps = 1024

var sineTable = func() (table [sineSteps + 1]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / sineSteps)
	}
	return table
}()

// sine takes a phase of 0 or more, in cycles.
func sine(phase float64) float64 {
	position := phase * sineSteps
	whole := int64(position)
	i := whole & (sineSteps - 1)
	return sineTable[i] + (sineTable[i+1]-sineTable[i])*(position-float64(whole))
}
