package systems

import (
	"image"
	"math/bits"
	"slices"
	"sync"

	"github.com/solarlune/resolv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

const (
	tileSize = 16  // px
	offField = 1e9 // further than any circle reaches
)

// grid is the broad phase of collision: a resolv Space that holds one side of a
// contact rule. Each collider is filed as a circle grown by the largest reach on
// the other side, so a lookup needs only the one cell under its own centre.
//
// It reads the Space's cells directly, since resolv's queries allocate and share
// global scratch. Moving a circle and reading a cell both chase many pointers, so
// a circle is moved only when its cells change, a cell is copied out flat when it
// is first read, and where lookups far outnumber circles, a bitmap of the covered
// tiles spares most of them the trip.
//
// What it keeps from the last tick saves work and cannot change an answer.
type grid struct {
	field geom.Field
	space *resolv.Space
	shift int // a cell is 1<<shift tiles across

	sieving bool     // covered is in use
	covered []uint64 // a bit for each tile, row by row: whether any circle's bounds reach it
	columns int      // of tiles

	filed     []proxy // in order of owner
	lastFiled []proxy
	unclaimed []proxy // the tail of lastFiled that filing has yet to reach
	spare     []proxy // kept for reuse, since Space.Remove takes linear time
	parked    int     // how many of those, from the first, are out of the Space

	filing int     // counts them
	bounds []bound // the cells that have been read since the filing, one after another
	spans  []span  // where each cell is among those
	sifted []member
	found  []int32
}

// proxy stands for a collider in the Space.
type proxy struct {
	circle *resolv.Circle
	bound  *bound   // the circle's data
	cells  [4]int16 // the first and the last that hold the circle
	owner  sim.ID
}

// bound is the circle within which a collider can be touched.
type bound struct {
	at     geom.Vec
	reach2 float64 // the square of its radius
	row    int32   // the collider's, in this tick's
}

// span is a stretch of a grid's bounds.
type span struct {
	from, to int32
	filing   int // the one since which it was read
}

var nowhere = [4]int16{-1, -1, -1, -1}

// begin starts a filing: a call of file for each collider in id order, then end.
func (g *grid) begin(field geom.Field, sieving bool) {
	if g.space == nil {
		g.build(field)
	}
	if g.sieving = sieving; sieving {
		clear(g.covered)
	}
	g.filing++
	g.bounds = g.bounds[:0]
	g.filed, g.lastFiled = g.lastFiled[:0], g.filed
	g.unclaimed = g.lastFiled
}

func (g *grid) build(field geom.Field) {
	g.field = field
	last := tileAt(geom.V(field.W, field.H))
	g.columns = last.X + 1
	g.covered = make([]uint64, g.columns*(last.Y+1)/64+1)
	// Cells are 64 px on a field that fits a screen. A vast one is sparse, and its circles move less in cells of 256.
	g.shift = min(max(bits.Len(uint(g.columns/32)), 2), 4)
	g.space = resolv.NewSpace(int(field.W)+1, int(field.H)+1, tileSize<<g.shift, tileSize<<g.shift)

	// resolv's cells start with no room, so each would allocate when first entered.
	across, down := g.space.WidthInCells(), g.space.HeightInCells()
	room := max(12, 2048/(across*down))
	g.spans = make([]span, across*down)
	slots := make([]resolv.IShape, across*down*room)
	for i := range across * down {
		g.space.Cell(i%across, i/across).Shapes = slots[i*room : i*room : (i+1)*room]
	}
}

// file lets lookups find a collider from up to reach away.
func (g *grid) file(owner sim.ID, m member, reach float64) {
	reach += 0.5 // absorbs float error
	var images [4]geom.Vec
	for _, at := range g.field.Images(images[:0], m.at, reach) {
		g.filed = append(g.filed, g.claim(owner))
		p := &g.filed[len(g.filed)-1]
		p.owner, *p.bound = owner, bound{at, reach * reach, m.row}
		g.place(p, at, reach)
	}
}

// end takes out of the Space whatever was not filed again.
func (g *grid) end() {
	g.spare = append(g.spare, g.unclaimed...)
	for ; g.parked < len(g.spare); g.parked++ {
		g.spare[g.parked].circle.SetPosition(-offField, 0)
		g.spare[g.parked].cells = nowhere
	}
}

// claim returns a proxy for owner: if it can, the one that it had last time.
func (g *grid) claim(owner sim.ID) proxy {
	for len(g.unclaimed) > 0 && g.unclaimed[0].owner <= owner {
		p := g.unclaimed[0]
		g.unclaimed = g.unclaimed[1:]
		if p.owner == owner {
			return p
		}
		g.spare = append(g.spare, p)
	}
	if len(g.spare) == 0 {
		g.stock()
	}
	last := len(g.spare) - 1
	p := g.spare[last]
	g.spare, g.parked = g.spare[:last], min(g.parked, last)
	return p
}

// newCircle is locked because resolv numbers its shapes with a bare counter.
var newCircle sync.Mutex

// stock makes a batch of spare proxies. Each circle is born as large as any
// will be, so that resolv's list of its cells need not grow later.
func (g *grid) stock() {
	const radius = 170
	bounds := make([]bound, 16)
	newCircle.Lock()
	defer newCircle.Unlock()
	for i := range bounds {
		circle := resolv.NewCircle(radius, radius, radius)
		circle.SetData(&bounds[i])
		g.space.Add(circle)
		g.spare = append(g.spare, proxy{circle: circle, bound: &bounds[i], cells: nowhere})
	}
}

func (g *grid) place(p *proxy, at geom.Vec, radius float64) {
	corner := geom.V(radius, radius)
	lo, hi := tileAt(g.field.Clamp(at.Sub(corner), 0)), tileAt(g.field.Clamp(at.Add(corner), 0))
	for y := lo.Y; g.sieving && y <= hi.Y; y++ {
		for tile, last := uint(y*g.columns+lo.X), uint(y*g.columns+hi.X); tile <= last; tile = tile | 63 + 1 {
			g.covered[tile/64] |= (2<<(last-tile) - 1) << (tile % 64)
		}
	}
	if cells := [4]int16{int16(lo.X >> g.shift), int16(lo.Y >> g.shift), int16(hi.X >> g.shift), int16(hi.Y >> g.shift)}; cells != p.cells {
		p.cells = cells
		if p.circle.Radius() != radius {
			p.circle.SetRadius(radius)
		}
		p.circle.SetPosition(at.X, at.Y)
	}
}

// sift returns those of some colliders that could touch anything filed. The result holds until the next call.
func (g *grid) sift(probes []member) []member {
	if !g.sieving {
		return probes
	}
	g.sifted = slices.Grow(g.sifted[:0], len(probes))
	kept, n, covered, columns := g.sifted[:len(probes)], 0, g.covered, uint(g.columns)
	for _, probe := range probes {
		tile := uint(int(probe.at.Y))/tileSize*columns + uint(int(probe.at.X))/tileSize
		kept[n] = probe
		n += int(covered[tile/64] >> (tile % 64) & 1)
	}
	return kept[:n]
}

// near returns, in order, the rows above after of the colliders that one at a probe's
// place might touch. The result holds until the next call.
func (g *grid) near(at geom.Vec, after int32) []int32 {
	cell := g.read(tileAt(at).X>>g.shift, tileAt(at).Y>>g.shift)
	g.found = slices.Grow(g.found[:0], len(cell))
	found, n := g.found[:len(cell)], 0
	for i := range cell {
		b := &cell[i]
		found[n] = b.row
		n += oneIf(b.at.Sub(at).Len2() <= b.reach2) & oneIf(b.row > after)
	}
	if found = found[:n]; n < 2 {
		return found
	}
	slices.Sort(found)
	return slices.Compact(found) // a collider can be there from both sides of the seam
}

// oneIf is for adding in place of branching, where no branch could be foreseen.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// read returns the bounds that are in a cell.
func (g *grid) read(x, y int) []bound {
	s := &g.spans[y*g.space.WidthInCells()+x]
	if s.filing != g.filing {
		s.from, s.filing = int32(len(g.bounds)), g.filing
		for _, circle := range g.space.Cell(x, y).Shapes {
			g.bounds = append(g.bounds, *circle.Data().(*bound))
		}
		s.to = int32(len(g.bounds))
	}
	return g.bounds[s.from:s.to]
}

func tileAt(p geom.Vec) image.Point { return image.Pt(int(p.X)/tileSize, int(p.Y)/tileSize) }

// onField brings a point into the Space, outside which resolv finds nothing.
// Neither way of doing so moves two points apart, so no contact is lost.
func onField(field geom.Field, p geom.Vec) geom.Vec {
	if field.Wraps {
		return field.Wrap(p)
	}
	return field.Clamp(p, 0)
}
