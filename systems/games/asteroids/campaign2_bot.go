package asteroids

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bots returns the bot of a skill. It dodges as the first rules' does, but also flies
// to goals, knows its gun's reach, and uses its pilot's alt.
func (t *campaign2) bots(skill sim.Skill, endless bool) func(*sim.World, int) sim.Buttons {
	b := flier{campaign2: t, limits: bots.LimitsOf(skill), alert: 1 + slices.Index(sim.Skills, skill)}
	if skill == sim.Dodger {
		b.alert, b.dodger = 2, true
	}
	return t.plan.Picker(skill, endless, b.limits.Human(b.fly))
}

type flier struct {
	*campaign2
	limits bots.Limits
	alert  int // in how many seconds of four it reaches alt in time
	dodger bool
}

func (b flier) fly(w *sim.World, player int) sim.Buttons {
	const easing, patience = 5, 90 * sim.Second // ticks; once a wave has dragged, it takes risks
	ship := systems.Avatar(w, player)
	if ship == nil {
		return 0
	}
	var buffer [96]bots.Sighting
	p := b.survey(buffer[:0], w, ship, b.limits)
	wind, _ := systems.NetForce(w, 0)
	p.lag, p.push = easing, p.push.Add(wind)
	p.foresight, p.elbowRoom = 64, 14 // an eased turn needs more time and room
	escape, crash := p.evade()
	buttons := sim.Fire
	if b.wantsAlt(w, ship, &p, crash) {
		buttons |= sim.Alt &^ systems.Seat(w, player).Held
	}
	if escape != 0 {
		return buttons | escape
	} else if out, marked := p.wayOut(); marked {
		return buttons | p.flyAlong(out)
	} else if b.dodger {
		return buttons | sim.Down
	} else if vel, ok := p.errand(); ok {
		if steering := p.flyAt(vel); !steering.Has(sim.Up) || p.clearAhead() || w.Tick > c.Wave.First(w).Began+patience {
			return buttons | steering
		}
	}
	return buttons | p.aim() | sim.Down
}

// clearAhead reports whether the ship can thrust without flying into anything.
func (p *outlook) clearAhead() bool {
	lasts, _ := p.rehearse(0, true)
	return lasts == p.foresight
}

// wantsAlt uses a saving alt at the last moment, and any other on what lies ahead.
func (b flier) wantsAlt(w *sim.World, ship *sim.Entity, p *outlook, crash int) bool {
	const throw, near = 160, 110
	if w.Tick/sim.Second%4 >= b.alert {
		return false
	}
	if pilotOf(w, *c.Player.Of(ship)).safe > 0 {
		return crash <= lastMoment && w.Tick+crash > c.Shield.Of(ship).Until
	}
	return slices.ContainsFunc(p.seen, func(s bots.Sighting) bool {
		return s.Hurts() && s.Way.Sub(geom.Polar(p.angle, throw)).Len() < near
	})
}

// errand returns a velocity worth having: away from a boss or a well that is too near;
// or, with nothing near, to the goal, to a pickup, or to prey that is out of reach.
func (p *outlook) errand() (vel geom.Vec, ok bool) {
	const cruise, berth, calm, detour = 150, 65, 85, 170
	prey, gap, loot := geom.Vec{}, math.Inf(1), geom.V(detour, 0)
	for _, s := range p.seen {
		switch {
		case (Zone.Has(s.Entity) || c.Boss.Has(s.Entity)) && s.Way.Len() < s.Radius+berth:
			return s.Way.WithLen(cruise).Scale(-1), true
		case s.Prey() && !cc.Guarded.Has(s.Entity) && s.Way.Len()-s.Radius < gap:
			prey, gap = s.Way, s.Way.Len()-s.Radius
		case s.Layer == c.LayerPickup && s.Way.Len2() < loot.Len2():
			loot = s.Way
		}
	}
	if gap < calm {
		return vel, false
	}
	for e, marker := range cc.Marker.Each(p.world) {
		way := field.Delta(p.at, *c.Position.Of(e))
		return p.skirtWells(way.Limit(cruise).Add(way.WithLen(cruise / 3))).Add(*c.Velocity.Of(e)), way.Len() > marker.Radius*0.65
	}
	if loot.Len() < detour {
		return p.skirtWells(loot.WithLen(cruise)), true
	}
	return p.skirtWells(prey.WithLen(cruise)), gap > p.shot.Speed*float64(p.shot.Lifetime)*(0.8*sim.Dt) && gap < field.W
}

// skirtWells bends a course that would pass near a well's core.
func (p *outlook) skirtWells(vel geom.Vec) geom.Vec {
	const notice, wide = 290, 0.7
	for _, e := range fixedZones.Rows(p.world) {
		way := field.Delta(p.at, *c.Position.Of(e))
		if off := geom.WrapAngle(vel.Angle() - way.Angle()); Zone.Of(e).Type == Well && way.Len() < notice && math.Abs(off) < wide {
			return geom.Polar(way.Angle()+math.Copysign(wide, off), vel.Len())
		}
	}
	return vel
}
