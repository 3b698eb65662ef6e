package looks

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// ground is a landscape of tiles. It is a function of the run's seed, and so
// needs no state.
type ground struct {
	base, patch, edge string // edge has a frame for each set of corners in a patch
	litter            []string
}

var meadowGround = ground{"grass", "earth", "earth-edge", []string{"flower", "tuft", "flower", "stone", "tuft", "mushroom"}}

const tile = 32

func (g ground) draw(s *Stage) {
	seed, seen := int(s.World.Options.Seed%100_003)*4096, s.Visible()
	first := func(edge float64) int { return int(math.Floor(edge / tile)) }
	for row := first(seen.Y); float64(row*tile) < seen.Bottom(); row++ {
		for column := first(seen.X); float64(column*tile) < seen.Right(); column++ {
			g.drawTile(s, seed, column, row)
		}
	}
	if s.Low {
		return
	}
	// The shadows of clouds.
	for i := range 3 {
		x := wrapped(render.Noise(i, seed)*1700+s.Time()*0.16, 1700) - 340
		s.Cloud(geom.V(x, 60+200*float64(i)), 330, 170, ui.RGB(0x102840).Fade(0.17))
	}
}

func (g ground) drawTile(s *Stage, seed, column, row int) {
	corners := 0
	for i := range 4 {
		if inPatch(seed, column+i%2, row+i/2) {
			corners |= 1 << i
		}
	}
	luck := int(render.Noise(seed+column, 1000+row) * (1 << 24))
	pose := ui.Pose{At: geom.V(float64(column)+0.5, float64(row)+0.5).Scale(tile), Frame: luck}
	if corners == 0b1111 {
		s.Sprite(meadow, g.patch, pose)
		return
	}
	s.Sprite(meadow, g.base, pose)
	if luck >>= 6; corners != 0 {
		pose.Frame = corners
		s.Sprite(meadow, g.edge, pose)
	} else if luck%6 == 0 {
		pose.At = pose.At.Add(geom.V(float64(luck>>4%7-3), float64(luck>>8%7-3)).Scale(ui.ArtPixel))
		s.Sprite(meadow, g.litter[luck>>12%len(g.litter)], pose)
	}
}

// inPatch reports whether a corner of the grid is bare, by noise that is smooth
// over a few tiles.
func inPatch(seed, column, row int) bool {
	const span = 4
	x, y := (column+span)/span, (row+span)/span
	across, down := float64((column+span)%span)/span, float64((row+span)%span)/span
	along := func(y int) float64 { return geom.Ramp(render.Noise(seed+x, y), render.Noise(seed+x+1, y), across) }
	return geom.Ramp(along(y), along(y+1), down) > 0.66
}
