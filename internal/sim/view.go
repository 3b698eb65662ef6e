package sim

import (
	"slices"
	"sync/atomic"

	"github.com/yohamta/donburi/filter"
)

// View lists the entities whose layout a donburi filter matches, in id order, as
// rows of cached pointers. Ranging over one is as fast as ranging over a slice, so
// the systems that touch every entity use one; others use a [Query] or
// [Component.Each].
//
// A View is only a description. Each world keeps its own rows, so worlds can
// run in parallel and leave nothing behind. Rows are made on first use, so even
// to read, one world is for one goroutine at a time.
type View[Row any] struct {
	index int // in filters
	row   func(*Entity) Row
}

var (
	filters   []filter.LayoutFilter // every view's
	worldMade atomic.Bool           // which sizes its tables by them
)

// NewView declares a view, in a package-level variable. row is called when an
// entity comes to match and when its components change, and may keep pointers to
// its data.
func NewView[Row any](f filter.LayoutFilter, row func(*Entity) Row) *View[Row] {
	if worldMade.Load() {
		panic("sim: declare components, tags, queries and views in package-level variables")
	}
	filters = append(filters, f)
	return &View[Row]{len(filters) - 1, row}
}

// Query is a view whose rows are the entities themselves.
type Query = View[*Entity]

// NewQuery declares a query, in a package-level variable.
func NewQuery(f filter.LayoutFilter) *Query { return NewView(f, func(e *Entity) *Entity { return e }) }

// Rows returns the view's rows in w. They hold until the running system ends.
func (v *View[Row]) Rows(w *World) []Row { return v.tableIn(w).rows }

// Count returns how many rows there are.
func (v *View[Row]) Count(w *World) int { return len(v.Rows(w)) }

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
	relist(e *Entity, was *archetype)
}

// table is a view's rows in one world.
type table[Row any] struct {
	view *View[Row]
	ids  []ID
	rows []Row
}

// update applies changes, both lists being in id order. New ids are the highest,
// so only those that a restore brings back need a place found.
func (t *table[Row]) update(removed, spawned []*Entity) {
	if len(removed) > 0 {
		t.drop(removed)
	}
	for _, e := range spawned {
		switch {
		case !e.archetype.matches[t.view.index]:
		case len(t.ids) == 0 || t.ids[len(t.ids)-1] < e.ID:
			t.ids, t.rows = append(t.ids, e.ID), append(t.rows, t.view.row(e))
		default:
			i, _ := slices.BinarySearch(t.ids, e.ID)
			t.insert(i, e)
		}
	}
}

func (t *table[Row]) insert(i int, e *Entity) {
	t.ids, t.rows = slices.Insert(t.ids, i, e.ID), slices.Insert(t.rows, i, t.view.row(e))
}

// relist follows a change of e's components.
func (t *table[Row]) relist(e *Entity, was *archetype) {
	before, now := was.matches[t.view.index], e.archetype.matches[t.view.index]
	if !before && !now {
		return
	}
	switch i, _ := slices.BinarySearch(t.ids, e.ID); {
	case before && now:
		t.rows[i] = t.view.row(e)
	case now:
		t.insert(i, e)
	default:
		t.ids, t.rows = slices.Delete(t.ids, i, i+1), slices.Delete(t.rows, i, i+1)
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
		if !e.archetype.matches[t.view.index] {
			continue
		}
		if i, found := gallop(t.ids[next:], e.ID); found {
			keepUpTo(next + i)
			next += i + 1
		}
	}
	keepUpTo(len(t.ids))
	clear(t.rows[kept:])
	t.ids, t.rows = t.ids[:kept], t.rows[:kept]
}

// gallop finds an id by strides. It reads memory in order, and so beats a binary search when ids are looked up in turn.
func gallop(ids []ID, id ID) (int, bool) {
	const stride = 32
	i := 0
	for i+stride < len(ids) && ids[i+stride] <= id {
		i += stride
	}
	j := slices.Index(ids[i:min(i+stride, len(ids))], id)
	return i + j, j >= 0
}
