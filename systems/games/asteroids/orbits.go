package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// orbit makes an entity circle another, facing outward, and leave with it.
var orbit = sim.NewComponent[orbitData]()

type orbitData struct {
	around      sim.ID
	radius      float64
	angle, turn float64 // on tick 0, and radians a tick
}

// moveSatellites gives each satellite the velocity that takes it to its next place. A
// new one starts at the centre and spirals out, so it never appears on a ship.
func moveSatellites(w *sim.World) {
	const unfold = 45.0 // ticks
	for e, o := range orbit.Each(w) {
		centre := w.Find(o.around)
		if centre == nil {
			w.Remove(e)
			continue
		}
		angle := geom.WrapAngle(o.angle + geom.Mul(o.turn, float64(w.Tick)))
		goal := c.Position.Of(centre).Add(geom.Polar(angle, o.radius*geom.Ease(float64(w.Age(e))/unfold)))
		*c.Velocity.Of(e) = field.Delta(*c.Position.Of(e), goal).Scale(sim.Second).Add(*c.Velocity.Of(centre))
		c.Rotation.Of(e).Angle = angle
	}
}
