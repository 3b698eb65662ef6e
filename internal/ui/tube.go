package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Tube shows pictures through a shader that imitates a picture tube. The zero
// value is ready.
type Tube struct {
	shader  *ebiten.Shader
	tried   bool
	picture *ebiten.Image
}

// Show has draw make a picture, and puts it on the screen through a shader. Where
// the shader cannot be used, the plain picture serves.
func (t *Tube) Show(to *ebiten.Image, source []byte, screen Screen, draw func(*ebiten.Image)) {
	if !t.tried {
		t.tried = true
		t.shader, _ = ebiten.NewShader(source)
	}
	if t.shader == nil {
		draw(to)
		return
	}
	size := to.Bounds().Size()
	if t.picture == nil || t.picture.Bounds().Size() != size {
		t.picture = ebiten.NewImageWithOptions(to.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	draw(t.picture)
	// A line for each row of art, rounded to whole device pixels so that they do not shimmer.
	lines := float64(size.Y) / max(math.Round(ArtPixel*screen.Scale), 2)
	to.DrawRectShader(size.X, size.Y, t.shader, &ebiten.DrawRectShaderOptions{
		Images: [4]*ebiten.Image{t.picture}, Uniforms: map[string]any{"Lines": lines},
	})
}
