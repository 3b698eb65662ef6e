package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"
)

const (
	maxSounds   = 24   // playing at once
	fadingRoom  = 8    // further voices, for stolen sounds to fade out in
	maxLoops    = 12   // counting those that are fading out
	volumeGlide = 0.05 // seconds from silent to full
	tailSeconds = 3    // after the last voice, the room is silent and is not worked out
	frameBytes  = 8    // two float32s
)

// A Mixer plays a library's sounds, loops and tunes into one endless stream.
// Its methods may be called from any goroutine, though only one may Read.
// A name that the library does not have, as that kind of thing, is a panic.
type Mixer struct {
	library *Library

	mu             sync.Mutex // held for one block at a time, so that a caller never waits long
	random         *rand.Rand
	sounds         [maxSounds + fadingRoom]voice
	loops          [maxLoops]voice
	tune           voice
	wantTune       *score
	music, effects fader
	begun          bool // whether any block has been mixed
	held           bool

	// The rest belongs to the reader.
	quiet           int // blocks since a voice was heard
	room            room
	leftDC, rightDC dcBlocker
	limiter         limiter
	encoded         [blockFrames * frameBytes]byte
	unread          []byte // the end of encoded
}

// A fader is a volume that glides to where it was set.
type fader struct{ now, want float64 }

// advance returns the gain for the next block. It is the square of the volume,
// so that equal steps of a slider sound roughly equal.
func (f *fader) advance() float64 {
	f.now = approach(f.now, f.want, volumeGlide)
	return f.now * f.now
}

// NewMixer returns a silent mixer with both volumes at 1. Its random source
// has a fixed seed: the same calls give the same samples.
func NewMixer(library *Library) *Mixer {
	return &Mixer{
		library: library,
		random:  rand.New(rand.NewPCG(1, 2)),
		music:   fader{1, 1},
		effects: fader{1, 1},
		room:    newRoom(),
		limiter: newLimiter(),
	}
}

// SetMusic fades out the tune that is playing, and then starts the named one,
// or none for "". Naming the current tune changes nothing.
func (m *Mixer) SetMusic(name string) {
	var tune *score
	if name != "" {
		tune = m.library.find(kindTune, name)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wantTune = tune
}

// SetVolumes sets the volume of tunes, and that of sounds and loops, each from
// 0 to 1. A half is 12 dB down.
func (m *Mixer) SetVolumes(music, effects float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.want, m.effects.want = clamp(music, 0, 1), clamp(effects, 0, 1)
	if !m.begun { // a muted game must not start with a blip
		m.music.now, m.effects.now = m.music.want, m.effects.want
	}
}

// Hold stops every voice where it is, or lets them go on.
func (m *Mixer) Hold(held bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = held
}

// Read fills p with frames of two little-endian float32s, left then right.
// It never fails and never ends, and p need not hold a whole number of frames.
func (m *Mixer) Read(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.renderBlock()
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) renderBlock() {
	var out stereo
	var send mono
	if m.quiet++; m.mixVoices(&out, &send) {
		m.quiet = 0
	}
	if m.quiet > blocks(tailSeconds) {
		clear(m.encoded[:])
		m.unread = m.encoded[:]
		return
	}
	m.room.mix(&out, &send)
	m.leftDC.apply(&out.left)
	m.rightDC.apply(&out.right)
	m.limiter.apply(&out)
	for i := range blockFrames {
		frame := m.encoded[i*frameBytes:]
		binary.LittleEndian.PutUint32(frame, math.Float32bits(float32(out.left[i])))
		binary.LittleEndian.PutUint32(frame[4:], math.Float32bits(float32(out.right[i])))
	}
	m.unread = m.encoded[:]
}

// mixVoices reports whether any is in use.
func (m *Mixer) mixVoices(out *stereo, send *mono) (heard bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.held {
		return false
	}
	m.begun = true

	// Tunes take turns: two keys and tempos at once would clash.
	if m.tune.score == nil && m.wantTune != nil {
		m.tune.start(m.wantTune, 0, 0, m.random.Uint32())
	}
	m.tune.stopping = m.tune.score != m.wantTune
	heard = m.tune.score != nil
	m.tune.mix(out, send, m.music.advance())

	effects := m.effects.advance()
	for i := range m.sounds {
		heard = heard || m.sounds[i].score != nil
		m.sounds[i].mix(out, send, effects)
	}
	for i := range m.loops {
		heard = heard || m.loops[i].score != nil
		m.loops[i].mix(out, send, effects)
	}
	return heard
}

// clamp takes NaN as 0, since one NaN would stay in the room's feedback for ever.
func clamp(v, least, most float64) float64 {
	if math.IsNaN(v) {
		return 0
	}
	return max(least, min(v, most))
}
