package manual

import (
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/towers"
)

var number = words.English().Number

// title returns what a game calls a "card", a "boss" or the like: the catalogue's name, or else the id.
func title(game sim.Game, sort, id string) string {
	if entry := sort + "." + game.ID + "." + strings.ReplaceAll(strings.ToLower(id), " ", "-") + ".name"; words.English().Has(entry) {
		return words.English().Say(entry)
	}
	return id
}

func newest(t *testing.T, id, mode string) sim.Game {
	t.Helper()
	game, err := games.Find(id, mode)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// eachCampaign runs a test on each game that has a campaign, with its page.
func eachCampaign(t *testing.T, test func(*testing.T, sim.Game, page)) {
	for _, id := range games.IDs() {
		if slices.Contains(games.Modes(id), "campaign") {
			t.Run(id, func(t *testing.T) { test(t, newest(t, id, "campaign"), read(t, "docs/"+id+".md")) })
		}
	}
}

func TestPilotsAndTiers(t *testing.T) {
	eachCampaign(t, func(t *testing.T, game sim.Game, p page) {
		pilots, tiers := table{}, table{}
		for _, id := range game.Offers.Pilots {
			pilots.add(id, nil)
			run := sim.Start(game, sim.Options{Players: 1, Wave: 1, Tier: sim.DefaultTier, Pilots: sim.Pilots{id}})
			for _, hero := range towers.Builder.Each(run.World) {
				pilots.add(id, row{"Hearts": number(hero.Hearts), "Towers": number(hero.Slots)})
			}
		}
		for _, tier := range game.Offers.Tiers {
			tiers.add(number(tier), row{"Name": title(game, "tier", number(tier))})
		}
		p.expect(t, "Pilot", pilots)
		p.expect(t, "Tier", tiers)
	})
}

func TestHazardsGoalsAndTwists(t *testing.T) {
	eachCampaign(t, func(t *testing.T, game sim.Game, p page) {
		hazards, goals, twists, daily := table{}, table{}, table{}, newest(t, game.ID, games.Daily)
		for day := range 31 {
			w := start(daily, 20261201+day, 1+day%campaign.LastWave).World
			hazards.add(title(game, "hazard", campaign.Course.First(w).Routes[0].Hazard), nil)
			twists.add(title(game, "twist", c.Twist.First(w).Name), nil)
			if goal := campaign.Goal.First(w); goal != nil {
				goals.add(title(game, "goal", goal.Kind), nil)
			}
		}
		p.expect(t, "Hazard", hazards)
		p.expect(t, "Twist", twists)
		if len(goals) > 1 { // a lone one needs no table
			p.expect(t, "Goal", goals)
		}
	})
}

func TestUpgradesAndEvolutions(t *testing.T) {
	rarities := map[campaign.Rarity]string{campaign.Common: "Common", campaign.Rare: "Rare", campaign.Epic: "Epic"}
	eachCampaign(t, func(t *testing.T, game sim.Game, p page) {
		upgrades, evolutions := table{}, table{}
		for id, card := range deal(t, game) {
			name, rarity := title(game, "card", id), rarities[card.Rarity]
			if card.Bargain {
				rarity += " bargain"
			}
			upgrades.add(name, row{"Rarity": rarity, "Levels": number(card.levels)})
			if other := title(game, "card", card.With); card.LeadsTo != "" {
				evolutions.add(title(game, "card", card.LeadsTo), row{"Needs": min(name, other) + ", " + max(name, other)})
			}
		}
		p.expect(t, "Upgrade", upgrades)
		p.expect(t, "Evolution", evolutions)
	})
}

// unlisted are the kinds that a campaign's table of enemies leaves to another table, or to the row of what brings them.
var unlisted = map[string][]string{
	"asteroids":    {"rock-large", "rock-medium", "rock-small", "saucer-large", "saucer-small", "tooth", "wyrm-segment", "pylon"},
	"space-attack": {"splitter", "larva", "space-mine", "meteor"},
}

func TestEnemiesAndBosses(t *testing.T) {
	eachCampaign(t, func(t *testing.T, game sim.Game, p page) {
		kinds := slices.DeleteFunc(slices.Clone(game.Enemies), func(kind string) bool {
			isLimbOf := func(boss string) bool { return strings.HasPrefix(kind, boss+"-") }
			return slices.Contains(unlisted[game.ID], kind) || slices.ContainsFunc(game.Offers.Bosses, isLimbOf)
		})
		enemies, bosses := table{}, table{}
		for kind, e := range meet(t, game, kinds, 3*sim.Second) {
			if i := slices.Index(game.Offers.Bosses, kind); i >= 0 {
				bosses.add(title(game, "boss", kind), row{"Act": number(1 + i/2), "Health": number(e.health)})
			} else {
				enemies.add(title(game, "guide", kind), row{"Health": number(e.health), "Points": number(e.points)})
			}
		}
		p.expect(t, "Enemy", enemies)
		p.expect(t, "Boss", bosses)
	})
}

func TestClassicTargets(t *testing.T) {
	for _, id := range []string{"asteroids", "space-attack"} { // Towers has only one
		game, targets := newest(t, id, "classic"), table{}
		kinds := slices.DeleteFunc(slices.Clone(game.Enemies), func(kind string) bool { return kind == "captive" })
		for kind, e := range meet(t, game, kinds, 20*sim.Second) { // a drone has to live to split
			targets.add(title(game, "guide", kind), row{"Points": number(e.points)})
		}
		read(t, "docs/"+id+".md").expect(t, "Target", targets)
	}
}

func TestTowerDesigns(t *testing.T) {
	designs, branches := table{}, table{}
	run := start(newest(t, towers.ID, "campaign"), 1, 1) // the first hero pays the plain price
	run.Step(sim.Input{})
	for _, option := range towers.Hand.First(run.World).Options {
		design := towers.Form(option.Design, towers.Trunk)
		designs.add(design, row{"Price": number(option.Price), "Reach, px": number(int(option.Reach))})
		for _, branch := range []towers.Branch{towers.FirstBranch, towers.SecondBranch} {
			branches.add(towers.Form(option.Design, branch), row{"Of": design})
		}
	}
	p := read(t, "docs/towers.md")
	p.expect(t, "Design", designs)
	p.expect(t, "Branch", branches)
}

func TestMedals(t *testing.T) {
	eachCampaign(t, func(t *testing.T, game sim.Game, p page) {
		modes := table{}
		for _, mode := range games.Modes(game.ID) {
			medals := looks.Of(game.ID, mode).Medals
			modes.add(mode, row{"Bronze": medals[0].Feat, "Silver": medals[1].Feat, "Gold": medals[2].Feat})
		}
		p.expect(t, "Mode", modes)
	})
}

func TestModesAndTraits(t *testing.T) {
	modes, traits := table{}, table{}
	for _, game := range games.All() {
		modes.add(game.Mode, nil)
	}
	for _, trait := range campaign.Traits {
		traits.add(string(trait), nil)
	}
	read(t, "docs/playing.md").expect(t, "Mode", modes)
	read(t, "docs/campaigns.md").expect(t, "Trait", traits)
}
