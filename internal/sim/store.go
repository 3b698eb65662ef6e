package sim

import (
	"encoding/binary"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"
)

// store holds a world's components, in donburi.
//
// It recycles entries, because donburi searches all of its archetypes for each one
// that it creates. So it holds a few more entries of an archetype than have ever
// been in use at once. It makes them in batches, with each component's values side
// by side, so that a system reads its memory in order.
type store struct {
	world      donburi.World
	archetypes []*archetype
	found      map[string]*archetype // by a list of components, in any order
	key        []byte                // scratch
}

// archetype is what is kept beside one of donburi's archetypes.
type archetype struct {
	layout     []donburi.IComponentType
	components []int   // the same, as indexes into declared, in order
	places     []int16 // for each of declared, where it is among those, or -1
	matches    []bool  // for each view, whether its filter takes the layout
	made       int
	spare      []slot
}

// slot is an entry, with what its Component method would return for each of its
// archetype's components. That takes an interface call and five loads.
type slot struct {
	entry     *donburi.Entry
	archetype *archetype
	data      []unsafe.Pointer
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
	if a == nil {
		a = s.archetypeOf(slices.Sorted(slices.Values(components)))
		s.found[string(s.key)] = a
	}
	if len(a.spare) == 0 {
		s.stock(a)
	}
	taken := a.spare[len(a.spare)-1]
	a.spare = a.spare[:len(a.spare)-1]
	return taken
}

func (s *store) archetypeOf(components []int) *archetype {
	if i := slices.IndexFunc(s.archetypes, func(a *archetype) bool { return slices.Equal(a.components, components) }); i >= 0 {
		return s.archetypes[i]
	}
	a := &archetype{components: components, places: slices.Repeat([]int16{-1}, len(declared)), matches: make([]bool, len(filters))}
	for i, index := range components {
		a.layout, a.places[index] = append(a.layout, declared[index]), int16(i)
	}
	for view, f := range filters {
		a.matches[view] = f.MatchesLayout(a.layout)
	}
	s.archetypes = append(s.archetypes, a)
	return a
}

// stock has donburi make a batch of entries. That panics if a component is listed twice.
func (s *store) stock(a *archetype) {
	const largest = 512
	n, width := min(1+a.made/8, largest), len(a.components)
	a.made += n
	a.spare = slices.Grow(a.spare, n)[:n]
	pointers := make([]unsafe.Pointer, n*width)
	for i := range n {
		a.spare[n-1-i] = slot{s.world.Entry(s.world.Create(a.layout...)), a, pointers[i*width:][:width]}
	}
	for place, c := range a.layout {
		slab := reflect.MakeSlice(reflect.SliceOf(c.Typ()), n, n)
		for i := range n {
			a.spare[n-1-i].point(place, slab.Index(i).Addr().UnsafePointer())
		}
	}
}

// point tells an entry where it keeps a component.
func (s slot) point(place int, to unsafe.Pointer) {
	s.data[place] = to
	s.entry.SetComponent(s.archetype.layout[place], to)
}

func (s slot) release() { s.archetype.spare = append(s.archetype.spare, s) }

// move returns an entry with other components, which has taken over the data of
// those that from has too. Pointers to that data stay good.
//
// donburi's AddComponent and RemoveComponent would allocate, and leave an
// archetype in which Create panics.
func (s *store) move(from slot, components []int) slot {
	to := s.take(components)
	for _, index := range from.archetype.components {
		if to.archetype.places[index] >= 0 {
			swap(from, to, index)
		}
	}
	from.release()
	return to
}

// swap exchanges the memory in which two entries keep a component.
func swap(a, b slot, index int) {
	i, j := int(a.archetype.places[index]), int(b.archetype.places[index])
	inA, inB := a.data[i], b.data[j]
	a.point(i, inB)
	b.point(j, inA)
}
