package ui

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
)

const easel = 64

var red, green, blue = color.RGBA{200, 0, 0, 255}, color.RGBA{0, 200, 0, 255}, color.RGBA{0, 0, 200, 255}

// flagCanvas has one sprite: red and green, over blue and nothing.
func flagCanvas() *Canvas {
	flag := image.NewRGBA(image.Rect(0, 0, 2, 2))
	flag.SetRGBA(0, 0, red)
	flag.SetRGBA(1, 0, green)
	flag.SetRGBA(0, 1, blue)
	return NewCanvas(NewAtlas(map[string]art.Sheet{"test": {"flag": {Frames: []*image.RGBA{flag}}}}))
}

func painted(c *Canvas, draw func()) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, easel, easel))
	c.Begin(Screen{Pixels: picture.Rect.Max, Scale: 1})
	draw()
	c.Paint(picture)
	return picture
}

func TestPaintingCoversAddsLightAndClips(t *testing.T) {
	c := flagCanvas()
	picture := painted(c, func() {
		c.Fill(R(0, 0, 30, 10), RGB(0xc86400))
		c.Fill(R(10, 0, 10, 10), RGB(0x0000c8).Fade(0.25))
		c.Fill(R(20, 0, 10, 10), RGB(0x646464).Light())
		c.Gradient(R(40, 0, 10, 10), Black, RGB(0xc8c8c8))
		c.Clip(R(0, 20, 5, 5))
		c.Disc(geom.V(0, 20), 30, White)
	})
	for at, want := range map[image.Point]color.RGBA{
		{9, 9}: {200, 100, 0, 255}, {10, 0}: {150, 75, 50, 255}, {29, 9}: {255, 200, 100, 255}, {30, 9}: {0, 0, 0, 255},
		{40, 0}: {10, 10, 10, 255}, {49, 9}: {190, 190, 190, 255}, {4, 24}: {255, 255, 255, 255}, {5, 24}: {0, 0, 0, 255}, {4, 19}: {0, 0, 0, 255},
	} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestASpriteIsPaintedTurnedMirroredAndTinted(t *testing.T) {
	c, black := flagCanvas(), color.RGBA{A: 255}
	for _, test := range []struct {
		pose Pose
		want [4]color.RGBA
	}{
		{Pose{Scale: geom.V(8, 8)}, [...]color.RGBA{red, green, blue, black}},
		{Pose{Scale: geom.V(-8, 8)}, [...]color.RGBA{green, red, black, blue}},
		{Pose{Scale: geom.V(8, 8), Angle: math.Pi/2 + 0.1}, [...]color.RGBA{blue, red, black, green}},
		{Pose{Scale: geom.V(8, 8), Color: Color{6, 0.5, 0, 1}}, [...]color.RGBA{{255, 0, 0, 255}, {0, 100, 0, 255}, black, black}},
	} {
		test.pose.At = geom.V(32, 32)
		p := painted(c, func() { c.Sprite("test", "flag", test.pose) })
		if got := [...]color.RGBA{p.RGBAAt(24, 24), p.RGBAAt(40, 24), p.RGBAAt(24, 40), p.RGBAAt(40, 40)}; got != test.want {
			t.Errorf("%+v: got %v, want %v", test.pose, got, test.want)
		}
	}
}

// anywhere is often on a pixel's centre, where the rule for edges decides.
func anywhere(t *rapid.T, least, most int) geom.Vec {
	part := rapid.SampledFrom([]float64{0, 0.5, 0.5, 0.3, 0.77})
	return geom.V(float64(rapid.IntRange(least, most).Draw(t, "x"))+part.Draw(t, "dx"), float64(rapid.IntRange(least, most).Draw(t, "y"))+part.Draw(t, "dy"))
}

func TestShapesThatMeetPaintEachPixelOnce(t *testing.T) {
	c := flagCanvas()
	rapid.Check(t, func(t *rapid.T) {
		hub, corners := anywhere(t, 1, easel-2), [...]geom.Vec{{}, {X: easel}, {X: easel, Y: easel}, {Y: easel}, {}}
		picture := painted(c, func() {
			for i := range 4 {
				c.Quad(corners[i], corners[i+1], hub, hub, RGB(0x404040).Light(), RGB(0x404040).Light())
			}
		})
		if !bytes.Equal(picture.Pix, bytes.Repeat([]byte{0x40, 0x40, 0x40, 0xff}, easel*easel)) {
			t.Fatal("a pixel was missed, or painted twice")
		}
	})
}

func TestAnyFrameIsTheSameWholeOrInBands(t *testing.T) {
	c := flagCanvas()
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]float64{0, 1e-5, 0.4, 3, 11.3, 1e6})
		whole := painted(c, func() {
			at := func() geom.Vec { return anywhere(t, -20, easel+20) }
			c.Sprite("test", "flag", Pose{At: at(), Scale: geom.V(size.Draw(t, "w"), -size.Draw(t, "h")), Angle: size.Draw(t, "angle")})
			c.Halo([]geom.Vec{at(), at(), at()}, true, size.Draw(t, "reach"), Gold)
			c.Glow(at(), size.Draw(t, "radius"), Red)
			c.Text("Ж8", at(), Normal, Middle, Ink)
		})
		banded, cut := image.NewRGBA(whole.Rect), rapid.IntRange(0, easel).Draw(t, "cut")
		c.Paint(banded.SubImage(image.Rect(0, cut, easel, easel)).(*image.RGBA))
		c.Paint(banded.SubImage(image.Rect(0, 0, easel, cut)).(*image.RGBA))
		if !bytes.Equal(whole.Pix, banded.Pix) {
			t.Fatal("the bands differ from the whole")
		}
	})
}
