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
	p := t.survey(buffer[:0], w, ship, bots.LimitsOf(sim.Regular))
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
	if way, ok := p.destination(); ok {
		return sim.Fire | p.flyAlong(way)
	}
	return sim.Fire | p.aim() | sim.Down
}

// survey returns what a campaign's bot knows. It takes a well's core for a rock.
func (t *campaign) survey(buffer []bots.Sighting, w *sim.World, ship *sim.Entity, limits bots.Limits) outlook {
	p := newOutlook(limits.Look(buffer, w, ship), ship)
	p.world, p.limits, p.at = w, limits, *c.Position.Of(ship)
	p.push, _ = t.zones.at(w, p.at)
	for _, e := range fixedZones.Rows(w) {
		if Zone.Of(e).Type == Well {
			const berth = 3 // cores
			p.seen = append(p.seen, bots.Sighting{Entity: e, Layer: c.LayerTerrain, Radius: berth * t.zones.core, Way: field.Delta(p.at, *c.Position.Of(e))})
		}
	}
	return p
}

// destination returns a way worth flying: away from a boss or a well that is too near;
// or, with nothing near, to a pickup or to prey that is out of range.
func (p *outlook) destination() (way geom.Vec, ok bool) {
	const berth, calm, detour, gunRange = 85, 130, 220, 400
	prey, loot := geom.V(math.MaxFloat32, 0), geom.V(detour, 0)
	for _, s := range p.seen {
		switch {
		case (Zone.Has(s.Entity) || c.Boss.Has(s.Entity)) && s.Way.Len() < s.Radius+berth:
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
func (p *outlook) flyAlong(way geom.Vec) sim.Buttons {
	const cruise = 140
	return p.flyAt(way.WithLen(cruise))
}

// flyAt returns those that bring it to a velocity, and aims once it is near enough.
func (p *outlook) flyAt(vel geom.Vec) sim.Buttons {
	const slack, onCourse = 40, 0.5
	lack := vel.Sub(p.vel)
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
func (p *outlook) struckAt(way geom.Vec, tick int) bool {
	const lead = 6 // ticks: a line must be left a little before its attack lands
	if p.world == nil {
		return false
	}
	lands, marked := p.limits.Marked(p.world, p.at.Add(way), p.radius+p.elbowRoom)
	return marked && lands <= tick+lead
}

// wayOut returns the shortest way out of the announced attacks that cover the ship.
func (p *outlook) wayOut() (way geom.Vec, marked bool) {
	const step, steps, ways = 30, 7, 8
	if _, marked = p.limits.Marked(p.world, p.at, p.radius+p.elbowRoom); !marked {
		return way, false
	}
	for i := range steps * ways {
		// Starting from the ship's course keeps it from changing its mind on each tick.
		way = geom.Polar(p.vel.Angle()+geom.Mul(float64(i%ways), geom.Turn/ways), float64((1+i/ways)*step))
		if _, still := p.limits.Marked(p.world, p.at.Add(way), p.radius+p.elbowRoom); !still {
			break
		}
	}
	return way, true
}
