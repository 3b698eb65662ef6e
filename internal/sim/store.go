package sim

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"
)

// store holds a world's components, in donburi.
//
// It recycles entries, because donburi searches all of its archetypes and
// allocates every component afresh for each one that it creates. So it holds as
// many entries with a set of components as have ever been alive at once.
type store struct {
	world donburi.World
	pools map[componentSet]*pool
}

// pool is the entries that have one set of components.
type pool struct {
	made  int
	spare []*donburi.Entry
}

// newWorldID is locked because donburi numbers its worlds with a bare counter.
var newWorldID sync.Mutex

func newStore() store {
	newWorldID.Lock()
	defer newWorldID.Unlock()
	return store{donburi.NewWorld(), map[componentSet]*pool{}}
}

// take returns an entry with a set of components, whose values are left over
// from its last use.
func (s *store) take(set componentSet) *donburi.Entry {
	p := s.pools[set]
	if p == nil {
		p = new(pool)
		s.pools[set] = p
	}
	if last := len(p.spare) - 1; last >= 0 {
		entry := p.spare[last]
		p.spare = p.spare[:last]
		return entry
	}
	// Making room now means that release never allocates.
	p.made++
	p.spare = slices.Grow(p.spare, p.made)
	layout := make([]donburi.IComponentType, 0, set.len())
	for index := range set.indexes {
		layout = append(layout, declared[index].stored)
	}
	return s.world.Entry(s.world.Create(layout...))
}

// release takes back an entry that was taken with a set of components.
func (s *store) release(set componentSet, entry *donburi.Entry) {
	p := s.pools[set]
	p.spare = append(p.spare, entry)
}
