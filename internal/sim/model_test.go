package sim

import (
	"maps"
	"slices"
	"testing"

	"github.com/yohamta/donburi/filter"
	"pgregory.net/rapid"
)

// record is an entity in the naive model. Zero values are components that it lacks.
type record struct {
	number int
	label  string
	marked bool
}

// cached is a row that holds whatever pointers its entity has.
type cached struct {
	entity *Entity
	number *int
	label  *string
	marked bool
}

func (c cached) record() record {
	r := record{marked: c.marked}
	if c.number != nil {
		r.number = *c.number
	}
	if c.label != nil {
		r.label = *c.label
	}
	return r
}

func cache(e *Entity) cached { return cached{e, number.Of(e), label.Of(e), marked.Has(e)} }

// present is on every entity, since donburi has no empty ones.
var present = NewTag("present")

var modelViews = []struct {
	*View[cached]
	takes func(record) bool
}{
	{NewView(filter.Contains(present), cache), func(record) bool { return true }},
	{NewView(filter.Contains(number, label), cache), func(r record) bool { return r.number > 0 && r.label != "" }},
	{NewView(filter.Not(filter.Contains(marked)), cache), func(r record) bool { return !r.marked }},
	{NewView(filter.Or(filter.Contains(label), filter.Contains(marked)), cache), func(r record) bool { return r.label != "" || r.marked }},
	{
		NewView(filter.And(filter.Contains(number), filter.Not(filter.Or(filter.Contains(label), filter.Contains(marked)))), cache),
		func(r record) bool { return r.number > 0 && r.label == "" && !r.marked },
	},
}

type model map[ID]record

// check compares one view, which may never have been used before, with the model.
func (m model) check(t *rapid.T, w *World) {
	view := modelViews[rapid.IntRange(0, len(modelViews)-1).Draw(t, "view")]
	var got []ID
	for _, row := range view.Rows(w) {
		if got = append(got, row.entity.ID); row != cache(row.entity) || row.record() != m[row.entity.ID] {
			t.Fatalf("entity %d has %+v and its row %+v, want %+v", row.entity.ID, cache(row.entity).record(), row.record(), m[row.entity.ID])
		}
	}
	if want := slices.DeleteFunc(slices.Sorted(maps.Keys(m)), func(id ID) bool { return !view.takes(m[id]) }); !slices.Equal(got, want) {
		t.Fatalf("the view has %v, want %v", got, want)
	}
}

// change asks for something at random, of the world and of the model.
func (m model) change(t *rapid.T, w *World, entities []*Entity) []*Entity {
	n, text := rapid.IntRange(1, 99).Draw(t, "number"), rapid.SampledFrom([]string{"a", "b"}).Draw(t, "label")
	if len(entities) == 0 || rapid.IntRange(0, 3).Draw(t, "spawn") == 0 {
		parts, r := []Part{present}, record{}
		if rapid.Bool().Draw(t, "numbered") {
			parts, r.number = append(parts, number.With(n)), n
		}
		if rapid.Bool().Draw(t, "marked") {
			parts, r.marked = append(parts, marked), true
		}
		e := w.Spawn(rapid.Permutation(parts).Draw(t, "parts")...)
		m[e.ID] = r
		return append(entities, e)
	}
	e := entities[rapid.IntRange(0, len(entities)-1).Draw(t, "entity")]
	r, alive := m[e.ID]
	changes := []func(){
		func() { number.Add(w, e, n); r.number = n },
		func() { number.Remove(w, e); r.number = 0 },
		func() { label.Add(w, e, text); r.label = text },
		func() { label.Remove(w, e); r.label = "" },
		func() { marked.Add(w, e); r.marked = true },
		func() { marked.Remove(w, e); r.marked = false },
		func() { w.Remove(e); alive = false },
	}
	changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
	if m[e.ID] = r; !alive {
		delete(m, e.ID)
	}
	return entities
}

// rapid prints the seed of a failure, which -rapid.seed plays again.
func TestTheWorldAgreesWithANaiveModel(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r, now, then := emptyRun(), model{}, model{}
		saved, savedHash := r.Snapshot(), r.Hash()
		t.Repeat(map[string]func(*rapid.T){
			"system": func(t *rapid.T) {
				before, entities := maps.Clone(now), slices.Clone(r.Entities())
				r.Apply(func(w *World) {
					for range rapid.IntRange(1, 12).Draw(t, "changes") {
						entities = now.change(t, w, entities)
					}
					before.check(t, w) // nothing shows until the system ends
				})
			},
			"save": func(*rapid.T) {
				r.SnapshotInto(saved)
				savedHash, then = r.Hash(), maps.Clone(now)
			},
			"restore": func(t *rapid.T) {
				if rapid.Bool().Draw(t, "into a new world") {
					r = emptyRun()
				}
				r.Restore(saved)
				if now = maps.Clone(then); r.Hash() != savedHash {
					t.Fatal("the restored hash differs")
				}
			},
			"": func(t *rapid.T) { now.check(t, r.World) },
		})
	})
}
