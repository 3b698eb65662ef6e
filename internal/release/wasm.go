package release

import (
	"encoding/binary"
	"slices"
)

// joinData rewrites a module that Go has linked so that its data is one segment.
// The linker cuts it into 100,000 to leave out runs of zeros, and their offsets
// cost 0.2 MB more, once compressed, than the zeros do.
func joinData(module []byte) []byte {
	const (
		headerSize  = 8
		dataSection = 11
		// A segment begins: memory 0, i32.const, its offset, end, its length.
		i32Const, end = 0x41, 0x0b
	)
	joined := slices.Clone(module[:headerSize])
	for rest := wasmBytes(module[headerSize:]); len(rest) > 0; {
		id := rest.take(1)[0]
		body := rest.take(rest.number())
		if id == dataSection {
			var memory []byte
			for range body.number() {
				body.take(2)
				offset := body.number() // signed, but never below zero
				body.take(1)
				data := body.take(body.number())
				memory = append(memory, make([]byte, max(offset+len(data)-len(memory), 0))...)
				copy(memory[offset:], data)
			}
			body = appendSized([]byte{1, 0, i32Const, 0, end}, memory)
		}
		joined = appendSized(append(joined, id), body)
	}
	return joined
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
