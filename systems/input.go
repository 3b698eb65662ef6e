package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Input gives each seat its buttons, and steers the avatars with them.
func Input() sim.System { return sim.System{Name: "input", Run: readButtons} }

func readButtons(w *sim.World) {
	for _, seat := range c.Seat.Each(w) {
		held := cancel(cancel(w.Input[seat.Player-1], sim.Left|sim.Right), sim.Up|sim.Down)
		seat.Raw, seat.Tapped = held, held&^seat.Raw
		seat.Held, seat.Pressed = seat.Raw, seat.Tapped
		if c.Pick.Count(w) > 0 {
			seat.Held, seat.Pressed = 0, 0
		}
	}
	for e, pilot := range c.Pilot.Each(w) {
		held := SeatOf(w, e).Held
		steer(e, pilot, held)
		if weapon := c.Weapon.Of(e); weapon != nil {
			weapon.Trigger = held.Has(sim.Fire)
		}
	}
}

// cancel releases two opposite buttons if both are held.
func cancel(held, opposites sim.Buttons) sim.Buttons {
	if held&opposites == opposites {
		return held &^ opposites
	}
	return held
}

// Direction returns the way that the arrow buttons point: -1, 0 or 1 on each axis.
func Direction(held sim.Buttons) geom.Vec {
	on := func(b sim.Buttons) float64 {
		if held.Has(b) {
			return 1
		}
		return 0
	}
	return geom.V(on(sim.Right)-on(sim.Left), on(sim.Down)-on(sim.Up))
}

func steer(e *sim.Entity, pilot *c.PilotData, held sim.Buttons) {
	way, rotation := Direction(held), c.Rotation.Of(e)
	switch pilot.Style {
	case c.Fly:
		if pilot.Ease {
			rotation.Spin = easedSpin(rotation.Spin, way.X, pilot.Turn)
		} else {
			rotation.Spin = way.X * pilot.Turn
		}
		body := c.Body.Of(e)
		body.Thrust, body.Damping = geom.Vec{}, pilot.Coast
		if held.Has(sim.Up) {
			body.Thrust = geom.Polar(rotation.Angle, pilot.Thrust)
		}
		if held.Has(sim.Down) {
			body.Damping = pilot.Brake
		}
	case c.Walk:
		*c.Velocity.Of(e) = way.WithLen(pilot.Speed)
		if way != (geom.Vec{}) {
			rotation.Angle = way.Angle()
		}
	case c.Slide:
		*c.Velocity.Of(e) = geom.V(way.X*pilot.Speed, 0)
	}
}

// turnSteps are the shares of its fastest turn that an eased one makes, tick by
// tick. The first five, which are a tap, come to 4 degrees at most.
var turnSteps = [...]float64{0.07, 0.09, 0.125, 0.18, 0.23, 0.36, 0.54, 0.72, 0.9, 1}

// easedSpin returns the step after the last tick's. Letting go or reversing starts again.
func easedSpin(last, way, fastest float64) float64 {
	for _, share := range turnSteps {
		if step := share * fastest; step > last*way {
			return step * way
		}
	}
	return fastest * way
}
