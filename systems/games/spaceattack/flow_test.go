package spaceattack

import (
	"fmt"
	"math"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/internal/rig"
)

// sortieOf plays a run to its end, and returns its score after each wave that it cleared,
// and how many of its ticks outside picks there were in all and with an empty sky.
func sortieOf(skill sim.Skill, seed uint64) (scores []int, ticks, empty int) {
	game := Campaign2()
	r := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 1, Tier: sim.DefaultTier, Pilots: sim.Pilots{pilots[seed%4].id}})
	for bot := game.Bots(skill, false); !r.Over && !r.Won; r.Step(sim.Input{bot(r.World, 1)}) {
		if c.Pick.Count(r.World) > 0 {
			continue
		}
		seen, _ := c.Bounty.Find(r.World, func(e *sim.Entity, _ *int) bool {
			return (flier.Has(e) || c.Boss.Has(e)) && field.Holds(*c.Position.Of(e), 0)
		})
		if ticks++; seen == nil {
			empty++
		}
	}
	for _, wave := range cc.Ledger.First(r.World).Waves {
		if wave.Ticks > 0 {
			scores = append(scores, wave.Score)
		}
	}
	return scores, ticks, empty
}

func TestTheSkyIsSeldomEmptyAndAnExpertScoresDouble(t *testing.T) {
	t.Parallel()
	slow.Only(t)
	medians := map[sim.Skill][cc.Acts]int{}
	for _, skill := range []sim.Skill{sim.Regular, sim.Expert} {
		var ticks, empty int
		var byAct [cc.Acts][]int
		for seed := range uint64(20) {
			scores, all, none := sortieOf(skill, seed+1)
			ticks, empty = ticks+all, empty+none
			for act := range len(scores) / cc.ActWaves {
				byAct[act] = append(byAct[act], scores[(act+1)*cc.ActWaves-1])
			}
		}
		var median [cc.Acts]int
		for act, scores := range byAct {
			median[act] = slices.Sorted(slices.Values(scores))[len(scores)/2]
		}
		medians[skill] = median
		t.Logf("%s: %.1f%% of ticks empty; median scores after each act %v", skill, 100*float64(empty)/float64(ticks), median)
		rig.Within(t, fmt.Sprint(skill, "'s empty ticks"), empty, 1, ticks/20)
	}
	for act := range cc.Acts {
		rig.Within(t, fmt.Sprint("the expert's score after act ", act+1), medians[sim.Expert][act], 2*medians[sim.Regular][act], math.MaxInt)
	}
}
