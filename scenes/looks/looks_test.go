package looks

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	haillook "github.com/arcade/arcade/scenes/looks/internal/hail"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/games/hail"
	"github.com/arcade/arcade/systems/render"
)

// The worked example of docs/fourth-game.md. A game that is in the menu has a line in all.
func init() { all[modeID{hail.ID, "classic"}] = haillook.Classic }

var atlas = sync.OnceValue(func() *ui.Atlas { return ui.NewAtlas(assets.Sprites()) })

func drawWide(canvas *ui.Canvas, s *Stage, lag float64) {
	screen := ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1})
	canvas.Begin(screen)
	s.DrawField(canvas, lag)
	s.DrawHUD()
	s.DrawNotices(s.Area(), screen.Rect)
}

func drawUpright(canvas *ui.Canvas, s *Stage, lag float64) {
	screen := ui.NewScreen(ui.Window{W: 512, H: 900, Density: 1})
	canvas.Begin(screen)
	s.Upright = true
	s.DrawField(canvas, lag)
	s.DrawStrip(ui.R(0, 0, screen.W, StripHeight))
	s.DrawNotices(s.UprightField(screen.Rect), screen.Rect)
	s.Upright = false
}

func lookOf(game sim.Game) *Look { return In(words.English()).Under(game.ID, game.Mode, game.Rules) }

func eachMode(t *testing.T, test func(*testing.T, sim.Game)) {
	t.Parallel()
	for _, game := range append(games.All(), hail.Classic()) {
		t.Run(fmt.Sprintf("%s/%s/%d", game.ID, game.Mode, game.Rules), func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

// gaps names what a look lacks for a run's last tick.
func gaps(s *Stage) (all []string) {
	look := s.Look.tables
	for _, e := range s.World.Events() {
		if look.EffectOf(e) == nil {
			all = append(all, "the event "+e.Name+" has no effect")
		}
	}
	for e, kind := range c.Kind.Each(s.World) {
		if look.Art[*kind] == nil {
			all = append(all, "the kind "+*kind+" has no art")
		}
		if c.Bounty.Of(e) != nil && (look.Enemy(*kind).Sound == "" || look.Enemy(*kind).Death == nil) {
			all = append(all, "the enemy "+*kind+" has no row with its death and sound")
		}
	}
	return all
}

// showcase returns the runs in which a mode is drawn. One with pilots has each of them,
// each boss, the top tier and endless play.
func showcase(game sim.Game) []sim.Options {
	runs := []sim.Options{{Seed: 1, Players: 2, Wave: 1, Invincible: true}, {Seed: 2, Players: 1, Wave: 7}, {Seed: 3, Players: 2, Wave: 11}}
	if !game.Offers.Endless {
		return runs
	}
	pilots := game.Offers.Pilots
	runs[0].Pilots = sim.Pilots{pilots[1], pilots[2]}
	runs[2].Pilots, runs[2].Tier = sim.Pilots{pilots[3], pilots[0]}, campaign.TopTier
	runs = append(runs, sim.Options{Seed: 4, Players: 1, Wave: 19, Tier: campaign.TopTier})
	for _, boss := range game.Offers.Bosses {
		runs = append(runs, meeting(game, boss))
	}
	return runs
}

// meeting returns the options of a run that begins at a boss.
func meeting(game sim.Game, boss string) sim.Options {
	act := slices.Index(game.Offers.Bosses, boss) * campaign.Acts / len(game.Offers.Bosses)
	for o := (sim.Options{Players: 1, Wave: (act + 1) * campaign.ActWaves, Tier: sim.DefaultTier, Invincible: true}); ; o.Seed++ {
		if campaign.Course.First(sim.Start(game, o).World).Design == boss {
			return o
		}
	}
}

// This plays far into each mode, and draws whenever there is something new. A sprite
// or sound that is misspelt panics with its name.
func TestEveryKindAndEventIsShownInTheCataloguesWordsAndNothingChangesTheRun(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		if game.Mode != "classic" {
			slow.Only(t)
		}
		canvas, mixer, seen := latinFreeCanvas(t), synth.NewMixer(assets.Sounds()), map[string]bool{}
		for i, options := range showcase(game) {
			run, plain, met := sim.Start(game, options), sim.Start(game, options), map[string]int{}
			stage := In(words.Pseudo()).NewStage(run)
			stage.Options = render.Options{Low: i == 1, Calm: i == 1, Contrast: i == 2, Shake: 1}
			stage.Step(run.Events())
			limit := map[bool]int{true: 16, false: 4}[game.Mode == "campaign"] * 60 * sim.Second
			for after, frames := 0, 0; run.Tick < limit && after < sim.Second && (i < 3 || run.Wave <= options.Wave+1); {
				input := run.BotInput()
				plain.Step(input)
				stage.Step(run.Step(input))
				if missing := gaps(stage); missing != nil {
					t.Fatal(strings.Join(missing, "\n"))
				}
				fresh := run.Tick%97 == 0
				meet := func(what string) { met[what]++; fresh = fresh || met[what] < 3 }
				for _, e := range run.Events() {
					meet("event " + e.Name + " " + e.Kind)
					seen[e.Name] = true
				}
				for e, kind := range c.Kind.Each(run.World) {
					meet(*kind)
					meet(c.Sprite.Value(e).Name)
				}
				for _, sound := range stage.Sounds {
					if met["sound "+sound.Name]++; met["sound "+sound.Name] == 1 {
						mixer.Play(sound.Name, sound.Pan)
					}
				}
				if fresh {
					mixer.SetLoops(stage.Loops)
					mixer.SetMusic(stage.Music())
					frames++
					stage.Touch, stage.Hasty = frames%2 == 0, frames%5 == 0
					if drawWide(canvas, stage, 0.5); frames%3 == 0 {
						drawUpright(canvas, stage, 0.5)
					}
					if run.Hash() != plain.Hash() {
						t.Fatalf("seed %d: showing the run has changed it by tick %d", options.Seed, run.Tick)
					}
				}
				if run.Over {
					after++
				}
			}
		}
		for _, event := range []string{c.EventPickTake, c.EventBossDeath, c.EventVictory} {
			if game.Mode == "campaign" && !seen[event] {
				t.Errorf("no run got as far as %s", event)
			}
		}
	})
}

func TestALookWithGapsNamesThemAndStillShowsItsRun(t *testing.T) {
	t.Parallel()
	tables := haillook.Classic(words.English())
	delete(tables.Art, "stone")
	delete(tables.Enemies, "stone")
	run, found := sim.Start(hail.Classic(), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}), map[string]bool{}
	stage, canvas := &Stage{Look: newLook(tables), Frame: render.Frame{World: run.World}}, ui.NewCanvas(atlas())
	for run.Tick < 20*sim.Second {
		stage.Step(run.Step(sim.Input{}))
		drawWide(canvas, stage, 0)
		for _, gap := range gaps(stage) {
			found[gap] = true
		}
	}
	want := []string{"the enemy stone has no row with its death and sound", "the event land has no effect", "the kind stone has no art"}
	if got := slices.Sorted(maps.Keys(found)); !slices.Equal(got, want) {
		t.Errorf("the gaps are %q, want %q", got, want)
	}
}

