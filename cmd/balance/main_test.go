package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/asteroids"
)

func TestARowHasMediansRangesWinsAndCausesOfDeath(t *testing.T) {
	var out strings.Builder
	summarize(&out, "game", "4", []result{
		{Status: sim.Status{Score: 900, Wave: 12, Tick: 605 * sim.Second, Won: true}, deaths: []death{{cause: "rock"}}},
		{Status: sim.Status{Score: 100, Wave: 1, Tick: 9 * sim.Second}, deaths: []death{{cause: "shot"}, {cause: "shot"}}},
		{Status: sim.Status{Score: 400, Wave: 5, Tick: 80 * sim.Second}},
		{Status: sim.Status{Score: 200, Wave: 3, Tick: 60 * sim.Second}},
	})
	if want := "game\t4\t300 (100-900)\t4 (1-12)\t1:10 (0:09-10:05)\t1\tshot 2, rock 1\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestARunIsNotedAsItWasPlayed(t *testing.T) {
	const seed = 2 // whose twist leaves one ship
	game, options := asteroids.Daily(), sim.Options{Players: 1, Wave: 1}
	idle, played := trial{player: nobody}.play(game, options, seed), trial{player: game.Bot}.play(game, options, seed)
	if idle.twist != "Glass Cannon" || idle.lastWave != 12 || !idle.Over || len(idle.deaths) != 1 || idle.deaths[0].wave != idle.Wave ||
		idle.deaths[0].cause == "" || !slices.Equal(idle.hits, []int{idle.Wave}) {
		t.Errorf("with no input: %+v", idle)
	}
	cleared, ticks := played.Wave-1, 0
	if played.Won {
		cleared++
	}
	for _, took := range played.waveTicks {
		ticks += took
	}
	if played.Wave <= idle.Wave || len(played.picks) != played.Wave-1 || len(played.waveTicks) != cleared || ticks < played.Tick/2 || ticks > played.Tick {
		t.Errorf("with the bot: %+v", played)
	}
}

func TestEachSeedIsPlayedIntoItsPlace(t *testing.T) {
	var scores []int
	for _, r := range playAll(io.Discard, "game", []uint64{1, 2, 3, 4, 5}, func(seed uint64) result { return result{Status: sim.Status{Score: int(seed)}} }) {
		scores = append(scores, r.Score)
	}
	if !slices.Equal(scores, []int{1, 2, 3, 4, 5}) {
		t.Errorf("got %v", scores)
	}
}
