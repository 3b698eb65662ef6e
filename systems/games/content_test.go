package games

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/towers"
)

// content is a set of things that a game's tables hold, each named by its sort and
// then its id, as in "enemy drone".
type content map[string]bool

func (set content) addLevel(upgrade string, level int) { set[levelName(upgrade, level)] = true }

func levelName(upgrade string, level int) string { return fmt.Sprint("upgrade ", upgrade, " ", level) }

func (set content) addPhase(boss string, phase int) {
	set[fmt.Sprint("phase ", boss, " ", phase)] = true
}

func (set content) addTwist(w *sim.World) {
	if twist := c.Twist.First(w); twist != nil {
		set.addAll("twist", twist.Name)
	}
}

func (set content) addAll(sort string, ids ...string) {
	for _, id := range ids {
		set[sort+" "+id] = true
	}
}

// census counts content by its sort.
type census struct {
	twists, levels, phases, enemies int

	pilots, tiers, designs, hazards, choices, traits, towers int // only a campaign with pilots has any
}

func (set content) census() census {
	n := map[string]int{}
	for name := range set {
		n[strings.Fields(name)[0]]++
	}
	return census{
		n["twist"], n["upgrade"], n["phase"], n["enemy"],
		n["pilot"], n["tier"], n["design"], n["hazard"], n["choice"], n["trait"], n["tower"],
	}
}

// addWave adds what the present wave of a campaign with pilots is made of. A tier has
// rules for bosses and for other waves, so it counts twice; and so does endless play.
func (set content) addWave(w *sim.World) {
	course := cc.Course.First(w)
	if course == nil {
		return
	}
	tier := fmt.Sprint(w.Options.Tier)
	if w.Wave > cc.LastWave {
		tier = "endless"
	}
	if w.Wave%cc.ActWaves == 0 {
		tier += " boss"
	} else if w.Wave > 1 && w.Wave < cc.LastWave {
		set.addAll("hazard", course.Routes[cc.ActOf(w.Wave)].Hazard)
		set.addTwist(w) // some leave a boss's wave as it is
	}
	set.addAll("tier", tier)
	set.addAll("design", course.Design)
	set.addAll("pilot", w.Options.Pilots.List()...)
	for tower, works := range towers.Works.Each(w) {
		set.addAll("tower", towers.Form(towers.Growth.Of(tower).Design, works.Branch))
	}
}

// survey adds what a game's tables hold. They are private to it, so it reads them
// from the runs that they set up.
func (set content) survey(game sim.Game) {
	for seed := range uint64(50) { // a late start deals an upgrade for each wave skipped
		w := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: cc.LastWave}).World
		set.addTwist(w)
		for _, upgrade := range c.Upgrade.Each(w) {
			for level := range upgrade.Max {
				set.addLevel(upgrade.Name, level+1)
			}
		}
	}
	switch {
	case game.Mode == Daily:
	case len(game.Offers.Pilots) > 0:
		set.surveyOffers(game)
		set.surveyCourses(game)
	default:
		for wave := 1; wave <= cc.LastWave; wave++ {
			set.surveyWave(sim.Start(game, sim.Options{Seed: uint64(wave), Players: 2, Wave: wave}))
		}
	}
}

// surveyOffers adds what a campaign with pilots lists, and what all of them share.
func (set content) surveyOffers(game sim.Game) {
	set.addAll("pilot", game.Offers.Pilots...)
	set.addAll("enemy", game.Enemies...)
	set.addAll("choice", cc.RewardLife, cc.RewardRerolls, cc.RewardCard, cc.EventReroll, cc.Finish, cc.GoOn)
	set.addAll("tier", "endless", "endless boss")
	for _, tier := range game.Offers.Tiers {
		set.addAll("tier", fmt.Sprint(tier), fmt.Sprint(tier, " boss"))
	}
	for _, name := range slices.Concat(game.Offers.Upgrades, game.Offers.Evolutions) {
		set.addLevel(name, 1)
	}
	for _, trait := range cc.Traits {
		set.addAll("trait", string(trait))
	}
	if game.ID == towers.ID {
		for d := range towers.Designs {
			set.addAll("tower", towers.Form(d, towers.Trunk), towers.Form(d, towers.FirstBranch), towers.Form(d, towers.SecondBranch))
		}
	}
}

