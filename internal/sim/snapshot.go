package sim

// Snapshot is a copy of a world between two ticks. It never changes, and can be
// restored any number of times, into any run with the same game and options.
type Snapshot struct {
	Status
	rand     Rand
	input    Input
	lastID   ID
	entities []savedEntity
}

type savedEntity struct {
	id    ID
	born  int
	parts []Part
}

// Snapshot copies the world.
func (r *Run) Snapshot() *Snapshot {
	s := &Snapshot{Status: r.Status, rand: r.Rand, input: r.Input, lastID: r.lastID}
	s.entities = make([]savedEntity, len(r.Entities()))
	for i, e := range r.Entities() {
		parts := make([]Part, len(e.archetype.components))
		for j, index := range e.archetype.components {
			parts[j] = declared[index].save(e)
		}
		s.entities[i] = savedEntity{e.ID, e.Born, parts}
	}
	return s
}

// Restore puts the world back as it was when s was taken, with no events.
func (r *Run) Restore(s *Snapshot) {
	r.Apply(func(w *World) {
		for _, e := range w.Entities() {
			w.Remove(e)
		}
		for _, e := range s.entities {
			w.create(e.id, e.born, e.parts)
		}
	})
	r.Status, r.Rand, r.Input, r.lastID = s.Status, s.rand, s.input, s.lastID
	r.events = r.events[:0]
}
