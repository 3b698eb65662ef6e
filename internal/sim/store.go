package sim

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/yohamta/donburi"
)

// store holds a world's components, in donburi.
//
// It recycles entries, because donburi searches all of its archetypes and
// allocates every component afresh for each one that it creates. So it holds as
// many entries of an archetype as have ever been in use at once.
type store struct {
	world      donburi.World
	archetypes []*archetype          // in step with world.Archetypes
	found      map[string]*archetype // what donburi answered for a list of components
	key        []byte                // scratch
}

// archetype is what is kept beside one of donburi's archetypes.
type archetype struct {
	layout     []donburi.IComponentType // donburi's own
	components []int                    // the same, as indexes into declared
	matches    []bool                   // for each view, whether its filter takes the layout
	made       int
	spare      []*donburi.Entry
}

// slot is an entry in use.
type slot struct {
	entry     *donburi.Entry
	archetype *archetype
}

// newWorldID is locked because donburi numbers its worlds with a bare counter.
var newWorldID sync.Mutex

func newStore() store {
	newWorldID.Lock()
	defer newWorldID.Unlock()
	return store{world: donburi.NewWorld(), found: map[string]*archetype{}}
}

// take returns an entry with some components, whose values are left over from
// its last use.
func (s *store) take(components []int) slot {
	s.key = s.key[:0]
	for _, index := range components {
		s.key = binary.LittleEndian.AppendUint16(s.key, uint16(index))
	}
	a := s.found[string(s.key)]
	if a == nil || len(a.spare) == 0 {
		made := s.create(components)
		s.found[string(s.key)] = made.archetype
		return made
	}
	entry := a.spare[len(a.spare)-1]
	a.spare = a.spare[:len(a.spare)-1]
	return slot{entry, a}
}

// create has donburi make an entry. That panics if a component is listed twice.
func (s *store) create(components []int) slot {
	layout := make([]donburi.IComponentType, len(components))
	for i, index := range components {
		layout[i] = declared[index]
	}
	entry := s.world.Entry(s.world.Create(layout...))
	i := slices.Index(s.world.Archetypes(), entry.Archetype())
	if i == len(s.archetypes) {
		a := &archetype{layout: entry.Archetype().ComponentTypes(), components: slices.Clone(components), matches: make([]bool, len(filters))}
		for view, f := range filters {
			a.matches[view] = f.MatchesLayout(a.layout)
		}
		s.archetypes = append(s.archetypes, a)
	}
	// Making room now means that release never allocates.
	a := s.archetypes[i]
	a.made++
	a.spare = slices.Grow(a.spare, a.made)
	return slot{entry, a}
}

func (s slot) release() { s.archetype.spare = append(s.archetype.spare, s.entry) }

// move returns an entry with other components, which has taken over the data of
// those that from has too. Pointers to that data stay good.
//
// donburi's AddComponent and RemoveComponent would allocate, and leave an
// archetype in which Create panics.
func (s *store) move(from slot, components []int) slot {
	to := s.take(components)
	for i, index := range from.archetype.components {
		if slices.Contains(components, index) {
			swap(from.entry, to.entry, from.archetype.layout[i])
		}
	}
	from.release()
	return to
}

// swap exchanges the memory in which two entries keep a component.
func swap(a, b *donburi.Entry, c donburi.IComponentType) {
	inA, inB := a.Component(c), b.Component(c)
	a.SetComponent(c, inB)
	b.SetComponent(c, inA)
}
