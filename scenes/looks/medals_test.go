package looks

import (
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/games/asteroids"
)

// tally is the test's own count of a run, from all of its events.
type tally struct {
	*sim.World
	events, most map[string]int // how many of each, and the highest value
	kills        map[string]int // by the players, of each kind
	lost         int            // lives, before any win
	fourths      int            // towers that have reached level 4
}

func (n *tally) add(e sim.Event) {
	n.events[e.Name]++
	n.most[e.Name] = max(n.most[e.Name], e.Value)
	if e.Name == c.EventDeath && !n.Won {
		n.lost++
	}
	if e.Name == "grow" && e.Value == 4 {
		n.fourths++
	}
	if e.Name == c.EventKill && e.Value > 0 {
		n.kills[e.Kind]++
	}
}

// feats says, of each medal of a mode, whether a run has done what the manual asks.
func (n *tally) feats(mode string) [3]bool {
	bosses, deaths := n.events[c.EventBossDeath], n.events[c.EventDeath]
	won := n.events[c.EventVictory] > 0 || n.WinScore > 0
	switch mode {
	case "asteroids/classic":
		return [3]bool{n.Score >= 10_000, n.Wave >= 4 && deaths == 0, n.kills["saucer-small"] >= 12}
	case "asteroids/forces":
		return [3]bool{n.Wave >= 4, n.events[c.EventCleared] >= 4, n.Score >= 50_000}
	case "asteroids/campaign":
		return [3]bool{bosses >= 1, won, won && n.lost <= 2}
	case "asteroids/daily":
		return [3]bool{n.Wave >= 5, bosses >= 2, won}
	case "towers/classic":
		return [3]bool{n.Tick >= minute, n.kills["spider"] >= 200, n.Tick >= 4*minute}
	case "towers/campaign":
		if campaign.Course.Count(n.World) > 0 {
			return [3]bool{bosses >= 1, n.fourths >= 3, won}
		}
		return [3]bool{bosses >= 1, n.most["grow"] >= 6, won}
	case "towers/daily":
		return [3]bool{n.events[c.EventCleared] >= 4, n.events[c.EventCleared] >= 8, won}
	case "space-attack/classic":
		return [3]bool{n.Wave >= 5, n.events["docked"] > 0, n.most["tally"] == 40}
	case "space-attack/campaign":
		return [3]bool{n.kills["mantis-claw"] >= 2 || n.kills["stag-horn"] >= 2, n.events["graze"] >= 150, won}
	case "space-attack/daily":
		return [3]bool{bosses >= 1, bosses >= 2, won}
	case "hail/classic":
		return [3]bool{n.Wave >= 3, n.Wave >= 6, n.kills["stone"] >= 200}
	}
	return [3]bool{}
}

const minute = 60 * sim.Second

func solo(seed uint64) sim.Options { return sim.Options{Seed: seed, Players: 1, Wave: 1} }
func duo(seed uint64) sim.Options  { return sim.Options{Seed: seed, Players: 2, Wave: 1} }

// medalRuns are runs in which the bots, between them, earn each medal of a mode.
var medalRuns = map[string][]sim.Options{
	"asteroids/classic":     {duo(1), solo(2)},
	"asteroids/forces":      {duo(1)},
	"asteroids/campaign":    {solo(1), solo(17), solo(20)}, // a loss, and wins with 3 ships lost and with 2
	"asteroids/daily":       {duo(1)},
	"towers/classic":        {duo(1)},
	"towers/campaign":       {duo(7)},
	"towers/daily":          {duo(1)},
	"space-attack/classic":  {solo(8)},
	"space-attack/campaign": {duo(1)},
	"space-attack/daily":    {duo(1)},
	"hail/classic":          {duo(11)},
}

