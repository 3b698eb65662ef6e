package sim

import (
	"reflect"
	"sync"
	"unsafe"
)

// Checksum returns a digest of the whole state: every field of every component, where
// [Run.Hash] has only the facts that a game names. It is for comparing two programs
// that play one run at once, and is never stored.
//
// A field counts by its name and its value, and not at all while it is zero. So the sum
// is the same on every machine, whatever else a program declares, and survives a new
// field or a new order. It does not survive a renamed field or tag.
func (r *Run) Checksum() Hash {
	h, random := new(Hash), r.Rand
	h.word(random.pcg.Uint64())
	h.word(uint64(r.lastID))
	h.word(sumOf(statusFields(), unsafe.Pointer(&r.Status)))
	fields := declaredFields()
	for _, e := range r.Entities() {
		h.word(uint64(e.ID))
		h.Int(e.Born)
		var sum uint64
		for i, index := range e.archetype.components {
			sum += mix(fields[index].tag + sumOf(fields[index].fields, e.data[i]))
		}
		h.word(sum)
	}
	return *h
}

// field is a number, a truth or a string somewhere within a value.
type field struct {
	name   uint64 // the digest of its path
	offset uintptr
	size   uintptr
	kind   reflect.Kind
}

type fieldList struct {
	tag    uint64 // the digest of a tag's name, or 0
	fields []field
}

var (
	statusFields   = sync.OnceValue(func() []field { return fieldsOf(nil, reflect.TypeFor[Status](), 0, 0) })
	declaredFields = sync.OnceValue(func() (all []fieldList) {
		for _, d := range declared {
			if tag, ok := d.(*Tag); ok {
				all = append(all, fieldList{tag: digest(0, tag.Name())})
			} else {
				all = append(all, fieldList{fields: fieldsOf(nil, d.Typ(), 0, 0)})
			}
		}
		return all
	})
)

func fieldsOf(fields []field, t reflect.Type, name uint64, offset uintptr) []field {
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			fields = fieldsOf(fields, f.Type, digest(name, f.Name), offset+f.Offset)
		}
	case reflect.Array:
		for i := range t.Len() {
			fields = fieldsOf(fields, t.Elem(), mix(name+uint64(i)), offset+uintptr(i)*t.Elem().Size())
		}
	default:
		fields = append(fields, field{name, offset, t.Size(), t.Kind()})
	}
	return fields
}

func sumOf(fields []field, value unsafe.Pointer) (sum uint64) {
	for _, f := range fields {
		if bits := f.read(unsafe.Add(value, f.offset)); bits != 0 {
			sum += mix(f.name ^ mix(bits))
		}
	}
	return sum
}

func (f field) read(at unsafe.Pointer) uint64 {
	switch {
	case f.kind == reflect.String:
		return digest(0, *(*string)(at))
	case f.kind == reflect.Int: // whose size is the machine's
		return uint64(*(*int)(at))
	case f.kind == reflect.Float64 && *(*float64)(at) == 0: // of either sign
		return 0
	case f.size == 1:
		return uint64(*(*uint8)(at))
	case f.size == 2:
		return uint64(*(*uint16)(at))
	case f.size == 4:
		return uint64(*(*uint32)(at))
	}
	return *(*uint64)(at)
}

// digest adds a text to a digest. It is 0 for no text after 0.
func digest(sum uint64, text string) uint64 {
	for i := range len(text) {
		sum = mix(sum ^ uint64(text[i]))
	}
	return sum
}
