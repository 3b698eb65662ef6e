package sim

import (
	"fmt"
	"iter"
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"
	"github.com/yohamta/donburi/filter"
)

// componentType is what a [Component] and a [Tag] have in common. It embeds
// donburi's interface, so that filters take it, and not donburi's ComponentType,
// whose one query serves every world.
type componentType struct {
	donburi.IComponentType
	index int // in declared
}

// dataType tells donburi what a [Component] holds. donburi's ComponentType would
// too, but puts all of its methods in the program once for every component.
type dataType struct {
	id  component.ComponentTypeId
	typ reflect.Type
}

// newDataType takes its id from a tag, as donburi has no other way to give one out.
func newDataType(t reflect.Type) *dataType { return &dataType{donburi.NewTag().Id(), t} }

func (d *dataType) Id() component.ComponentTypeId { return d.id }
func (d *dataType) Typ() reflect.Type             { return d.typ }
func (d *dataType) Name() string                  { return d.typ.Name() }

// New gives no memory, since the store lays that out and hands it to the entry.
func (d *dataType) New() unsafe.Pointer { return nil }

// declaration is a Component of any data type, or a Tag, as layouts list it.
type declaration interface {
	donburi.IComponentType
	newColumn() column
}

var declared []declaration

// Has reports whether e holds this component or tag.
func (c *componentType) Has(e *Entity) bool { return e.archetype.places[c.index] >= 0 }

// Remove takes this component or tag from e when the running system ends. It is
// harmless if e lacks it by then, and panics if e has no other.
func (c *componentType) Remove(w *World, e *Entity) {
	w.changes = append(w.changes, change{entity: e, component: c})
}

// add queues this component or tag for e, and returns where its value is kept until then.
func (c *componentType) add(w *World, e *Entity) unsafe.Pointer {
	value := w.store.take([]int{c.index})
	w.changes = append(w.changes, change{e, c, value})
	return value.data[0]
}

// Component is a donburi component type: a kind of data that an entity can hold.
type Component[T any] struct {
	componentType
	holders *View[holder]
}

// holder is an entity with its data, untyped as donburi gives it. Were it generic,
// the code of a View would be in the program once for every component.
type holder struct {
	entity *Entity
	data   unsafe.Pointer
}

// NewComponent declares a component, in a package-level variable. It panics if
// T could share memory with a copy of itself, which would corrupt snapshots.
func NewComponent[T any]() *Component[T] {
	if t := reflect.TypeFor[T](); !isPlain(t) {
		panic(fmt.Sprintf("sim: component %v holds a pointer, slice, map, function or interface", t))
	}
	c := new(Component[T])
	c.holders = NewView(filter.Contains(c), func(e *Entity) holder { return holder{e, unsafe.Pointer(c.Of(e))} })
	c.componentType = componentType{newDataType(reflect.TypeFor[T]()), len(declared)}
	declared = append(declared, c)
	return c
}

// Of returns e's data, or nil if e lacks this component.
func (c *Component[T]) Of(e *Entity) *T {
	if place := e.archetype.places[c.index]; place >= 0 {
		return (*T)(e.data[place])
	}
	return nil
}

// Value returns a copy of e's data, or the zero value if e lacks this component.
func (c *Component[T]) Value(e *Entity) T {
	if data := c.Of(e); data != nil {
		return *data
	}
	var zero T
	return zero
}

// Each yields every holder of this component with its data, in id order.
func (c *Component[T]) Each(w *World) iter.Seq2[*Entity, *T] {
	return func(yield func(*Entity, *T) bool) {
		for _, h := range c.holders.Rows(w) {
			if !yield(h.entity, (*T)(h.data)) {
				return
			}
		}
	}
}

// Count returns how many entities hold this component.
func (c *Component[T]) Count(w *World) int { return len(c.holders.Rows(w)) }

// First returns the data of the oldest holder, or nil. It is how a system finds
// state that the world has only one of.
func (c *Component[T]) First(w *World) *T {
	if rows := c.holders.Rows(w); len(rows) > 0 {
		return (*T)(rows[0].data)
	}
	return nil
}

// Find returns the oldest holder that passes a test, with its data; or nils.
func (c *Component[T]) Find(w *World, test func(*Entity, *T) bool) (*Entity, *T) {
	for _, h := range c.holders.Rows(w) {
		if data := (*T)(h.data); test(h.entity, data) {
			return h.entity, data
		}
	}
	return nil, nil
}

// RemoveHolders takes every entity that holds this component out of the world.
func (c *Component[T]) RemoveHolders(w *World) {
	for _, h := range c.holders.Rows(w) {
		w.Remove(h.entity)
	}
}

// Add gives e this component when the running system ends, in the place of any
// that it has.
func (c *Component[T]) Add(w *World, e *Entity, value T) {
	*(*T)(c.add(w, e)) = value
}

// With returns this component with a value, ready for [World.Spawn].
func (c *Component[T]) With(value T) Part { return part[T]{c, value} }

func (*Component[T]) newColumn() column { return new(values[T]) }

// Part is a component with a value, or a [Tag].
type Part interface {
	declaredAt() int
	writeTo(*Entity)
}

type part[T any] struct {
	component *Component[T]
	value     T
}

func (p part[T]) declaredAt() int { return p.component.index }

func (p part[T]) writeTo(e *Entity) { *p.component.Of(e) = p.value }

// isPlain reports whether assignment makes an independent copy of a t.
// Strings count, since they cannot be changed.
func isPlain(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Slice, reflect.Map, reflect.Func, reflect.Chan, reflect.Interface:
		return false
	case reflect.Array:
		return isPlain(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isPlain(field.Type) {
				return false
			}
		}
	}
	return true
}
