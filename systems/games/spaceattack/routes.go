package spaceattack

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// route is a flight path. Its x is measured from the line about which it can be
// mirrored, and its y from the top of the field.
type route struct {
	geom.Path
	aim  float64 // how far along it the point is that a dive steers onto its target
	then phase   // what a flier does at the end
}

// routeID is an index into routes. Replays depend on each route as it is: to
// change one, add another.
type routeID uint8

const (
	enterHook routeID = iota
	enterLoop
	enterSweep
	enterEight
	enterSlalom
	enterWheel
	enterPlunge

	diveSweep
	diveWeave
	diveLoop
	diveDart
	diveToBeam
	diveFromBeam

	paradeDrop
	paradeBow
	paradeCoil
	paradeSnake

	diveAcross
	diveToHighBeam
)

var routes = [...]route{
	enterHook:   newRoute(homing, 1, -35, -30, -15, 80, 60, 190, 145, 280, 148, 355, 85, 385, 36, 330, 30, 270),
	enterLoop:   newRoute(homing, 1, -255, 440, -140, 420, -50, 350, -30, 270, -80, 225, -135, 265, -115, 330, -50, 325, -20, 265),
	enterSweep:  newRoute(homing, 1, -255, 120, -120, 175, 10, 300, 115, 380, 175, 340, 150, 270),
	enterEight:  newRoute(homing, 1, 100, -30, 110, 120, 20, 260, -90, 345, -160, 305, -125, 240, -20, 280, 80, 365, 150, 335, 125, 265),
	enterSlalom: newRoute(homing, 1, -160, -30, -160, 60, -100, 165, -140, 280, -80, 380, 15, 400, 60, 335, 40, 265),
	enterWheel:  newRoute(homing, 1, -255, 300, -130, 390, 0, 420, 120, 370, 150, 280, 70, 215, -35, 235, -65, 310, 0, 345, 50, 285),
	enterPlunge: newRoute(homing, 1, 190, -30, 180, 150, 145, 330, 70, 430, -20, 420, -48, 345, -20, 270),

	// A dive begins by peeling up and outwards.
	diveSweep:    newRoute(homing, 6, 0, 190, 12, 168, 38, 166, 52, 198, 15, 280, -70, 390, -95, 500, -55, 546, -8, 515, -5, 430),
	diveWeave:    newRoute(reentering, 7, 0, 130, 12, 108, 38, 106, 52, 140, 12, 225, 52, 325, -2, 430, 25, 536, 55, 615),
	diveLoop:     newRoute(reentering, 10, 0, 72, 12, 50, 38, 48, 54, 85, 48, 175, 0, 226, -36, 190, 0, 156, 42, 225, 12, 370, -30, 536, -45, 645),
	diveDart:     newRoute(leaving, 3, 0, 290, 25, 350, 10, 440, -25, 536, -60, 615),
	diveToBeam:   newRoute(beaming, 6, 0, 72, 12, 50, 38, 48, 54, 85, 35, 190, 5, 300, 0, beamHeight),
	diveFromBeam: newRoute(reentering, 1, 0, beamHeight, 0, 615),

	// Each parade lingers over the middle, where one ship can reach it all.
	paradeDrop:  newRoute(leaving, 1, 40, -30, 35, 150, 20, 330, -30, 420, -90, 380, -70, 290, -10, 200, 0, 80, -20, -35),
	paradeBow:   newRoute(leaving, 1, -255, 400, -120, 410, -20, 360, 10, 250, 0, 130, -45, 85, -80, 135, -30, 230, 100, 290, 258, 300),
	paradeCoil:  newRoute(leaving, 1, -255, 130, -90, 150, 40, 220, 70, 330, 0, 395, -70, 330, -40, 220, 90, 150, 258, 130),
	paradeSnake: newRoute(leaving, 1, -140, -30, -100, 65, 25, 155, -30, 262, 32, 362, -15, 425, -75, 395, -150, 320, -258, 290),

	// A mine-layer crosses the whole field at half height.
	diveAcross: newRoute(homing, 5, 90, 130, 102, 108, 128, 106, 152, 150, 160, 270, 0, 335, -150, 320, -175, 255),

	// Under rules 2 a warden hangs higher, since ships can climb.
	diveToHighBeam: newRoute(beaming, 5, 0, 72, 12, 50, 38, 48, 54, 85, 25, 180, 0, highBeam),
}

