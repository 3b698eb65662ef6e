package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/asteroids"
)

func TestATargetIsAShareOfTheRuns(t *testing.T) {
	for won, want := range map[int]string{7: "NO", 8: "yes", 28: "yes", 29: "NO"} {
		results := make([]result, 40)
		for i := range won {
			results[i].Won = true
		}
		var out strings.Builder
		trial{target: wins(4, 14)}.judge(&out, "row", results)
		if want = fmt.Sprintf("row\t4 to 14 of 20 win\t%d of 40\t%s\n", won, want); out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}

var released = flag.Bool("released", false, "play the targets of released rules too")

// Released rules cannot be tuned, and their golden replays hold them still, so their minutes are spent only on request.
func TestEveryCampaignWithPilotsMeetsItsTargets(t *testing.T) {
	slow.Only(t)
	frozen, err := os.ReadFile("../../systems/games/testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	targets := 0
	for _, game := range games.All() {
		if !*released && slices.Contains(strings.Fields(string(frozen)), fmt.Sprintf("%s-%s-%d", game.ID, game.Mode, game.Rules)) {
			continue
		}
		var typical []result
		for _, trial := range trialsOf(game) {
			if trial.target.passes == nil {
				continue
			}
			targets++
			name := fmt.Sprint(game.ID, "/", game.Mode, "/", trial.name)
			results := playAll(io.Discard, name, trial.seeds(game, 1, 20), func(seed uint64) result {
				return trial.play(game, sim.Options{Players: 1, Wave: 1}, seed)
			})
			if i := slices.IndexFunc(results, func(r result) bool { return !r.Over }); i >= 0 {
				t.Errorf("%s: seed %d has not ended: %+v", name, results[i].seed, results[i].Status)
			}
			if passed, ok := trial.target.holds(results); !ok {
				t.Errorf("%s: %d of 20 %s; want %d to %d", name, passed, trial.target.what, trial.target.least, trial.target.most)
			}
			if trial.typical {
				typical = append(typical, results...)
			}
		}
		checkTurrets(t, typical)
	}
	if targets == 0 && *released {
		t.Error("no campaign has targets")
	} else if targets == 0 {
		t.Skip("all rules that have targets are released; -released plays them")
	}
}

// checkTurrets fails unless each turret that was built is in some winner's build, and none is in all.
func checkTurrets(t *testing.T, results []result) {
	wins, with := 0, map[string]int{}
	for _, r := range results {
		won := map[bool]int{true: 1}[r.Won]
		wins += won
		for _, turret := range r.turrets {
			with[turret] += won
		}
	}
	for turret, n := range with {
		if n == 0 || n == wins {
			t.Errorf("%s is in %d of %d winning builds", turret, n, wins)
		}
	}
}

// The first rules could be played without flying, so the scripts can tell the two apart.
func TestTheLazyScriptsClearWavesOfTheFirstRules(t *testing.T) {
	for name, script := range map[string]func(*sim.World, int) sim.Buttons{"spin": spin, "sweep": sweep} {
		lazy := trial{player: script}
		if !slices.ContainsFunc(lazy.seeds(asteroids.Campaign(), 1, 20), func(seed uint64) bool {
			return neverClears(1).passes(lazy.play(asteroids.Campaign(), sim.Options{Players: 1, Wave: 1}, seed))
		}) {
			t.Errorf("%s never clears a wave", name)
		}
	}
}
