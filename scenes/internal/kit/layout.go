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
	// HalfLine is how far each of two stacked lines is from their middle.
	HalfLine = 9.5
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

// Low reports whether the screen is a phone's on its side, which has room for only a few rows of buttons.
func (k *Kit) Low() bool { return !k.Screen.Upright && k.RowHeight() > 56 }

// TopRow cuts a page's heading and a row of buttons from the top of a room. On a low screen they stand side by side.
func (k *Kit) TopRow(room *ui.Rect) (heading, row ui.Rect) {
	const headingWidth = 300
	if !k.Low() {
		return room.CutTop(HeadingHeight, 0), room.CutTop(k.RowHeight(), Gap)
	}
	row = room.CutTop(k.RowHeight(), Gap)
	heading = ui.R(row.X, row.Centre().Y-HeadingHeight/2+2, headingWidth, HeadingHeight)
	row.X, row.W = heading.Right()+2*Gap, row.W-headingWidth-2*Gap
	return heading, row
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

// Cell returns the i-th of n equal places that fill an area, in rows of so many.
func Cell(area ui.Rect, i, n, columns int) ui.Rect {
	pitch := (area.H + Gap) / float64((n+columns-1)/columns)
	return ui.R(area.X, area.Y+pitch*float64(i/columns), area.W, pitch-Gap).Column(i%columns, columns, Gap)
}

// Footer lays items out as a grid that it cuts from the bottom of a room.
func (k *Kit) Footer(room *ui.Rect, columns int, items ...ui.Item) []ui.Item {
	return k.Grid(room.CutBottom(k.GridHeight(len(items), columns), Gap+4), columns, items...)
}

// Flow is [Kit.Footer] in as few rows as hold the labels, which are narrow if that spares the screen a row.
// Each button is as wide as its label, and has the same margins as the rest of its row.
func (k *Kit) Flow(room *ui.Rect, items ...ui.Item) []ui.Item {
	size, rows := ui.Normal, k.flowRows(items, ui.Normal, room.W)
	if len(rows) > ByShape(k, 1, 3) {
		if fewer := k.flowRows(items, ui.Narrow, room.W); len(fewer) < len(rows) {
			size, rows = ui.Narrow, fewer
		}
	}
	area := room.CutBottom(k.GridHeight(len(rows), 1), Gap+4)
	for _, row := range rows {
		strip, spare := area.CutTop(k.RowHeight(), Gap), area.W-k.flowWidth(row, size)
		for i := range row {
			strip.W = k.flowWidth(row[i:i+1], size) + spare/float64(len(row))
			row[i].Rect, strip.X = strip, strip.Right()+Gap
		}
	}
	return items
}

// flowWidth returns the least width of a row of buttons.
func (k *Kit) flowWidth(row []ui.Item, size float64) (width float64) {
	for _, item := range row {
		width += max(ui.Width(item.Label, size)+2*Gap, k.RowHeight()) + Gap
	}
	return width - Gap
}

// flowRows breaks buttons into rows of about one width.
func (k *Kit) flowRows(items []ui.Item, size, width float64) (rows [][]ui.Item) {
	all := k.flowWidth(items, size)
	fair := all / math.Ceil(all/width)
	for len(items) > 0 {
		n := 1
		for n < len(items) && k.flowWidth(items[:n+1], size) <= width && k.flowWidth(items[:n], size) < fair {
			n++
		}
		rows, items = append(rows, items[:n]), items[n:]
	}
	return rows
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
