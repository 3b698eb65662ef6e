package asteroids

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// The tables fall back on a plain shot, so only this can tell that a row is missing.
// It plays late starts until each row has been met, and draws each shot as it first is.
func TestEachShotHasARowWithItsArtSoundAndName(t *testing.T) {
	t.Parallel()
	game, look, unmet := rules.Campaign2(), Campaign2(words.English()), map[string]bool{}
	sounds := map[string]string{}
	for sprite, w := range weapons {
		unmet[sprite], sounds[sprite] = true, w.sound
	}
	for sprite, shot := range hostileShots {
		unmet[sprite], sounds[sprite] = true, shot.sound
	}
	for sprite, sound := range sounds {
		if sound != "" && !assets.Sounds().Has(sound) || !words.English().Has("source.asteroids."+sprite) {
			t.Errorf("the shot %s lacks its sound %s, or its name", sprite, sound)
		}
	}
	canvas := ui.NewCanvas(ui.NewAtlas(assets.Sprites()))
	for seed := 0; seed < 400 && len(unmet) > 0; seed++ {
		run := sim.Start(game, sim.Options{
			Seed: uint64(seed), Players: 1, Wave: []int{4, 8, 11, 12, 7, 1, 2}[seed%7], Tier: campaign.TopTier, Invincible: true,
			Pilots: sim.Pilots{pilots[seed%len(pilots)].id},
		})
		for frame := (render.Frame{Canvas: canvas, World: run.World}); run.Tick < 25*sim.Second; run.Step(run.BotInput()) {
			for shot := range c.Damage.Each(run.World) {
				thing := frame.See(shot)
				sprite := thing.Sprite.Name
				if _, friendly := weapons[sprite]; friendly != (thing.Player > 0) || !friendly && hostileShots[sprite].spikes == 0 {
					t.Fatalf("the shot %q of player %d has no row", sprite, thing.Player)
				}
				if unmet[sprite] && thing.Age > 3 {
					canvas.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
					thing.At = run.Field.Centre()
					look.Art[thing.Kind](&frame, thing)
					unmet[sprite] = canvas.Triangles() == 0
				}
			}
			maps.DeleteFunc(unmet, func(_ string, still bool) bool { return !still })
		}
	}
	if len(unmet) > 0 {
		t.Errorf("no run drew %v", slices.Sorted(maps.Keys(unmet)))
	}
}

func TestEachPilotAndEnemyHasAnOutlineOfItsOwn(t *testing.T) {
	t.Parallel()
	game, look, owners := rules.Campaign2(), Campaign2(words.English()), map[string]string{}
	older := map[string]string{"rock-large": "rock", "rock-explosive": "keg", "saucer-large": "saucer"}
	var names []string
	for _, kind := range game.Enemies {
		if look.Enemy(kind).Art == nil {
			t.Errorf("the enemy %s has no row", kind)
		}
		names = append(names, cmp.Or(older[kind], kind))
	}
	for i, id := range game.Offers.Pilots {
		if names = append(names, "ship-"+id); i >= len(pilots) || pilots[i].id != id {
			t.Errorf("the pilot %s has no row", id)
		}
	}
	for _, name := range names {
		variants := assets.Outlines()[name]
		if variants == nil {
			t.Errorf("there is no outline %s", name)
			continue
		}
		shape := fmt.Sprint(variants[0][0].Points)
		if other, taken := owners[shape]; taken {
			t.Errorf("%s has the outline of %s", name, other)
		}
		owners[shape] = name
	}
}

func TestEachActHasItsOwnSkyAndItsBossesItsTune(t *testing.T) {
	t.Parallel()
	game, tunes, skies := rules.Campaign2(), map[string]map[string]bool{}, map[[3]ui.Color]bool{}
	for seed := range uint64(60) {
		act := int(seed % campaign.Acts)
		run := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: (act + 1) * campaign.ActWaves, Invincible: true})
		for c.Boss.Count(run.World) == 0 {
			run.Step(sim.Input{})
		}
		tune, boss := actMusic(run.World), c.Boss.First(run.World).Name
		if want := fmt.Sprint("asteroids-boss-", act+1); tune != want || !assets.Sounds().Has(tune) {
			t.Fatalf("%s has the tune %s, want %s", boss, tune, want)
		}
		tunes[tune], skies[acts[skyOf(run.Wave)].sky] = stage.With(tunes[tune], map[string]bool{boss: true}), true
	}
	for tune, bosses := range tunes {
		if len(bosses) != 2 || len(skies) != campaign.Acts {
			t.Errorf("%s was heard with %v, under %d skies in all", tune, bosses, len(skies))
		}
	}
}
