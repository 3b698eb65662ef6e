package systems

import (
	"cmp"
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Contact is a rule: what happens when something on layer A touches something
// on layer B. On is called for every such pair, even if an earlier contact in
// the same tick has removed or killed one of them.
type Contact struct {
	A, B c.Layer
	On   func(w *sim.World, a, b *sim.Entity)
}

// Collision finds what touches and applies the rules: rule by rule, and within
// a rule in order of ids, so that how the pairs were found cannot change a run.
//
// resolv finds the candidates (see grid). The exact test is ours, because
// resolv sees only outlines that cross: it misses a shot inside a rock, a shot
// that passes right through in one tick, and anything across the seam.
func Collision(rules ...Contact) sim.System {
	s := &collision{rules: rules, grids: make([]grid, len(rules))}
	return sim.System{Name: "collision", Run: s.run}
}

type collision struct {
	rules []Contact

	// Scratch, rebuilt on each tick.
	grids  []grid // one for each rule
	layers [c.Layers][]shape
	pairs  []pair
}

// pair is two indexes into layers. Layers are in id order, so indexes sort as ids do.
type pair struct{ a, b int }

// shape is a collider as it stands on this tick.
type shape struct {
	entity *sim.Entity
	c.ColliderData
	pos  geom.Vec
	step geom.Vec // how far it has just moved
}

type collider struct {
	entity   *sim.Entity
	data     *c.ColliderData
	pos, vel *geom.Vec
}

var colliders = sim.NewView(func(e *sim.Entity) collider {
	return collider{e, c.Collider.Of(e), c.Position.Of(e), c.Velocity.Of(e)}
}, c.Collider, c.Position, c.Velocity)

func (s *collision) run(w *sim.World) {
	for i := range s.layers {
		s.layers[i] = s.layers[i][:0]
	}
	for _, row := range colliders.Rows(w) {
		sh := shape{entity: row.entity, ColliderData: *row.data, pos: *row.pos}
		if w.Age(row.entity) > 0 {
			sh.step = row.vel.Scale(sim.Dt)
		}
		s.layers[sh.Layer] = append(s.layers[sh.Layer], sh)
	}
	for i, rule := range s.rules {
		as, bs := s.layers[rule.A], s.layers[rule.B]
		s.findPairs(w.Field, &s.grids[i], as, bs)
		for _, p := range s.pairs {
			if rule.A != rule.B || p.a < p.b {
				rule.On(w, as[p.a].entity, bs[p.b].entity)
			}
		}
	}
}

// findPairs lists, in order, which of as touch which of bs.
func (s *collision) findPairs(field geom.Field, g *grid, as, bs []shape) {
	s.pairs = s.pairs[:0]
	if len(as) == 0 || len(bs) == 0 {
		return
	}
	// Filing a shape costs more than looking one up, so the smaller side is filed.
	filed, probes, swapped := as, bs, len(as) > len(bs)
	if swapped {
		filed, probes = bs, as
	}
	g.file(field, filed, probes)
	for i := range probes {
		for _, candidate := range g.near(probes[i].pos) {
			p := pair{g.indexOf(candidate), i}
			if swapped {
				p.a, p.b = p.b, p.a
			}
			if touches(field, &as[p.a], &bs[p.b]) {
				s.pairs = append(s.pairs, p)
			}
		}
	}
	slices.SortFunc(s.pairs, func(p, q pair) int { return cmp.Or(p.a-q.a, p.b-q.b) })
	s.pairs = slices.Compact(s.pairs)
}

// reach bounds how far from its position, on either axis, a shape can touch.
func (s *shape) reach() float64 {
	return s.Radius + s.Twin + max(math.Abs(s.step.X), math.Abs(s.step.Y))
}

// touches reports whether two shapes overlap, or, if either is fast, whether
// they did at any moment of the tick.
func touches(field geom.Field, a, b *shape) bool {
	gap, reach := field.Delta(a.pos, b.pos), a.Radius+b.Radius
	var back geom.Vec // from the gap now to the gap a tick ago
	if a.Fast || b.Fast {
		back = a.step.Sub(b.step)
	}
	within := func(shift float64) bool {
		return geom.V(gap.X+shift, gap.Y).Closest(back).Len2() <= reach*reach
	}
	if a.Twin == 0 && b.Twin == 0 {
		return within(0)
	}
	return within(a.Twin+b.Twin) || within(a.Twin-b.Twin) || within(b.Twin-a.Twin) || within(-a.Twin-b.Twin)
}
