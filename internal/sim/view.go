package sim

import "slices"

// View lists the entities that hold some components, as rows of cached pointers
// in id order. Ranging over a view is as fast as ranging over a slice, so the
// systems that touch every entity use one; others use [Component.Each].
//
// A View is only a description. Each world keeps its own rows, so worlds can
// run in parallel and leave nothing behind.
type View[Row any] struct {
	index int
	needs componentSet
	row   func(*Entity) Row
}

var viewCount int

// NewView declares a view, in a package-level variable. row is called once for
// each entity that holds all of needs, and may keep pointers to its data.
func NewView[Row any](row func(*Entity) Row, needs ...Key) *View[Row] {
	v := &View[Row]{index: viewCount, row: row}
	viewCount++
	for _, need := range needs {
		v.needs.add(need.identity().index)
	}
	return v
}

// Rows returns the view's rows in w. They hold until the running system ends.
func (v *View[Row]) Rows(w *World) []Row { return v.tableIn(w).rows }

func (v *View[Row]) tableIn(w *World) *table[Row] {
	if t, ok := w.tables[v.index].(*table[Row]); ok {
		return t
	}
	t := &table[Row]{view: v}
	t.update(nil, w.all.rows)
	w.tables[v.index] = t
	w.watchers = append(w.watchers, t)
	return t
}

// watcher is a table of any row type.
type watcher interface {
	update(removed, spawned []*Entity)
}

// table is a view's rows in one world.
type table[Row any] struct {
	view *View[Row]
	ids  []ID
	rows []Row
}

// update applies changes, both lists being in id order. New ids are the highest,
// so appending keeps the order.
func (t *table[Row]) update(removed, spawned []*Entity) {
	t.drop(removed)
	for _, e := range spawned {
		if !e.removed && e.components.covers(t.view.needs) {
			t.ids = append(t.ids, e.ID)
			t.rows = append(t.rows, t.view.row(e))
		}
	}
}

// drop closes the gaps that removed entities leave, moving each row at most once.
func (t *table[Row]) drop(removed []*Entity) {
	kept, next := 0, 0 // rows before kept are final; rows from next on are untouched
	keepUpTo := func(end int) {
		if kept != next {
			copy(t.ids[kept:], t.ids[next:end])
			copy(t.rows[kept:], t.rows[next:end])
		}
		kept += end - next
	}
	for _, e := range removed {
		if !e.components.covers(t.view.needs) {
			continue
		}
		if i, found := slices.BinarySearch(t.ids[next:], e.ID); found {
			keepUpTo(next + i)
			next += i + 1
		}
	}
	keepUpTo(len(t.ids))
	clear(t.rows[kept:])
	t.ids, t.rows = t.ids[:kept], t.rows[:kept]
}
