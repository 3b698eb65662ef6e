package systems

import (
	"sync"

	"github.com/solarlune/resolv"

	"github.com/arcade/arcade/internal/geom"
)

const cellSize = 32

// grid is the broad phase of collision: a resolv Space that holds one side of a
// contact rule. Each shape is filed as a circle grown by the largest reach on
// the other side, so a lookup needs only the one cell under its own centre.
//
// It reads the Space's cells directly, since resolv's queries allocate and share
// global scratch, and it reuses its circles, since Space.Remove takes linear time.
type grid struct {
	field   geom.Field
	space   *resolv.Space
	circles []*resolv.Circle // the first len(owners) are in use; the rest are parked
	owners  []int            // for each circle in use, the index of its shape
}

// newCircle is locked because resolv numbers its shapes with a bare counter.
var newCircle sync.Mutex

// file fills the grid with shapes, ready for lookups from probes.
func (g *grid) file(field geom.Field, shapes, probes []shape) {
	if g.space == nil {
		g.field = field
		g.space = resolv.NewSpace(int(field.W)+1, int(field.H)+1, cellSize, cellSize)
	}
	var grow float64
	for i := range probes {
		if reach := probes[i].reach(); reach > grow {
			grow = reach
		}
	}
	wasUsed := len(g.owners)
	g.owners = g.owners[:0]
	for i := range shapes {
		// Rounding up absorbs float error, and keeps the radius from changing each tick.
		radius := float64(int(shapes[i].reach()+grow) + 1)
		var images [4]geom.Vec
		for _, at := range field.Images(images[:0], g.onField(shapes[i].pos), radius) {
			g.place(i, at, radius)
		}
	}
	for i := len(g.owners); i < wasUsed; i++ {
		g.circles[i].SetPosition(-field.W-g.circles[i].Radius(), 0)
	}
}

func (g *grid) place(owner int, at geom.Vec, radius float64) {
	n := len(g.owners)
	if n == len(g.circles) {
		newCircle.Lock()
		circle := resolv.NewCircle(at.X, at.Y, radius)
		newCircle.Unlock()
		circle.SetData(n)
		g.space.Add(circle)
		g.circles = append(g.circles, circle)
	}
	if g.circles[n].Radius() != radius {
		g.circles[n].SetRadius(radius)
	}
	g.circles[n].SetPosition(at.X, at.Y)
	g.owners = append(g.owners, owner)
}

// near returns the circles of the shapes that a probe at p might touch.
func (g *grid) near(p geom.Vec) []resolv.IShape {
	p = g.onField(p)
	return g.space.Cell(int(p.X)/cellSize, int(p.Y)/cellSize).Shapes
}

// indexOf returns the index of the shape for which a circle stands.
func (g *grid) indexOf(circle resolv.IShape) int { return g.owners[circle.Data().(int)] }

// onField brings a point into the Space, outside which resolv finds nothing.
// Neither way of doing so moves two points apart, so no contact is lost.
func (g *grid) onField(p geom.Vec) geom.Vec {
	if g.field.Wraps {
		return g.field.Wrap(p)
	}
	return g.field.Clamp(p, 0)
}
