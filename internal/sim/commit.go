package sim

import (
	"cmp"
	"slices"
)

// change is a component that is about to be added to an entity, or taken from it.
type change struct {
	entity    *Entity
	component *componentType
	value     slot // holds what is added; zero to take the component away
}

// Commit applies the spawns, removals and changes of components that have been
// asked for, as happens after each system. Set-up code calls it to see what it
// has just made; it must not be called while ranging over a view.
func (w *World) Commit() {
	if len(w.spawned)+len(w.removed) > 0 {
		w.commitEntities()
	}
	if len(w.changes) > 0 {
		w.commitChanges()
	}
}

func (w *World) commitEntities() {
	if len(w.removed) > 0 {
		slices.SortFunc(w.removed, func(a, b *Entity) int { return cmp.Compare(a.ID, b.ID) })
		w.spawned = slices.DeleteFunc(w.spawned, (*Entity).Removed)
	}
	w.all.update(w.removed, w.spawned)
	for _, t := range w.watchers {
		t.update(w.removed, w.spawned)
	}
	for _, e := range w.removed {
		e.release()
		e.slot = slot{} // entries are reused: a stale handle must fail loudly
		if len(w.departed) < cap(w.departed) {
			w.departed = append(w.departed, e)
		}
	}
	clear(w.spawned)
	clear(w.removed)
	w.spawned, w.removed = w.spawned[:0], w.removed[:0]
}

// commitChanges goes in the order of asking, so the last word on a component stands.
func (w *World) commitChanges() {
	for _, c := range w.changes {
		if !c.entity.removed {
			w.apply(c)
		}
		if c.adds() {
			c.value.release()
		}
	}
	clear(w.changes)
	w.changes = w.changes[:0]
}

func (c change) adds() bool { return c.value.entry != nil }

func (w *World) apply(c change) {
	e, was := c.entity, c.entity.archetype
	w.layout = append(w.layout[:0], was.components...)
	switch i := slices.Index(w.layout, c.component.index); {
	case i < 0 && c.adds():
		w.layout = append(w.layout, c.component.index)
		e.slot = w.store.move(e.slot, w.layout)
	case i >= 0 && !c.adds():
		e.slot = w.store.move(e.slot, slices.Delete(w.layout, i, i+1))
	}
	if c.adds() {
		swap(e.slot, c.value, c.component.index)
	}
	for _, t := range w.watchers {
		t.relist(e, was)
	}
}
