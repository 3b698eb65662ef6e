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
	scale := 1 / (1 + g*(g+damping))

	var keepLow, keepBand, keepHigh float64
	switch p {
	case passLow:
		keepLow = 1
	case passBand:
		keepBand = 1
	default:
		keepHigh = 1
	}
	bandState, lowState := f.band, f.low
	for i, in := range samples {
		high := (in - (g+damping)*bandState - lowState) * scale
		band := g*high + bandState
		low := g*band + lowState
		bandState, lowState = g*high+band, g*band+low
		samples[i] = keepLow*low + keepBand*band + keepHigh*high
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
