package scenes_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// mostLevels is more than any upgrade has.
const mostLevels = 5

// dealer lays cards in an open pick, since playing to each would take hours.
type dealer struct {
	*screentest.Rig
	t       *testing.T
	density float64
	run     *sim.Run
	stage   *looks.Stage
	lore    lore.Book
	pick    *c.PickData
	choice  *campaign.ChoiceData // if the campaign has pilots
}

// newDealer begins a campaign for two, with a pick that has been open for a second.
func newDealer(t *testing.T, language string, setup screentest.Setup, game sim.Game) dealer {
	d := dealer{Rig: screentest.NewIn(language, setup.Window, setup.Device), t: t, density: setup.Window.Density}
	d.run, d.lore = sim.Start(game, game.Complete(sim.Options{Seed: 1, Players: 2, Wave: 1})), d.Lore(game)
	parts := []sim.Part{c.Pick.With(c.PickData{Cursor: 1})}
	if len(game.Offers.Pilots) > 0 {
		parts = append(parts, campaign.Choice.With(campaign.ChoiceData{Kind: campaign.PickUpgrade, Count: 3, Chooser: 2}))
		d.run.Spawn(c.Upgrade.With(c.UpgradeData{Name: d.longest(game.Offers.Upgrades), Icon: "medal", Level: 1, Max: 1}))
	}
	for d.run.Spawn(parts...); d.run.Tick < sim.Second; {
		d.run.Step(sim.Input{})
	}
	d.stage, d.pick, d.choice = d.NewStage(d.run, 0), c.Pick.First(d.run.World), campaign.Choice.First(d.run.World)
	d.stage.Touch, d.stage.Fire, d.stage.Upright = d.Touching(), d.Input.Prompt(sim.Fire, 0), d.Screen.Upright
	return d
}

// frame draws the pick alone, in the least room that the touch controls leave it.
func (d dealer) frame() *ui.Canvas {
	const deck = 240 // at the largest TOUCH SIZE
	area := d.Screen.Rect
	if d.Screen.Upright {
		area = d.Screen.Safe
	}
	if d.Screen.Upright && d.Touching() {
		area.H -= deck
	}
	d.Canvas.Begin(d.Screen)
	d.stage.DrawNotices(d.FieldOnScreen(d.stage, area), area)
	return d.Canvas
}

// ids returns all of a sort that the game has words for.
func (d dealer) ids(sort string) (ids []string) {
	for _, key := range englishIDs {
		if rest, ok := strings.CutPrefix(key, sort+"."+d.lore.Game+"."); ok && strings.HasSuffix(rest, ".name") {
			ids = append(ids, strings.TrimSuffix(rest, ".name"))
		}
	}
	return ids
}

var englishIDs = words.English().IDs()

// longest returns the card whose name is.
func (d dealer) longest(cards []string) string {
	return slices.MaxFunc(cards, func(a, b string) int {
		return cmp.Compare(ui.Width(d.lore.Card(a).Name, 1), ui.Width(d.lore.Card(b).Name, 1))
	})
}

// look audits the n-th pick of a sort, and returns what it says.
func (d dealer) look(sort string, n int) (said []string) {
	d.t.Helper()
	d.Canvas.Said = func(text string) { said = append(said, text) }
	faults := screentest.Audit(func() *ui.Canvas { said = said[:0]; return d.frame() }, d.density)
	name := fmt.Sprint(d.lore.Game, " ", sort, " ", n)
	if faults != nil {
		d.t.Errorf("%s: %q", name, faults)
	}
	if faults != nil || n == 0 {
		screentest.Photograph(d.t, name, d.Canvas, d.Screen.Pixels)
	}
	return said
}

