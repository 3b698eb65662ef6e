package towers

import (
	"maps"
	"slices"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// It plays late starts, with their many cards, until each row has been met.
func TestEachShotHasARowWithItsSpriteAndASoundOfItsOwn(t *testing.T) {
	t.Parallel()
	unmet, owners := maps.Clone(missiles), map[string]string{}
	for sprite, m := range missiles {
		if other, taken := owners[m.sound]; m.sound != "" && (taken || !assets.Sounds().Has(m.sound)) {
			t.Errorf("the sound %s of %s is missing, or is also that of %q", m.sound, sprite, other)
		}
		if owners[m.sound] = sprite; assets.Sprites()["towers"][sprite] == nil {
			t.Errorf("there is no sprite %s", sprite)
		}
	}
	for seed := 0; seed < 200 && len(unmet) > 0; seed++ {
		run := sim.Start(rules.Campaign2(), sim.Options{Seed: uint64(seed), Players: 1, Wave: []int{3, 4, 11, 23}[seed%4], Tier: sim.DefaultTier, Invincible: true})
		for ; run.Tick < 25*sim.Second; run.Step(run.BotInput()) {
			for e, sprite := range c.Sprite.Each(run.World) {
				if *c.Kind.Of(e) != c.KindShot && !rules.Shell.Has(e) {
					continue
				}
				if _, listed := missiles[sprite.Name]; !listed {
					t.Fatalf("the shot %q has no row", sprite.Name)
				}
				delete(unmet, sprite.Name)
			}
		}
	}
	if len(unmet) > 0 {
		t.Errorf("no run fired %v", slices.Sorted(maps.Keys(unmet)))
	}
}

// silhouette returns which pixels a sprite's first frame covers.
func silhouette(t *testing.T, name string) string {
	t.Helper()
	sprite := assets.Sprites()["towers"][name]
	if sprite == nil {
		t.Fatalf("there is no sprite %s", name)
	}
	var covered []byte
	for i := 3; i < len(sprite.Frames[0].Pix); i += 4 {
		covered = append(covered, sprite.Frames[0].Pix[i]>>7)
	}
	return string(covered)
}

func TestEachHeroTowerAndEnemyHasASilhouetteOfItsOwn(t *testing.T) {
	t.Parallel()
	game, look, owners := rules.Campaign2(), Campaign2(words.English()), map[string]string{}
	if !slices.Equal(heroIDs[:], game.Offers.Pilots) {
		t.Fatalf("the heroes are %v, want %v", heroIDs, game.Offers.Pilots)
	}
	names := slices.Concat(game.Enemies, heroIDs[:])
	for _, id := range heroIDs {
		for _, view := range []string{"", "-up", "-side", "-fallen"} {
			if silhouette(t, id+"2"+view) != silhouette(t, id+view) {
				t.Errorf("player two's %s has another shape", id+view)
			}
		}
	}
	for d := range rules.Designs {
		for b := rules.Trunk; b <= rules.SecondBranch; b++ {
			if names = append(names, "tower-"+rules.Form(d, b)); look.Entry(rules.Form(d, b)).Icon == nil {
				t.Errorf("%s is not in the guide", rules.Form(d, b))
			}
		}
	}
	for _, name := range names {
		shape := silhouette(t, name)
		if other, taken := owners[shape]; taken {
			t.Errorf("%s has the silhouette of %s", name, other)
		}
		owners[shape] = name
	}
}

func TestTheGroundIsTheActsInEndlessPlayAndAfterTheWin(t *testing.T) {
	t.Parallel()
	for wave, want := range map[int]string{1: "meadow", 4: "meadow", 5: "ruins", 12: "snow", 13: "snow", 30: "snow"} {
		run := sim.Start(rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: wave})
		run.Won = wave >= campaign.LastWave
		if got := groundOf(&stage.Stage{Frame: &render.Frame{World: run.World}}).id; got != want {
			t.Errorf("wave %d is fought on the %s, want the %s", wave, got, want)
		}
	}
}
