package release

import (
	"bytes"
	"encoding/binary"
)

// tableHeader begins the runtime's table of functions in a wasm program, in the layout that Go has had since 1.20.
const tableHeader = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// dropLines blanks the files and line numbers in a program's table of functions, which are a
// twentieth of the download. A crash still names each function, and the runtime reads an offset of 0 as no table.
func dropLines(table []byte) {
	order := binary.LittleEndian
	word := func(n int) uint64 { return order.Uint64(table[8+8*n:]) }
	count, values, functions := word(0), table[word(6):], table[word(7):]
	// The places of the fields of runtime._func. Its other tables' offsets follow it.
	const stack, file, line, others, size = 16, 20, 24, 28, 44
	needed := map[uint32]bool{0: true} // equal tables are stored once, whatever they are of
	var unneeded []uint32
	for i := range count {
		f := functions[order.Uint32(functions[8*i+4:]):]
		needed[order.Uint32(f[stack:])] = true
		for n := range order.Uint32(f[others:]) {
			needed[order.Uint32(f[size+4*n:])] = true
		}
		unneeded = append(unneeded, order.Uint32(f[file:]), order.Uint32(f[line:]))
		clear(f[file : line+4])
	}
	for _, offset := range unneeded {
		if !needed[offset] {
			needed[offset] = true // it is blanked once
			clear(values[offset:][:valuesLength(values[offset:])])
		}
	}
}

// valuesLength returns the bytes in a table of values by program counter: pairs of
// varints, up to a change of 0 that is not the first.
func valuesLength(table wasmBytes) int {
	rest := table
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(table) - len(rest)
}

// withoutLines is [dropLines] for a module's memory, if it has such a table.
func withoutLines(memory []byte) []byte {
	if at := bytes.Index(memory, []byte(tableHeader)); at >= 0 {
		dropLines(memory[at:])
	}
	return memory
}