// dealUpgrades shows each one new and at its last level, with each note that it can have.
func (d dealer) dealUpgrades() {
	offers := d.run.Game.Offers
	with, evolution := d.longest(offers.Upgrades), d.longest(offers.Evolutions)
	for n, name := range slices.Concat(offers.Upgrades, offers.Evolutions) {
		cards := [3]campaign.Card{
			{Rarity: campaign.Common, Before: 0.25, After: 0.75},
			{Rarity: campaign.Rare, Before: 1000, After: 2000, LeadsTo: evolution, With: with},
			{Rarity: campaign.Epic, Before: 12.5, After: 17.5, LeadsTo: evolution, With: lore.Slug(with)}, // the same words, but not held
		}
		for i := range cards {
			if cards[i].Bargain = d.lore.Cost(name) != ""; n >= len(offers.Upgrades) {
				cards[i].Rarity = campaign.Evolution
			}
			d.pick.Offers[i] = c.UpgradeData{Name: name, Icon: "medal", Level: max(mostLevels*min(i, 1), 1), Max: mostLevels}
		}
		d.choice.Cards = cards
		others := func(text string) bool { return text != d.lore.Figure(name) }
		if len(slices.DeleteFunc(d.look("upgrade", n), others)) < len(cards) { // it is the first thing to be given up
			d.t.Errorf("%s has no room for its figure", name)
		}
	}
}

func (d dealer) dealRoutes() {
	bosses, hazards := d.run.Game.Offers.Bosses, d.ids("hazard")
	rewards := []string{campaign.RewardLife, campaign.RewardRerolls, campaign.RewardCard}
	d.choice.Kind, d.choice.Count = campaign.PickRoute, 2
	for n := 0; n < max(len(bosses), len(hazards), len(rewards)); n += 2 {
		for i := range d.choice.Routes {
			d.choice.Routes[i] = campaign.Route{Boss: bosses[(n+i)%len(bosses)], Hazard: hazards[(n+i)%len(hazards)], Reward: rewards[(n+i)%len(rewards)]}
		}
		d.look("route", n)
	}
}

func (d dealer) dealEndings() {
	d.choice.Kind, d.run.WinScore = campaign.PickEnding, 88_888_880
	d.pick.Offers = [3]c.UpgradeData{{Name: campaign.Finish}, {Name: campaign.GoOn}}
	d.look("ending", 0)
}

func (d dealer) dealFirstRules() {
	names := d.ids("upgrade")
	for n := 0; n < len(names); n += 3 {
		for i := range d.pick.Offers {
			d.pick.Offers[i] = c.UpgradeData{Name: names[(n+i)%len(names)], Icon: "medal", Level: 1 + 2*i, Max: mostLevels}
		}
		d.look("first rules", n)
	}
}

func TestEveryCardFitsEveryScreen(t *testing.T) {
	t.Parallel()
	for _, setup := range screentest.Setups {
		for _, language := range screentest.Languages(setup) {
			t.Run(fmt.Sprintf("%gx%g/%s", setup.Window.W, setup.Window.H, language), func(t *testing.T) {
				t.Parallel()
				for _, id := range games.IDs() {
					d := newDealer(t, language, setup, gameOf(id, "campaign"))
					d.dealUpgrades()
					d.dealRoutes()
					d.dealEndings()
					newDealer(t, language, setup, firstRules(id, "campaign")).dealFirstRules()
				}
			})
		}
	}
}

func TestThePauseMenuListsAnyNumberOfUpgrades(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		for _, id := range games.IDs() {
			game := gameOf(id, "daily")
			held := append(slices.Clone(game.Offers.Upgrades), game.Offers.Evolutions[0])
			for _, n := range []int{10, len(held)} {
				p.Play(game, sim.Options{Seed: 20261225, Players: 1, Wave: 1}, true)
				for _, name := range held[len(held)-n:] {
					p.Running().Spawn(c.Upgrade.With(c.UpgradeData{Name: name, Icon: "medal", Level: 1, Max: mostLevels}))
				}
				p.wait(moment)
				h.pause(p)
				p.wait(moment)
				p.expect("Paused")
				p.auditor()()
			}
		}
	})
}