// Where a warden hangs to open its beam.
const beamHeight, highBeam = 372, 290

// newRoute takes the index of the knot to aim, and then each knot's x and y.
func newRoute(then phase, aimKnot int, xy ...float64) route {
	var knots []geom.Vec
	for pair := range slices.Chunk(xy, 2) {
		knots = append(knots, geom.V(pair[0], pair[1]))
	}
	path := geom.NewPath(knots...)
	return route{path, path.Knot(aimKnot), then}
}

// flight is how eight enemies come in.
type flight struct {
	route routeID
	side  float64 // 1 as drawn, -1 mirrored, or both
}

// both sends every other enemy along the mirror image.
const both = 0

const flights, flightSize = 5, 8

// entryPatterns go round, a stage each.
var entryPatterns = [][flights]flight{
	{{enterHook, both}, {enterLoop, 1}, {enterLoop, -1}, {enterHook, 1}, {enterHook, -1}},
	{{enterSlalom, both}, {enterLoop, both}, {enterSweep, 1}, {enterSweep, -1}, {enterHook, both}},
	{{enterEight, 1}, {enterEight, -1}, {enterWheel, both}, {enterSlalom, 1}, {enterSlalom, -1}},
	{{enterPlunge, both}, {enterWheel, 1}, {enterWheel, -1}, {enterSweep, both}, {enterLoop, both}},
	{{enterSweep, both}, {enterEight, both}, {enterPlunge, 1}, {enterPlunge, -1}, {enterWheel, both}},
	{{enterWheel, -1}, {enterPlunge, both}, {enterSlalom, both}, {enterEight, both}, {enterHook, both}},
}

// paradePatterns go round, a bonus stage each.
var paradePatterns = [][flights]flight{
	{{paradeDrop, 1}, {paradeBow, 1}, {paradeBow, -1}, {paradeCoil, 1}, {paradeDrop, -1}},
	{{paradeSnake, 1}, {paradeCoil, -1}, {paradeDrop, both}, {paradeSnake, -1}, {paradeBow, 1}},
	{{paradeCoil, both}, {paradeSnake, -1}, {paradeBow, both}, {paradeDrop, both}, {paradeSnake, 1}},
}

// course is a route as one flier follows it.
type course struct {
	route routeID
	side  float64
	along float64 // how far it has come
	speed float64
	// The route is shifted by from at its start, easing into to at its aim point.
	from, to geom.Vec
}

// courseOf returns the course of the nth enemy of a flight.
func (f flight) courseOf(nth int, speed float64) course {
	side, middle := f.side, geom.V(field.W/2, 0)
	if side == both {
		side = float64(1 - nth%2*2)
	}
	return course{route: f.route, side: side, speed: speed, from: middle, to: middle}
}

// diveCourse returns a course that starts at a point and passes through x at its
// aim point. It peels off towards the nearer side of the field.
func diveCourse(id routeID, start geom.Vec, x, speed float64) course {
	k := course{route: id, side: 1, speed: speed}
	if start.X < field.W/2 {
		k.side = -1
	}
	k.from, k.to = start.Sub(k.drawn(0)), geom.V(x-k.drawn(routes[id].aim).X, 0)
	return k
}

// after returns where the course leads in some ticks.
func (k *course) after(ticks int) geom.Vec {
	along := k.along + geom.Mul(k.speed, float64(ticks)*sim.Dt)
	return k.drawn(along).Add(k.from.Lerp(k.to, geom.Ease(along/routes[k.route].aim)))
}

func (k *course) drawn(along float64) geom.Vec {
	p := routes[k.route].At(along)
	return geom.V(geom.Mul(p.X, k.side), p.Y)
}
