package looks

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

func eachFullCampaign(t *testing.T, test func(*testing.T, sim.Game)) {
	t.Parallel()
	for _, game := range games.All() {
		if game.Offers.Endless {
			t.Run(game.ID, func(t *testing.T) { test(t, game) })
		}
	}
}

// wanted is the entries of the catalogue that a game's ids call for.
type wanted struct {
	game string
	ids  map[string]bool
}

func (w wanted) add(sort, id string, parts ...string) {
	for _, part := range parts {
		w.ids[sort+"."+w.game+"."+lore.Slug(id)+part] = true
	}
}

// addDeal takes in what a run's first ticks show: its route, wave, goal and cards.
func (w wanted) addDeal(t *testing.T, run *sim.Run) {
	course := campaign.Course.First(run.World)
	if !slices.Contains(run.Game.Offers.Bosses, course.Design) {
		w.add("design", course.Design, ".name", ".line")
	}
	w.add("hazard", course.Routes[0].Hazard, ".name", ".line")
	if goal := campaign.Goal.First(run.World); goal != nil {
		w.add("goal", goal.Kind, ".name", ".line")
	}
	for _, card := range c.Upgrade.Each(run.World) {
		if assets.Sprites()["menu"][card.Icon] == nil {
			t.Fatalf("the card %s has no icon %s", card.Name, card.Icon)
		}
	}
}

func TestEachIDOfACampaignWithPilotsHasItsWordsAndNoneAreLeftOver(t *testing.T) {
	eachFullCampaign(t, func(t *testing.T, game sim.Game) {
		want, offers := wanted{game.ID, map[string]bool{}}, game.Offers
		for _, id := range offers.Pilots {
			want.add("pilot", id, ".name", ".button", ".weapon", ".alt", ".drawback")
		}
		for _, tier := range offers.Tiers {
			want.add("tier", strconv.Itoa(tier), ".name", ".line")
		}
		for _, id := range offers.Bosses {
			want.add("boss", id, ".name", ".line")
		}
		for _, name := range slices.Concat(offers.Upgrades, offers.Evolutions) {
			want.add("card", name, ".name", ".line", ".figure")
		}
		for seed := range uint64(300) {
			want.addDeal(t, sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 1 + int(seed)%(2*campaign.LastWave)}))
		}
		for _, id := range slices.Sorted(maps.Keys(want.ids)) {
			if !words.English().Has(id) {
				t.Errorf("the catalogue has no %s", id)
			}
		}
		for _, id := range words.English().IDs() {
			sort, rest, _ := strings.Cut(id, ".")
			listed := slices.Contains([]string{"pilot", "tier", "card", "design", "hazard", "goal"}, sort)
			if listed && strings.HasPrefix(rest, game.ID+".") && !want.ids[strings.Replace(id, ".cost", ".line", 1)] {
				t.Errorf("no run has a use for %s", id)
			}
		}
	})
}

// Any enemy and any shot may be named in the results, as may whatever else the ledger meets.
func TestEachSourceOfDamageHasAName(t *testing.T) {
	slow.Only(t)
	eachFullCampaign(t, func(t *testing.T, game sim.Game) {
		sources := map[string]bool{}
		for _, kind := range game.Enemies {
			sources[kind] = true
		}
		for _, options := range showcase(game) {
			run := sim.Start(game, options)
			for !run.Over && run.Tick < 4*minute {
				run.Step(run.BotInput())
				for shot := range c.Damage.Each(run.World) {
					sources[c.Sprite.Of(shot).Name] = true
				}
				sources[campaign.Ledger.First(run.World).LastHurt] = true
			}
			for _, dealt := range campaign.Ledger.First(run.World).Damage {
				sources[dealt.Source] = true
			}
		}
		for _, source := range slices.Sorted(maps.Keys(sources)) {
			if id := "source." + game.ID + "." + source; source != "" && !words.English().Has(id) {
				t.Errorf("the catalogue has no %s", id)
			}
		}
	})
}

func TestEachPilotAndBossHasAPictureThatNeedsNoRun(t *testing.T) {
	eachFullCampaign(t, func(t *testing.T, game sim.Game) {
		canvas, look := ui.NewCanvas(atlas()), lookOf(game)
		draw := func(picture func(*render.Frame)) int {
			canvas.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
			canvas.Place(geom.V(100, 100), 1)
			picture(&render.Frame{Canvas: canvas, World: new(sim.World)})
			return canvas.Triangles()
		}
		for _, id := range slices.Concat(game.Offers.Pilots, game.Offers.Bosses) {
			if picture := look.Picture(id); picture == nil || draw(picture) == 0 {
				t.Errorf("%s has no picture", id)
			}
		}
		for _, entry := range look.Guide {
			if draw(entry.Icon) == 0 || len(entry.Name) > 14 || len(entry.Note) > 50 {
				t.Errorf("the guide's %s has no icon, or words that are too long: %s", entry.Name, entry.Note)
			}
		}
	})
}

func TestAltIsNamedAfterThePilotsOwnUnlessTheyDiffer(t *testing.T) {
	t.Parallel()
	game := asteroids.Campaign2()
	for pilots, want := range map[sim.Pilots]string{{"lancer"}: "BLINK", {"bull", "bull"}: "DASH", {"bull", "scout"}: "SPECIAL"} {
		controls := NewStage(sim.Start(game, sim.Options{Seed: 1, Players: len(pilots.List()), Wave: 1, Pilots: pilots})).Look.Controls
		if got := controls[slices.IndexFunc(controls, func(control Control) bool { return control.Buttons == sim.Alt })].Does; got != want {
			t.Errorf("%v: alt is called %s, want %s", pilots, got, want)
		}
	}
}
