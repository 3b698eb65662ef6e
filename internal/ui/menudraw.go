package ui

import "github.com/arcade/arcade/internal/geom"

// Draw draws the items that are not bare.
func (m *Menu) Draw(c *Canvas, accent Color) {
	m.DrawEach(c, func(item Item, _ int, focused bool) {
		if !item.Bare {
			item.Draw(c, accent, focused)
		}
	})
	if overflow := m.overflow(); overflow > 0 {
		track := R(m.Window.Right()+4, m.Window.Y, 4, m.Window.H)
		c.Fill(track, Edge.Fade(0.5))
		shown := track.H / (track.H + overflow)
		c.Fill(R(track.X, track.Y+m.scroll*shown, track.W, track.H*shown), accent)
	}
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
	const margin = 12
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
		c.Text(item.Label, item.Centre(), Fit(item.Label, Normal, item.W-8), Middle, ink)
		return
	}
	value := item.valueRect()
	c.Text(item.Label, geom.V(item.X+margin, y), Fit(item.Label, Normal, value.X-item.X-margin), Left, ink)
	c.Text(item.Value, value.Centre(), Fit(item.Value, Normal, value.W-56), Middle, Ink)
	if item.Step != nil {
		c.Text("<", geom.V(value.X+margin, y), Normal, Left, edge.Mix(White, 0.3))
		c.Text(">", geom.V(value.Right()-margin, y), Normal, Right, edge.Mix(White, 0.3))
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
