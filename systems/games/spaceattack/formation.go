package spaceattack

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// slot is a place in the formation: a row from the top, and a column from 0 to 9.
type slot struct{ row, column int }

// mostInFormation is room for any formation, so that a list of its members stays on the stack.
const mostInFormation = 64

// rowBreeds fill the rows.
var rowBreeds = [...]breedID{warden, guard, guard, drone, drone}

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
	place := geom.V((float64(s.column)-4.5)*columnGap, float64(s.row*rowGap))
	return place.Scale(1 + swell + geom.Mul(swell, geom.Sin(cycle(tick, breathTime)))).Add(geom.V(field.Centre().X+geom.Mul(sway, geom.Sin(cycle(tick, swayTime))), top))
}

// cycle returns the angle of a hand that goes round once in a period.
func cycle(tick, period int) float64 {
	return geom.Mul(geom.Turn, float64(tick%period)/float64(period))
}

// figure is the way in which a formation moves.
type figure uint8

const (
	block  figure = iota // as one
	ripple               // a swell runs along the rows
	shear                // each row slides against the next
	wheel                // the rows are rings, which turn against each other
	raid                 // the rows are flights of eight, which pass through and never settle
	picket               // one row along the top, for those whose formation has been replaced
)

// picketSlots is how many slots a picket has.
const picketSlots = 12

// ringSizes is how many slots each row of a wheel has, from the hub outwards.
var ringSizes = [...]int{1, 8, 14, 20}

// place returns where a slot is on a tick.
func (f figure) place(s slot, tick int) geom.Vec {
	way := float64(1 - s.row%2*2)
	switch f {
	case ripple:
		return s.at(tick).Add(geom.V(0, 14).Scale(geom.Sin(cycle(tick+s.column*20, 3*sim.Second))))
	case shear:
		return s.at(0).Add(geom.V(40, 0).Scale(way * geom.Sin(cycle(tick, 5*sim.Second))))
	case wheel:
		radii := [...]float64{0, 54, 92, 128}
		spoke := geom.Polar(cycle(s.column, ringSizes[s.row])+geom.Mul(way, cycle(tick, (8+4*s.row)*sim.Second)), radii[s.row])
		return geom.V(field.Centre().X+geom.Mul(spoke.X, 1.3), 168+geom.Mul(spoke.Y, 0.88))
	case picket:
		return geom.V(float64(48+32*s.column)+geom.Mul(16, geom.Sin(cycle(tick, 7*sim.Second))), 38)
	default:
		return s.at(tick)
	}
}
