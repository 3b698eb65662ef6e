package ui

import (
	_ "embed"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed smooth.kage
var smoothSource []byte

var smoothShader = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(smoothSource)
	if err != nil {
		panic(err)
	}
	return shader
})

// Present draws the frame, on black. smooth filters the edges of sprites' pixels, which
// costs more and matters only at fractional scales.
func (c *Canvas) Present(to *ebiten.Image, smooth bool) {
	if c.atlas.texture == nil {
		c.atlas.texture = ebiten.NewImageFromImage(c.atlas.pixels)
	}
	if !to.Bounds().In(c.solid) {
		to.Fill(color.Black)
	}
	for i, b := range c.batches {
		if b.clip.Empty() {
			continue
		}
		part := to.SubImage(b.clip).(*ebiten.Image)
		if vertices, indices := c.trianglesOf(i); smooth {
			part.DrawTrianglesShader32(vertices, indices, smoothShader(), &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{c.atlas.texture}})
		} else {
			part.DrawTriangles32(vertices, indices, c.atlas.texture, &ebiten.DrawTrianglesOptions{
				ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true,
			})
		}
	}
}
