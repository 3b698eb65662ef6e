package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// CRT shows pictures through a shader that imitates a picture tube. The zero
// value is ready.
type CRT struct {
	shader  *ebiten.Shader
	tried   bool
	picture *ebiten.Image
}

// Show has draw make a picture, and puts it on the screen through a shader. Where
// the shader cannot be used, the plain picture serves.
func (crt *CRT) Show(to *ebiten.Image, source []byte, screen Screen, draw func(*ebiten.Image)) {
	if !crt.tried {
		crt.tried = true
		crt.shader, _ = ebiten.NewShader(source)
	}
	if crt.shader == nil {
		draw(to)
		return
	}
	size := to.Bounds().Size()
	if crt.picture == nil || crt.picture.Bounds().Size() != size {
		crt.Free()
		crt.picture = ebiten.NewImageWithOptions(to.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	draw(crt.picture)
	// A line for each row of art, rounded to whole device pixels so that they do not shimmer.
	lines := float64(size.Y) / max(math.Round(ArtPixel*screen.Scale), 2)
	to.DrawRectShader(size.X, size.Y, crt.shader, &ebiten.DrawRectShaderOptions{
		Images: [4]*ebiten.Image{crt.picture}, Uniforms: map[string]any{"Lines": lines},
	})
}

// Free gives back the picture, which is as large as the window, until the next [CRT.Show].
func (crt *CRT) Free() {
	if crt.picture != nil {
		crt.picture.Deallocate()
		crt.picture = nil
	}
}