// surveyCourses adds the designs and hazards that seeds draw, and each boss's phases.
func (set content) surveyCourses(game sim.Game) {
	for seed := range uint64(80) {
		for wave := 2; wave <= cc.LastWave; wave += 2 { // one of each act's designs, and its boss
			run := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: wave, Tier: sim.DefaultTier})
			unmet := !set["design "+cc.Course.First(run.World).Design]
			set.addWave(run.World)
			if unmet && wave%cc.ActWaves == 0 {
				for c.Boss.Count(run.World) == 0 && run.Tick < minute {
					run.Step(sim.Input{})
				}
				set.surveyBosses(run.World)
			}
		}
	}
}

// surveyWave lets each enemy live long enough to call others, and then kills it.
func (set content) surveyWave(run *sim.Run) {
	for wave := run.Wave; run.Wave == wave && !run.Over && run.Tick < 2*minute; run.Step(sim.Input{}) {
		run.Lives = 3
		for e := range c.Bounty.Each(run.World) {
			set.addAll("enemy", *c.Kind.Of(e))
			if run.Age(e) > 20*sim.Second {
				c.Health.Of(e).HP = 0
			}
		}
		set.surveyBosses(run.World)
	}
}

func (set content) surveyBosses(w *sim.World) {
	for _, boss := range c.Boss.Each(w) {
		set.addPhase(boss.Name, 1)
		for i, threshold := range boss.Thresholds {
			if threshold > 0 {
				set.addPhase(boss.Name, i+2)
			}
		}
	}
}

// addPlayed adds what a replay holds to its rules. docs/formats.md says when each sort counts.
func (set content) addPlayed(game sim.Game, r *replay.Replay) {
	run := sim.Start(game, r.Options())
	if len(game.Offers.Pilots) == 0 && len(r.Inputs) >= minute/2 {
		set.addTwist(run.World)
	}
	wave, chosen := 0, content{}
	for _, input := range r.Inputs {
		if wave != run.Wave {
			wave = run.Wave
			maps.Copy(set, chosen) // they have had their effect
			set.addLevelsThatMatter(run, r.Inputs[run.Tick:])
		}
		lives, elites := run.Lives, elitesIn(run.World)
		for _, e := range run.Step(input) {
			switch {
			case e.Name == c.EventPickTake && run.Lives > lives: // it has had its whole effect
				set.addLevel(e.Kind, e.Value)
			case e.Name == c.EventCleared:
				set.addWave(run.World)
			case e.Name == c.EventVictory && game.Offers.Endless:
				set.addAll("choice", cc.Finish)
			case e.Name == cc.EventRoute:
				chosen.addAll("choice", e.Cause)
			case e.Name == cc.EventReroll:
				chosen.addAll("choice", cc.EventReroll)
			case e.Name == cc.EventEndless:
				chosen.addAll("choice", cc.GoOn)
			}
		}
		for id, trait := range elites {
			if run.Find(id) == nil {
				set.addAll("trait", string(trait))
			}
		}
		set.addFighters(run.World)
	}
}

func elitesIn(w *sim.World) map[sim.ID]cc.Trait {
	elites := map[sim.ID]cc.Trait{}
	for e, trait := range cc.Elite.Each(w) {
		elites[e.ID] = *trait
	}
	return elites
}

// addFighters adds the enemies that have lived for a second, and the phases in which a boss has attacked.
func (set content) addFighters(w *sim.World) {
	for e := range c.Bounty.Each(w) {
		if w.Age(e) == sim.Second {
			set.addAll("enemy", *c.Kind.Of(e))
		}
	}
	for _, boss := range c.Boss.Each(w) {
		if boss.Turn > 0 {
			set.addPhase(boss.Name, boss.Phase)
		}
	}
}

func (set content) addLevelsThatMatter(run *sim.Run, inputs []sim.Input) {
	for _, upgrade := range c.Upgrade.Each(run.World) {
		if !set[levelName(upgrade.Name, upgrade.Level)] && matters(run, upgrade.Name, inputs) {
			set.addLevel(upgrade.Name, upgrade.Level)
		}
	}
}

// matters reports whether the rest of a wave goes otherwise with one level less of
// an upgrade. It stops at the pick, whose cards would differ in any case.
func matters(from *sim.Run, upgrade string, inputs []sim.Input) bool {
	game := from.Game
	game.Facts = func(h *sim.Hash, e *sim.Entity) {
		if !c.Upgrade.Has(e) { // under rules 2 the level is itself a fact
			from.Game.Facts(h, e)
		}
	}
	with, without := sim.Start(game, from.Options), sim.Start(game, from.Options)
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
