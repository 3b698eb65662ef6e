package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// loadout is the order in which the bot fills its slots.
var loadout = [...]Design{Gun, Lightning, Mortar, Scatter, Frost, Gun, Scatter}

// bot builds a camp in the middle of the field and leads the spiders round it,
// stepping out for silk and to free webbed towers.
func (t *campaign) bot(w *sim.World, player int) sim.Buttons {
	hero := systems.Avatar(w, player)
	if hero == nil {
		return 0
	}
	var buffer [256]bots.Sighting
	at, held := *c.Position.Of(hero), systems.Seat(w, player).Held
	seen := bots.Look(buffer[:0], w, hero)
	design, short := wanted(w, hero)
	goal := t.destination(w, hero, seen, short)
	near := slices.DeleteFunc(seen, func(s bots.Sighting) bool {
		return !s.Hurts() || s.Layer == c.LayerTerrain || s.Way.Len()-s.Radius > 170
	})

	best := bestWalk(held, func(way geom.Vec) float64 {
		vel := way.WithLen(c.Pilot.Of(hero).Speed)
		return t.base.peril(at, vel, near) + t.obstacleCost(w, at, vel) + geom.Mul(0.02, at.Add(vel.Scale(0.3)).Sub(goal).Len())
	})
	// It lets go between presses, since alt acts only on a fresh one.
	switch chooses := !systems.Twisted(w, twistLottery); {
	case held.Has(sim.Fire|sim.Alt) || w.Tick%8 != 0:
	case chooses && Builder.Of(hero).Design != design:
		best |= sim.Alt
	case (short || t.worthDemolishing(w, player)) && at.Sub(field.Centre()).Len() < campRadius && !t.base.crowded(w, at, nil):
		best |= sim.Fire
	}
	return best
}

const campRadius = 150

// wanted returns the design to build next, and whether there is a free slot for it.
func wanted(w *sim.World, hero *sim.Entity) (d Design, short bool) {
	player := *c.Player.Of(hero)
	if old := doomed(w, player); old != nil {
		return Growth.Of(old).Design, false
	}
	var have [Designs]int
	for tower, g := range Growth.Each(w) {
		if *c.Player.Of(tower) == player {
			have[g.Design]++
		}
	}
	for _, d = range loadout {
		if have[d]--; have[d] < 0 {
			break
		}
	}
	return d, true
}

// destination returns where the bot would like to be.
func (t *campaign) destination(w *sim.World, hero *sim.Entity, seen []bots.Sighting, short bool) geom.Vec {
	const wide, high, lure, alarm = 200, 140, 190, 130
	at := *c.Position.Of(hero)
	for friend := range Revival.Each(w) {
		return *c.Position.Of(friend)
	}
	if short {
		return lap(at, campRadius*0.6, campRadius*0.6)
	}
	goal, nearest, pursuers := lap(at, wide, high), float64(lure), 0
	for _, s := range seen {
		switch d := s.Way.Len(); {
		case s.Layer == c.LayerEnemy && d < alarm:
			pursuers++
		case s.Layer == c.LayerPickup && d < nearest:
			goal, nearest = at.Add(s.Way), d
		}
	}
	for tower, g := range Growth.Each(w) {
		if g.Webbed {
			goal = *c.Position.Of(tower)
		}
	}
	if pursuers > 3 {
		return lap(at, wide*1.4, high*1.25)
	}
	return goal
}

// obstacleCost weighs the obstacles and announced attacks that a walk leads into.
func (t *campaign) obstacleCost(w *sim.World, at, vel geom.Vec) (cost float64) {
	radius := t.base.hero.Radius
	if obstructed(w, at, vel.Scale(0.12), radius) {
		cost += 4
	}
	for _, seconds := range [...]float64{0.15, 0.35, 0.6} {
		if _, marked := bots.Marked(w, field.Clamp(at.Add(vel.Scale(seconds)), t.base.hero.Edges.Margin), 2*radius); marked {
			cost += 5
		}
	}
	return cost
}

// worthDemolishing reports whether a grown tower that is next to go is in a crowd.
func (t *campaign) worthDemolishing(w *sim.World, player int) bool {
	const worth = 6 // spiders
	old, crowd := doomed(w, player), 0
	if old == nil || t.demolitionLevel(w, old) == 0 {
		return false
	}
	for e := range Spider.Each(w) {
		if distance(e, *c.Position.Of(old)) < t.perks.ruinRadius {
			crowd++
		}
	}
	return crowd >= worth
}
