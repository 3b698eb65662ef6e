package sim

import (
	"fmt"
	"iter"
	"math/bits"
	"reflect"

	"github.com/yohamta/donburi"
)

// Component is a kind of data that an entity can hold: a donburi component type
// together with a view of its holders.
type Component[T any] struct {
	key
	holders *View[holder[T]]
}

// Key is a component of any data type. It is how a [View] names what it needs.
type Key interface{ identity() key }

type key struct {
	stored donburi.IComponentType
	index  int // its bit in a componentSet
}

func (k key) identity() key { return k }

type holder[T any] struct {
	entity *Entity
	data   *T
}

// declared lists every component, by its index.
var declared []declaration

type declaration struct {
	stored donburi.IComponentType
	copyOf func(*Entity) Part
}

// NewComponent declares a component, in a package-level variable. It panics if
// T could share memory with a copy of itself, which would corrupt snapshots.
func NewComponent[T any]() *Component[T] {
	if t := reflect.TypeFor[T](); !isPlain(t) {
		panic(fmt.Sprintf("sim: component %v holds a pointer, slice, map, function or interface", t))
	}
	if len(declared) == maxComponents {
		panic("sim: too many components; raise maxComponents")
	}
	c := &Component[T]{key: key{donburi.NewComponentType[T](), len(declared)}}
	c.holders = NewView(func(e *Entity) holder[T] { return holder[T]{e, c.Of(e)} }, c)
	declared = append(declared, declaration{c.stored, func(e *Entity) Part { return c.With(*c.Of(e)) }})
	return c
}

// Of returns e's data, or nil if e lacks this component.
func (c *Component[T]) Of(e *Entity) *T {
	if !e.components.has(c.index) {
		return nil
	}
	return donburi.Get[T](e.entry, c.stored)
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
			if !yield(h.entity, h.data) {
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
		return rows[0].data
	}
	return nil
}

// With returns this component with a value, ready for [World.Spawn].
func (c *Component[T]) With(value T) Part { return part[T]{c, value} }

// Part is a component with a value.
type Part interface {
	Key
	writeTo(*Entity)
}

type part[T any] struct {
	*Component[T]
	value T
}

func (p part[T]) writeTo(e *Entity) { *p.Of(e) = p.value }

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

const maxComponents = 128

// componentSet is a set of components, a bit for each.
type componentSet [maxComponents / 64]uint64

func (s *componentSet) add(index int)      { s[index>>6] |= 1 << (index & 63) }
func (s *componentSet) has(index int) bool { return s[index>>6]&(1<<(index&63)) != 0 }

func (s *componentSet) covers(other componentSet) bool {
	for i, word := range other {
		if s[i]&word != word {
			return false
		}
	}
	return true
}

func (s *componentSet) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// indexes yields the members, lowest first.
func (s *componentSet) indexes(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i<<6 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