func TestEachMedalIsEarnedJustWhenItsFeatIsDone(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		if game.Mode != "classic" {
			slow.Only(t)
		}
		mode, medals := game.ID+"/"+game.Mode, lookOf(game).Medals
		var earned [3]bool
		runs := medalRuns[mode]
		if len(game.Offers.Pilots) > 0 { // whatever its balance, this bot falls short and that one cannot
			runs = []sim.Options{solo(1), {Seed: 2, Players: 2, Wave: 1, Invincible: true}}
			runs[0].Tier = slices.Max(game.Offers.Tiers)
			if mode == "space-attack/campaign" { // the gentle tier fires too little for the near misses
				runs = append(runs, sim.Options{Seed: 2, Players: 1, Wave: 1, Tier: runs[0].Tier, Invincible: true})
			}
		}
		for _, options := range runs {
			for i, done := range playForMedals(t, game, options) {
				earned[i] = earned[i] || done
			}
		}
		for i, medal := range medals {
			if !earned[i] {
				t.Errorf("no run earns %s", medal.Name)
			}
		}
	})
}

// playForMedals compares the medals with their feats all through a run, and returns those earned.
func playForMedals(t *testing.T, game sim.Game, options sim.Options) (earned [3]bool) {
	tape, medals := session.Start(game, options, session.Keep{Log: Notable}), lookOf(game).Medals
	run := tape.Run
	n := tally{run.World, map[string]int{}, map[string]int{}, map[string]int{}, 0, 0}
	for !run.Over && run.Tick < 15*minute && earned != [3]bool{true, true, true} {
		before, logged := n.feats(game.ID+"/"+game.Mode), len(tape.Log)
		for _, e := range tape.Step(run.BotInput()) {
			n.add(e)
		}
		feats := n.feats(game.ID + "/" + game.Mode)
		if feats == before && logged == len(tape.Log) && run.Tick%sim.Second != 0 {
			continue // asking reads the whole log
		}
		for i, medal := range medals {
			if got := medal.Earned(Story{World: run.World, Log: tape.Log}); got != feats[i] {
				t.Fatalf("seed %d, tick %d: %s (%s) is earned: %v", options.Seed, run.Tick, medal.Name, medal.Feat, got)
			}
			earned[i] = earned[i] || feats[i]
		}
	}
	return earned
}

func TestEitherOfAnActsBossesEarnsItsMedal(t *testing.T) {
	t.Parallel()
	game := asteroids.Campaign2()
	first, second := lookOf(game).Medals[0], lookOf(asteroids.Daily2()).Medals[1]
	for i, boss := range game.Offers.Bosses {
		tape := session.Start(game, meeting(game, boss), session.Keep{Log: Notable})
		for c.Wave.First(tape.Run.World).Cleared == 0 && tape.Run.Tick < 10*minute {
			tape.Step(tape.Run.BotInput())
		}
		story := Story{World: tape.Run.World, Log: tape.Log}
		if got, want := [2]bool{first.Earned(story), second.Earned(story)}, [2]bool{i/2 == 0, i/2 == 1}; got != want {
			t.Errorf("%s earns %s and %s: %v, want %v", boss, first.Name, second.Name, got, want)
		}
	}
}

func TestShipsLostInEndlessPlayDoNotTakeAMedalBack(t *testing.T) {
	t.Parallel()
	game := asteroids.Campaign2()
	game.Bot = game.Bots(sim.Expert, true)
	tape := session.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 12, Invincible: true}, session.Keep{Log: Notable})
	run := tape.Run
	for run.Wave == 12 && run.Tick < 10*minute {
		tape.Step(run.BotInput())
	}
	won := len(tape.Log)
	for range 3 {
		tape.Log = append(tape.Log, replay.Moment{Tick: run.Tick, Name: c.EventDeath})
	}
	ace := lookOf(game).Medals[2]
	if !ace.Earned(Story{World: run.World, Log: tape.Log}) {
		t.Errorf("%s is lost after the win", ace.Name)
	}
	if ace.Earned(Story{World: run.World, Log: slices.Concat(tape.Log[won:], tape.Log[:won])}) {
		t.Errorf("%s is earned with three ships lost before the win", ace.Name)
	}
}
