//go:build !js

package controls

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// pollPointers reads where the mouse and the fingers are, and the wheel.
func (d *Devices) pollPointers(screen ui.Screen) {
	d.Cursor = screen.Logical(geom.V(ebiten.CursorPositionF()))
	_, d.Wheel = ebiten.Wheel()
	for _, id := range ebiten.AppendTouchIDs(nil) {
		d.Touches = append(d.Touches, Touch{id, screen.Logical(geom.V(ebiten.TouchPositionF(id)))})
	}
}
