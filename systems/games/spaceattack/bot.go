package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bot slides under the next enemy that it can hit, unless that is unsafe.
func bot(w *sim.World, player int) sim.Buttons {
	ship := systems.Avatar(w, player)
	if ship == nil {
		return 0
	}
	var buffer [64]bots.Sighting
	g := gunner{w: w, ship: ship, at: *c.Position.Of(ship), seen: bots.Look(buffer[:0], w, ship)}
	for beam := range Beam.Each(w) {
		if systems.Reserve(w) < 2 { // with more, it risks one for the sake of a twin
			g.seen = append(g.seen, bots.Sighting{
				Entity: beam, Layer: c.LayerTerrain, Radius: c.Collider.Of(beam).Radius, Way: c.Position.Of(beam).Sub(g.at),
			})
		}
	}
	goal, buttons := g.aim()
	way, peril := g.dodge(g.destination(goal))
	switch {
	case way > 2:
		buttons |= sim.Right
	case way < -2:
		buttons |= sim.Left
	}
	return g.useWeapons(buttons, peril)
}

// destination returns the way to a falling capsule that is nearly down, or else goal.
func (g *gunner) destination(goal float64) float64 {
	for _, s := range g.seen {
		if s.Layer == c.LayerPickup && s.Way.Y < 0 && s.Way.Y > -150 {
			return s.Way.X
		}
	}
	return goal
}

// useWeapons changes the buttons for what only a campaign's ship carries. It waits
// for a lance to charge, or else keeps firing unless that would endanger a captive,
// and it bombs when it is cornered.
func (g *gunner) useWeapons(buttons sim.Buttons, peril float64) sim.Buttons {
	const cornered = 0.8
	bay := BayOf(g.w, *c.Player.Of(g.ship))
	if bay == nil {
		return buttons
	}
	if systems.Level(g.w, UpgradeCapacitor) > 0 && bay.Charge < 1 {
		buttons &^= sim.Fire
	} else if Captive.Count(g.w) == 0 {
		buttons |= sim.Fire
	}
	if peril > cornered && bay.Bombs > 0 && g.w.Tick > c.Shield.Of(g.ship).Until && !systems.SeatOf(g.w, g.ship).Held.Has(sim.Alt) {
		buttons |= sim.Alt
	}
	return buttons
}

// gunner is what the bot knows on one tick.
type gunner struct {
	w    *sim.World
	ship *sim.Entity
	at   geom.Vec
	seen []bots.Sighting
}

// foresee returns the way to something some ticks from now. Like a practised
// player, the bot knows the routes by heart.
func (g *gunner) foresee(s bots.Sighting, ticks int) geom.Vec {
	if f := flier.Of(s.Entity); f != nil && f.onCourse() && f.route != diveToBeam {
		return f.after(ticks).Sub(g.at)
	}
	return s.After(ticks)
}

// meet returns the way to where a rocket fired after wait ticks would draw level
// with a target, and the ticks from now until then.
func (g *gunner) meet(s bots.Sighting, wait int) (way geom.Vec, ticks int) {
	way, speed := s.Way, c.Weapon.Of(g.ship).Shot.Speed
	for range 3 {
		ticks = wait + int(max(-way.Y-s.Radius, 0)/speed*sim.Second)
		way = g.foresee(s, ticks)
	}
	return way, ticks
}

// aim returns how far sideways the ship should go for its soonest hit, and fire
// if a rocket would hit now.
func (g *gunner) aim() (goal float64, fire sim.Buttons) {
	goal, soonest := field.Centre().X-g.at.X, math.MaxInt
	stride, twin := c.Pilot.Of(g.ship).Speed*sim.Dt, c.Collider.Of(g.ship).Twin
	for _, s := range g.seen {
		if !s.Prey() || g.doomed(s) {
			continue
		}
		if way, _ := g.meet(s, 1); inReach(g.at, way) && math.Abs(math.Abs(way.X)-twin) < s.Radius-2 {
			fire = sim.Fire
		}
		for wait := *c.Cooldown.Of(g.ship); wait < 90; wait += 10 {
			way, ticks := g.meet(s, wait)
			if inReach(g.at, way) && math.Abs(way.X) < geom.Mul(stride, float64(wait))+4 {
				if wait+ticks < soonest {
					goal, soonest = way.X, wait+ticks
				}
				break
			}
		}
	}
	return goal, fire
}

func inReach(from, way geom.Vec) bool { return way.Y < -20 && field.Holds(from.Add(way), -12) }

// doomed reports whether the rockets in flight will kill a target.
func (g *gunner) doomed(s bots.Sighting) bool {
	hp := c.Health.Of(s.Entity).HP
	for shot, damage := range c.Damage.Each(g.w) {
		from, vel := c.Position.Of(shot).Sub(g.at), c.Velocity.Of(shot)
		if c.Player.Value(shot) == 0 || from.Y < s.Way.Y || vel.Y >= 0 {
			continue
		}
		way := s.Way
		for range 2 {
			way = g.foresee(s, int((way.Y-from.Y)/vel.Y*sim.Second))
		}
		if math.Abs(way.X-from.X) < s.Radius-3 {
			hp -= *damage
		}
	}
	return hp <= 0
}

// dodge returns the sideways move, nearest to goal, on which the ship is safest,
// and the peril that is left on it.
func (g *gunner) dodge(goal float64) (move, danger float64) {
	const foresight, step, elbowRoom = 48, 2, 5
	moves := [...]float64{goal, 0, -14, 14, -30, 30, -55, 55, -90, 90, -150, 150}
	var peril [len(moves)]float64
	hull, margin := c.Collider.Of(g.ship), c.Edges.Of(g.ship).Margin
	stride := c.Pilot.Of(g.ship).Speed * sim.Dt
	for _, s := range g.seen {
		if !s.Hurts() || s.Way.Y < -330 {
			continue
		}
		for tick := 1; tick < foresight; tick += step {
			way, reach := g.foresee(s, tick), s.Radius+hull.Radius+hull.Twin+elbowRoom
			if math.Abs(way.Y) > reach {
				continue
			}
			far := geom.Mul(stride, float64(tick))
			for i, move := range moves {
				x := geom.Clamp(g.at.X+geom.Clamp(move, -far, far), margin, field.W-margin) - g.at.X
				peril[i] += max(reach-way.Sub(geom.V(x, 0)).Len(), 0) / float64(tick)
			}
		}
	}
	best := 0
	for i, move := range moves {
		x := geom.Clamp(g.at.X+move, margin, field.W-margin)
		if ticks, marked := bots.Marked(g.w, geom.V(x, g.at.Y), hull.Radius+hull.Twin+elbowRoom); marked && ticks < foresight {
			peril[i] += 12 / float64(ticks+4)
		}
		if peril[i] < peril[best] {
			best = i
		}
	}
	return moves[best], peril[best]
}
