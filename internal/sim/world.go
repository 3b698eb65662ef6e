package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/arcade/arcade/internal/geom"
)

// The fixed step.
const (
	Second = 60           // ticks
	Dt     = 1.0 / Second // seconds in a tick
)

// ID names an entity. Ids rise from 1 and are never reused, so a component can
// link to another entity by id; 0 is no entity.
type ID uint64

// Entity is a handle on a set of components. Keep its ID, never the handle,
// beyond the running system.
type Entity struct {
	ID   ID
	Born int // the tick on which it was spawned

	entry      *donburi.Entry
	components componentSet
	removed    bool
}

// Removed reports whether the running system has removed e.
func (e *Entity) Removed() bool { return e.removed }

// Status is how a run stands.
type Status struct {
	Tick  int
	Score int
	Lives int // in play and in reserve
	Wave  int
	Over  bool
	Won   bool
}

// World is all the state of a run.
type World struct {
	Status
	Rand Rand

	Field   geom.Field // constant
	Options Options    // constant
	Input   Input      // this tick's buttons

	lastID ID
	events []Event

	store            store
	all              table[*Entity]
	tables           []watcher // by view index; nil until the view is used
	watchers         []watcher // the tables in use
	spawned, removed []*Entity
}

var everything = NewView(func(e *Entity) *Entity { return e })

func newWorld(field geom.Field, options Options) *World {
	return &World{
		Status:  Status{Wave: options.Wave},
		Rand:    NewRand(options.Seed),
		Field:   field,
		Options: options,
		store:   newStore(),
		all:     table[*Entity]{view: everything},
		tables:  make([]watcher, viewCount),
	}
}

// Spawn makes an entity, whose set of components is then fixed. Its data can be
// used at once; views list it when the running system ends.
func (w *World) Spawn(parts ...Part) *Entity {
	w.lastID++
	return w.create(w.lastID, w.Tick, parts)
}

func (w *World) create(id ID, born int, parts []Part) *Entity {
	e := &Entity{ID: id, Born: born}
	for _, p := range parts {
		k := p.identity()
		if e.components.has(k.index) {
			panic(fmt.Sprintf("sim: an entity was given two components of type %v", k.stored.Typ()))
		}
		e.components.add(k.index)
	}
	e.entry = w.store.take(e.components)
	for _, p := range parts {
		p.writeTo(e)
	}
	w.spawned = append(w.spawned, e)
	return e
}

// Remove takes e out of the world when the running system ends.
// Removing it twice is harmless.
func (w *World) Remove(e *Entity) {
	if !e.removed {
		e.removed = true
		w.removed = append(w.removed, e)
	}
}

// Spawned returns how many entities there have ever been in this run.
func (w *World) Spawned() int { return int(w.lastID) }

// Entities returns every entity, in id order.
func (w *World) Entities() []*Entity { return w.all.rows }

// Find returns the entity with an id, or nil if it has been removed.
func (w *World) Find(id ID) *Entity {
	if i, ok := slices.BinarySearch(w.all.ids, id); ok && !w.all.rows[i].removed {
		return w.all.rows[i]
	}
	return nil
}

// Age returns how many ticks ago e was spawned.
func (w *World) Age(e *Entity) int { return w.Tick - e.Born }

// AddScore adds points, unless the run is over.
func (w *World) AddScore(points int) {
	if !w.Over {
		w.Score += points
	}
}

// Commit applies the spawns and removals that have been asked for, as happens
// after each system. Set-up code calls it to see what it has just made; it must
// not be called while ranging over a view.
func (w *World) Commit() {
	if len(w.spawned)+len(w.removed) == 0 {
		return
	}
	slices.SortFunc(w.removed, func(a, b *Entity) int { return cmp.Compare(a.ID, b.ID) })
	w.all.update(w.removed, w.spawned)
	for _, t := range w.watchers {
		t.update(w.removed, w.spawned)
	}
	for _, e := range w.removed {
		w.store.release(e.components, e.entry)
		e.entry = nil // entries are reused: a stale handle must fail loudly
	}
	clear(w.spawned)
	clear(w.removed)
	w.spawned, w.removed = w.spawned[:0], w.removed[:0]
}
