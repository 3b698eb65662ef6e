// Package art reads pictures that are written as text: pixel [Sprite]s and vector
// [Outline]s. The formats are described at [LoadSprites] and [ParseOutlines].
package art

import (
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Sprite is a pixel picture with one or more frames, all of one size.
type Sprite struct {
	Frames []*image.RGBA
	FPS    int   // 0 if the frames are variants rather than an animation
	Order  []int // the frames of the animation, in turn
}

// Sheet is the sprites that share a palette, by name.
type Sheet map[string]*Sprite

// LoadSprites reads the .txt files in a folder. Each line of palette.txt is a
// character, its colour as RRGGBB or RRGGBBAA, and any words; "." is clear. The
// other files hold sprites: a heading, rows with the frames side by side, and a
// blank line. Between sprites, a line that starts with # is a comment.
//
//	sprite blink fps 4 order 0 0 1
//	.ww. ....
//	wkkw wwww
func LoadSprites(files fs.FS, folder string) (Sheet, error) {
	text, err := fs.ReadFile(files, folder+"/palette.txt")
	if err != nil {
		return nil, err
	}
	colours, err := parsePalette(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s/palette.txt, %w", folder, err)
	}
	names, err := fs.Glob(files, folder+"/*.txt")
	if err != nil {
		return nil, err
	}
	sheet := Sheet{}
	for _, name := range names {
		if path.Base(name) == "palette.txt" {
			continue
		}
		if text, err = fs.ReadFile(files, name); err == nil {
			err = sheet.parse(string(text), colours)
		}
		if err != nil {
			return nil, fmt.Errorf("%s, %w", name, err)
		}
	}
	return sheet, nil
}

// line is the words of a line of text, and its number.
type line struct {
	number int
	words  []string
}

func (l line) fault(what string) error { return fmt.Errorf("line %d: %s", l.number, what) }

// paragraphs splits text at blank lines, and drops comments.
func paragraphs(text string) (all [][]line) {
	var open []line
	for i, row := range strings.Split(strings.TrimPrefix(text, "\ufeff")+"\n", "\n") {
		switch words := strings.Fields(row); {
		case len(words) > 0 && words[0][0] != '#':
			open = append(open, line{i + 1, words})
		case len(words) == 0 && open != nil:
			all, open = append(all, open), nil
		}
	}
	return all
}

// palette has the colour of each character, premultiplied, or nil.
type palette [256]*color.RGBA

func parsePalette(text string) (*palette, error) {
	colours := &palette{'.': {}}
	for _, l := range slices.Concat(paragraphs(text)...) {
		if len(l.words) < 2 || len(l.words[0]) != 1 {
			return nil, l.fault("want a character and a colour")
		}
		b, err := hex.DecodeString(l.words[1])
		if err != nil || len(b) < 3 || len(b) > 4 || colours[l.words[0][0]] != nil {
			return nil, l.fault("want a new character, and RRGGBB or RRGGBBAA")
		}
		b = append(b, 0xff)
		colours[l.words[0][0]] = new(color.RGBAModel.Convert(color.NRGBA{b[0], b[1], b[2], b[3]}).(color.RGBA))
	}
	return colours, nil
}

func (sheet Sheet) parse(text string, colours *palette) error {
	for _, lines := range paragraphs(text) {
		heading, rows := lines[0], lines[1:]
		if len(heading.words) < 2 || heading.words[0] != "sprite" || len(rows) == 0 || sheet[heading.words[1]] != nil {
			return heading.fault(`want "sprite", a new name, and rows below it`)
		}
		s := new(Sprite)
		if err := s.paint(rows, colours); err != nil {
			return err
		}
		if !s.animate(heading.words[2:]) {
			return heading.fault(`want "fps N", then "order" and frame numbers`)
		}
		sheet[heading.words[1]] = s
	}
	return nil
}

func (s *Sprite) paint(rows []line, colours *palette) error {
	width := len(rows[0].words[0])
	for y, row := range rows {
		if len(row.words) != len(rows[0].words) || slices.ContainsFunc(row.words, func(w string) bool { return len(w) != width }) {
			return row.fault("the frames differ in number or width")
		}
		for i, pixels := range row.words {
			if y == 0 {
				s.Frames = append(s.Frames, image.NewRGBA(image.Rect(0, 0, width, len(rows))))
			}
			if x := colours.paint(s.Frames[i].Pix[4*width*y:], pixels); x < width {
				return row.fault(fmt.Sprintf("%q is not in the palette", pixels[x]))
			}
		}
	}
	return nil
}

// paint writes a row of pixels up to the first that it lacks, and returns how many that is.
func (colours *palette) paint(to []byte, pixels string) int {
	for x := range len(pixels) {
		c := colours[pixels[x]]
		if c == nil {
			return x
		}
		to[4*x], to[4*x+1], to[4*x+2], to[4*x+3] = c.R, c.G, c.B, c.A
	}
	return len(pixels)
}

func (s *Sprite) animate(words []string) (ok bool) {
	if len(words) >= 2 && words[0] == "fps" {
		if s.FPS, _ = strconv.Atoi(words[1]); s.FPS < 1 {
			return false
		}
		words = words[2:]
	}
	if len(words) == 0 {
		for i := range s.Frames {
			s.Order = append(s.Order, i)
		}
		return true
	}
	for _, word := range words[1:] {
		i, err := strconv.Atoi(word)
		if err != nil || i < 0 || i >= len(s.Frames) {
			return false
		}
		s.Order = append(s.Order, i)
	}
	return words[0] == "order" && s.Order != nil
}
