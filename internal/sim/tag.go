package sim

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// Tag is a donburi tag: a marker with no data. It is a [Part] as it stands.
type Tag struct {
	componentType
	*Query // of those that have it
}

// NewTag declares a tag, in a package-level variable.
func NewTag(name string) *Tag {
	t := new(Tag)
	t.Query = NewQuery(filter.Contains(t))
	t.componentType = componentType{donburi.NewTag(name), len(declared)}
	declared = append(declared, t)
	return t
}

// Add gives e this tag when the running system ends.
func (t *Tag) Add(w *World, e *Entity) { t.add(w, e) }

func (t *Tag) declaredAt() int { return t.componentType.index }
func (t *Tag) writeTo(*Entity) {}
func (*Tag) newColumn() column { return new(values[struct{}]) }
