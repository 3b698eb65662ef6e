package play

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// smoother hides a rollback's corrections. What turns out to be elsewhere is drawn where it
// was last seen, and glides to its true place. It changes only a picture, which is never played on.
type smoother struct {
	seen, spare []sighting // in id order
}

// sighting is a thing in the last picture.
type sighting struct {
	id   sim.ID
	born int
	kind string

	at, off       geom.Vec // where it truly was, and how far from there it was drawn
	angle, turned float64  // likewise
}

const (
	// glide is the share of an offset that is left after a tick.
	glide = 0.84
	// leap is a correction, in pixels, that is shown as it is, since it is a jump in the game too.
	leap = 140
)

// find returns a thing's sighting, or nil. An id may have gone to another thing in a rollback.
func (s *smoother) find(e *sim.Entity, kind string) *sighting {
	i, found := slices.BinarySearchFunc(s.seen, e.ID, func(seen sighting, id sim.ID) int { return int(seen.id) - int(id) })
	if !found || s.seen[i].born != e.Born || s.seen[i].kind != kind {
		return nil
	}
	return &s.seen[i]
}

// correct takes in the last picture's tick as it should have been.
func (s *smoother) correct(w *sim.World) {
	for e, kind := range c.Kind.Each(w) {
		if seen := s.find(e, *kind); seen != nil {
			seen.off = seen.off.Add(w.Field.Delta(c.Position.Value(e), seen.at))
			seen.turned = geom.WrapAngle(seen.turned + seen.angle - c.Rotation.Value(e).Angle)
			if seen.off.Len() > leap {
				seen.off, seen.turned = geom.Vec{}, 0
			}
		}
	}
}

// apply moves the things of a new picture by what is left of their offsets.
func (s *smoother) apply(w *sim.World) {
	next := s.spare[:0]
	for e, kind := range c.Kind.Each(w) {
		now := sighting{id: e.ID, born: e.Born, kind: *kind, at: c.Position.Value(e), angle: c.Rotation.Value(e).Angle}
		if seen := s.find(e, *kind); seen != nil {
			now.off, now.turned = seen.off.Scale(glide), seen.turned*glide
		}
		if at := c.Position.Of(e); at != nil {
			if *at = at.Add(now.off); w.Field.Wraps && now.off != (geom.Vec{}) {
				*at = w.Field.Wrap(*at)
			}
		}
		if rotation := c.Rotation.Of(e); rotation != nil {
			rotation.Angle += now.turned
		}
		next = append(next, now)
	}
	s.seen, s.spare = next, s.seen
}
