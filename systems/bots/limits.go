package bots

import (
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Limits are a person's, as a bot has them.
type Limits struct {
	reaction    int     // ticks before something new is seen
	placeBlur   float64 // the most that the way to it is off by, along and across
	speedBlur   float64 // and its velocity
	lapseChance float64
}

// A regular bot's limits.
const (
	reactionTime = 15
	placeBlur    = 0.12
	speedBlur    = 0.25
	lapseChance  = 0.25
	lapseTime    = 12 // ticks, at any skill
)

var regular = Limits{reactionTime, placeBlur, speedBlur, lapseChance}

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
