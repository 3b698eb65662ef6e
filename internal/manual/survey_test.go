package manual

// The rules keep their tables to themselves, so these read them from runs.

import (
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/spaceattack"
)

func start(game sim.Game, seed, wave int) *sim.Run {
	options := sim.Options{Seed: uint64(seed), Players: 1, Wave: wave, Invincible: true}
	if len(game.Offers.Tiers) > 0 {
		options.Tier = sim.DefaultTier
	}
	return sim.Start(game, options)
}

// card is an upgrade as a pick shows it.
type card struct {
	campaign.Card
	levels int
}

// deal rerolls a first pick until it has shown every upgrade, and returns them by id.
func deal(t *testing.T, game sim.Game) map[string]card {
	run, cards := start(game, 1, 1), map[string]card{}
	for len(cards) < len(game.Offers.Upgrades) {
		if run.Tick > 10*60*sim.Second {
			t.Fatalf("only %d upgrades were dealt", len(cards))
		}
		choice := campaign.Choice.First(run.World)
		if choice == nil {
			run.Step(run.BotInput())
			continue
		}
		for i, offer := range c.Pick.First(run.World).Offers {
			cards[offer.Name] = card{choice.Cards[i], offer.Max}
		}
		campaign.Course.First(run.World).Rerolls, choice.Quiet = 1, campaign.QuietTime
		run.Step(sim.Input{})
		run.Step(sim.Input{sim.Alt})
	}
	return cards
}

// enemy is a kind as it arrives on wave 1.
type enemy struct{ health, points int }

// meet plays one wave after another until it has seen a plain one of each kind. It
// kills each enemy after so many ticks, to bring on those that follow.
func meet(t *testing.T, game sim.Game, kinds []string, lifetime int) map[string]enemy {
	const mostRuns, generations = 200, 10
	met := map[string]enemy{}
	for seed := 0; len(met) < len(kinds); seed++ {
		if seed == mostRuns {
			t.Fatalf("of %q, only %v were met", kinds, met)
		}
		run := start(game, seed, 1+seed%campaign.LastWave)
		if game.Offers.Endless {
			run.Wave = 1 // so those still to come are no tougher than their rows, and none is an elite
		}
		for run.Tick < generations*lifetime && c.Pick.Count(run.World) == 0 {
			run.Step(sim.Input{})
			for e, points := range c.Bounty.Each(run.World) {
				kind, health := *c.Kind.Of(e), c.Health.Of(e)
				toughened := spaceattack.Leader.Has(e) || game.Offers.Endless && e.Born == 0 && !c.Boss.Has(e)
				if _, known := met[kind]; !known && !toughened && slices.Contains(kinds, kind) {
					met[kind] = enemy{health.HP, *points}
				}
				if run.Age(e) > lifetime {
					health.HP = 0
				}
			}
		}
	}
	return met
}
