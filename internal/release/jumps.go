package release

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// The instructions of WebAssembly that shortening jumps has to know.
const (
	opBlock, opLoop, opIf, opEnd = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable      = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect       = 0x10, 0x11
	opLocalGet, opLocalSet       = 0x20, 0x21
	opGlobalSet                  = 0x24
	opFirstAccess, opLastAccess  = 0x28, 0x3e
	opMemorySize                 = 0x3f
	opI32Const, opI64Const       = 0x41, 0x42
	opF32Const, opF64Const       = 0x43, 0x44
	opLastArithmetic, opExtended = 0xc4, 0xfc
)

// shortenJumps rewrites the code section of a module that Go has linked so that
// each forward jump goes straight to its place.
//
// Go compiles a function as a loop round a table of its blocks, and every jump as a
// trip round that loop. A browser takes the trips for hot code, and spends most of
// a second optimising initialisers that run once.
func shortenJumps(section wasmBytes) []byte {
	functions := section.number()
	short := binary.AppendUvarint(nil, uint64(functions))
	for range functions {
		short = appendSized(short, shortenFunction(section.take(section.number())))
	}
	return short
}

// shortenFunction works on a function of this shape, and leaves any other as it is:
//
//	loop  block ... block  local.get 0  br_table  end ... end ...  end
//
// A jump in it is "i32.const PLACE  local.set 0  br LOOP". It goes forward if the
// block that the table gives for the place has yet to end.
func shortenFunction(body wasmBytes) []byte {
	rest := body
	for range rest.number() { // the locals
		rest.number()
		rest.take(1)
	}
	short := slices.Clone(body[:len(body)-len(rest)])
	var (
		depth   int
		loop    int   // the depth inside the loop
		targets []int // for each place, the depth inside its block
		open    int   // the least depth since the table
		// The last two instructions.
		earlier, last wasmBytes
	)
	for len(rest) > 0 {
		instruction := rest.instruction()
		switch operands := instruction[1:]; instruction[0] {
		case opBlock, opIf:
			depth++
		case opLoop:
			if depth++; targets == nil {
				loop = depth
			}
		case opEnd:
			depth--
			open = min(open, depth)
		case opBrTable:
			if targets == nil && slices.Equal(last, wasmBytes{opLocalGet, 0}) {
				for range operands.number() + 1 {
					targets = append(targets, depth-operands.number())
				}
				open = depth
			}
		case opBr:
			if targets == nil || depth-operands.number() != loop || !slices.Equal(last, wasmBytes{opLocalSet, 0}) || earlier[0] != opI32Const {
				break
			}
			place := earlier[1:] // signed, but never below zero
			if target := targets[min(place.number(), len(targets)-1)]; target <= open {
				short = short[:len(short)-len(earlier)-len(last)]
				instruction = binary.AppendUvarint([]byte{opBr}, uint64(depth-target))
			}
		}
		short, earlier, last = append(short, instruction...), last, instruction
	}
	return short
}

// instruction takes one, with its operands. It panics on any that Go does not write.
func (b *wasmBytes) instruction() wasmBytes {
	const memoryCopy, memoryFill = 10, 11
	start, numbers := *b, 0
	switch op := b.take(1)[0]; {
	case op == opBrTable:
		numbers = b.number() + 1
	case op == opCallIndirect, opFirstAccess <= op && op <= opLastAccess:
		numbers = 2
	case opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
		numbers = 1
	case op == opF32Const:
		b.take(4)
	case op == opF64Const:
		b.take(8)
	case op == opExtended && (*b)[0] <= memoryFill:
		numbers = map[int]int{memoryCopy: 2, memoryFill: 1}[b.number()]
	case op > opLastArithmetic:
		panic(fmt.Sprintf("release: unknown WebAssembly instruction %#x", op))
	}
	for range numbers { // of any sign and length
		b.take(slices.IndexFunc(*b, func(digit byte) bool { return digit < 0x80 }) + 1)
	}
	return start[:len(start)-len(*b)]
}
