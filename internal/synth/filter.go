package synth

import "math"

// A pass is the part of the spectrum that a filter lets through.
type pass uint8

const (
	passAll pass = iota
	passLow
	passBand
	passHigh
)

const maxCutoff = 20000 // hertz

// A filter is a two-pole state-variable filter with trapezoidal integrators,
// a form that stays stable however fast its cutoff moves.
type filter struct{ band, low float64 }

func (f *filter) apply(samples *mono, p pass, hertz, resonance float64) {
	g := math.Tan(math.Pi * min(hertz, maxCutoff) / SampleRate)
	damping := 1 / resonance
	a := 1 / (1 + g*(g+damping))
	b, c := a*g, a*g*g

	// What is neither low nor band is high.
	var keepIn, keepLow, keepBand float64
	switch p {
	case passLow:
		keepLow = 1
	case passBand:
		keepBand = 1
	default:
		keepIn, keepLow, keepBand = 1, -1, -damping
	}
	bandState, lowState := f.band, f.low
	for i, in := range samples {
		excess := in - lowState
		band := a*bandState + b*excess
		low := lowState + b*bandState + c*excess
		bandState, lowState = 2*band-bandState, 2*low-lowState
		samples[i] = keepIn*in + keepLow*low + keepBand*band
	}
	f.band, f.low = bandState, lowState
}

// saturate amplifies samples and squeezes them softly into -1 to 1.
func saturate(samples *mono, drive float64) {
	for i, v := range samples {
		v *= drive
		samples[i] = v / math.Sqrt(1+v*v)
	}
}
