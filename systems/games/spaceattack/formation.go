package spaceattack

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// slot is a place in the formation: a row from the top, and a column from 0 to 9.
type slot struct{ row, column int }

// rowBreeds fill the rows.
var rowBreeds = [...]int{warden, guard, guard, drone, drone}

// flightSlots deals the 40 places out to the flights, from the middle outwards.
var flightSlots = [flights][flightSize]slot{
	{{1, 4}, {3, 4}, {1, 5}, {3, 5}, {2, 4}, {4, 4}, {2, 5}, {4, 5}},
	{{0, 3}, {1, 3}, {0, 4}, {1, 6}, {0, 5}, {2, 3}, {0, 6}, {2, 6}},
	{{1, 7}, {1, 2}, {1, 8}, {1, 1}, {2, 7}, {2, 2}, {2, 8}, {2, 1}},
	{{3, 6}, {3, 3}, {3, 7}, {3, 2}, {4, 6}, {4, 3}, {4, 7}, {4, 2}},
	{{3, 1}, {3, 8}, {3, 0}, {3, 9}, {4, 1}, {4, 8}, {4, 0}, {4, 9}},
}

// at returns where a slot is on a tick. The block sways and breathes by the clock
// alone, so it needs no state.
func (s slot) at(tick int) geom.Vec {
	const (
		top, columnGap, rowGap = 72, 34, 31
		sway, swayTime         = 24, 9 * sim.Second
		swell, breathTime      = 0.07, 4 * sim.Second
	)
	cycle := func(period int) float64 { return geom.Sin(geom.Mul(geom.Turn, float64(tick%period)/float64(period))) }
	place := geom.V((float64(s.column)-4.5)*columnGap, float64(s.row*rowGap))
	return place.Scale(1 + swell + geom.Mul(swell, cycle(breathTime))).Add(geom.V(field.Centre().X+geom.Mul(sway, cycle(swayTime)), top))
}
