package deflate

import (
	"cmp"
	"math/bits"
	"slices"
)

// Literals, the end of a block and lengths share one alphabet; distances have another.
const (
	endOfBlock      = 256
	literalSymbols  = 286
	distanceSymbols = 30
	longestCode     = 15
)

// symbol is a letter of an alphabet, and the extra bits that follow its code.
type symbol struct{ code, extra, extraBits int }

// ranged returns the symbol for n, where each doubling of n has 1<<kept symbols.
func ranged(n, kept int) symbol {
	extraBits := max(bits.Len(uint(n))-1-kept, 0)
	return symbol{extraBits<<kept + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

func distanceSymbol(distance uint16) symbol { return ranged(int(distance)-1, 1) }

// symbol returns t's literal or length.
func (t token) symbol() symbol {
	switch t.length {
	case 1:
		return symbol{code: int(t.value)}
	case maxMatch:
		return symbol{code: literalSymbols - 1}
	}
	s := ranged(int(t.length)-minMatch, 2)
	s.code += endOfBlock + 1
	return s
}

// tally is how often a block uses each symbol.
type tally struct {
	literals  [literalSymbols]int
	distances [distanceSymbols]int
}

func count(tokens []token) *tally {
	c := new(tally)
	c.literals[endOfBlock] = 1
	c.add(tokens, 1)
	return c
}

func (c *tally) add(tokens []token, times int) {
	for _, t := range tokens {
		if c.literals[t.symbol().code] += times; t.length > 1 {
			c.distances[distanceSymbol(t.value).code] += times
		}
	}
}

func (c *tally) codeLengths() (literals, distances []int) {
	return codeLengths(c.literals[:], longestCode), codeLengths(c.distances[:], longestCode)
}

// size returns how many bits the block takes, less the extra bits, which no code changes.
func (c *tally) size() int {
	literals, distances := c.codeLengths()
	var w bitWriter
	w.header(literals, distances)
	size := 8*len(w.bytes) + w.pendingBits
	for code, length := range literals {
		size += length * c.literals[code]
	}
	for code, length := range distances {
		size += length * c.distances[code]
	}
	return size
}

// prices are what tokens cost in bits, extra bits included.
type prices struct {
	literal  [256]int32
	length   [maxMatch + 1]int32
	distance [distanceSymbols]int32 // by symbol
}

// guessedPrices are for data that has not been parsed yet.
func guessedPrices() *prices {
	return newPrices(slices.Repeat([]int{7}, literalSymbols), slices.Repeat([]int{5}, distanceSymbols))
}

func (c *tally) prices() *prices { return newPrices(c.codeLengths()) }

func newPrices(literals, distances []int) *prices {
	const unused = 12 // a guess at the code that a symbol would get
	p := new(prices)
	for b := range p.literal {
		p.literal[b] = int32(cmp.Or(literals[b], unused))
	}
	for length := minMatch; length <= maxMatch; length++ {
		s := token{length: uint16(length)}.symbol()
		p.length[length] = int32(cmp.Or(literals[s.code], unused) + s.extraBits)
	}
	for code := range p.distance {
		p.distance[code] = int32(cmp.Or(distances[code], unused) + max(code/2-1, 0))
	}
	return p
}

// codeLengths returns the lengths of a Huffman code for these counts, none over a limit.
func codeLengths(counts []int, limit int) []int {
	type node struct{ weight, parent, code int }
	var leaves []node
	for code, n := range counts {
		if n > 0 {
			leaves = append(leaves, node{weight: n, code: code})
		}
	}
	for code := 0; len(leaves) < 2; code++ { // some readers refuse a code with fewer
		if counts[code] == 0 {
			leaves = append(leaves, node{code: code})
		}
	}
	slices.SortStableFunc(leaves, func(a, b node) int { return a.weight - b.weight })
	// While the tree is too deep, the rarest symbols are taken for commoner than they are.
	for floor := 1; ; floor *= 2 {
		tree := slices.Clone(leaves)
		for i := range tree {
			tree[i].weight = max(tree[i].weight, floor)
		}
		for leaf, branch := 0, len(leaves); len(tree) < 2*len(leaves)-1; {
			var joined node
			for range 2 {
				next := &branch
				if leaf < len(leaves) && (branch == len(tree) || tree[leaf].weight <= tree[branch].weight) {
					next = &leaf
				}
				joined.weight += tree[*next].weight
				tree[*next].parent = len(tree)
				*next++
			}
			tree = append(tree, joined)
		}
		depths, lengths := make([]int, len(tree)), make([]int, len(counts))
		for i := len(tree) - 2; i >= 0; i-- {
			if depths[i] = depths[tree[i].parent] + 1; i < len(leaves) {
				lengths[tree[i].code] = depths[i]
			}
		}
		if slices.Max(lengths) <= limit {
			return lengths
		}
	}
}
