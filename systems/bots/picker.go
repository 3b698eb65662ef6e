package bots

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Picker makes a bot choose upgrades; put it outside [Human]. It chooses at
// random, so that the balance report compares upgrades and not the bot's tastes,
// and slowly enough to be watched. Player 2 leaves the choice to player 1.
func Picker(bot func(*sim.World, int) sim.Buttons) func(*sim.World, int) sim.Buttons {
	const pause = 40 // ticks between presses
	return func(w *sim.World, player int) sim.Buttons {
		pick := c.Pick.First(w)
		if pick == nil {
			return bot(w, player)
		}
		if age := w.Tick - pick.Opened; player > 1 || pick.Taken > 0 || age < 2*pause || age%pause != 0 {
			return 0
		}
		luck := botRand(w, pick.Opened<<20)
		switch want := luck.IntN(len(pick.Offers)); {
		case want < pick.Cursor:
			return sim.Left
		case want > pick.Cursor:
			return sim.Right
		}
		return sim.Fire
	}
}
