package main

import (
	"flag"
	"math"
	"strconv"
	"time"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games"
)

// runFlags choose a run. On a command line they are flags, and in a browser they
// are parameters of the address.
type runFlags struct {
	mode    string
	options sim.Options
	seeded  bool // a seed was given
	rules   *choice.Run
}

func addRunFlags(set *flag.FlagSet, defaultSeed string) *runFlags {
	f := &runFlags{options: sim.Options{Players: 1, Wave: 1}, rules: choice.AddRun(set)}
	set.StringVar(&f.mode, "mode", "classic", "the `MODE`: classic, campaign, daily, or forces in asteroids")
	set.Func("seed", "the seed `N` (default: "+defaultSeed+", or today's date in daily)", func(text string) (err error) {
		if f.options.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return words.New("link.want-number", "least", "0", "most", strconv.FormatUint(math.MaxUint64, 10))
		}
		f.seeded = true
		return nil
	})
	countFlag(set, &f.options.Players, "players", "`N` players, 1 or 2 (default: 1)", 1, sim.MaxPlayers)
	countFlag(set, &f.options.Wave, "wave", "start on wave `N`; an assist", 1, sim.MaxWave)
	set.BoolVar(&f.options.Invincible, "invincible", false, "nothing can hurt the players; an assist")
	return f
}

// countFlag defines a flag for a number within limits. Unlike the flag
// package's own, it reads 010 as ten.
func countFlag(set *flag.FlagSet, to *int, name, usage string, least, most int) {
	set.Func(name, usage, func(text string) error {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return words.New("link.want-number", "least", strconv.Itoa(least), "most", strconv.Itoa(most))
		}
		*to = n
		return nil
	})
}

// choose returns the game and options that were asked for. seed is used where
// none was given and the mode has none of its own; with 0 the arcade will draw one.
func (f *runFlags) choose(id string, seed uint64) (sim.Game, sim.Options, error) {
	game, err := f.rules.Game(id, f.mode, f.seeded || seed != 0)
	if err != nil {
		return game, f.options, err
	}
	if game.Mode == games.Daily {
		seed = profile.DailySeed(time.Now())
	}
	if !f.seeded {
		f.options.Seed = seed
	}
	options, err := f.rules.Options(game, f.options)
	return game, options, err
}
