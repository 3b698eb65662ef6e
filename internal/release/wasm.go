package release

import (
	"encoding/binary"
	"slices"
)

// tighten rewrites a module that Go has linked so that it is smaller, and quicker to start.
func tighten(module []byte) []byte {
	const headerSize, codeSection, dataSection = 8, 10, 11
	tight := slices.Clone(module[:headerSize])
	for rest := wasmBytes(module[headerSize:]); len(rest) > 0; {
		id := rest.take(1)[0]
		body := rest.take(rest.number())
		switch id {
		case codeSection:
			body = shortenJumps(body)
		case dataSection:
			body = joinData(body)
		}
		tight = appendSized(append(tight, id), body)
	}
	return tight
}

// joinData makes a data section one segment. The linker cuts it into 100,000 to
// leave out runs of zeros, and their offsets cost 0.2 MB more, once compressed,
// than the zeros do.
func joinData(section wasmBytes) []byte {
	var memory []byte
	// A segment begins: memory 0, i32.const, its offset, end, its length.
	for range section.number() {
		section.take(2)
		offset := section.number() // signed, but never below zero
		section.take(1)
		data := section.take(section.number())
		memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
		copy(memory[offset:], data)
	}
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, withoutLines(memory))
}

// wasmBytes is what is left to read of a module.
type wasmBytes []byte

func (b *wasmBytes) take(n int) (taken wasmBytes) {
	taken, *b = (*b)[:n], (*b)[n:]
	return taken
}

func (b *wasmBytes) number() int {
	n, size := binary.Uvarint(*b)
	b.take(size)
	return int(n)
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
