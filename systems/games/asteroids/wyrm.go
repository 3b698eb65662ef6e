package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

var (
	slithering = sim.NewTag("slithering") // the Wyrm's head
	trailing   = sim.NewTag("trailing")   // its segments, which follow it in the order of their ids

	segment = body("wyrm-segment", c.LayerEnemy, 16, 12, 200)
)

// growTail gives the Wyrm its whole length, out of its head.
func growTail(w *sim.World, wyrm *sim.Entity) {
	showDamage(w, wyrm)
	for range 6 + 2*c.Boss.Of(wyrm).Phase - trailing.Count(w) {
		archetypes.Enemy(w, segment, archetypes.ThingSpec{At: *c.Position.Of(wyrm), Edges: wrap}, trailing, cargo.With(0.1))
	}
}

// steerWyrms winds the head after the nearest ship, too slowly to turn with it, and
// draws each segment after the one before.
func (t *campaign2) steerWyrms(w *sim.World) {
	const speed, faster, turnRate, grip, gap, closing = 48, 14, 0.014, 0.06, 30, 480
	for _, e := range slithering.Rows(w) {
		vel, rotation := c.Velocity.Of(e), c.Rotation.Of(e)
		switch {
		case dashing.Has(e):
			rotation.Angle, rotation.Spin = vel.Angle(), 0
		case aiming(w, e):
			head(e, geom.Vec{}, 1, geom.Polar(aim(w, e).Angle, 1))
		default:
			rotation.Spin = geom.TurnToward(rotation.Angle, toShip(w, e).Angle(), turnRate)
			*vel = vel.Lerp(geom.Polar(rotation.Angle, float64(speed+faster*c.Boss.Of(e).Phase)*t.haste(w, e)), grip)
		}
		leader := e
		for _, part := range trailing.Rows(w) {
			way := field.Delta(*c.Position.Of(part), *c.Position.Of(leader))
			*c.Velocity.Of(part), c.Rotation.Of(part).Angle = way.WithLen(min(max(way.Len()-gap, 0)*sim.Second, closing)), way.Angle()
			leader = part
		}
	}
}

// woundWyrms hurts the head for each segment that is destroyed.
func woundWyrms(w *sim.World) {
	const share = 30 // of its whole health
	for _, part := range trailing.Rows(w) {
		for _, e := range slithering.Rows(w) {
			if health := c.Health.Of(e); systems.Dead(part) && !systems.Dead(e) {
				*health = c.HealthData{HP: max(health.HP-c.Boss.Of(e).Full/share, 0), Last: c.Health.Of(part).Last}
			}
		}
	}
}
