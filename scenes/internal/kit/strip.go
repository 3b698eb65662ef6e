package kit

import "github.com/arcade/arcade/internal/ui"

// Strip lays items out in one row, however long their labels are. Each has the same
// margins, so labels that are too long for the row all shrink together.
func Strip(row ui.Rect, items ...ui.Item) []ui.Item {
	need := func(item ui.Item) float64 { return max(ui.Width(item.Label, ui.Normal), row.H+Gap) }
	spare := row.W + Gap
	for _, item := range items {
		spare -= need(item)
	}
	for i := range items {
		width := need(items[i]) + spare/float64(len(items))
		items[i].Rect = ui.R(row.X, row.Y, width-Gap, row.H)
		row.X += width
	}
	return items
}
