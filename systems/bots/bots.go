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

// Limits are a person's, as a bot has them.
type Limits struct {
	reaction    int     // ticks before something new is seen
	placeBlur   float64 // the most that the way to it is off by, along and across
	speedBlur   float64 // and its velocity
	lapseChance float64
}

// LimitsOf returns those of a skill: a novice's are twice a regular's, and an expert's half.
func LimitsOf(skill sim.Skill) Limits {
	switch skill {
	case sim.Novice:
		return Limits{2 * reactionTime, 2 * placeBlur, 2 * speedBlur, 2 * lapseChance}
	case sim.Expert:
		return Limits{reactionTime / 2, placeBlur / 2, speedBlur / 2, lapseChance / 2}
	default:
		return regular
	}
}

var regular = Limits{reactionTime, placeBlur, speedBlur, lapseChance}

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

// A regular bot's limits.
const (
	reactionTime = 15
	placeBlur    = 0.12
	speedBlur    = 0.25
	lapseChance  = 0.25
	lapseTime    = 12 // ticks, at any skill
)

// Human is [Limits.Human] for a regular bot.
func Human(bot func(*sim.World, int) sim.Buttons) func(*sim.World, int) sim.Buttons {
	return regular.Human(bot)
}

// Human makes a bot lose attention now and then, and hold what it was holding.
func (l Limits) Human(bot func(*sim.World, int) sim.Buttons) func(*sim.World, int) sim.Buttons {
	return func(w *sim.World, player int) sim.Buttons {
		if luck := botRand(w, -w.Tick/lapseTime*sim.MaxPlayers-player); luck.Chance(l.lapseChance) {
			return systems.Seat(w, player).Held
		}
		return bot(w, player)
	}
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
