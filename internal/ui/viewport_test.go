package ui

import (
	"image"
	"testing"

	"github.com/arcade/arcade/internal/geom"
)

func TestATurnedPictureIsDrawnWhereItsViewportSaysAndItsTextStaysLevel(t *testing.T) {
	screen, spot := NewScreen(Window{W: 512, H: 900, Density: 1}), geom.V(100, 40)
	view, c := Viewport{R(50, 20, 288, 512), geom.V(1024, 576)}, NewCanvas(NewAtlas(nil))
	var written image.Rectangle
	c.Written = func(_ string, box image.Rectangle, _ bool) { written = box }
	c.Begin(screen)
	c.Clip(view.Rect)
	view.Enter(c)
	c.Fill(Around(spot, 40, 8), Red)
	c.Text("LEVEL", geom.V(512, 288), Normal, Middle, White)
	picture := image.NewRGBA(image.Rectangle{Max: screen.Pixels})
	c.Paint(picture)

	if shown := view.Shown(spot); shown != geom.V(318, 70) || view.Point(shown) != spot {
		t.Errorf("%v is shown at %v, which shows %v", spot, shown, view.Point(shown))
	}
	if along, across := picture.RGBAAt(318, 78).R, picture.RGBAAt(326, 70).R; along == 0 || across > 0 {
		t.Errorf("a bar has red %d along the screen's height and %d across it", along, across)
	}
	if written.Dx() < 2*written.Dy() || !image.Pt(194, 276).In(written) {
		t.Errorf("text in the middle is written in %v", written)
	}
	if whole := R(0, 0, 1024, 576); c.Visible() != whole || view.Part(view.Rect) != whole {
		t.Errorf("%v is visible, and the whole lies over %v", c.Visible(), view.Part(view.Rect))
	}
}
