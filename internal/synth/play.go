package synth

// repeatGap is the least time, in seconds, between two starts of one sound.
// Copies that start closer are not heard as two, only as one that is too loud.
const repeatGap = 0.03

// Play starts the named sound, panned from -1 (left) to 1 (right), and a little
// off pitch unless its recipe says otherwise.
//
// A sound that has only just started is not started again. One with too many
// copies takes over from its oldest; when every voice is busy, it takes over
// from whichever sound is nearest its end.
func (m *Mixer) Play(name string, pan float64) {
	s := m.library.find(kindSound, name)
	m.mu.Lock()
	defer m.mu.Unlock()

	var all, copies census
	for i := range m.sounds {
		v := &m.sounds[i]
		if !v.playing() {
			continue
		}
		all.add(v)
		if v.score == s {
			if v.age < blocks(repeatGap) {
				return
			}
			copies.add(v)
		}
	}
	if idle(m.sounds[:]) == nil {
		return // so many are fading out that one more would not be missed
	}
	switch {
	case copies.count >= int(s.copies):
		copies.nearestEnd.stop()
	case all.count >= maxSounds:
		all.nearestEnd.stop()
	}
	m.begin(idle(m.sounds[:]), s, pan)
}

// A census counts voices, and keeps the one that would be missed least.
type census struct {
	count      int
	nearestEnd *voice
}

func (c *census) add(v *voice) {
	c.count++
	if c.nearestEnd == nil || v.remaining() < c.nearestEnd.remaining() {
		c.nearestEnd = v
	}
}

// A Loop is a sound that goes on for as long as it is asked for.
type Loop struct {
	Name string
	Pan  float64 // -1 (left) to 1 (right)
}

// SetLoops says which loops should be sounding now. New ones fade in, those
// that go on follow their pan, and the rest fade out. A name may be listed
// more than once, for two ships with one kind of engine.
func (m *Mixer) SetLoops(loops []Loop) {
	m.mu.Lock()
	defer m.mu.Unlock()

	for i := range m.loops {
		m.loops[i].stopping = true
	}
	for _, loop := range loops {
		s := m.library.find(kindLoop, loop.Name)
		if v := m.unclaimedLoop(s); v != nil {
			v.stopping, v.wantPan = false, clamp(loop.Pan, -1, 1)
		} else if v := idle(m.loops[:]); v != nil {
			m.begin(v, s, loop.Pan)
		}
	}
}

func (m *Mixer) unclaimedLoop(s *score) *voice {
	for i := range m.loops {
		if v := &m.loops[i]; v.score == s && v.stopping {
			return v
		}
	}
	return nil
}

func (m *Mixer) begin(v *voice, s *score, pan float64) {
	detune := s.vary * (2*m.random.Float64() - 1)
	v.start(s, clamp(pan, -1, 1), detune, m.random.Uint32())
}

// idle returns a voice that is not in use, or nil.
func idle(voices []voice) *voice {
	for i := range voices {
		if voices[i].score == nil {
			return &voices[i]
		}
	}
	return nil
}
