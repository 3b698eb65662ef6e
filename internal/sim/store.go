package sim

import (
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
	spare map[componentSet]*[]*donburi.Entry
}

// newWorldID is locked because donburi numbers its worlds with a bare counter.
var newWorldID sync.Mutex

func newStore() store {
	newWorldID.Lock()
	defer newWorldID.Unlock()
	return store{donburi.NewWorld(), map[componentSet]*[]*donburi.Entry{}}
}

// take returns an entry with a set of components, whose values are left over
// from its last use.
func (s *store) take(set componentSet) *donburi.Entry {
	spare := s.spare[set]
	if spare == nil {
		spare = new([]*donburi.Entry)
		s.spare[set] = spare
	}
	if last := len(*spare) - 1; last >= 0 {
		entry := (*spare)[last]
		*spare = (*spare)[:last]
		return entry
	}
	layout := make([]donburi.IComponentType, 0, set.len())
	for index := range set.indexes {
		layout = append(layout, declared[index].stored)
	}
	return s.world.Entry(s.world.Create(layout...))
}

// release takes back an entry that was taken with a set of components.
func (s *store) release(set componentSet, entry *donburi.Entry) {
	spare := s.spare[set]
	*spare = append(*spare, entry)
}
