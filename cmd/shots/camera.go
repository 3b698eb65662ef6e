package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// camera is a program whose first tick takes the pictures, since pixels can be
// read only while Ebitengine runs.
type camera struct {
	request
	player
}

const ticksPerFrame = 3

func (cam *camera) Update() error {
	size := ui.NewScreen(cam.window).Pixels
	screen := ebiten.NewImage(size.X, size.Y)
	var frames []*image.RGBA
	cam.pose()
	for range cam.frames {
		cam.Present(screen)
		frame := image.NewRGBA(screen.Bounds())
		screen.ReadPixels(frame.Pix)
		frames = append(frames, frame)
		cam.play(ticksPerFrame)
	}
	var file bytes.Buffer
	var err error
	if len(frames) == 1 {
		err = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, frames[0])
	} else {
		err = gif.EncodeAll(&file, animate(frames))
	}
	return cmp.Or(err, os.WriteFile(cam.out, file.Bytes(), 0o644), ebiten.Termination)
}

func (cam *camera) Draw(*ebiten.Image) {}

func (cam *camera) Layout(int, int) (int, int) { return 1, 1 }

// animate makes a GIF in the frames' commonest colours. Pixels that have hardly
// changed are left clear, which packs well.
func animate(frames []*image.RGBA) *gif.GIF {
	coarse := func(c color.RGBA) color.RGBA { return color.RGBA{c.R&^7 | 4, c.G&^7 | 4, c.B&^7 | 4, 0xff} }
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 {
			counts[coarse(color.RGBA{R: frame.Pix[i], G: frame.Pix[i+1], B: frame.Pix[i+2]})]++
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	var colours color.Palette
	for _, c := range common[:min(len(common), 255)] {
		colours = append(colours, c)
	}
	nearest := map[color.RGBA]uint8{}
	for _, c := range common {
		nearest[c] = uint8(colours.Index(c))
	}
	unchanged := uint8(len(colours))
	colours = append(colours, color.Transparent)

	animation, shown := new(gif.GIF), bytes.Repeat([]byte{unchanged}, len(frames[0].Pix)/4)
	for _, frame := range frames {
		picture := image.NewPaletted(frame.Rect, colours)
		for i := range picture.Pix {
			index := nearest[coarse(frame.RGBAAt(i%frame.Rect.Dx(), i/frame.Rect.Dx()))]
			if picture.Pix[i] = unchanged; !alike(colours[index], colours[shown[i]]) {
				picture.Pix[i], shown[i] = index, index
			}
		}
		animation.Image = append(animation.Image, picture)
		animation.Delay = append(animation.Delay, 100*ticksPerFrame/sim.Second)
	}
	return animation
}

func alike(x, y color.Color) bool {
	r, g, b, a := x.RGBA()
	r2, g2, b2, a2 := y.RGBA()
	near := func(m, n uint32) bool { return max(m, n)-min(m, n) <= 0x0900 }
	return near(r, r2) && near(g, g2) && near(b, b2) && a == a2
}
