package help

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

type noRecords struct{}

func (noRecords) Record(string, string) profile.Record { return profile.Record{} }

func open(language string, setup screentest.Setup, game sim.Game) (*screentest.Rig, *Screen) {
	rig := screentest.NewIn(language, setup.Window, setup.Device)
	screen := New(rig.Kit, rig, noRecords{}, game)
	rig.Push(screen)
	rig.Wait(sim.Second)
	rig.Input.Device = setup.Device
	screen.LayOut()
	return rig, screen
}

// leaf turns through the pages, once round.
func (s *Screen) leaf(look func(page int)) {
	for page := range s.pages() {
		look(page + 1)
		s.menu.Items[0].Step(1)
		s.LayOut()
	}
}

// dealt is what a campaign's runs were seen to hold.
type dealt struct {
	icons  map[string]string   // by card
	before map[string][]string // by card: those that always came before it
	bosses map[string]int      // their acts, by kind
}

// deal begins many runs late, which hands them the cards that they would have picked.
func deal(game sim.Game) dealt {
	d := dealt{map[string]string{}, map[string][]string{}, map[string]int{}}
	for seed := range uint64(200) {
		var held []string
		for _, u := range c.Upgrade.Each(sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: campaign.LastWave}).World) {
			if _, seen := d.icons[u.Name]; !seen {
				d.icons[u.Name], d.before[u.Name] = u.Icon, slices.Clone(held)
			}
			d.before[u.Name] = slices.DeleteFunc(d.before[u.Name], func(name string) bool { return !slices.Contains(held, name) })
			held = append(held, u.Name)
		}
	}
	for seed := range 8 * campaign.Acts {
		act := 1 + seed%campaign.Acts
		run := sim.Start(game, sim.Options{Seed: uint64(seed), Players: 1, Wave: act * campaign.ActWaves, Invincible: true})
		for c.Boss.Count(run.World) == 0 && run.Tick < 60*sim.Second {
			run.Step(run.BotInput())
		}
		for boss := range c.Boss.Each(run.World) {
			d.bosses[*c.Kind.Of(boss)] = act
		}
	}
	return d
}

func eachCampaign(t *testing.T, test func(*testing.T, sim.Game)) {
	t.Parallel()
	for _, game := range games.All() {
		if game.Mode == "campaign" {
			t.Run(fmt.Sprint(game.ID, "/", game.Rules), func(t *testing.T) { test(t, game) })
		}
	}
}

func TestEveryUpgradeAndBossThatARunMeetsIsOnAPage(t *testing.T) {
	eachCampaign(t, func(t *testing.T, game sim.Game) {
		rig, screen := open("en", screentest.Setups[0], game)
		seen, look, listed, pages := deal(game), rig.Look(game), contentsOf(game), ""
		screen.leaf(func(int) { pages += screentest.Reads(rig.Frame) })
		expect := func(parts ...string) {
			t.Helper()
			if text := strings.Join(parts, " "); !strings.Contains(pages, text) {
				t.Errorf("no page says %q", text)
			}
		}

		icons := map[string]string{}
		for _, u := range listed.upgrades {
			icons[u.name] = "icon-" + u.icon
		}
		for _, e := range listed.evolutions {
			icons[e.name] = "icon-" + e.icon
			if want := seen.before[e.name]; len(want) != 2 || !slices.Contains(want, e.needs[0]) || !slices.Contains(want, e.needs[1]) {
				t.Errorf("%s is said to need %q, and comes after %q", e.name, e.needs, want)
			}
			expect("NEEDS", heading(look, e.needs[0]), "+", heading(look, e.needs[1]))
			expect("WITH", heading(look, e.needs[0])+",", "LEADS TO", heading(look, e.name))
		}
		if !maps.Equal(icons, seen.icons) {
			t.Errorf("the cards are listed as %v, and dealt as %v", icons, seen.icons)
		}
		for _, name := range slices.Concat(slices.Collect(maps.Keys(seen.icons)), game.Offers.Upgrades, game.Offers.Evolutions) {
			_, line := look.Upgrade(name)
			if expect(heading(look, name), line); kit.HasPilots(game) {
				expect(rig.Lore(game).Cost(name))
			}
		}

		if len(seen.bosses) != len(listed.bosses) {
			t.Errorf("the bosses are listed as %v, and met as %v", listed.bosses, seen.bosses)
		}
		for kind, act := range seen.bosses {
			expect(rig.Say("guide." + game.ID + "." + kind + ".name"))
			expect(rig.Say("guide."+game.ID+"."+kind+".note"), "ACT", fmt.Sprint(act))
		}
	})
}

func TestEveryPageFitsEachShapeAndLanguage(t *testing.T) {
	t.Parallel()
	for _, setup := range screentest.Setups {
		for _, language := range screentest.Languages(setup) {
			t.Run(fmt.Sprintf("%gx%g/%s", setup.Window.W, setup.Window.H, language), func(t *testing.T) {
				t.Parallel()
				for _, game := range games.All() {
					rig, screen := open(language, setup, game)
					screen.leaf(func(page int) {
						if game.Mode == "daily" && page > 1 { // the rest are the campaign's
							return
						}
						name := fmt.Sprintf("%s %s %d page %02d", game.ID, game.Mode, game.Rules, page)
						for _, fault := range screentest.Audit(rig.Frame, setup.Window.Density) {
							t.Errorf("%s: %s", name, fault)
						}
						screentest.Photograph(t, name, rig.Frame(), rig.Screen.Pixels)
					})
					for _, item := range screen.menu.Items {
						if rig.Touching() && min(item.W, item.H) < rig.Screen.Finger {
							t.Errorf("%q is too small for a finger", item.Label)
						}
					}
				}
			})
		}
	}
}

func TestATabJumpsToItsSectionAndThePagesGoOnFromThere(t *testing.T) {
	t.Parallel()
	rig, screen := open("en", screentest.Setups[0], kit.GameOf("space-attack", "campaign"))
	expect := func(tab, text string) {
		t.Helper()
		says := screentest.Reads(rig.Frame)
		lit := screen.menu.Items[slices.IndexFunc(screen.menu.Items, func(item ui.Item) bool { return item.Lit })].Label
		if lit != tab || !strings.Contains(says, text) {
			t.Errorf("%s says %q, want %s with %q", lit, says, tab, text)
		}
	}
	rig.Press(ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyEnter)
	expect("BOSSES", "MONARCH")
	screen.menu.Focus = 0
	rig.Press(ebiten.KeyArrowRight)
	expect("UPGRADES", "RAPID FIRE")
	rig.Press(ebiten.KeyArrowRight)
	expect("UPGRADES", "POINT BLANK")

	rig.Screen, rig.Input.Device = ui.NewScreen(ui.Window{W: 360, H: 640, Density: 2}), controls.Touchscreen
	screen.LayOut()
	expect("UPGRADES", "POINT BLANK")
}
