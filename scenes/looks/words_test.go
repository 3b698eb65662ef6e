package looks

import (
	"regexp"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/render"
)

var latin = regexp.MustCompile(`[A-Za-z]`)

// latinFreeCanvas fails a test on any Latin letter. Under [words.Pseudo], one comes
// from the code, or from the id of an entry or placeholder that is missing.
func latinFreeCanvas(t *testing.T) *ui.Canvas {
	canvas, said := ui.NewCanvas(atlas()), map[string]bool{}
	canvas.Said = func(text string) {
		if !said[text] && latin.MatchString(text) {
			t.Errorf("%q is not from the catalogue", text)
		}
		said[text] = true
	}
	t.Cleanup(func() {
		if len(said) == 0 {
			t.Error("nothing was said")
		}
	})
	return canvas
}

func TestEachModeIsDescribedInTheCataloguesWords(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 1})
		look, canvas := In(words.Pseudo()).Under(game.ID, game.Mode, game.Rules), latinFreeCanvas(t)
		canvas.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
		texts := append([]string{look.Title, look.Blurb, look.Wave, look.Ending}, look.Tips...)
		for _, control := range look.Controls {
			texts = append(texts, control.Does)
		}
		for _, entry := range look.Guide {
			entry.Icon(&render.Frame{Canvas: canvas, World: run.World})
			texts = append(texts, entry.Name, entry.Points, entry.Note)
		}
		for i, medal := range look.Medals {
			if texts = append(texts, medal.Title, medal.Feat); medal.Name != lookOf(game).Medals[i].Name {
				t.Errorf("the stored name %s changes with the language", medal.Name)
			}
		}
		for _, text := range texts {
			canvas.Said(text)
		}
	})
}

// A late start deals an upgrade for each wave skipped, so a few seeds meet them all.
// The cards of a campaign with pilots have a test of their own.
func TestEachUpgradeAndTwistIsShownInTheCataloguesWords(t *testing.T) {
	t.Parallel()
	canvas, met := latinFreeCanvas(t), map[string]bool{}
	for _, game := range games.All() {
		for seed := uint64(0); seed < 50 && game.Mode == games.Daily; seed++ {
			stage := In(words.Pseudo()).NewStage(sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 12}))
			check := func(sort, name string, describe func(string) (title, line string)) {
				if id := sort + " " + game.ID + " " + name; !met[id] {
					met[id] = true
					title, line := describe(name)
					canvas.Said(title)
					canvas.Said(line)
					drawWide(canvas, stage, 0)
					drawUpright(canvas, stage, 0)
				}
			}
			check("twist", c.Twist.First(stage.World).Name, stage.Look.Twist)
			if len(game.Offers.Pilots) > 0 {
				continue
			}
			// The first rules hand out English too, in released fields.
			english, twist := lookOf(game), c.Twist.First(stage.World)
			if _, line := english.Twist(twist.Name); line != twist.Line {
				t.Errorf("the rules say %q, and the catalogue %q", twist.Line, line)
			}
			for _, upgrade := range c.Upgrade.Each(stage.World) {
				if _, line := english.Upgrade(upgrade.Name); line != upgrade.Line {
					t.Errorf("the rules say %q, and the catalogue %q", upgrade.Line, line)
				}
			}
			for _, upgrade := range c.Upgrade.Each(stage.World) {
				check("upgrade", upgrade.Name, stage.Look.Upgrade)
			}
		}
	}
	described := regexp.MustCompile(`^(upgrade|twist)\..*\.name$`)
	entries := 0
	for _, id := range words.English().IDs() {
		if described.MatchString(id) {
			entries++
		}
	}
	if len(met) != entries {
		t.Errorf("the runs had %d upgrades and twists, and the catalogue has %d", len(met), entries)
	}
}
