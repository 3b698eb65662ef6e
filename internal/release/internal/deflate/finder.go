package deflate

const (
	minMatch, maxMatch = 3, 258
	window             = 1 << 15 // a match lies less than this far back
	hashBits           = 16
	none               = -window // a position that is always too far back
)

// finder finds matches. The positions whose first three bytes have the same hash
// form a binary tree, sorted by the bytes that follow them, with the newest at the root.
type finder struct {
	data     []byte
	roots    [1 << hashBits]int
	children [window][2]int // the lesser and the greater, by position in the window
}

func newFinder(data []byte) *finder {
	f := &finder{data: data}
	for i := range f.roots {
		f.roots[i] = none
	}
	return f
}

// scan returns the next part of the data, with its matches.
func (f *finder) scan(start, end int) span {
	s := span{f.data[start:end], make([][]token, end-start)}
	var found []token
	covered := 0 // a match of the greatest length reaches to here
	for at := start; at < min(end, len(f.data)-minMatch+1); at++ {
		from := len(found)
		if found = f.insert(at, found); len(found) == from {
			continue
		}
		if found[len(found)-1].length == maxMatch {
			if at < covered { // to weigh every length at every byte of a long repeat is slow, and gains little
				found = found[:from]
				continue
			}
			covered = at + maxMatch
		}
		s.matches[at-start] = found[from:]
	}
	return s
}

// insert makes a position the root of its tree. It appends to found each match on
// the way down that is longer than those before it.
func (f *finder) insert(at int, found []token) []token {
	const deepest = 256
	text := f.data[at:min(at+maxMatch, len(f.data))]
	hash := (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16) * 0x9e3779b1 >> (32 - hashBits)
	node := f.roots[hash]
	f.roots[hash] = at
	// For either side: where its next node hangs, and how many bytes its last shares with text.
	hooks, shared := [2]*int{&f.children[at%window][0], &f.children[at%window][1]}, [2]int{}
	longest := minMatch - 1
	for depth := 0; at-node < window && depth < deepest; depth++ {
		earlier, below := f.data[node:], &f.children[node%window]
		n := min(shared[0], shared[1])
		for n < len(text) && earlier[n] == text[n] {
			n++
		}
		if n > longest {
			longest, found = n, append(found, token{uint16(n), uint16(at - node)})
		}
		if n == len(text) { // the new position takes the place of its equal
			*hooks[0], *hooks[1] = below[0], below[1]
			return found
		}
		side := 0
		if earlier[n] > text[n] {
			side = 1
		}
		*hooks[side], shared[side] = node, n
		hooks[side], node = &below[1-side], below[1-side]
	}
	*hooks[0], *hooks[1] = none, none
	return found
}
