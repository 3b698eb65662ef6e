package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bot plays the campaign as the classic bot does, but it also allows for zones and
// announced attacks, raises its shield at the last moment, and when it is safe
// flies after pickups and far-off targets.
func (t *campaign) bot(w *sim.World, player int) sim.Buttons {
	ship := systems.Avatar(w, player)
	if ship == nil {
		return 0
	}
	var buffer [96]bots.Sighting
	p := newPilot(bots.Look(buffer[:0], w, ship), ship)
	p.world, p.at = w, *c.Position.Of(ship)
	p.push, _ = t.zones.at(w, p.at)
	for e, zone := range Zone.Each(w) {
		if zone.Type == Well && c.Boss.Of(e) == nil {
			const berth = 3 // cores
			p.seen = append(p.seen, bots.Sighting{Entity: e, Layer: c.LayerTerrain, Radius: berth * t.zones.core, Way: field.Delta(p.at, *c.Position.Of(e))})
		}
	}
	escape, crash := p.evade()
	out, marked := p.wayOut()
	alert := w.Tick/sim.Second%2 == 0 // a person reaches the shield in time only half of the time
	switch {
	case alert && crash <= lastMoment && w.Tick+crash > c.Shield.Of(ship).Until:
		return sim.Fire | escape | sim.Alt&^systems.Seat(w, player).Held
	case escape != 0:
		return sim.Fire | escape
	case marked:
		return sim.Fire | p.flyAlong(out)
	}
	if way, ok := p.errand(); ok {
		return sim.Fire | p.flyAlong(way)
	}
	return sim.Fire | p.aim() | sim.Down
}

// errand returns a way worth flying: away from a boss or a well that is too near;
// or, with nothing near, to a pickup or to prey that is out of range.
func (p *pilot) errand() (way geom.Vec, ok bool) {
	const berth, calm, detour, gunRange = 85, 130, 220, 400
	prey, loot := geom.V(math.MaxFloat32, 0), geom.V(detour, 0)
	for _, s := range p.seen {
		switch {
		case (Zone.Of(s.Entity) != nil || c.Boss.Of(s.Entity) != nil) && s.Way.Len() < s.Radius+berth:
			return s.Way.Scale(-1), true
		case s.Prey() && s.Way.Len2() < prey.Len2():
			prey = s.Way
		case s.Layer == c.LayerPickup && s.Way.Len2() < loot.Len2():
			loot = s.Way
		}
	}
	switch {
	case prey.Len() > calm && loot.Len() < detour:
		return loot, true
	case prey.Len() > gunRange && prey.Len() < field.W:
		return prey, true
	}
	return geom.Vec{}, false
}

// flyAlong returns the buttons that bring the ship to a gentle speed in a direction.
func (p *pilot) flyAlong(way geom.Vec) sim.Buttons {
	const cruise, slack, onCourse = 140, 40, 0.5
	lack := way.WithLen(cruise).Sub(p.vel)
	if lack.Len() < slack {
		return p.aim()
	}
	off := geom.WrapAngle(lack.Angle() - p.angle)
	if math.Abs(off) < onCourse {
		return turnButton(off/p.handling.Turn) | sim.Up
	}
	return turnButton(off/p.handling.Turn) | sim.Down
}

// struckAt reports whether an announced attack catches a ship that is this far
// from where it is now, this many ticks from now.
func (p *pilot) struckAt(way geom.Vec, tick int) bool {
	const lead = 6 // ticks: a line must be left a little before its attack lands
	if p.world == nil {
		return false
	}
	lands, marked := bots.Marked(p.world, p.at.Add(way), p.radius+elbowRoom)
	return marked && lands <= tick+lead
}

// wayOut returns the shortest way out of the announced attacks that cover the ship.
func (p *pilot) wayOut() (way geom.Vec, marked bool) {
	const step, steps, ways = 30, 7, 8
	if _, marked = bots.Marked(p.world, p.at, p.radius+elbowRoom); !marked {
		return way, false
	}
	for i := range steps * ways {
		// Starting from the ship's course keeps it from changing its mind on each tick.
		way = geom.Polar(p.vel.Angle()+geom.Mul(float64(i%ways), geom.Turn/ways), float64((1+i/ways)*step))
		if _, still := bots.Marked(p.world, p.at.Add(way), p.radius+elbowRoom); !still {
			break
		}
	}
	return way, true
}
