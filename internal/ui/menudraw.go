package ui

import "github.com/arcade/arcade/internal/geom"

// Draw draws the items that are not bare.
func (m *Menu) Draw(c *Canvas, accent Color) {
	m.DrawEach(c, func(item Item, i int, focused bool) {
		if !item.Bare {
			item.draw(c, accent, focused, m.rowSize(m.Items[i]))
		}
	})
	if overflow := m.overflow(); overflow > 0 {
		track := R(m.Window.Right()+4, m.Window.Y, 4, m.Window.H)
		c.Fill(track, Edge.Fade(0.5))
		shown := track.H / (track.H + overflow)
		c.Fill(R(track.X, track.Y+m.scroll*shown, track.W, track.H*shown), accent)
	}
}

// rowSize returns the size of text that an item shares with those beside it.
func (m *Menu) rowSize(item Item) float64 {
	size := Normal
	for i := range m.Items {
		if other := &m.Items[i]; other.Y == item.Y && other.Scrolls == item.Scrolls && !other.Bare {
			size = min(size, other.size())
		}
	}
	return size
}

// DrawEach calls draw for each item that can be seen, in its place and clipped.
func (m *Menu) DrawEach(c *Canvas, draw func(item Item, index int, focused bool)) {
	written := c.Written
	for i, item := range m.Items {
		item.Rect = m.Place(i)
		c.Push()
		if item.Scrolls {
			c.Clip(m.Window)
			if item.Y < m.Window.Y || item.Bottom() > m.Window.Bottom() {
				c.Written = nil // cut on purpose, to show that there is more
			}
		}
		if seen := c.Visible(); item.Y < seen.Bottom() && item.Bottom() > seen.Y {
			draw(item, i, i == m.Focus)
		}
		c.Pop()
		c.Written = written
	}
}

// Draw draws an item as a button, or as a row with a value.
func (item Item) Draw(c *Canvas, accent Color, focused bool) {
	item.draw(c, accent, focused, item.size())
}

// The room that an item keeps at each side of a label, and for both arrows beside a value.
const rowMargin, arrowsWidth = 12, 56

// size returns the largest at which its label fits, or its value if it has no label.
func (item Item) size() float64 {
	switch {
	case item.Value == "":
		return Fit(item.Label, Normal, item.W-8)
	case item.Label == "":
		return Fit(item.Value, Normal, item.W-arrowsWidth)
	case item.Step == nil:
		return Fit(item.Label+item.Value, Normal, item.W-3*rowMargin)
	}
	return Fit(item.Label, Normal, item.valueRect().X-item.X-rowMargin)
}

func (item Item) draw(c *Canvas, accent Color, focused bool, size float64) {
	fill, edge, ink := Slate, Edge, Muted
	if item.Lit {
		edge, ink = accent.Times(0.65), accent
	}
	if focused {
		fill, edge, ink = Slate.Mix(accent, 0.3), accent, White
		c.Border(item.Inset(-2), 2, accent.Fade(0.3))
	}
	c.Panel(item.Rect, fill, edge)
	y := item.Centre().Y
	if item.Value == "" {
		c.Text(item.Label, item.Centre(), size, Middle, ink)
		return
	}
	c.Text(item.Label, geom.V(item.X+rowMargin, y), size, Left, ink)
	if item.Label != "" && item.Step == nil {
		c.Text(item.Value, geom.V(item.Right()-rowMargin, y), size, Right, Ink)
		return
	}
	value := item.valueRect()
	c.Text(item.Value, value.Centre(), Fit(item.Value, size, value.W-arrowsWidth), Middle, Ink)
	if item.Step != nil {
		c.Text("<", geom.V(value.X+rowMargin, y), Normal, Left, edge.Mix(White, 0.3))
		c.Text(">", geom.V(value.Right()-rowMargin, y), Normal, Right, edge.Mix(White, 0.3))
	}
}

// valueRect is the right of a row, or all of one with no label.
func (item Item) valueRect() Rect {
	width := item.W
	if item.Label != "" {
		width = min(item.W*0.4, 240)
	}
	return R(item.Right()-width, item.Y, width, item.H)
}
