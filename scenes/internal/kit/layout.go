package kit

import (
	"math"
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// The distances that every screen keeps to.
const (
	Gap           = 8
	HeadingHeight = 44
)

// ByShape returns one value for a wide screen and another for an upright one.
func ByShape[T int | float64](k *Kit, wide, upright T) T {
	if k.Screen.Upright {
		return upright
	}
	return wide
}

// RowHeight is the height of a button: enough for a finger, if one is in use.
func (k *Kit) RowHeight() float64 {
	const most = 84 // in a window so small that no more would fit
	if k.Touching() {
		return geom.Clamp(k.Screen.Finger, 44, most)
	}
	return 38
}

// Room returns the middle of the screen within its margins, no larger than a size.
func (k *Kit) Room(w, h float64) ui.Rect {
	return ui.Around(k.Screen.Centre(), min(w, k.Screen.W-24), min(h, k.Screen.H-24))
}

// GridHeight returns the height of n buttons in rows of so many.
func (k *Kit) GridHeight(n, columns int) float64 {
	return float64((n+columns-1)/columns)*(k.RowHeight()+Gap) - Gap
}

// Grid lays items out from the top of an area, in rows of up to so many.
func (k *Kit) Grid(area ui.Rect, columns int, items ...ui.Item) []ui.Item {
	for row := range slices.Chunk(items, columns) {
		strip := area.CutTop(k.RowHeight(), Gap)
		for i := range row {
			row[i].Rect = strip.Column(i, len(row), Gap)
		}
	}
	return items
}

// Footer lays items out as a grid that it cuts from the bottom of a room.
func (k *Kit) Footer(room *ui.Rect, columns int, items ...ui.Item) []ui.Item {
	return k.Grid(room.CutBottom(k.GridHeight(len(items), columns), Gap+4), columns, items...)
}

// Flow is [Kit.Footer] in as few rows as hold the labels. Each button is as wide as its
// label, and has the same margins as the rest of its row.
func (k *Kit) Flow(room *ui.Rect, items ...ui.Item) []ui.Item {
	need := func(row ...ui.Item) (width float64) {
		for _, item := range row {
			width += ui.Width(item.Label, ui.Normal) + 3*Gap
		}
		return width - Gap
	}
	fair := need(items...) / math.Ceil(need(items...)/room.W)
	var rows [][]ui.Item
	for rest := items; len(rest) > 0; {
		n := 1
		for n < len(rest) && need(rest[:n+1]...) <= room.W && need(rest[:n]...) < fair {
			n++
		}
		rows, rest = append(rows, rest[:n]), rest[n:]
	}
	area := room.CutBottom(k.GridHeight(len(rows), 1), Gap+4)
	for _, row := range rows {
		strip := area.CutTop(k.RowHeight(), Gap)
		for i := range row {
			strip.W = need(row[i]) + (area.W-need(row...))/float64(len(row))
			row[i].Rect, strip.X = strip, strip.Right()+Gap
		}
	}
	return items
}

// List lays items out as a grid that scrolls within a menu's window.
func (k *Kit) List(m *ui.Menu, window ui.Rect, columns int, items []ui.Item) []ui.Item {
	m.Window = window
	for i := range items {
		items[i].Scrolls = true
	}
	return k.Grid(window.Inset(2), columns, items...)
}

// Button returns one whose label is an entry of the catalogue.
func (k *Kit) Button(id string, do func()) ui.Item { return ui.Item{Label: k.Say(id), Do: do} }
