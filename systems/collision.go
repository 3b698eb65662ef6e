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
	members []member // in order of ids
	size    float64  // the largest
	fast    bool     // whether any is
}

// member is a collider on a layer.
type member struct {
	at  geom.Vec // its place, brought onto the field
	row int32    // an index into colliders, so rows sort as ids do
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
	s.sortIntoLayers(w.Field, all)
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

func (s *collision) sortIntoLayers(field geom.Field, all []collider) {
	for i := range s.layers {
		s.layers[i] = layer{members: s.layers[i].members[:0]}
	}
	for row := 0; row < len(all); {
		row = s.layers[all[row].Layer].take(field, all, row)
	}
}

// take adds colliders from a row on, for as long as they are on one layer, as neighbours
// mostly are. It returns the row that it stopped at.
func (l *layer) take(field geom.Field, all []collider, row int) int {
	on, middle, size, fast := all[row].Layer, field.Centre(), l.size, 0
	members, n := slices.Grow(l.members, len(all)-row), len(l.members)
	members = members[:cap(members)]
	for ; row < len(all) && all[row].Layer == on; row, n = row+1, n+1 {
		one := &all[row]
		members[n] = member{*one.pos, int32(row)}
		if off := one.pos.Sub(middle); math.Abs(off.X) >= middle.X || math.Abs(off.Y) >= middle.Y {
			members[n].at = onField(field, *one.pos)
		}
		if one.size() > size {
			size = one.size()
		}
		fast |= oneIf(one.Fast)
	}
	*l = layer{members[:n], size, l.fast || fast > 0}
	return row
}

// find lists, in order, which of as touch which of bs.
func (s *search) find(w *sim.World, all []collider, as, bs *layer) {
	s.pairs = s.pairs[:0]
	// Filing a collider costs more than looking one up, so the smaller side is filed.
	filed, probes, swapped := bs, as, len(as.members) < len(bs.members)
	if swapped {
		filed, probes = as, bs
	}
	if len(filed.members) == 0 {
		return
	}
	s.file(w.Field, all, filed, probes)
	for _, probe := range s.grid.sift(probes.members) {
		after := int32(-1)
		if as == bs { // each pair once
			after = probe.row
		}
		for _, row := range s.grid.near(probe.at, after) {
			p := pair{probe.row, row}
			if swapped {
				p.a, p.b = p.b, p.a
			}
			if touches(w, &all[p.a], &all[p.b]) {
				s.pairs = append(s.pairs, p)
			}
		}
	}
	// Probes and what is near them both come in order, so pairs do unless the sides were swapped.
	if swapped {
		slices.SortFunc(s.pairs, func(p, q pair) int { return int(cmp.Or(p.a-q.a, p.b-q.b)) })
	}
}

// file fills the grid with one layer, ready for lookups from another.
func (s *search) file(field geom.Field, all []collider, filed, probes *layer) {
	swept := filed.fast || probes.fast
	var probeStride float64
	if swept {
		var fastest geom.Vec
		for _, m := range probes.members {
			if vel := *all[m.row].vel; vel.Len2() > fastest.Len2() {
				fastest = vel
			}
		}
		probeStride = stride(fastest)
	}
	s.grid.begin(field, len(probes.members) > 2*len(filed.members))
	for _, m := range filed.members {
		one := &all[m.row]
		reach := one.size() + probes.size
		if swept {
			reach += stride(*one.vel) + probeStride
		}
		s.grid.file(one.entity.ID, m, reach)
	}
	s.grid.end()
}

// size bounds how far the collider extends from its position.
func (r *collider) size() float64 { return r.Radius + r.Twin }

// stride returns how far a velocity goes in a tick.
func stride(vel geom.Vec) float64 { return geom.Mul(vel.Len(), sim.Dt) }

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
	if a.Twin == 0 && b.Twin == 0 && back == (geom.Vec{}) {
		return gap.Len2() <= reach*reach
	}
	within := func(shift float64) bool {
		return geom.V(gap.X+shift, gap.Y).Closest(back).Len2() <= reach*reach
	}
	if a.Twin == 0 && b.Twin == 0 {
		return within(0)
	}
	return within(a.Twin+b.Twin) || within(a.Twin-b.Twin) || within(b.Twin-a.Twin) || within(-a.Twin-b.Twin)
}
