package sim

import (
	"slices"
	"unsafe"
)

// Snapshot is a copy of a world between two ticks. It can be restored any number
// of times, into any run with the same game and options. Its zero value is ready
// for [Run.SnapshotInto].
type Snapshot struct {
	Status
	rand     Rand
	input    Input
	lastID   ID
	entities []savedEntity
	columns  []column // by index in declared; nil for what no entity has had
}

type savedEntity struct {
	id         ID
	born       int
	components []int // its archetype's, which never change
}

// column is the values of one component, in the order of their entities.
type column interface {
	reset(room int)
	push(from unsafe.Pointer)
	read(i int, into unsafe.Pointer)
}

type values[T any] []T

func (v *values[T]) reset(room int)                  { *v = slices.Grow((*v)[:0], room) }
func (v *values[T]) push(from unsafe.Pointer)        { *v = append(*v, *(*T)(from)) }
func (v *values[T]) read(i int, into unsafe.Pointer) { *(*T)(into) = (*v)[i] }

// Snapshot copies the world.
func (r *Run) Snapshot() *Snapshot {
	s := new(Snapshot)
	r.SnapshotInto(s)
	return s
}

// SnapshotInto copies the world over an earlier snapshot, and allocates only if that has too little room.
func (r *Run) SnapshotInto(s *Snapshot) {
	s.Status, s.rand, s.input, s.lastID = r.Status, r.Rand, r.Input, r.lastID
	if s.columns == nil {
		s.columns = make([]column, len(declared))
	}
	for index, holders := range r.countHolders() {
		if s.columns[index] == nil && holders > 0 {
			s.columns[index] = declared[index].newColumn()
		}
		if s.columns[index] != nil {
			s.columns[index].reset(holders)
		}
	}
	s.entities = slices.Grow(s.entities[:0], len(r.Entities()))
	for _, e := range r.Entities() {
		s.entities = append(s.entities, savedEntity{e.ID, e.Born, e.archetype.components})
		for i, index := range e.archetype.components {
			s.columns[index].push(e.data[i])
		}
	}
}

// countHolders returns how many entities have each component, in scratch space.
func (w *World) countHolders() []int {
	clear(w.counts)
	for _, a := range w.store.archetypes {
		for _, index := range a.components {
			w.counts[index] += a.made - len(a.spare)
		}
	}
	return w.counts
}

// Restore puts the world back as it was when s was taken, with no events. Entities
// that are in both are written over where they stand, so going back a few ticks costs
// little. No handle on an entity may be kept across it.
func (r *Run) Restore(s *Snapshot) {
	r.removeStrangers(s)
	r.Commit()
	standing, next := r.Entities(), r.counts
	clear(next)
	for _, saved := range s.entities {
		var e *Entity
		if len(standing) > 0 && standing[0].ID == saved.id {
			e, standing = standing[0], standing[1:]
		} else {
			e = r.revive(saved.id, saved.components)
		}
		e.Born = saved.born
		for i, index := range e.archetype.components {
			s.columns[index].read(next[index], e.data[i])
			next[index]++
		}
	}
	r.Commit()
	r.Status, r.Rand, r.Input, r.lastID = s.Status, s.rand, s.input, s.lastID
	r.events = r.events[:0]
}

// removeStrangers removes the entities that a snapshot lacks, or has with other components.
func (w *World) removeStrangers(s *Snapshot) {
	saved := s.entities
	for _, e := range w.Entities() {
		for len(saved) > 0 && saved[0].id < e.ID {
			saved = saved[1:]
		}
		if len(saved) == 0 || saved[0].id != e.ID || !slices.Equal(saved[0].components, e.archetype.components) {
			w.Remove(e)
		}
	}
}

// revive makes an entity under an old id, with the handle of one that has gone if there is any.
func (w *World) revive(id ID, components []int) *Entity {
	var e *Entity
	if last := len(w.departed) - 1; last >= 0 {
		e, w.departed = w.departed[last], w.departed[:last]
	} else {
		e = new(Entity)
	}
	*e = Entity{ID: id, slot: w.store.take(components)}
	w.spawned = append(w.spawned, e)
	return e
}
