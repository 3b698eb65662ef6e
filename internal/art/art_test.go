package art

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/arcade/arcade/internal/geom"
)

const (
	paletteText = "w ffffff white\nk 00000080 a shadow\n"
	spriteText  = "# An eye.\nsprite blink fps 4 order 0 0 1\n.ww. ....\nwkkw wwww\n"
	outlineText = "outline dart\nloop 100,0 -80,60 -80,-60\nfaint 100,0 -80,0\n"
)

func load(palette, sprites string) (Sheet, error) {
	return LoadSprites(fstest.MapFS{"s/palette.txt": {Data: []byte(palette)}, "s/a.txt": {Data: []byte(sprites)}}, "s")
}

func TestPicturesReadTheSameHoweverTheyAreSaved(t *testing.T) {
	for _, save := range []func(string) string{
		strings.TrimSpace,
		func(text string) string {
			return "\ufeff" + strings.NewReplacer("\n", " \r\n", " ", "\t ").Replace(text)
		},
	} {
		sheet, err := load(save(paletteText), save(spriteText))
		if err != nil {
			t.Fatal(err)
		}
		s := sheet["blink"]
		if len(s.Frames) != 2 || s.FPS != 4 || !slices.Equal(s.Order, []int{0, 0, 1}) ||
			s.Frames[0].RGBAAt(1, 1) != (color.RGBA{A: 0x80}) || s.Frames[0].RGBAAt(0, 0).A != 0 {
			t.Errorf("read %+v", s)
		}
		outlines := Outlines{}
		if err := ParseOutlines(save(outlineText), outlines); err != nil {
			t.Fatal(err)
		}
		if dart := outlines["dart"][0]; !dart[0].Closed || !dart[1].Faint || dart[0].Points[1] != geom.V(-0.8, 0.6) {
			t.Errorf("read %+v", dart)
		}
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for sprites, want := range map[string]string{
		"sprite a\nww\nw":         "s/a.txt, line 3: the frames differ",
		"sprite a\nwx":            "s/a.txt, line 2: 'x' is not in the palette",
		"\nsprite a order 1\nw":   "s/a.txt, line 2: want",
		"sprite a\nw\n\nsprite a": "s/a.txt, line 4: want",
	} {
		if _, err := load(paletteText, sprites); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", sprites, err, want)
		}
	}
}

func FuzzSprites(f *testing.F) {
	f.Add(paletteText, spriteText)
	f.Fuzz(func(t *testing.T, palette, sprites string) {
		sheet, _ := load(palette, sprites)
		for name, s := range sheet {
			for _, i := range s.Order {
				if s.Frames[i].Rect != s.Frames[0].Rect || s.Frames[i].Rect.Empty() {
					t.Errorf("frame %d of %s is %v", i, name, s.Frames[i].Rect)
				}
			}
		}
	})
}

func FuzzOutlines(f *testing.F) {
	f.Add(outlineText)
	f.Fuzz(func(t *testing.T, text string) {
		outlines := Outlines{}
		_ = ParseOutlines(text, outlines)
		for name, variants := range outlines {
			if slices.ContainsFunc(slices.Concat(variants...), func(s Stroke) bool { return len(s.Points) < 2 }) {
				t.Errorf("%s has a stroke that cannot be drawn", name)
			}
		}
	})
}
