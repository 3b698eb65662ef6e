package stage

import (
	"slices"

	"github.com/arcade/arcade/internal/ui"
)

// Thumbs are the places that touch controls take on the 1024x576 screen, where no figure
// may go. There are none without a touch screen, nor upright, where they have a deck.
//
// The stick and the buttons each take a corner of the foot, either way round: at most 280
// wide and 240 high. Pause and rewind are a finger square each, at the sides from 168 down;
// or, if there is a panel left of the field, side by side in its top 72.
type Thumbs []ui.Rect

// Cover reports whether any is over a part of a box.
func (t Thumbs) Cover(box ui.Rect) bool {
	return slices.ContainsFunc(t, func(zone ui.Rect) bool { return overlap(zone, box) })
}

// Above returns what is left of a box over those at the foot.
func (t Thumbs) Above(box ui.Rect) ui.Rect {
	for _, zone := range t {
		if atFoot(zone) && overlap(zone, box) {
			box.H = max(zone.Y-box.Y, 0)
		}
	}
	return box
}

// Between returns what is left of a row between those at the foot.
func (t Thumbs) Between(row ui.Rect) ui.Rect {
	for _, zone := range t {
		switch {
		case !atFoot(zone) || !overlap(zone, row):
		case zone.Centre().X < ui.WideW/2:
			row.X, row.W = zone.Right(), row.Right()-zone.Right()
		default:
			row.W = zone.X - row.X
		}
	}
	return row
}

func atFoot(zone ui.Rect) bool { return zone.Y > ui.WideH/2 }

func overlap(a, b ui.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}
