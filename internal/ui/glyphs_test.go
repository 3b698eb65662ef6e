package ui

import (
	"bytes"
	"encoding/binary"
	"flag"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/words"
)

var refresh = flag.Bool("refresh", false, "make glyphs.bin again")

// spans are the code points that are taken from the typeface, where it has them.
var spans = [][2]rune{{'!', 0x17f}, {0x386, 0x4ff}, {0x2013, 0x2026}, {0x2116, 0x2116}, {0x2190, 0x2193}, {0x25b2, 0x2606}}

// The typeface squeezes a capital to make room for its accent, and lifts a letter off the line to
// make room for its tail. So those letters are put together here, from the plain letter and a mark.
var (
	accents = map[rune][]string{
		'\u0300': {"..##", "...##"}, '\u0301': {"....##", "...##"}, '\u0302': {"..###", ".#...#"}, '\u0303': {"..##.#", ".#.##"},
		'\u0306': {".#...#", "..###"}, '\u0307': {"..###"}, '\u0308': {".##.##"}, '\u030a': {"..###", "..#.#"}, '\u030c': {"..#.#", "...#"},
	}
	tails = map[rune][]string{'\u0328': {"....##", ".....###"}}
	// These are drawn anew. The typeface's read as a Latin g, as Х and as ж.
	redrawn = map[rune][]string{
		'д': {"", "", "..####", ".##.##", ".##.##", ".##.##", "#######", "##...##"},
		'Ж': {"##.#.##", "##.#.##", "##.#.##", ".#####", "##.#.##", "##.#.##", "##.#.##"},
		'х': {"", "", "##...##", ".##.##", "..###", ".##.##", "##...##"},
	}
)

func rowsOf(face font.Face, r rune) (rows [glyphH]uint16) {
	parts := append([]rune(norm.NFD.String(string(r))), 0)
	mark, markRow := tails[parts[1]], glyphTop+glyphSize-1
	if unicode.IsUpper(r) && mark == nil {
		mark, markRow = accents[parts[1]], 1
	}
	if mark != nil {
		r = parts[0]
	} else if redrawn[r] != nil {
		r, mark, markRow = ' ', redrawn[r], glyphTop
	}
	cell := image.NewAlpha(image.Rect(0, 0, glyphW, glyphH))
	(&font.Drawer{Dst: cell, Src: image.Opaque, Face: face, Dot: fixed.P(1, glyphTop+glyphSize)}).DrawString(string(r))
	for y, dots := range mark {
		for x, dot := range dots {
			if dot == '#' {
				cell.SetAlpha(1+x, markRow+y, color.Alpha{A: 0xff})
			}
		}
	}
	for y := range rows {
		for x := range glyphW {
			rows[y] |= uint16(cell.AlphaAt(x, y).A>>7) << x
		}
	}
	return rows
}

func TestTheGlyphsAreTheTypefaces(t *testing.T) {
	outlines, err := opentype.Parse(fonts.PressStart2P_ttf)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(outlines, &opentype.FaceOptions{Size: glyphSize, DPI: 72}) // at which it is exact pixels
	if err != nil {
		t.Fatal(err)
	}
	var file []byte
	for _, span := range spans {
		for r := span[0]; r <= span[1]; r++ {
			if index, _ := outlines.GlyphIndex(nil, r); index == 0 {
				continue
			}
			file, _ = binary.Append(binary.LittleEndian.AppendUint16(file, uint16(r)), binary.LittleEndian, rowsOf(face, r))
		}
	}
	if *refresh {
		err = os.WriteFile("glyphs.bin", file, 0o644)
	} else if !bytes.Equal(file, glyphFile) {
		t.Error("glyphs.bin is out of date: go test ./internal/ui -run Glyphs -refresh")
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryWordOfEveryLanguageCanBeWritten(t *testing.T) {
	for _, language := range words.Languages() {
		catalogue := words.In(language)
		for _, id := range catalogue.IDs() {
			for _, n := range []int{0, 1, 2, 5} { // for each plural form
				if text := catalogue.Count(id, n); !CanWrite(text + strings.ToUpper(strings.ReplaceAll(text, "µ", ""))) {
					t.Errorf("%s: %q has a character with no glyph: %s", language, id, text)
					break
				}
			}
		}
	}
}

func TestNamesInOtherScriptsAreToldApart(t *testing.T) {
	if got := strings.Map(standIn, "דודسلمกรอệ"); got != "DVDSLMKROe" {
		t.Errorf("the stand-ins are %q", got)
	}
	seen, c := map[string]string{}, NewCanvas(NewAtlas(nil))
	for _, name := range []string{"???", "田中太", "山本花", "김민준", "이서연", "さくら", "राम"} {
		c.Begin(NewScreen(Window{W: WideW, H: WideH, Density: 1}))
		c.Text(name, geom.V(4, 12), Normal, Left, White)
		picture := image.NewRGBA(image.Rect(0, 0, 64, 24))
		if c.Paint(picture); seen[string(picture.Pix)] != "" {
			t.Errorf("%s looks like %s", name, seen[string(picture.Pix)])
		}
		seen[string(picture.Pix)] = name
	}
}
