package ui

import (
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/art"
)

const (
	atlasSize = 1022 // with Ebitengine's own border, it fits a texture of 1024
	glyphSize = 8
	blobSize  = 48
)

// Atlas is every sprite and letter in one picture, so that a whole frame can be
// one draw call.
type Atlas struct {
	pixels  *image.RGBA
	texture *ebiten.Image // made when first shown
	next    image.Point   // where the next picture goes
	shelf   int           // the height of the row being filled

	sprites     map[spriteName]*packed
	glyphs      map[rune]image.Rectangle
	white, blob image.Rectangle
}

type spriteName struct {
	sheet Sheet
	name  string
}

type packed struct {
	*art.Sprite
	frames []image.Rectangle
}

// NewAtlas packs sheets of sprites and the typeface.
func NewAtlas(sheets map[string]art.Sheet) *Atlas {
	a := &Atlas{pixels: image.NewRGBA(image.Rect(0, 0, atlasSize, atlasSize)), sprites: map[spriteName]*packed{}}
	a.blob = a.add(blob())
	var all []*packed
	for _, sheet := range slices.Sorted(maps.Keys(sheets)) {
		for _, name := range slices.Sorted(maps.Keys(sheets[sheet])) {
			p := &packed{Sprite: sheets[sheet][name]}
			a.sprites[spriteName{Sheet(sheet), name}], all = p, append(all, p)
		}
	}
	slices.SortStableFunc(all, func(p, q *packed) int { return q.Frames[0].Rect.Dy() - p.Frames[0].Rect.Dy() })
	for _, p := range all {
		for _, frame := range p.Frames {
			p.frames = append(p.frames, a.add(frame))
		}
	}
	a.addGlyphs()
	white := image.NewRGBA(image.Rect(0, 0, 2, 2))
	draw.Draw(white, white.Rect, image.White, image.Point{}, draw.Src)
	a.white = a.add(white)
	return a
}

// add packs a picture inside a border that repeats its edge, so that filtering
// leaves no seam between tiles.
func (a *Atlas) add(picture *image.RGBA) image.Rectangle {
	size := picture.Rect.Size()
	if a.next.X+size.X+2 > atlasSize {
		a.next, a.shelf = image.Pt(0, a.next.Y+a.shelf), 0
	}
	place := picture.Rect.Add(a.next).Add(image.Pt(1, 1))
	if !place.Inset(-1).In(a.pixels.Rect) {
		panic("ui: the atlas is full; raise atlasSize")
	}
	for y := -1; y <= size.Y; y++ {
		row := picture.Pix[picture.PixOffset(0, min(max(y, 0), size.Y-1)):][:4*size.X]
		to := a.pixels.Pix[a.pixels.PixOffset(place.Min.X-1, place.Min.Y+y):]
		copy(to, row[:4])
		copy(to[4:], row)
		copy(to[4+len(row):], row[len(row)-4:])
	}
	a.next.X, a.shelf = a.next.X+size.X+2, max(a.shelf, size.Y+2)
	return place
}

// blob returns a spot of light that fades to nothing at its rim.
func blob() *image.RGBA {
	spot := image.NewRGBA(image.Rect(0, 0, blobSize, blobSize))
	for y := range blobSize {
		for x := range blobSize {
			out := math.Hypot(float64(2*x+1-blobSize), float64(2*y+1-blobSize)) / blobSize
			spot.Set(x, y, color.Alpha{uint8(255 * math.Pow(max(1-out, 0), 2))})
		}
	}
	return spot
}
