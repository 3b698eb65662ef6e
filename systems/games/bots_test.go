package games

import (
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/internal/rig"
)

// outcomes plays seeds 1 to 20 until each ends or reaches a limit.
func outcomes(game sim.Game, limit int, input func(*sim.Run) sim.Input) (all []sim.Status) {
	for seed := range uint64(20) {
		r := sim.Start(game, sim.Options{Seed: seed + 1, Players: 1, Wave: 1, Tier: usualTier(game)})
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

// form is how a mode goes over those seeds, as "task balance" prints it.
type form struct {
	score, seconds, wins int // the bot's medians, and its wins
	idle                 int // seconds that the longest run with no input lasts
}

var forms = map[string]form{
	"asteroids-classic-1":     {score: 91_000, seconds: 420, idle: 78},
	"asteroids-forces-1":      {score: 91_000, seconds: 430, idle: 116},
	"asteroids-campaign-1":    {score: 870_000, seconds: 570, wins: 9, idle: 79},
	"asteroids-daily-1":       {score: 900_000, seconds: 530, wins: 8, idle: 120},
	"asteroids-campaign-2":    {score: 215_000, seconds: 420, wins: 7, idle: 71},
	"asteroids-daily-2":       {score: 915_000, seconds: 480, wins: 10, idle: 62},
	"towers-classic-1":        {score: 50_000, seconds: 250, idle: 11},
	"towers-campaign-1":       {score: 1_480_000, seconds: 660, wins: 7, idle: 11},
	"towers-daily-1":          {score: 2_050_000, seconds: 650, wins: 9, idle: 11},
	"towers-campaign-2":       {score: 1_970_000, seconds: 630, wins: 9, idle: 14},
	"towers-daily-2":          {score: 1_770_000, seconds: 580, wins: 8, idle: 16},
	"space-attack-classic-1":  {score: 85_000, seconds: 280, idle: 26},
	"space-attack-campaign-1": {score: 780_000, seconds: 590, wins: 7, idle: 16},
	"space-attack-daily-1":    {score: 1_010_000, seconds: 560, wins: 10, idle: 16},
	"space-attack-campaign-2": {score: 1_420_000, seconds: 510, wins: 5, idle: 28},
	"space-attack-daily-2":    {score: 1_030_000, seconds: 440, wins: 8, idle: 32},
}

// Difficulty is tuned by the bots, so one that plays far better is as wrong as one that plays far worse.
func TestTheBotsAreNeitherHopelessNorUnbeatable(t *testing.T) {
	t.Parallel()
	slow.Only(t)
	for _, game := range All() {
		t.Run(folderOf(game), func(t *testing.T) {
			t.Parallel()
			want, ok := forms[folderOf(game)]
			if !ok {
				t.Fatal("it has no row in forms")
			}
			near := func(what string, got, want int) { rig.Within(t, what, got, want*3/4, want*5/4) }
			played, wins := outcomes(game, 30*minute, (*sim.Run).BotInput), 0
			for i, s := range played {
				if s.Won {
					wins++
				} else if !s.Over {
					t.Errorf("seed %d has not ended in half an hour: %+v", i+1, s)
				}
			}
			rig.Within(t, "the bot's wins", wins, want.wins*2/3, want.wins*3/2)
			near("its median score", medianOf(played, func(s sim.Status) int { return s.Score }), want.score)
			near("its median seconds", medianOf(played, func(s sim.Status) int { return s.Tick / sim.Second }), want.seconds)
			for i, s := range outcomes(game, (want.idle+1)*sim.Second, func(*sim.Run) sim.Input { return sim.Input{} }) {
				if !s.Over || s.Won {
					t.Errorf("seed %d with no input: %+v", i+1, s)
				}
			}
		})
	}
}
