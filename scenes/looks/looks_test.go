package looks

import (
	"sync"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/hail"
	"github.com/arcade/arcade/systems/render"
)

var atlas = sync.OnceValue(func() *ui.Atlas { return ui.NewAtlas(assets.Sprites()) })

func draw(canvas *ui.Canvas, s *Stage, lag float64) {
	screen := ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1})
	canvas.Begin(screen)
	s.DrawField(canvas, lag)
	s.DrawHUD()
	s.DrawNotices(s.Area(), screen.Rect)
}

func eachMode(t *testing.T, test func(*testing.T, sim.Game)) {
	for _, game := range append(games.All(), hail.Classic()) {
		t.Run(game.ID+"/"+game.Mode, func(t *testing.T) {
			t.Parallel()
			test(t, game)
		})
	}
}

// A missing piece of art, effect, sprite or sound panics, so this plays far into
// each mode, and draws whenever there is something new.
func TestEveryKindHasArtAndEveryEventAnEffectAndNeitherChangesTheRun(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		canvas, mixer := ui.NewCanvas(atlas()), synth.NewMixer(assets.Sounds())
		for i, options := range []sim.Options{
			{Seed: 1, Players: 2, Wave: 1, Invincible: true}, {Seed: 2, Players: 1, Wave: 7}, {Seed: 3, Players: 2, Wave: 11},
		} {
			run, plain, met := sim.Start(game, options), sim.Start(game, options), map[string]int{}
			stage := NewStage(run)
			stage.Options = render.Options{Low: i == 1, Calm: i == 1, Contrast: i == 2, Shake: 1}
			limit := map[bool]int{true: 16, false: 4}[game.Mode == "campaign"] * 60 * sim.Second
			for after := 0; run.Tick < limit && after < sim.Second; {
				input := run.BotInput()
				plain.Step(input)
				stage.Step(run.Step(input))
				fresh := run.Tick%97 == 0
				meet := func(what string) { met[what]++; fresh = fresh || met[what] < 3 }
				for _, e := range run.Events() {
					meet("event " + e.Name + " " + e.Kind)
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
					if draw(canvas, stage, 0.5); run.Hash() != plain.Hash() {
						t.Fatalf("seed %d: showing the run has changed it by tick %d", options.Seed, run.Tick)
					}
				}
				if run.Over {
					after++
				}
			}
		}
	})
}

func TestEachModeIsDescribedAndHasThreeMedalsToEarn(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		look := Of(game.ID, game.Mode)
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
				draw(canvas, stage, 0)
				stage.DrawNotices(field, field)
				over, away := ui.Around(field.Min().Add(at.Scale(0.5)), 20, 20), ui.R(field.Right()+200, field.Y, 20, 20)
				if stage.opacity(over) > 0.3 || stage.opacity(away) != 1 {
					t.Errorf("%s: the opacity is %g over a %s, and %g away", id, stage.opacity(over), *c.Kind.Of(e), stage.opacity(away))
				}
			}
		}
	}
}
