package systems

import (
	"cmp"
	"math"
	"slices"

	"github.com/yohamta/donburi/filter"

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
	s := &collision{rules: rules, searches: make([]search, len(rules))}
	return sim.System{Name: "collision", Run: s.run}
}

type collision struct {
	rules []Contact

	// Scratch, rebuilt on each tick.
	layers   [c.Layers]layer
	searches []search // one for each rule
}

// layer is the colliders that are on one layer on this tick.
type layer struct {
	rows []int32 // indexes into colliders, so they sort as ids do
	size float64 // the largest
	fast bool    // whether any is
}

// search finds the pairs that one rule applies to.
type search struct {
	grid  grid
	pairs []pair
}

// pair is two indexes into colliders.
type pair struct{ a, b int32 }

type collider struct {
	*c.ColliderData
	entity   *sim.Entity
	pos, vel *geom.Vec
}

var colliders = sim.NewView(filter.Contains(c.Collider, c.Position, c.Velocity), func(e *sim.Entity) collider {
	return collider{c.Collider.Of(e), e, c.Position.Of(e), c.Velocity.Of(e)}
})

func (s *collision) run(w *sim.World) {
	all := colliders.Rows(w)
	s.sortIntoLayers(all)
	// Every search comes before any rule, which might move or resize something.
	for i, rule := range s.rules {
		s.searches[i].find(w, all, &s.layers[rule.A], &s.layers[rule.B])
	}
	for i, rule := range s.rules {
		for _, p := range s.searches[i].pairs {
			rule.On(w, all[p.a].entity, all[p.b].entity)
		}
	}
}

func (s *collision) sortIntoLayers(all []collider) {
	for i := range s.layers {
		s.layers[i] = layer{rows: s.layers[i].rows[:0]}
	}
	for i := range all {
		one := &all[i]
		l := &s.layers[one.Layer]
		l.rows = append(l.rows, int32(i))
		if size := one.size(); size > l.size {
			l.size = size
		}
		if one.Fast {
			l.fast = true
		}
	}
}

// find lists, in order, which of as touch which of bs.
func (s *search) find(w *sim.World, all []collider, as, bs *layer) {
	s.pairs = s.pairs[:0]
	// Filing a collider costs more than looking one up, so the smaller side is filed.
	filed, probes, swapped := as, bs, len(as.rows) > len(bs.rows)
	if swapped {
		filed, probes = bs, as
	}
	if len(filed.rows) == 0 {
		return
	}
	s.file(w.Field, all, filed, probes)
	for _, row := range s.grid.sift(all, probes.rows) {
		for _, circle := range s.grid.near(*all[row].pos) {
			p := pair{rowOf(circle), row}
			if swapped {
				p.a, p.b = p.b, p.a
			}
			if (as != bs || p.a < p.b) && touches(w, &all[p.a], &all[p.b]) {
				s.pairs = append(s.pairs, p)
			}
		}
	}
	slices.SortFunc(s.pairs, func(p, q pair) int { return int(cmp.Or(p.a-q.a, p.b-q.b)) })
	s.pairs = slices.Compact(s.pairs) // a pair can meet on both sides of the seam
}

// file fills the grid with one layer, ready for lookups from another.
func (s *search) file(field geom.Field, all []collider, filed, probes *layer) {
	swept := filed.fast || probes.fast
	var probeStride float64
	if swept {
		for _, row := range probes.rows {
			probeStride = max(probeStride, all[row].stride())
		}
	}
	s.grid.begin(field)
	for _, row := range filed.rows {
		one := &all[row]
		reach := one.size() + probes.size
		if swept {
			reach += one.stride() + probeStride
		}
		s.grid.file(one.entity.ID, row, *one.pos, reach)
	}
	s.grid.end()
}

// size bounds how far the collider extends from its position.
func (r *collider) size() float64 { return r.Radius + r.Twin }

// stride bounds how far it has just moved on either axis.
func (r *collider) stride() float64 {
	return geom.Mul(max(math.Abs(r.vel.X), math.Abs(r.vel.Y)), sim.Dt)
}

// step is how it has just moved: not at all, if it was spawned on this tick.
func (r *collider) step(w *sim.World) geom.Vec {
	if w.Age(r.entity) > 0 {
		return r.vel.Scale(sim.Dt)
	}
	return geom.Vec{}
}

// touches reports whether two colliders overlap, or, if either is fast, whether
// they did at any moment of the tick.
func touches(w *sim.World, a, b *collider) bool {
	gap, reach := w.Field.Delta(*a.pos, *b.pos), a.Radius+b.Radius
	var back geom.Vec // from the gap now to the gap a tick ago
	if a.Fast || b.Fast {
		back = a.step(w).Sub(b.step(w))
	}
	within := func(shift float64) bool {
		return geom.V(gap.X+shift, gap.Y).Closest(back).Len2() <= reach*reach
	}
	if a.Twin == 0 && b.Twin == 0 {
		return within(0)
	}
	return within(a.Twin+b.Twin) || within(a.Twin-b.Twin) || within(b.Twin-a.Twin) || within(-a.Twin-b.Twin)
}
