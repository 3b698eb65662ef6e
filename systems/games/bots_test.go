package games

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// outcomes plays seeds 1 to 20 until each ends or reaches a limit.
func outcomes(game sim.Game, limit int, input func(*sim.Run) sim.Input) (all []sim.Status) {
	for seed := range uint64(20) {
		r := sim.Start(game, sim.Options{Seed: seed + 1, Players: 1, Wave: 1})
		for !r.Over && r.Tick < limit {
			r.Step(input(r))
		}
		all = append(all, r.Status)
	}
	return all
}

func medianOf(all []sim.Status, of func(sim.Status) int) int {
	slices.SortFunc(all, func(a, b sim.Status) int { return of(a) - of(b) })
	return (of(all[(len(all)-1)/2]) + of(all[len(all)/2])) / 2
}

func TestTheBotsAreNeitherHopelessNorUnbeatable(t *testing.T) {
	if os.Getenv("ARCADE_SLOW") == "" {
		t.Skip("set ARCADE_SLOW to play 40 runs of every mode")
	}
	const hour = 60 * minute
	score := func(s sim.Status) int { return s.Score }
	endless := map[string]struct {
		measure func(sim.Status) int
		lo, hi  int // of the bot's median
		idle    int // the longest that a run with no input may last
	}{
		"asteroids/classic":    {score, 20_000, math.MaxInt, 15 * minute},
		"asteroids/forces":     {score, 10_000, math.MaxInt, 15 * minute},
		"towers/classic":       {func(s sim.Status) int { return s.Tick }, 90 * sim.Second, 10 * minute, minute},
		"space-attack/classic": {func(s sim.Status) int { return s.Wave }, 5, math.MaxInt, 15 * minute},
	}
	for _, game := range All() {
		name := game.ID + "/" + game.Mode
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			played := outcomes(game, hour, (*sim.Run).BotInput)
			want, ok := endless[name]
			if ok {
				rig.Within(t, "the bot's median", medianOf(played, want.measure), want.lo, want.hi)
			} else {
				want.idle = hour
				wins := slices.DeleteFunc(played, func(s sim.Status) bool { return !s.Won })
				rig.Within(t, "the bot's wins", len(wins), 2, 14)
			}
			for i, s := range outcomes(game, want.idle, func(*sim.Run) sim.Input { return sim.Input{} }) {
				if !s.Over || s.Won {
					t.Errorf("seed %d with no input: %+v", i+1, s)
				}
			}
		})
	}
}
