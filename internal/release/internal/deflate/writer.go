package deflate

import (
	"math/bits"
	"slices"
)

// bitWriter fills bytes from their lowest bit.
type bitWriter struct {
	bytes                []byte
	pending, pendingBits int
}

func (w *bitWriter) write(value, size int) {
	w.pending |= value << w.pendingBits
	for w.pendingBits += size; w.pendingBits >= 8; w.pendingBits -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

// encoder returns a function that writes symbols in the code that has these lengths.
func (w *bitWriter) encoder(lengths []int) func(symbol) {
	codes, next := make([]int, len(lengths)), uint16(0)
	for size := 1; size <= longestCode; size++ {
		next <<= 1
		for code, length := range lengths {
			if length == size {
				codes[code] = int(bits.Reverse16(next) >> (16 - size)) // codes alone go highest bit first
				next++
			}
		}
	}
	return func(s symbol) {
		w.write(codes[s.code], lengths[s.code])
		w.write(s.extra, s.extraBits)
	}
}

// block writes tokens in codes made for them.
func (w *bitWriter) block(tokens []token) {
	literals, distances := count(tokens).codeLengths()
	w.header(literals, distances)
	literal, distance := w.encoder(literals), w.encoder(distances)
	for _, t := range tokens {
		if literal(t.symbol()); t.length > 1 {
			distance(distanceSymbol(t.value))
		}
	}
	literal(symbol{code: endOfBlock})
}

// header begins a block with the lengths of its codes, which are in a code themselves.
func (w *bitWriter) header(literals, distances []int) {
	literals, distances = trimmed(literals), trimmed(distances)
	runs := runsOf(slices.Concat(literals, distances))
	order := []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	counts, listed := make([]int, len(order)), make([]int, len(order))
	for _, s := range runs {
		counts[s.code]++
	}
	lengths := codeLengths(counts, 7)
	for i, code := range order {
		listed[i] = lengths[code]
	}
	listed = trimmed(listed)
	w.write(0b100, 3) // not the last block, and with codes of its own
	w.write(len(literals)-257, 5)
	w.write(len(distances)-1, 5)
	w.write(len(listed)-4, 4)
	for _, length := range listed {
		w.write(length, 3)
	}
	encode := w.encoder(lengths)
	for _, s := range runs {
		encode(s)
	}
}

// runsOf spells code lengths with the symbols for runs of zeros, and for repeats of the one before.
func runsOf(lengths []int) (runs []symbol) {
	for i := 0; i < len(lengths); {
		n := 1
		for n < 138 && i+n < len(lengths) && lengths[i+n] == lengths[i] {
			n++
		}
		switch {
		case lengths[i] == 0 && n >= 11:
			runs = append(runs, symbol{18, n - 11, 7})
		case lengths[i] == 0 && n >= 3:
			runs = append(runs, symbol{17, n - 3, 3})
		case i > 0 && lengths[i] == lengths[i-1] && n >= 3:
			n = min(n, 6)
			runs = append(runs, symbol{16, n - 3, 2})
		default:
			n = 1
			runs = append(runs, symbol{code: lengths[i]})
		}
		i += n
	}
	return runs
}

// trimmed drops the zeros at the end.
func trimmed(lengths []int) []int {
	for lengths[len(lengths)-1] == 0 {
		lengths = lengths[:len(lengths)-1]
	}
	return lengths
}
