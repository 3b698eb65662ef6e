package sim

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var (
	number = NewComponent[int]()
	label  = NewComponent[string]()
	both   = NewView(func(e *Entity) ID { return e.ID }, number, label)
)

func emptyRun(list ...System) *Run {
	return Start(Game{
		Setup:   func(*World) {},
		Systems: func() []System { return list },
		Facts:   func(h *Hash, e *Entity) { h.Int(number.Value(e)) },
	}, Options{Seed: 1, Players: 1, Wave: 1})
}

// A plain slice models the world through spawns, removals and restores.
func TestViewsListTheLivingInIDOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := emptyRun()
		var model, savedModel []ID
		saved, savedHash := r.Snapshot(), r.Hash()
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) {
				r.Apply(func(w *World) {
					for range rapid.IntRange(0, 5).Draw(t, "spawns") {
						w.Spawn(label.With("alone"))
						e := w.Spawn(number.With(w.Rand.IntN(99)), label.With("x"))
						if w.Rand.Chance(0.2) {
							w.Remove(e)
						} else {
							model = append(model, e.ID)
						}
					}
					for _, e := range slices.Backward(w.Entities()) {
						if w.Rand.Chance(0.3) {
							w.Remove(e)
							w.Remove(e)
							model = slices.DeleteFunc(model, func(id ID) bool { return id == e.ID })
						}
					}
				})
			},
			"save": func(*rapid.T) { saved, savedHash, savedModel = r.Snapshot(), r.Hash(), slices.Clone(model) },
			"restore": func(t *rapid.T) {
				r.Restore(saved)
				if model = slices.Clone(savedModel); r.Hash() != savedHash {
					t.Fatal("the restored hash differs")
				}
			},
			"": func(t *rapid.T) {
				if got := both.Rows(r.World); !slices.Equal(got, model) {
					t.Fatalf("the view has %v, want %v", got, model)
				}
				for e, n := range number.Each(r.World) {
					if n != number.Of(r.Find(e.ID)) {
						t.Fatalf("entity %d has a stale pointer", e.ID)
					}
				}
			},
		})
	})
}

func TestASpawnIsSeenByTheNextSystemAndNotItsOwn(t *testing.T) {
	var counts []int
	count := func(w *World) { counts = append(counts, number.Count(w)) }
	emptyRun(System{Run: func(w *World) { w.Spawn(number.With(1)); count(w) }}, System{Run: count}).Step(Input{})
	if !slices.Equal(counts, []int{0, 1}) {
		t.Errorf("saw %v", counts)
	}
}

func TestAWatchedStepNamesEachSystemOnceItsChangesHaveTakenEffect(t *testing.T) {
	spawn := func(w *World) { w.Spawn(number.With(1)) }
	r := emptyRun(System{Name: "first", Run: spawn}, System{Name: "second", Run: spawn})
	var seen []string
	r.StepWatched(Input{}, func(system string) { seen = append(seen, fmt.Sprint(system, number.Count(r.World))) })
	if !slices.Equal(seen, []string{"first1", "second2"}) {
		t.Errorf("saw %v", seen)
	}
}

func TestTheHashNoticesEachFact(t *testing.T) {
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
