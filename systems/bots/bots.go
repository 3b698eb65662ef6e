// Package bots holds the eyes that the games' bots share. A bot is a function
// from the world to buttons: it remembers nothing and changes nothing, so it can
// take over any run on any tick.
//
// Bots are how difficulty is tuned, so they have a person's limits: they notice
// things late, misjudge places and speeds, and lose attention. Without those they never die.
package bots

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Sighting is a collider as a bot sees it.
type Sighting struct {
	Entity *sim.Entity
	Layer  c.Layer
	Radius float64
	Way    geom.Vec // the shortest, from the looker to it
	Vel    geom.Vec
}

// Hurts reports whether touching it is a danger.
func (s Sighting) Hurts() bool {
	return s.Layer == c.LayerEnemy || s.Layer == c.LayerEnemyShot || s.Layer == c.LayerTerrain
}

// Prey reports whether it can be shot for points.
func (s Sighting) Prey() bool { return c.Bounty.Value(s.Entity) > 0 }

// After returns the way to it some ticks from now, if it holds its course.
func (s Sighting) After(ticks int) geom.Vec { return s.Way.Add(s.Vel.Scale(float64(ticks) * sim.Dt)) }

// Look is [Limits.Look] for a regular bot.
func Look(out []Sighting, w *sim.World, avatar *sim.Entity) []Sighting {
	return regular.Look(out, w, avatar)
}

// Look appends to out what an avatar sees: all but its own side and their shots.
func (l Limits) Look(out []Sighting, w *sim.World, avatar *sim.Entity) []Sighting {
	from := *c.Position.Of(avatar)
	for e, collider := range c.Collider.Each(w) {
		layer := collider.Layer
		if layer == c.LayerNone || layer == c.LayerPlayer || layer == c.LayerShot || w.Age(e) < l.reaction {
			continue
		}
		guess := botRand(w, w.Tick/sim.Second*1000+int(e.ID))
		blur := func(v geom.Vec, by float64) geom.Vec {
			return v.Scale(1 + guess.Between(-by, by)).Add(v.Perp().Scale(guess.Between(-by, by)))
		}
		way := w.Field.Delta(from, *c.Position.Of(e))
		out = append(out, Sighting{e, layer, collider.Radius, blur(way, l.placeBlur), blur(*c.Velocity.Of(e), l.speedBlur)})
	}
	return out
}

// Marked is [Limits.Marked] for a regular bot.
func Marked(w *sim.World, at geom.Vec, radius float64) (ticks int, marked bool) {
	return regular.Marked(w, at, radius)
}

// Marked reports whether a circle is in danger from an announced attack that the
// bot has had time to notice, and if so in how many ticks the first one lands.
func (l Limits) Marked(w *sim.World, at geom.Vec, radius float64) (ticks int, marked bool) {
	for _, mark := range c.Telegraph.Each(w) {
		if left := mark.Lands - w.Tick; w.Tick-mark.Began >= l.reaction && (!marked || left < ticks) && systems.Covers(w.Field, *mark, at, radius) {
			ticks, marked = left, true
		}
	}
	return ticks, marked
}

// botRand returns a random source for one question, and leaves the world's alone.
func botRand(w *sim.World, question int) sim.Rand {
	return sim.NewRand(w.Options.Seed ^ uint64(question)*0x9e3779b97f4a7c15)
}

// Intercept returns where, and after how many seconds, a shot of the given speed
// meets a target that is way off and moving at vel.
func Intercept(way, vel geom.Vec, speed float64) (at geom.Vec, seconds float64) {
	at = way
	for range 4 { // converges, for targets slower than the shot
		seconds = at.Len() / speed
		at = way.Add(vel.Scale(seconds))
	}
	return at, seconds
}
