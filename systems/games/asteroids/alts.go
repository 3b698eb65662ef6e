package asteroids

import (
	"github.com/yohamta/donburi/filter"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// useAlt does what a ship's pilot does with alt, and what the players' upgrades add to it.
func (t *campaign2) useAlt(w *sim.World, ship *sim.Entity) int {
	p := pilotOf(w, *c.Player.Of(ship))
	o := t.outfit(p, frame.Held(w))
	p.alt(w, ship)
	*Deflector.Of(ship) = DeflectorData{Recharge: o.recharge}
	if o.safe > 0 {
		shield := c.Shield.Of(ship)
		shield.Until, Deflector.Of(ship).Until = max(shield.Until, w.Tick+o.safe), w.Tick+o.safe
	}
	if o.nova > 0 {
		nova(w, ship, o.nova, t.shield.novaDamage)
	}
	return o.recharge
}

func (t *campaign2) rams(w *sim.World, ship *sim.Entity) bool {
	return pilotOf(w, *c.Player.Of(ship)).rams || t.campaign.rams(w, ship)
}

func raiseShield(w *sim.World, ship *sim.Entity) { w.Emit(c.EventAt(EventShieldUp, ship)) }

const blinkReach = 190

// blink moves a ship ahead at once, with all that circles it.
func blink(w *sim.World, ship *sim.Entity) {
	event := c.EventAt(EventBlink, ship)
	event.Vel = geom.Polar(event.Angle, blinkReach)
	for e, at := range c.Position.Each(w) {
		if e == ship || orbit.Value(e).around == ship.ID {
			*at = field.Wrap(at.Add(event.Vel))
		}
	}
	w.Emit(event)
}

const dashSpeed, dashTime = 640, 20

func charge(w *sim.World, ship *sim.Entity) {
	*c.Velocity.Of(ship) = geom.Polar(c.Rotation.Of(ship).Angle, dashSpeed)
	dashing.Add(w, ship, w.Tick+dashTime)
	w.Emit(c.EventAt(EventDash, ship))
}

// carryDashes lets nothing slow a charging ship, and reins it in at the end.
func (t *campaign2) carryDashes(w *sim.World) {
	const leftOver = 120 // px/s
	for ship := range c.Pilot.Each(w) {
		body, vel := c.Body.Of(ship), c.Velocity.Of(ship)
		body.TopSpeed = t.topSpeed
		if until := dashing.Value(ship); w.Tick < until {
			body.TopSpeed, body.Damping = dashSpeed, 0
		} else if until > 0 {
			*vel = vel.Limit(leftOver)
		}
	}
}

// Snare marks a well that a player has thrown, and is how far it reaches.
var Snare = sim.NewComponent[float64]()

// SnareFlight is the age, in ticks, at which a snare begins to pull.
const SnareFlight = 14

func throwSnare(w *sim.World, ship *sim.Entity) {
	const speed, slowing, reach, lasts = 900, 0.915, 165, 170
	archetypes.Thing(w, archetypes.ThingSpec{Kind: "snare", At: *c.Position.Of(ship), Vel: geom.Polar(c.Rotation.Of(ship).Angle, speed), Edges: wrap},
		Snare.With(reach), c.Player.With(*c.Player.Of(ship)), c.Lifetime.With(lasts),
		c.Body.With(c.BodyData{Damping: slowing, Ignores: c.Acceleration | c.Wind}))
	w.Emit(c.EventAt(EventSnare, ship))
}

// loose are the enemies that a force can throw about.
var loose = sim.NewQuery(filter.And(filter.Contains(c.Bounty), filter.Not(filter.Or(filter.Contains(c.Boss), filter.Contains(orbit), filter.Contains(trailing), filter.Contains(anchored)))))

// tightenSnares draws enemies and their shots into each snare, which crushes them.
func tightenSnares(w *sim.World) {
	const core, every, damage = 40, 24, 2
	for snare, reach := range Snare.Each(w) {
		at, age := *c.Position.Of(snare), w.Age(snare)
		if age < SnareFlight {
			continue
		}
		for _, e := range loose.Rows(w) {
			drawIn(e, at, *reach)
		}
		for shot := range c.Damage.Each(w) {
			if *c.Player.Of(shot) == 0 && drawIn(shot, at, *reach) < core {
				w.Remove(shot)
			}
		}
		if age%every == 0 {
			systems.Blast(w, snare, at, core, damage)
		}
	}
}

// drawIn pulls something that is within reach of a point, and returns its distance.
func drawIn(e *sim.Entity, to geom.Vec, reach float64) float64 {
	const grip, fastest, eagerness = 0.14, 240, 4
	way := field.Delta(*c.Position.Of(e), to)
	if vel := c.Velocity.Of(e); way.Len() < reach {
		*vel = vel.Lerp(way.Scale(eagerness).Limit(fastest), grip)
	}
	return way.Len()
}
