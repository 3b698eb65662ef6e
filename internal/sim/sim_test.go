package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/yohamta/donburi/filter"
)

var (
	number = NewComponent[int]()
	label  = NewComponent[string]()
	marked = NewTag("marked")
)

func emptyRun(list ...System) *Run {
	return Start(Game{
		Setup:   func(*World) {},
		Systems: func() []System { return list },
		Facts:   func(h *Hash, e *Entity) { h.Int(number.Value(e)) },
	}, Options{Seed: 1, Players: 1, Wave: 1})
}

func TestASpawnIsSeenByTheNextSystemAndNotItsOwn(t *testing.T) {
	t.Parallel()
	var counts []int
	count := func(w *World) { counts = append(counts, number.Count(w)) }
	emptyRun(System{Run: func(w *World) { w.Spawn(number.With(1)); count(w) }}, System{Run: count}).Step(Input{})
	if !slices.Equal(counts, []int{0, 1}) {
		t.Errorf("saw %v", counts)
	}
}

func TestAWatchedStepNamesEachSystemOnceItsChangesHaveTakenEffect(t *testing.T) {
	t.Parallel()
	spawn := func(w *World) { w.Spawn(number.With(1)) }
	r := emptyRun(System{Name: "first", Run: spawn}, System{Name: "second", Run: spawn})
	var seen []string
	r.StepWatched(Input{}, func(system string) { seen = append(seen, fmt.Sprint(system, number.Count(r.World))) })
	if !slices.Equal(seen, []string{"first1", "second2"}) {
		t.Errorf("saw %v", seen)
	}
}

func TestTheHashNoticesEachFact(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(*World){
		"tick":   func(w *World) { w.Tick++ },
		"score":  func(w *World) { w.Score++ },
		"lives":  func(w *World) { w.Lives++ },
		"wave":   func(w *World) { w.Wave++ },
		"random": func(w *World) { w.Rand.Float() },
		"entity": func(w *World) { w.Spawn(label.With("")) },
		"data":   func(w *World) { *number.First(w)++ },
	} {
		r := emptyRun()
		r.Apply(func(w *World) { w.Spawn(number.With(1)) })
		before := r.Hash()
		if r.Apply(change); r.Hash() == before {
			t.Errorf("a change of %s left the hash alone", name)
		}
	}
}

func TestAComponentThatSharesMemoryIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	NewComponent[struct{ deep [2]struct{ list []int } }]()
}

func TestAComponentGivenTwiceIsRefused(t *testing.T) {
	t.Parallel()
	r := emptyRun()
	r.Apply(func(w *World) { w.Remove(w.Spawn(number.With(1))) }) // leaves an entry to recycle
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	r.Spawn(number.With(1), number.With(2))
}

func TestTheStoreHoldsNoMoreThanWereAliveAtOnce(t *testing.T) {
	t.Parallel()
	r := emptyRun()
	for n := range 100 {
		var e *Entity
		r.Apply(func(w *World) { e = w.Spawn(number.With(n), label.With("x")) })
		if got := *number.First(r.World); got != n {
			t.Fatalf("entity %d holds %d", n, got)
		}
		r.Apply(func(w *World) { w.Remove(e) })
	}
	if held := r.store.world.Len(); held != 1 {
		t.Errorf("donburi holds %d entries", held)
	}
}

func TestAComponentComesAndGoesWithoutAllocatingOrMovingTheOthers(t *testing.T) {
	r := emptyRun()
	e := r.Spawn(number.With(7))
	kept := number.Of(e)
	add := func(w *World) { label.Add(w, e, "x"); marked.Add(w, e) }
	remove := func(w *World) { label.Remove(w, e); marked.Remove(w, e) }
	allocations := testing.AllocsPerRun(100, func() {
		for want, change := range [...]func(*World){remove, add} {
			if r.Apply(change); label.Count(r.World) != want || marked.Count(r.World) != want || number.Of(e) != kept || *kept != 7 {
				t.Fatalf("%d labels and %d marks, want %d; the number is %d", label.Count(r.World), marked.Count(r.World), want, *number.Of(e))
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestMisuseFailsLoudly(t *testing.T) {
	t.Parallel()
	r := emptyRun()
	var stale *Entity
	r.Apply(func(w *World) { stale = w.Spawn(number.With(1)) })
	r.Apply(func(w *World) { w.Remove(stale) })
	for name, misuse := range map[string]func(){
		"a stale handle":               func() { number.Has(stale) },
		"a query made after any world": func() { NewQuery(filter.Contains(number)) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			misuse()
		})
	}
}
