package towers

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// freeRow returns as much of the field's width, level with a box, as no touch control covers.
func freeRow(s *stage.Stage, box ui.Rect) ui.Rect {
	const margin = 4
	left, right, top := 0.0, s.World.Field.W, box.Y+s.Look.Origin.Y
	for _, zone := range s.Hints.Thumbs {
		switch {
		case zone.Bottom() <= top || zone.Y >= top+box.H:
		case zone.Centre().X < ui.WideW/2:
			left = max(left, zone.Right())
		default:
			right = min(right, zone.X)
		}
	}
	return ui.R(left+margin, box.Y, right-left-2*margin, box.H)
}

// inTheClear moves a box sideways, onto the field and out from under the touch controls.
func inTheClear(s *stage.Stage, box ui.Rect) ui.Rect {
	row := freeRow(s, box)
	box.X = geom.Clamp(box.X, row.X, max(row.Right()-box.W, row.X))
	return box
}
