// Package ui draws, and knows no game.
//
// Everything goes onto a [Canvas], in logical pixels: shapes, glowing strokes,
// sprites and text. A canvas is only a list of triangles until [Canvas.Present]
// hands it to Ebitengine, so whole screens can be drawn in tests with no display.
// [Canvas.Paint] makes a picture of it on the processor instead.
// A [Screen] fits the logical pixels to a window, and a [Menu] is a set of buttons
// for keys, pads and pointers alike.
package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
)

// Canvas is one frame's triangles.
type Canvas struct {
	// Contrast asks for text and panels that stand further apart.
	Contrast bool
	// Written, if set, is told of each line of text: its box in device pixels,
	// and whether it is cut: by the clip, or by the edge of its panel or passage.
	// An empty text is a box that [Canvas.Cover] hid.
	Written func(text string, box image.Rectangle, cut bool)
	// Said, if set, is told of every line of text, even one that is meant to lie over others.
	Said func(text string)

	atlas    *Atlas
	vertices []ebiten.Vertex
	indices  []uint32
	batches  []batch
	solid    image.Rectangle
	legible  float64           // the least height of text, in device pixels
	panels   []image.Rectangle // only while Written is set
	view
	saved []view
}

// view is how logical pixels reach the device.
type view struct {
	scale     float64
	offset    geom.Vec
	clip      image.Rectangle
	tint      Color
	outlined  bool
	miniature bool
	turned    bool // a quarter clockwise; see [Viewport]
}

// batch is the triangles from one change of clip to the next.
type batch struct {
	clip          image.Rectangle
	vertex, index int // its first of each
}

// NewCanvas returns a canvas that draws from an atlas.
func NewCanvas(atlas *Atlas) *Canvas { return &Canvas{atlas: atlas} }

// Reserve makes room for so many triangles, so that no frame has to.
func (c *Canvas) Reserve(triangles int) {
	c.vertices, c.indices = make([]ebiten.Vertex, 0, triangles), make([]uint32, 0, 3*triangles)
}

// Begin starts a frame.
func (c *Canvas) Begin(s Screen) {
	c.vertices, c.indices, c.batches, c.saved = c.vertices[:0], c.indices[:0], c.batches[:0], c.saved[:0]
	c.view, c.solid = view{scale: s.Scale, offset: s.offset, clip: image.Rectangle{Max: s.Pixels}, tint: White}, image.Rectangle{}
	c.legible, c.panels = s.legible*s.Scale, c.panels[:0]
}

// Push saves the place, zoom, clip, tint and outline, for [Canvas.Pop].
func (c *Canvas) Push() { c.saved = append(c.saved, c.view) }

// Pop undoes the changes since the last [Canvas.Push].
func (c *Canvas) Pop() { c.view, c.saved = c.saved[len(c.saved)-1], c.saved[:len(c.saved)-1] }

// Place moves the origin to a point, and zooms about it.
func (c *Canvas) Place(origin geom.Vec, zoom float64) {
	c.offset, c.scale = snap(c.device(origin)), c.scale*zoom
}

// Clip keeps drawing inside a rectangle.
func (c *Canvas) Clip(r Rect) { c.clip = c.clip.Intersect(c.pixelsOf(r)) }

// Tint multiplies every colour by another.
func (c *Canvas) Tint(by Color) { c.tint = c.tint.tinted(by) }

// Outline gives text a dark edge all round, so that it reads on a bright ground.
func (c *Canvas) Outline() { c.outlined = true }

// Miniature leaves out all text until the next Pop, in a picture that is too small to be read.
func (c *Canvas) Miniature() { c.miniature = true }

// Solid promises that this frame paints over all of a rectangle. A frame that is
// solid throughout is not cleared first, which saves a tenth of a software renderer's time.
func (c *Canvas) Solid(r Rect) { c.solid = c.pixelsOf(r) }

// Visible returns the part of the logical plane that the clip lets through.
func (c *Canvas) Visible() Rect {
	r := R((float64(c.clip.Min.X)-c.offset.X)/c.scale, (float64(c.clip.Min.Y)-c.offset.Y)/c.scale,
		float64(c.clip.Dx())/c.scale, float64(c.clip.Dy())/c.scale)
	if c.turned {
		return R(r.Y, -r.Right(), r.H, r.W)
	}
	return r
}

// Triangles returns how many the frame has so far.
func (c *Canvas) Triangles() int { return len(c.indices) / 3 }

// trianglesOf returns those of a batch.
func (c *Canvas) trianglesOf(i int) ([]ebiten.Vertex, []uint32) {
	start, end := c.batches[i], batch{vertex: len(c.vertices), index: len(c.indices)}
	if i+1 < len(c.batches) {
		end = c.batches[i+1]
	}
	return c.vertices[start.vertex:end.vertex], c.indices[start.index:end.index]
}

func (c *Canvas) device(p geom.Vec) geom.Vec {
	p = c.along(p)
	return geom.V(p.X*c.scale+c.offset.X, p.Y*c.scale+c.offset.Y)
}

// along returns a logical direction as one on the device.
func (c *Canvas) along(way geom.Vec) geom.Vec {
	if c.turned {
		return way.Perp()
	}
	return way
}

// level undoes a turn about a point, which stays where it is.
func (c *Canvas) level(about geom.Vec) {
	c.offset, c.turned = c.device(about).Sub(about.Scale(c.scale)), false
}

func snap(p geom.Vec) geom.Vec { return geom.V(math.Floor(p.X+0.5), math.Floor(p.Y+0.5)) }

func (c *Canvas) pixelsOf(r Rect) image.Rectangle {
	a, b := snap(c.device(r.Min())), snap(c.device(geom.V(r.Right(), r.Bottom())))
	return image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y))
}

// shape starts a shape, and returns the index that its first vertex will have.
func (c *Canvas) shape() uint32 {
	if n := len(c.batches); n == 0 || c.batches[n-1].clip != c.clip {
		c.batches = append(c.batches, batch{c.clip, len(c.vertices), len(c.indices)})
	}
	return uint32(len(c.vertices) - c.batches[len(c.batches)-1].vertex)
}

// vertex adds a corner, in device pixels, that shows a point of the atlas.
func (c *Canvas) vertex(at geom.Vec, from image.Point, colour Color) {
	colour = colour.tinted(c.tint)
	c.vertices = append(c.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
		ColorR: colour.R, ColorG: colour.G, ColorB: colour.B, ColorA: colour.A,
	})
}

// plain adds a corner of flat colour, in device pixels.
func (c *Canvas) plain(at geom.Vec, colour Color) {
	c.vertex(at, c.atlas.white.Min.Add(image.Pt(1, 1)), colour)
}

// mesh joins the vertices from first on as a grid, row after row.
func (c *Canvas) mesh(first uint32, rows, columns int) {
	across := uint32(columns)
	for row := range uint32(rows - 1) {
		for column := range across - 1 {
			i := first + row*across + column
			c.indices = append(c.indices, i, i+1, i+across, i+1, i+across+1, i+across)
		}
	}
}

// stamp draws a part of the atlas from a corner along two sides, in device pixels.
func (c *Canvas) stamp(from image.Rectangle, corner, right, down geom.Vec, top, bottom Color) {
	first := c.shape()
	c.vertex(corner, from.Min, top)
	c.vertex(corner.Add(right), image.Pt(from.Max.X, from.Min.Y), top)
	c.vertex(corner.Add(down), image.Pt(from.Min.X, from.Max.Y), bottom)
	c.vertex(corner.Add(right).Add(down), from.Max, bottom)
	c.mesh(first, 2, 2)
}
