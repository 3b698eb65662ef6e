package main

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"math"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/clip"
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
	screen, frame := ebiten.NewImage(size.X, size.Y), image.NewRGBA(image.Rectangle{Max: size})
	shoot := func() {
		cam.Present(screen)
		screen.ReadPixels(frame.Pix)
	}
	cam.pose()
	if cam.frames == 1 {
		var file bytes.Buffer
		shoot()
		err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, frame)
		return cmp.Or(err, os.WriteFile(cam.out, file.Bytes(), 0o644), ebiten.Termination)
	}
	gif := clip.New(size, cam.frames, 100*ticksPerFrame/sim.Second, math.MaxInt)
	for range cam.frames {
		shoot()
		for _, step := range gif.Add(frame) {
			step()
		}
		cam.play(ticksPerFrame)
	}
	return cmp.Or(os.WriteFile(cam.out, gif.File(), 0o644), ebiten.Termination)
}

func (cam *camera) Draw(*ebiten.Image) {}

func (cam *camera) Layout(int, int) (int, int) { return 1, 1 }
