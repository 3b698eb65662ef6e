package ui

import (
	_ "embed" // for the typeface
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// glyphFile is the typeface as pixels, since reading its outlines would add a
// parser and a rasteriser to the download. Each letter is its code point and then its rows, in 16 bits
// each. TestTheGlyphsAreTheTypefaces makes it.
//
//go:embed glyphs.bin
var glyphFile []byte

const (
	// A letter's cell has two rows over it for accents and one more under it for tails, and
	// then a clear margin, so that its edges are filtered like its inside.
	glyphTop       = 3
	glyphW, glyphH = glyphSize + 2, glyphTop + glyphSize + 2
	glyphRecord    = 2 + 2*glyphH
)

func (a *Atlas) addGlyphs() {
	a.glyphs = map[rune]image.Rectangle{}
	for record := range slices.Chunk(glyphFile, glyphRecord) {
		cell := image.NewRGBA(image.Rect(0, 0, glyphW, glyphH))
		for y := range glyphH {
			for x, row := 0, binary.LittleEndian.Uint16(record[2+2*y:]); row != 0; x, row = x+1, row>>1 {
				if row&1 != 0 {
					cell.SetRGBA(x, y, color.RGBA{0xff, 0xff, 0xff, 0xff})
				}
			}
		}
		a.glyphs[rune(binary.LittleEndian.Uint16(record))] = a.add(cell)
	}
}

// CanWrite reports whether the typeface has every character of a text.
func CanWrite(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !typeface()[r] })
}

var typeface = sync.OnceValue(func() map[rune]bool {
	has := map[rune]bool{}
	for record := range slices.Chunk(glyphFile, glyphRecord) {
		has[rune(binary.LittleEndian.Uint16(record))] = true
	}
	return has
})

// standIns gives a Latin letter of about the same sound to each code point from the first of a
// script on, so that a name in it can be read out. A space has none.
var standIns = []struct {
	first   rune
	letters string
}{
	{0x01a0, "Oo"}, {0x01af, "Uu"}, {0x0218, "SsTt"},
	{0x05d0, "ABGDHVZHTYKKLMMNNSAPPCCQRST"},                               // Hebrew
	{0x0621, "'AAWIYABHTTJHKDDRZSSSDTZ'G      FQKLMNHWAY"},                // Arabic
	{0x0e01, "KKKKKKNCCCSCYDTTTTNDTTTTNBPPFPFPMYRRLLWSSSHLOH'aaaaiiuuuu"}, // Thai
	{0x0e40, "eeoii"},
	{0x1ea0, "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUuUuYyYyYyYy"}, // Vietnamese
}

// standIn returns a letter that the typeface has for one that it lacks, or 0.
func standIn(r rune) rune {
	for _, script := range standIns {
		if i := int(r - script.first); i >= 0 && i < len(script.letters) && script.letters[i] != ' ' {
			return rune(script.letters[i])
		}
	}
	return 0
}

// letter draws one from the corner of its square, in device pixels.
func (c *Canvas) letter(r rune, corner, dot geom.Vec, colour Color) {
	glyph, known := c.atlas.glyphs[r]
	if !known {
		glyph, known = c.atlas.glyphs[standIn(r)]
	}
	switch {
	case known:
		c.stamp(glyph, corner.Sub(geom.V(dot.X, glyphTop*dot.Y)), geom.V(glyphW*dot.X, 0), geom.V(0, glyphH*dot.Y), colour, colour)
	case !unicode.IsSpace(r) && !unicode.IsMark(r):
		c.emblem(r, corner, dot, colour)
	}
}

// emblem draws a character of any other script as a pattern of its own, by which names are told apart and known again.
func (c *Canvas) emblem(r rune, corner, dot geom.Vec, colour Color) {
	const side = glyphSize - 1
	var bits sim.Hash
	bits.Int(int(r))
	for y := range side {
		for x := range side {
			if folded := min(x, side-1-x); y == side-1 || bits>>(4*y+folded)&1 != 0 {
				c.stamp(c.atlas.white, corner.Add(geom.V(float64(x)*dot.X, float64(y)*dot.Y)), geom.V(dot.X, 0), geom.V(0, dot.Y), colour, colour)
			}
		}
	}
}
