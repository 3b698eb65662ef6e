package stage

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// labelRise is in px a second.
const labelRise = 26

// label is what a stage remembers of words that it has floated, so as not to print over them.
type label struct {
	text       string
	at         geom.Vec
	size       float64
	born, gone int
}

// FloatText floats a few words up from a place. If others are there it goes above them,
// and if they say the same, or there is no room, it is left out.
func FloatText(s *Stage, text string, at geom.Vec, size float64, colour ui.Color) {
	FloatFor(s, 30+3*int(size), text, at, size, colour)
}

// FloatFor is [FloatText] for a number of ticks.
func FloatFor(s *Stage, life int, text string, at geom.Vec, size float64, colour ui.Color) {
	const mostLines = 5
	if s.Turned() { // a label keeps itself on a field that is not
		at = s.KeptOnField(text, at, size)
	}
	down := s.OnField(geom.V(0, 1))
	next := label{text, at, size, s.World.Tick, s.World.Tick + life}
	for range mostLines {
		other := labelUnder(s, next)
		if other == nil {
			copy(s.labels[1:], s.labels[:])
			s.labels[0] = next
			s.Particles.Add(render.Particle{Shape: render.Label, Name: text, At: next.at, Vel: down.Scale(-labelRise), Size: size, Color: colour, Life: life})
			return
		}
		if other.text == text && strings.ContainsFunc(text, unicode.IsLetter) { // each figure counts
			return
		}
		next.at = next.at.Sub(down.Scale(ui.LineHeight(max(size, other.size))))
	}
}

// labelUnder returns one that a new label would print over, or nil.
func labelUnder(s *Stage, next label) *label {
	right, down := s.OnField(geom.V(1, 0)), s.OnField(geom.V(0, 1))
	for i := range s.labels {
		old := &s.labels[i]
		if next.born < old.born || next.born >= old.gone {
			continue
		}
		apart := next.at.Sub(old.at)
		risen := labelRise * float64(next.born-old.born) / sim.Second
		if 2*math.Abs(apart.Dot(down)+risen) < ui.LineHeight(old.size)+ui.LineHeight(next.size) &&
			2*math.Abs(apart.Dot(right)) < ui.Width(old.text, old.size)+ui.Width(next.text, next.size) {
			return old
		}
	}
	return nil
}

// FloatPoints floats what a kill scored, larger if it was much.
func FloatPoints(s *Stage, e sim.Event) {
	if at := e.At.Sub(s.OnField(geom.V(0, 10))); e.Value >= 800 {
		FloatText(s, s.Words.Number(e.Value), at, ui.Normal, ui.Gold)
	} else if e.Value > 0 {
		FloatText(s, strconv.Itoa(e.Value), at, ui.Small, ui.Ink)
	}
}
