// Package deflate writes gzip files (RFC 1951 and 1952) that any reader unpacks,
// smaller than compress/gzip's and many times more slowly. Where that takes the
// longest match it sees, this finds the cheapest way through all of them, and
// starts a new block where the kind of data changes.
package deflate

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

const (
	chunkSize = 1 << 20 // how much is matched, parsed and split into blocks at once
	rounds    = 3       // of parsing a block, each at the prices that the last one led to
)

// Gzip returns data packed. The same data always gives the same file.
func Gzip(data []byte) []byte {
	// The header: deflate, with no name or date, at the best compression, from any system.
	w := bitWriter{bytes: []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 0xff}}
	finder := newFinder(data)
	for start := 0; start < len(data); start += chunkSize {
		rest := finder.scan(start, min(start+chunkSize, len(data)))
		for _, block := range split(rest.refine(rest.parse(guessedPrices()))) {
			size := 0
			for _, t := range block {
				size += int(t.length)
			}
			var part span
			part, rest = rest.cut(size)
			for range rounds {
				block = part.refine(block)
			}
			w.block(block)
		}
	}
	w.write(0b011, 10) // the last block: fixed codes, and nothing but its end
	w.write(0, 7)      // fills its last byte
	file := binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(file, uint32(len(data)))
}

// token is a copy of the bytes that lie a distance back or, with a length of 1,
// a literal byte.
type token struct {
	length uint16
	value  uint16 // the distance, or the byte
}

// span is a part of the data, with the matches that begin at each of its bytes.
type span struct {
	data    []byte
	matches [][]token // shortest and nearest first
}

func (s span) cut(n int) (before, after span) {
	return span{s.data[:n], s.matches[:n]}, span{s.data[n:], s.matches[n:]}
}

// refine parses s again, at the prices of an earlier parse.
func (s span) refine(tokens []token) []token { return s.parse(count(tokens).prices()) }

// parse returns the cheapest tokens that spell s.
func (s span) parse(p *prices) []token {
	n := len(s.data)
	toEnd, best := make([]int32, n+1), make([]token, n) // from each byte on
	for i, b := range slices.Backward(s.data) {
		cheapest, choice := p.literal[b]+toEnd[i+1], token{1, uint16(b)}
		length := minMatch
		for _, m := range s.matches[i] {
			far := p.distance[distanceSymbol(m.value).code]
			for ; length <= min(int(m.length), n-i); length++ {
				if price := far + p.length[length] + toEnd[i+length]; price < cheapest {
					cheapest, choice = price, token{uint16(length), m.value}
				}
			}
		}
		toEnd[i], best[i] = cheapest, choice
	}
	var tokens []token
	for i := 0; i < n; i += int(best[i].length) {
		tokens = append(tokens, best[i])
	}
	return tokens
}

// split divides tokens into blocks, wherever codes of their own save more than they take.
func split(tokens []token) [][]token {
	const places, least = 32, 256 // to try a cut at; tokens between two of them
	step := max(len(tokens)/places, least)
	before, after := count(nil), count(tokens)
	smallest, at := after.size(), 0
	for i := step; i < len(tokens); i += step {
		before.add(tokens[i-step:i], 1)
		after.add(tokens[i-step:i], -1)
		if size := before.size() + after.size(); size < smallest {
			smallest, at = size, i
		}
	}
	if at == 0 {
		return [][]token{tokens}
	}
	return append(split(tokens[:at]), split(tokens[at:])...)
}
