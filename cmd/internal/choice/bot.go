package choice

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/sim"
)

// Bot holds --skill and --endless.
type Bot struct {
	skill   sim.Skill
	endless bool
}

// AddBot defines the flags.
func AddBot(set *flag.FlagSet) *Bot {
	f := new(Bot)
	set.Func("skill", "the bot's `SKILL`: novice, regular or expert (default: regular)", func(text string) error {
		if f.skill = sim.Skill(strings.ToLower(strings.TrimSpace(text))); !slices.Contains(sim.Skills, f.skill) {
			return errors.New("choose from novice, regular, expert")
		}
		return nil
	})
	set.BoolVar(&f.endless, "endless", false, "the bot goes on after the last boss")
	return f
}

// Named reports whether either flag was given.
func (f *Bot) Named() bool { return *f != Bot{} }

// Seat returns a game with the bot that was asked for as its own.
func (f *Bot) Seat(game sim.Game) (sim.Game, error) {
	name, skill := fmt.Sprintf("%s %s under rules %d", game.ID, game.Mode, game.Rules), cmp.Or(f.skill, sim.Regular)
	switch {
	case f.endless && !game.Offers.Endless:
		return game, fmt.Errorf("%s has no endless play; choose from %s", name, modesThat(func(g sim.Game) bool { return g.Offers.Endless }))
	case game.Bots != nil:
		game.Bot = game.Bots(skill, f.endless)
	case skill != sim.Regular:
		return game, fmt.Errorf("%s has only the regular bot; for novice or expert, choose from %s", name, modesThat(func(g sim.Game) bool { return g.Bots != nil }))
	}
	return game, nil
}
