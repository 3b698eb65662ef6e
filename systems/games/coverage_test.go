package games

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// content is a set of twists, levels of upgrades, boss phases and enemies, each
// named as in "enemy drone".
type content map[string]bool

func (set content) addLevel(upgrade string, level int) { set[levelName(upgrade, level)] = true }

func levelName(upgrade string, level int) string { return fmt.Sprint("upgrade ", upgrade, " ", level) }

func (set content) addPhase(boss string, phase int) {
	set[fmt.Sprint("phase ", boss, " ", phase)] = true
}

// census counts content by its sort.
type census struct{ twists, levels, phases, enemies int }

func (set content) census() census {
	n := map[string]int{}
	for name := range set {
		n[strings.Fields(name)[0]]++
	}
	return census{n["twist"], n["upgrade"], n["phase"], n["enemy"]}
}

// releasedContent is how many rows each released mode's tables have. It shows that
// survey misses none.
var releasedContent = map[string]census{
	"asteroids-classic-1":     {enemies: 5},
	"asteroids-forces-1":      {enemies: 5},
	"asteroids-campaign-1":    {twists: 6, levels: 34, phases: 8, enemies: 14},
	"towers-classic-1":        {enemies: 1},
	"towers-campaign-1":       {twists: 6, levels: 32, phases: 7, enemies: 10},
	"space-attack-classic-1":  {enemies: 5},
	"space-attack-campaign-1": {twists: 6, levels: 25, phases: 8, enemies: 18},
}

func TestAllReleasedContentIsPlayedInAReplay(t *testing.T) {
	t.Parallel()
	families := map[string][]sim.Game{} // a daily shares its campaign's tables
	for _, game := range All() {
		if folder := folderOf(game); slices.Contains(released(t), folder) {
			family := strings.Replace(folder, Daily, "campaign", 1)
			families[family] = append(families[family], game)
		}
	}
	for family, modes := range families {
		t.Run(family, func(t *testing.T) {
			t.Parallel()
			all, played := content{}, content{}
			for _, game := range modes {
				all.survey(game)
				for _, k := range takesOf(game) {
					played.addPlayed(game, golden(t, game, k.name))
				}
			}
			all.checkListed(t, modes)
			rig.Equal(t, "content found", all.census(), releasedContent[family])
			for _, name := range slices.Sorted(maps.Keys(all)) {
				if !played[name] {
					t.Errorf("%s is in no golden replay", name)
				}
			}
		})
	}
}

// checkListed fails unless each mode lists the enemies that were met, and no others.
func (set content) checkListed(t *testing.T, modes []sim.Game) {
	var met []string
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if kind, ok := strings.CutPrefix(name, "enemy "); ok {
			met = append(met, kind)
		}
	}
	for _, game := range modes {
		if listed := slices.Sorted(slices.Values(game.Enemies)); !slices.Equal(listed, met) {
			t.Errorf("%s lists the enemies %q, and its waves bring %q", game.Mode, listed, met)
		}
	}
}

// survey adds what a game's tables hold. They are private to it, so it reads them
// from the runs that they set up.
func (set content) survey(game sim.Game) {
	const lastWave = 12
	for seed := range uint64(50) { // a late start deals an upgrade for each wave skipped
		w := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: lastWave}).World
		if twist := c.Twist.First(w); twist != nil {
			set["twist "+twist.Name] = true
		}
		for _, upgrade := range c.Upgrade.Each(w) {
			for level := range upgrade.Max {
				set.addLevel(upgrade.Name, level+1)
			}
		}
	}
	for wave := 1; wave <= lastWave && game.Mode != Daily; wave++ {
		set.surveyWave(sim.Start(game, sim.Options{Seed: uint64(wave), Players: 2, Wave: wave}))
	}
}

// surveyWave lets each enemy live long enough to call others, and then kills it.
func (set content) surveyWave(run *sim.Run) {
	for wave := run.Wave; run.Wave == wave && !run.Over && run.Tick < 2*minute; run.Step(sim.Input{}) {
		run.Lives = 3
		for e := range c.Bounty.Each(run.World) {
			set["enemy "+*c.Kind.Of(e)] = true
			if run.Age(e) > 20*sim.Second {
				c.Health.Of(e).HP = 0
			}
		}
		for _, boss := range c.Boss.Each(run.World) {
			set.addPhase(boss.Name, 1)
			for i, threshold := range boss.Thresholds {
				if threshold > 0 {
					set.addPhase(boss.Name, i+2)
				}
			}
		}
	}
}

// addPlayed adds what a replay holds to its rules: a twist that lasts half a
// minute, a phase in which the boss attacks, an enemy that lives for a second, and
// a level of an upgrade that changes the run.
func (set content) addPlayed(game sim.Game, r *replay.Replay) {
	run := sim.Start(game, r.Options())
	if twist := c.Twist.First(run.World); twist != nil && len(r.Inputs) >= minute/2 {
		set["twist "+twist.Name] = true
	}
	wave := 0
	for _, input := range r.Inputs {
		if wave != run.Wave {
			wave = run.Wave
			for _, upgrade := range c.Upgrade.Each(run.World) {
				if !set[levelName(upgrade.Name, upgrade.Level)] && matters(run, upgrade.Name, r.Inputs[run.Tick:]) {
					set.addLevel(upgrade.Name, upgrade.Level)
				}
			}
		}
		lives := run.Lives
		for _, e := range run.Step(input) {
			if e.Name == c.EventPickTake && run.Lives > lives { // it has had its whole effect
				set.addLevel(e.Kind, e.Value)
			}
		}
		for e := range c.Bounty.Each(run.World) {
			if run.Age(e) == sim.Second {
				set["enemy "+*c.Kind.Of(e)] = true
			}
		}
		for _, boss := range c.Boss.Each(run.World) {
			if boss.Turn > 0 {
				set.addPhase(boss.Name, boss.Phase)
			}
		}
	}
}

// matters reports whether the rest of a wave goes otherwise with one level less of
// an upgrade. It stops at the pick, whose cards would differ in any case.
func matters(from *sim.Run, upgrade string, inputs []sim.Input) bool {
	with, without := sim.Start(from.Game, from.Options), sim.Start(from.Game, from.Options)
	with.Restore(from.Snapshot())
	without.Restore(from.Snapshot())
	for _, owned := range c.Upgrade.Each(without.World) {
		if owned.Name == upgrade {
			owned.Level--
		}
	}
	for _, input := range inputs {
		with.Step(input)
		without.Step(input)
		if c.Pick.First(with.World) != nil {
			break
		}
		if with.Hash() != without.Hash() {
			return true
		}
	}
	return false
}
