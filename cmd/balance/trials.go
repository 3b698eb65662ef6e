package main

import (
	"fmt"
	"slices"
	"strings"

	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

// trial is one way of playing a mode, and what must come of it.
type trial struct {
	name   string
	player func(*sim.World, int) sim.Buttons
	tier   int
	pilot  string
	twist  string // it plays only the seeds that have this
	target target // zero for none
	// typical runs are those that the details of waves and upgrades are drawn from.
	typical bool
}

// target bounds how many of 20 runs may pass a test.
type target struct {
	what        string
	passes      func(result) bool
	least, most int
}

func wins(least, most int) target {
	return target{"win", func(r result) bool { return r.Won }, least, most}
}

func neverClears(wave int) target {
	return target{fmt.Sprint("clear wave ", wave), func(r result) bool { return r.waveTicks[wave] > 0 }, 0, 0}
}

// trialsOf returns the table of targets of a campaign with pilots. Any other mode has one row, and no target.
func trialsOf(game sim.Game) (trials []trial) {
	if game.Bots == nil {
		return []trial{{player: game.Bot, typical: true}}
	}
	const tier = sim.DefaultTier
	if game.Offers.DayPilot != nil {
		for _, twist := range twistsOf(game) {
			trials = append(trials, trial{name: twist, player: game.Bot, tier: tier, twist: twist, target: wins(3, 14), typical: true})
		}
		return trials
	}
	skilled := func(skill sim.Skill, tier int, want target) trial {
		return trial{name: fmt.Sprint(skill, ", tier ", tier), player: game.Bots(skill, false), tier: tier, target: want}
	}
	trials = []trial{skilled(sim.Novice, 0, wins(6, 20)), skilled(sim.Novice, tier, wins(0, 5))}
	for _, pilot := range game.Offers.Pilots {
		t := skilled(sim.Regular, tier, wins(4, 14))
		t.name, t.pilot, t.typical = t.name+", "+pilot, pilot, true
		trials = append(trials, t)
	}
	trials = append(trials, skilled(sim.Regular, cc.TopTier, wins(0, 2)), skilled(sim.Expert, cc.TopTier, wins(1, 8)), trial{
		name: "expert, endless", player: game.Bots(sim.Expert, true), tier: tier,
		target: target{"reach the last wave", func(r result) bool { return r.Wave == cc.LastEndless }, 0, 0},
	})
	for _, pilot := range game.Offers.Pilots {
		trials = append(trials,
			trial{name: "spinning, " + pilot, player: spin, tier: tier, pilot: pilot, target: neverClears(2)},
			trial{name: "sweeping, " + pilot, player: sweep, tier: tier, pilot: pilot, target: neverClears(3)},
			trial{name: "dodging, " + pilot, player: game.Bots(sim.Dodger, false), tier: tier, pilot: pilot, target: wins(0, 2)},
		)
	}
	for _, script := range game.Lazy {
		t := trial{name: script.Name, player: script.Play, tier: tier, target: wins(0, 2)}
		if script.NeverClears > 0 {
			t.target = neverClears(script.NeverClears)
		}
		trials = append(trials, t)
	}
	return trials
}

func nobody(*sim.World, int) sim.Buttons { return 0 }

// The lazy scripts. They never let go of fire, so a pick waits out its time.
func spin(*sim.World, int) sim.Buttons { return sim.Right | sim.Fire }

func sweep(w *sim.World, _ int) sim.Buttons {
	return [...]sim.Buttons{sim.Left, sim.Right}[w.Tick/sim.Second%2] | sim.Fire
}

func twistAt(game sim.Game, seed uint64) string {
	return twistOf(sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 1}).World)
}

// twistsOf lists a daily's, which come in a cycle.
func twistsOf(game sim.Game) (twists []string) {
	for seed := uint64(1); !slices.Contains(twists, twistAt(game, seed)); seed++ {
		twists = append(twists, twistAt(game, seed))
	}
	return twists
}

// seeds returns the trial's first few, from one on.
func (t trial) seeds(game sim.Game, first uint64, count int) (seeds []uint64) {
	for seed := first; len(seeds) < count; seed++ {
		if t.twist == "" || twistAt(game, seed) == t.twist {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

// holds reports how many runs pass the target's test, and whether that share is within its bounds.
func (t target) holds(results []result) (passed int, ok bool) {
	const of = 20
	for _, r := range results {
		if t.passes(r) {
			passed++
		}
	}
	return passed, passed*of >= t.least*len(results) && passed*of <= t.most*len(results)
}

// judge writes a row of the table of targets.
func (t trial) judge(out *strings.Builder, title string, results []result) {
	if t.target.passes == nil {
		return
	}
	passed, ok := t.target.holds(results)
	fmt.Fprintf(out, "%s\t%d to %d of 20 %s\t%d of %d\t%s\n", title, t.target.least, t.target.most, t.target.what,
		passed, len(results), map[bool]string{true: "yes", false: "NO"}[ok])
}
