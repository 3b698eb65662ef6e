package towers

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

var walks = [...]sim.Buttons{
	0, sim.Right, sim.Right | sim.Down, sim.Down, sim.Down | sim.Left,
	sim.Left, sim.Left | sim.Up, sim.Up, sim.Up | sim.Right,
}

// bot leads the spiders round the field, and drops towers in their path.
func (t *tuning) bot(w *sim.World, player int) sim.Buttons {
	hero := systems.Avatar(w, player)
	if hero == nil {
		return 0
	}
	var buffer [128]bots.Sighting
	seen, at := bots.Look(buffer[:0], w, hero), *c.Position.Of(hero)
	near := slices.DeleteFunc(seen, func(s bots.Sighting) bool { return !s.Hurts() || s.Way.Len2() > 220*220 })
	goal, speed := t.goal(w, at, len(near) > 0), c.Pilot.Of(hero).Speed

	best := bestWalk(systems.Seat(w, player).Held, func(way geom.Vec) float64 {
		vel := way.WithLen(speed)
		return t.peril(at, vel, near) + geom.Mul(0.02, at.Add(vel.Scale(0.3)).Sub(goal).Len())
	})
	if worthBuilding(w, player, at) {
		best |= sim.Fire
	}
	return best
}

// bestWalk returns the walk whose direction costs least.
func bestWalk(held sim.Buttons, costOf func(way geom.Vec) float64) (best sim.Buttons) {
	least := math.Inf(1)
	for _, walk := range walks {
		cost := costOf(systems.Direction(walk))
		if walk == held&^(sim.Fire|sim.Alt) {
			cost -= 0.15 // or it would dither between walks that are as good
		}
		if cost < least {
			best, least = walk, cost
		}
	}
	return best
}

// goal is a fallen friend; or else, while pursued, a little further round an
// oval, which gathers the pursuers into one crowd.
func (t *tuning) goal(w *sim.World, at geom.Vec, pursued bool) geom.Vec {
	for friend := range Revival.Each(w) {
		return *c.Position.Of(friend)
	}
	if !pursued {
		return at
	}
	return lap(at, 330, 170)
}

// lap returns a point a little further round an oval about the middle of the field.
func lap(at geom.Vec, wide, high float64) geom.Vec {
	from := at.Sub(field.Centre())
	on := geom.Polar(geom.V(from.X/wide, from.Y/high).Angle()+0.5, 1)
	return field.Centre().Add(geom.V(geom.Mul(on.X, wide), geom.Mul(on.Y, high)))
}

// peril weighs how near a walk comes to each danger, and how soon.
func (t *tuning) peril(at, vel geom.Vec, near []bots.Sighting) (peril float64) {
	const wary = 46 // px of gap
	for _, ticks := range [...]int{3, 9, 18, 32} {
		seconds := geom.Mul(float64(ticks), sim.Dt)
		moved := field.Clamp(at.Add(vel.Scale(seconds)), t.hero.Edges.Margin).Sub(at)
		for _, s := range near {
			gap := s.After(ticks).Sub(moved).Len() - s.Radius - t.hero.Radius
			if gap < wary {
				closeness := (wary - gap) / wary
				peril += geom.Mul(closeness*closeness*closeness*closeness, 120/float64(ticks))
			}
		}
	}
	return peril
}

// worthBuilding reports whether a tower here would have more to hit than the one
// that it would replace, just after that one has fired.
func worthBuilding(w *sim.World, player int, at geom.Vec) bool {
	if e := doomed(w, player); e != nil {
		return *c.Cooldown.Of(e) > c.Weapon.Of(e).Reload-6 && targets(w, at) > targets(w, *c.Position.Of(e))
	}
	return c.Bounty.Count(w) > 0
}

// targets weighs the enemies by how much of the view from a point they fill.
func targets(w *sim.World, from geom.Vec) (weight float64) {
	for e := range c.Bounty.Each(w) {
		soon := c.Position.Of(e).Add(*c.Velocity.Of(e))
		weight += 1 / max(soon.Sub(from).Len(), 25)
	}
	return weight
}
