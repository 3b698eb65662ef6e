package synth

import (
	"encoding/binary"
	"math"
	"testing"
	"testing/fstest"
)

// silence is the level of the last bit of 16-bit sound.
const silence = 1.0 / (1 << 15)

// A channel is the samples for one ear.
type channel []float64

func load(t testing.TB, sounds string, tunes ...string) *Library {
	t.Helper()
	files := fstest.MapFS{"sounds/test.txt": {Data: []byte(sounds)}}
	for i, tune := range tunes {
		files["music/"+string(rune('a'+i))+".txt"] = &fstest.MapFile{Data: []byte(tune)}
	}
	library, err := Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func record(m *Mixer, seconds float64) (left, right channel) {
	raw := make([]byte, int(seconds*SampleRate)*frameBytes)
	_, _ = m.Read(raw)
	sample := func(at int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(raw[at:]))) }
	for at := 0; at < len(raw); at += frameBytes {
		left, right = append(left, sample(at)), append(right, sample(at+4))
	}
	return left, right
}

func listen(m *Mixer, seconds float64) channel {
	left, _ := record(m, seconds)
	return left
}

func (c channel) from(seconds float64) channel { return c[int(seconds*SampleRate):] }

func (c channel) peak() float64 {
	var peak float64
	for _, v := range c {
		peak = max(peak, math.Abs(v))
	}
	return peak
}

// jump returns the largest change from one sample to the next, which shows a click.
func (c channel) jump() float64 {
	var jump float64
	for i := 1; i < len(c); i++ {
		jump = max(jump, math.Abs(c[i]-c[i-1]))
	}
	return jump
}

// strength returns the amplitude of one frequency, through a Hann window.
func (c channel) strength(hertz float64) float64 {
	var x, y float64
	for i, v := range c {
		v *= 1 - math.Cos(2*math.Pi*float64(i)/float64(len(c)))
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / SampleRate)
		x, y = x+v*cos, y+v*sin
	}
	return 2 * math.Hypot(x, y) / float64(len(c))
}

// hertz returns the pitch of a plain wave, from its upward zero crossings.
func (c channel) hertz() float64 {
	var first, last, cycles int
	for i := 1; i < len(c); i++ {
		if c[i-1] < 0 && c[i] >= 0 {
			if first == 0 {
				first = i
			} else {
				last, cycles = i, cycles+1
			}
		}
	}
	return float64(cycles) * SampleRate / float64(last-first)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if within := math.Abs(got-want) <= tolerance; !within {
		t.Errorf("%s = %.5g, want %.5g ± %.2g", what, got, want, tolerance)
	}
}
