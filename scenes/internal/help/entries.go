package help

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// The heights of an entry's first line, and of the space round its parts.
const nameHeight, padding = 22, 10

// grid returns how many entries a page has across and down.
func (s *Screen) grid() (columns, rows int) {
	const leastHeight = 100 // a name, two lines and a remark
	return kit.ByShape(s.k, 2, 1), max(int((s.body.H+kit.Gap)/(leastHeight+kit.Gap)), 1)
}

func (s *Screen) perPage() int {
	columns, rows := s.grid()
	return columns * rows
}

func (s *Screen) cell(i int) ui.Rect {
	columns, rows := s.grid()
	return kit.Cell(s.body, i, columns*rows, columns)
}

// split parts a cell into the socket of its icon, and the room for its words.
func split(cell ui.Rect) (socket, text ui.Rect) {
	const side = 80
	socket = ui.R(cell.X+padding+2, cell.Centre().Y-side/2, side, side)
	return socket, ui.R(socket.Right()+padding+2, cell.Y+4, cell.Right()-socket.Right()-2*padding-2, cell.H-8)
}

// drawEntries draws a page, with all of its notes in one size.
func (s *Screen) drawEntries(entries []entry, look *looks.Look) {
	size := ui.Normal
	for i, e := range entries {
		_, text := split(s.cell(i))
		text.H -= nameHeight + ui.Height(e.remark, ui.Small, text.W) + 4
		size = min(size, ui.FitPassage(e.Note, text))
	}
	for i, e := range entries {
		socket, text := split(s.cell(i))
		s.k.Canvas.Panel(s.cell(i), ui.Slate, ui.Edge)
		s.drawIcon(e, socket, look.Ground)
		drawWords(s.k.Canvas, e, text, size, look.Accent)
	}
}

func (s *Screen) drawIcon(e entry, socket ui.Rect, ground ui.Color) {
	const zoom = 1.5
	c := s.k.Canvas
	c.Fill(socket, ground)
	c.Push()
	c.Clip(socket)
	c.Place(socket.Centre(), zoom)
	e.Icon(&render.Frame{Canvas: c, World: &s.clock, Options: s.k.Graphics})
	c.Pop()
	c.Border(socket.Inset(-2), 2, ui.Edge)
}

// drawWords draws an entry's in the middle of a rectangle's height.
func drawWords(c *ui.Canvas, e entry, r ui.Rect, size float64, accent ui.Color) {
	r.Y += (r.H - nameHeight - ui.Height(e.Note, size, r.W) - ui.Height(e.remark, ui.Small, r.W)) / 2
	y := r.CutTop(nameHeight, 0).Centre().Y
	nameSize := ui.Fit(e.Name, ui.Normal, r.W-ui.Width(e.Points, ui.Small)-kit.Gap)
	c.Text(e.Name, geom.V(r.X, y), nameSize, ui.Left, accent)
	c.Text(e.Points, geom.V(r.Right(), y), ui.Fit(e.Points, ui.Normal, r.W-ui.Width(e.Name, nameSize)-kit.Gap), ui.Right, ui.Gold)
	r.CutTop(c.Paragraph(e.Note, r, size, ui.Left, ui.Ink), 0)
	c.Paragraph(e.remark, r, ui.Small, ui.Left, e.remarkColour)
}