func TestEachEnemysSoundsExist(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		for kind, enemy := range lookOf(game).tables.Enemies {
			for _, sound := range []string{enemy.Sound, enemy.Loop} {
				if sound != "" && !assets.Sounds().Has(sound) {
					t.Errorf("%s: there is no sound %s", kind, sound)
				}
			}
		}
	})
}

func TestEachModeIsDescribedAndHasThreeMedals(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		look := lookOf(game)
		if look.Blurb == "" || len(look.Controls) == 0 || len(look.Guide) == 0 || len(look.Tips) == 0 {
			t.Error("its card is not complete")
		}
		names := map[string]bool{}
		for _, medal := range look.Medals {
			if names[medal.Name] = true; medal.Earned(Story{World: sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 1}).World}) {
				t.Errorf("%s is earned by starting", medal.Name)
			}
		}
		if len(names) != len(look.Medals) {
			t.Error("its medals share a name")
		}
	})
}

func TestWhatLiesOverTheFieldFadesOffPlayersAndHostileShots(t *testing.T) {
	t.Parallel()
	for _, game := range games.All() {
		id := game.ID
		if game.Mode != "campaign" {
			continue
		}
		run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 12, Invincible: true})
		stage, canvas, met := NewStage(run), ui.NewCanvas(atlas()), map[c.Layer]bool{}
		field := ui.R(40, 300, run.Field.W/2, run.Field.H/2) // as on an upright screen
		for ; len(met) < 2; run.Step(run.BotInput()) {
			if run.Over {
				t.Fatalf("%s had no hostile shot", id)
			}
			for e, body := range c.Collider.Each(run.World) {
				at := *c.Position.Of(e)
				if body.Layer != c.LayerPlayer && body.Layer != c.LayerEnemyShot || met[body.Layer] || !stage.Area().Holds(at) {
					continue
				}
				met[body.Layer] = true
				drawWide(canvas, stage, 0)
				stage.DrawNotices(field, field)
				opacity := stage.parts.Overlay.Opacity
				over, away := ui.Around(field.Min().Add(at.Scale(0.5)), 20, 20), ui.R(field.Right()+200, field.Y, 20, 20)
				if opacity(over) > 0.3 || opacity(away) != 1 {
					t.Errorf("%s: the opacity is %g over a %s, and %g away", id, opacity(over), *c.Kind.Of(e), opacity(away))
				}
			}
		}
	}
}

func TestAHUDWithPilotsThinsOverARockThatComesAcrossASeam(t *testing.T) {
	t.Parallel()
	for _, game := range []sim.Game{asteroids.Campaign(), asteroids.Campaign2()} {
		run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 1})
		run.Step(sim.Input{})
		stage := NewStage(run)
		opacity := func(rocks geom.Vec) float64 {
			for e := range c.Bounty.Each(run.World) {
				*c.Position.Of(e), c.Collider.Of(e).Radius = rocks, 36
			}
			drawWide(ui.NewCanvas(atlas()), stage, 0)
			return stage.parts.Overlay.Sheerness(ui.R(10, 18, 80, 40))
		}
		if far, under := opacity(run.Field.Centre()), opacity(geom.V(run.Field.W-4, 40)); far != 1 || (under < 0.4) != (game.Rules == 2) {
			t.Errorf("rules %d: its opacity is %g with the rocks far off, and %g with them under it", game.Rules, far, under)
		}
	}
}
