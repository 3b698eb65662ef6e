package games

import (
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

var (
	soakHours = flag.Float64("soak", 0.01, "play this many game `hours` in TestSoak, shared between the modes, and at least a run of each")
	soakSeed  = flag.Uint64("soak-seed", 1, "the first `seed` of TestSoak")
)

const (
	soakLongest = 20 * minute // a run that is still going is left there
	soakStuck   = 5 * minute  // with no change of score, lives, wave or a boss's health
)

func TestSoak(t *testing.T) {
	t.Parallel()
	share := int(*soakHours*60*minute) / (len(All()) * sim.MaxPlayers)
	var ticks, runs, ended atomic.Int64
	t.Cleanup(func() {
		t.Logf("%.1f game hours in %d runs, of which %d reached their end", float64(ticks.Load())/(60*minute), runs.Load(), ended.Load())
	})
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		if _, err := Find(game.ID, game.Mode); err != nil {
			t.Skip("the example is not listed, so it has no replays")
		}
		options.Seed = *soakSeed
		for played := 0; played < share; options.Seed++ {
			result := soak(t, game, options)
			played += result.Tick
			ticks.Add(int64(result.Tick))
			if runs.Add(1); result.Over {
				ended.Add(1)
			}
		}
	})
}

// soak plays one run, with a few rewinds, and verifies its replay. The seed
// chooses the assists, and whether each player is a bot or random buttons.
func soak(t *testing.T, game sim.Game, options sim.Options) replay.Result {
	masher := rig.Masher{Rand: sim.NewRand(options.Seed)}
	dice := &masher.Rand
	options.Wave = []int{1, 1, 1, 1 + dice.IntN(12), 1 + dice.IntN(12), 1 + dice.IntN(sim.MaxWave)}[dice.IntN(6)]
	options.Invincible = dice.Chance(0.05)
	if tiers, pilots := game.Offers.Tiers, game.Offers.Pilots; len(tiers) > 1 {
		options.Tier = tiers[dice.IntN(len(tiers))]
		for i := range options.Players {
			options.Pilots[i] = pilots[dice.IntN(len(pilots))]
		}
	}
	bots := [sim.MaxPlayers]bool{dice.Chance(0.35), dice.Chance(0.35)}
	tape := session.Start(game, options, session.Keep{History: true})
	run := tape.Run
	about := func() string { return fmt.Sprintf("%+v, bots %v, tick %d", options, bots, run.Tick) }
	defer func() {
		if fault := recover(); fault != nil {
			t.Errorf("%s: %v\n%s", about(), fault, debug.Stack())
		}
	}()
	for last, since := progress(run), 0; !run.Over && run.Tick < soakLongest; {
		input := masher.Next()
		for i, bot := range bots[:options.Players] {
			if bot {
				input[i] = game.Bot(run.World, i+1)
			}
		}
		tape.Step(input)
		checkSane(t, run)
		if now := progress(run); now != last {
			last, since = now, run.Tick
		} else if run.Tick-since > soakStuck && slices.Contains(bots[:options.Players], false) {
			// Random buttons may neither die nor do what a wave asks. The run is stuck if a bot cannot either.
			if options.Invincible { // it has gathered a crowd that a bot would only run from
				break
			}
			bots, since = [...]bool{true, true}, run.Tick
		} else if run.Tick-since > soakStuck {
			t.Errorf("%s: stuck since tick %d, on wave %d", about(), since, run.Wave)
			break
		}
		if dice.Chance(1.0 / minute) {
			tape.Seek(run.Tick - dice.IntN(5*sim.Second))
		}
	}
	if err := verify(tape.Replay); err != nil {
		t.Errorf("%s: %v", about(), err)
	}
	return tape.Replay.Result
}

func progress(run *sim.Run) [4]int {
	health := 0
	for e := range c.Boss.Each(run.World) {
		health += c.Health.Value(e).HP
	}
	return [4]int{run.Score, run.Lives, run.Wave, health}
}
