package systems

import (
	"image"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

const (
	tileSize     = 16 // px
	tilesPerCell = 4  // along a side
	cellSize     = tileSize * tilesPerCell
	offField     = 1e9 // further than any circle reaches
)

// grid is the broad phase of collision: a resolv Space that holds one side of a
// contact rule. Each collider is filed as a circle grown by the largest reach on
// the other side, so a lookup needs only the one cell under its own centre.
//
// It reads the Space's cells directly, since resolv's queries allocate and share
// global scratch. Moving a circle and reading a cell both chase many pointers, so
// a circle is moved only when its cells change, and a flat map of the covered
// tiles spares most lookups the trip.
//
// What it keeps from the last tick saves work and cannot change an answer.
type grid struct {
	field   geom.Field
	space   *resolv.Space
	covered []uint8 // for each tile, row by row: 1 if any circle's bounds reach it, or else 0
	columns int
	sifted  []int32

	filed     []*proxy // in order of owner
	lastFiled []*proxy
	unclaimed []*proxy // the tail of lastFiled that filing has yet to reach
	parked    []*proxy // kept for reuse, since Space.Remove takes linear time
}

// proxy stands for a collider in the Space.
type proxy struct {
	circle *resolv.Circle
	cells  image.Rectangle // those that hold the circle, Max included
	owner  sim.ID
	row    int32 // the owner's, in this tick's colliders
}

var nowhere = image.Rect(-1, -1, -1, -1)

// begin starts a filing: a call of file for each collider in id order, then end.
func (g *grid) begin(field geom.Field) {
	if g.space == nil {
		g.build(field)
	}
	clear(g.covered)
	g.filed, g.lastFiled = g.lastFiled[:0], g.filed
	g.unclaimed = g.lastFiled
}

func (g *grid) build(field geom.Field) {
	g.field = field
	last := tileAt(geom.V(field.W, field.H))
	g.columns = last.X + 1
	g.covered = make([]uint8, g.columns*(last.Y+1))
	g.space = resolv.NewSpace(int(field.W)+1, int(field.H)+1, cellSize, cellSize)

	// resolv's cells start with no room, so each would allocate when first entered.
	// A small field has deeper crowds, and a large one needs its cells in the cache.
	across, down := g.space.WidthInCells(), g.space.HeightInCells()
	room := max(2, 2048/(across*down))
	slots := make([]resolv.IShape, across*down*room)
	for i := range across * down {
		g.space.Cell(i%across, i/across).Shapes = slots[i*room : i*room : (i+1)*room]
	}
}

// file lets lookups find a collider from up to reach away on either axis.
func (g *grid) file(owner sim.ID, row int32, at geom.Vec, reach float64) {
	reach += 0.5 // absorbs float error
	var images [4]geom.Vec
	for _, at := range g.field.Images(images[:0], g.onField(at), reach) {
		p := g.claim(owner)
		p.owner, p.row = owner, row
		g.filed = append(g.filed, p)
		g.place(p, at, reach)
	}
}

// end takes out of the Space whatever was not filed again.
func (g *grid) end() {
	for _, p := range g.unclaimed {
		g.park(p)
	}
}

// claim returns a proxy for owner: if it can, the one that it had last time.
func (g *grid) claim(owner sim.ID) *proxy {
	for len(g.unclaimed) > 0 && g.unclaimed[0].owner <= owner {
		p := g.unclaimed[0]
		g.unclaimed = g.unclaimed[1:]
		if p.owner == owner {
			return p
		}
		g.park(p)
	}
	if len(g.parked) == 0 {
		g.stock()
	}
	p := g.parked[len(g.parked)-1]
	g.parked = g.parked[:len(g.parked)-1]
	return p
}

// newCircle is locked because resolv numbers its shapes with a bare counter.
var newCircle sync.Mutex

// stock parks a batch of new proxies. Each circle is born covering four cells by
// four, so that resolv's list of them need not grow later.
func (g *grid) stock() {
	const batch, radius = 16, 1.5 * cellSize
	newCircle.Lock()
	defer newCircle.Unlock()
	for range batch {
		p := &proxy{circle: resolv.NewCircle(radius, radius, radius)}
		p.circle.SetData(p)
		g.space.Add(p.circle)
		g.park(p)
	}
}

func (g *grid) park(p *proxy) {
	p.circle.SetPosition(-offField, 0)
	p.cells = nowhere
	g.parked = append(g.parked, p)
}

func (g *grid) place(p *proxy, at geom.Vec, radius float64) {
	corner := geom.V(radius, radius)
	lo, hi := tileAt(g.field.Clamp(at.Sub(corner), 0)), tileAt(g.field.Clamp(at.Add(corner), 0))
	for y := lo.Y; y <= hi.Y; y++ {
		for x := lo.X; x <= hi.X; x++ {
			g.covered[y*g.columns+x] = 1
		}
	}
	if cells := (image.Rectangle{lo.Div(tilesPerCell), hi.Div(tilesPerCell)}); cells != p.cells {
		p.cells = cells
		if p.circle.Radius() != radius {
			p.circle.SetRadius(radius)
		}
		p.circle.SetPosition(at.X, at.Y)
	}
}

// sift returns those of rows that stand on a covered tile: no other can touch
// anything filed. The result holds until the next call.
func (g *grid) sift(all []collider, rows []int32) []int32 {
	g.sifted = slices.Grow(g.sifted[:0], len(rows))
	kept, n := g.sifted[:len(rows)], 0
	field, covered, columns := g.field, g.covered, g.columns
	for _, row := range rows {
		at := *all[row].pos
		if !field.Holds(at, 0) {
			at = g.onField(at)
		}
		// Adding in place of branching lets the processor fetch many tiles at once.
		tile := tileAt(at)
		kept[n] = row
		n += int(covered[tile.Y*columns+tile.X])
	}
	return kept[:n]
}

// near returns the circles of the colliders that one at p might touch.
func (g *grid) near(p geom.Vec) []resolv.IShape {
	cell := tileAt(g.onField(p)).Div(tilesPerCell)
	return g.space.Cell(cell.X, cell.Y).Shapes
}

// rowOf returns the row of the collider for which a circle stands.
func rowOf(circle resolv.IShape) int32 { return circle.Data().(*proxy).row }

func tileAt(p geom.Vec) image.Point { return image.Pt(int(p.X/tileSize), int(p.Y/tileSize)) }

// onField brings a point into the Space, outside which resolv finds nothing.
// Neither way of doing so moves two points apart, so no contact is lost.
func (g *grid) onField(p geom.Vec) geom.Vec {
	if g.field.Wraps {
		return g.field.Wrap(p)
	}
	return g.field.Clamp(p, 0)
}
