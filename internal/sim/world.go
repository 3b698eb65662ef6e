package sim

import (
	"slices"

	"github.com/yohamta/donburi/filter"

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

	slot
	removed bool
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

	WinScore int  // the score at the win, in a campaign that can go on
	Endless  bool // it has gone on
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
	changes          []change
	departed         []*Entity // handles of removed entities, which only Restore uses again
	layout, counts   []int     // scratch
}

// mostDeparted is more entities than any game has at once.
const mostDeparted = 1024

var everything = NewQuery(filter.Contains())

func newWorld(field geom.Field, options Options) *World {
	worldMade.Store(true)
	return &World{
		Status:   Status{Wave: options.Wave},
		Rand:     NewRand(options.Seed),
		Field:    field,
		Options:  options,
		store:    newStore(),
		all:      table[*Entity]{view: everything},
		tables:   make([]watcher, len(filters)),
		departed: make([]*Entity, 0, mostDeparted),
		counts:   make([]int, len(declared)),
	}
}

// Spawn makes an entity. Its data can be used at once; views list it when the
// running system ends.
func (w *World) Spawn(parts ...Part) *Entity {
	w.lastID++
	w.layout = w.layout[:0]
	for _, p := range parts {
		w.layout = append(w.layout, p.declaredAt())
	}
	e := &Entity{ID: w.lastID, Born: w.Tick, slot: w.store.take(w.layout)}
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

// Find returns the entity with an id, or nil if it has been removed, or was only
// spawned by the running system.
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
