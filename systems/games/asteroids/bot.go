package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bot shoots what is most urgent, and flies only to get out of the way.
func bot(w *sim.World, player int) sim.Buttons {
	ship := systems.Avatar(w, player)
	if ship == nil {
		return 0
	}
	var buffer [64]bots.Sighting
	p := newOutlook(bots.Look(buffer[:0], w, ship), ship)
	buttons := p.aim()
	if systems.Shielded(w, ship) {
		return buttons | sim.Down
	}
	escape, crash := p.evade()
	switch {
	case crash <= lastMoment:
		return buttons | sim.Alt&^systems.Seat(w, player).Held
	case escape != 0:
		return buttons&sim.Fire | escape
	}
	return buttons | sim.Down
}

const (
	foresight  = 44 // ticks
	lastMoment = 4  // ticks from a crash, when hyperspace is worth its risk
	elbowRoom  = 7  // px
)

// outlook is what the bot knows on one tick.
type outlook struct {
	seen          []bots.Sighting
	vel           geom.Vec
	angle, radius float64
	handling      *c.PilotData
	shot          c.ShotSpec
	foresight     int
	elbowRoom     float64

	// In the campaign.
	world    *sim.World
	limits   bots.Limits
	lag      int      // ticks that an eased turn loses
	at, push geom.Vec // the ship's place, and the zones' acceleration there
}

func newOutlook(seen []bots.Sighting, ship *sim.Entity) outlook {
	return outlook{
		seen: seen,
		vel:  *c.Velocity.Of(ship), angle: c.Rotation.Of(ship).Angle, radius: c.Collider.Of(ship).Radius,
		handling: c.Pilot.Of(ship), shot: c.Weapon.Of(ship).Shot, foresight: foresight, elbowRoom: elbowRoom,
	}
}

// aim turns to the target that is quickest to hit, threats and saucers first, and
// fires whenever a shot would land on anything.
func (p *outlook) aim() (buttons sim.Buttons) {
	life := float64(p.shot.Lifetime) * sim.Dt
	best, turn := math.Inf(1), 0.0
	nose := geom.Polar(p.angle, p.shot.Speed)
	for _, s := range p.seen {
		if !s.Prey() || cc.Guarded.Has(s.Entity) {
			continue
		}
		closing := s.Vel.Sub(p.vel)
		if s.Way.Closest(closing.Sub(nose).Scale(life*0.8)).Len() < s.Radius+3 {
			buttons = sim.Fire
		}
		at, flight := bots.Intercept(s.Way, closing, p.shot.Speed)
		off := geom.WrapAngle(at.Angle() - p.angle)
		cost := flight + math.Abs(off)/(p.handling.Turn*sim.Second)
		if s.Way.Closest(closing.Scale(2.5)).Len() < s.Radius+p.radius+3*elbowRoom {
			cost -= 2
		} else if s.Layer == c.LayerEnemy {
			cost--
		}
		if cost < best {
			best, turn = cost, off
		}
	}
	return buttons | turnButton(turn/p.handling.Turn)
}

func turnButton(ticks float64) sim.Buttons {
	switch {
	case ticks > 0.5:
		return sim.Right
	case ticks < -0.5:
		return sim.Left
	}
	return 0
}

// evade returns the buttons that begin the best escape, or none if it is better
// to stand and fight, and the ticks that the ship then has before a crash.
func (p *outlook) evade() (escape sim.Buttons, crash int) {
	crash, threat := p.rehearse(0, false)
	if crash == p.foresight || threat.Entity != nil && threat.Prey() && c.Health.Of(threat.Entity).HP == 1 && p.canShoot(threat, crash) {
		return 0, p.foresight
	}
	for _, turn := range [...]int{0, 4, -4, 9, -9, 15, -15} {
		if lasts, _ := p.rehearse(turn, true); lasts > crash {
			crash, escape = lasts, turnButton(float64(turn))
			if turn*turn < fullTurn*fullTurn {
				escape |= sim.Up
			}
		}
	}
	return escape, crash
}

// An escape thrusts once it has fewer than fullTurn ticks of turning left.
const fullTurn = 10

// canShoot reports whether there is time to turn on a threat and break it up.
func (p *outlook) canShoot(threat bots.Sighting, ticks int) bool {
	const reaction = 16
	return math.Abs(geom.WrapAngle(threat.Way.Angle()-p.angle))/p.handling.Turn+reaction < float64(ticks-p.lag)
}

// rehearse flies a plan in the bot's head: some ticks of turning, with thrust or
// with the brake. It returns how long the ship lasts, and what it then hits.
func (p *outlook) rehearse(turn int, thrust bool) (int, bots.Sighting) {
	const stride = 2 // ticks
	at, vel := geom.Vec{}, p.vel
	for tick := stride; tick < p.foresight; tick += stride {
		keep := p.handling.Brake
		if thrust {
			keep = p.handling.Coast
			turning := max(tick-p.lag, 0)
			if turned := min(max(turn, -turning), turning); (turn-turned)*(turn-turned) < fullTurn*fullTurn {
				vel = vel.Add(geom.Polar(p.angle+geom.Mul(float64(turned), p.handling.Turn), p.handling.Thrust*stride*sim.Dt))
			}
		}
		vel = vel.Add(p.push.Scale(stride * sim.Dt)).Scale(keep * keep)
		at = at.Add(vel.Scale(stride * sim.Dt))
		if p.struckAt(at, tick) {
			return tick, bots.Sighting{}
		}
		for _, s := range p.seen {
			if reach := s.Radius + p.radius + p.elbowRoom; s.Hurts() && s.After(tick).Sub(at).Len2() < reach*reach {
				return tick, s
			}
		}
	}
	return p.foresight, bots.Sighting{}
}
