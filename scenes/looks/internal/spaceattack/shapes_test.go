package spaceattack_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// largestThumbs are this game's touch controls at their largest, for a right hand and then a left.
var largestThumbs = [2][]ui.Rect{
	{ui.R(0, 382, 202, 194), ui.R(760, 435, 264, 141), ui.R(0, 0, 71, 71), ui.R(71, 0, 71, 71)},
	{ui.R(822, 382, 202, 194), ui.R(0, 435, 264, 141), ui.R(0, 0, 71, 71), ui.R(71, 0, 71, 71)},
}

const deckHeight = 200

// crowdedRuns begins each wave of each mode, with the longest words and numbers that it may show.
func crowdedRuns() (runs []*sim.Run) {
	capsules := [...]string{rules.CapsuleFan, rules.CapsuleLaser, rules.CapsuleSeeker}
	for _, game := range games.All() {
		for wave := 1; game.ID == rules.ID && wave <= campaign.LastWave+1; wave++ {
			o := sim.Options{Seed: uint64(wave), Players: 1 + wave/2%2, Wave: wave}
			if pilots := game.Offers.Pilots; game.Offers.Endless {
				o.Tier, o.Pilots[0] = wave%len(game.Offers.Tiers), pilots[wave%len(pilots)]
				if wave > campaign.LastWave {
					o.Wave, o.Players = campaign.LastEndless, 2 // with every upgrade
				}
			} else if wave > campaign.LastWave {
				continue
			}
			run := sim.Start(game, o)
			run.Score = 8_888_880
			for _, bay := range rules.Bay.Each(run.World) {
				bay.Weapon, bay.Left, bay.Full, bay.Mending = capsules[wave%len(capsules)], 1, 2, 0.99
			}
			runs = append(runs, run)
		}
	}
	return runs
}

func frameOf(rig *screentest.Rig, stage *looks.Stage) func() *ui.Canvas {
	area := rig.Screen.Safe
	if rig.Screen.Upright && rig.Touching() {
		area.H -= deckHeight
	}
	return func() *ui.Canvas {
		rig.Canvas.Begin(rig.Screen)
		stage.DropBanner()
		rig.DrawRun(stage, area, 0)
		return rig.Canvas
	}
}

// underThumbs returns the texts of a frame that a touch control covers.
func underThumbs(rig *screentest.Rig, stage *looks.Stage) (faults []string) {
	rig.Canvas.Written = func(text string, box image.Rectangle, _ bool) {
		for _, zone := range stage.Thumbs {
			pixel := func(logical float64) int { return int(logical * rig.Screen.Scale) }
			if text != "" && box.Overlaps(image.Rect(pixel(zone.X), pixel(zone.Y), pixel(zone.Right()), pixel(zone.Bottom()))) {
				faults = append(faults, fmt.Sprintf("%q is under a thumb", text))
			}
		}
	}
	frameOf(rig, stage)()
	rig.Canvas.Written = nil
	return faults
}

func TestTheHUDFitsEachShapeAndLanguageAndKeepsFromUnderTheThumbs(t *testing.T) {
	t.Parallel()
	runs := crowdedRuns()
	tallPhone := screentest.Setup{Window: ui.Window{W: 390, H: 844, Density: 2}, Device: controls.Touchscreen}
	for _, setup := range append([]screentest.Setup{tallPhone}, screentest.Setups...) {
		for _, language := range screentest.Languages(setup) {
			t.Run(fmt.Sprintf("%gx%g/%s", setup.Window.W, setup.Window.H, language), func(t *testing.T) {
				rig, hands := screentest.NewIn(language, setup.Window, setup.Device), [][]ui.Rect{nil}
				if rig.Touching() && !rig.Screen.Upright {
					hands = largestThumbs[:]
				}
				for _, run := range runs {
					stage := rig.NewStage(run, 0)
					for hand, thumbs := range hands {
						stage.Thumbs = thumbs
						name := fmt.Sprintf("%s %d wave %d hand %d", run.Game.Mode, run.Game.Rules, run.Wave, hand)
						for _, fault := range append(screentest.Audit(frameOf(rig, stage), setup.Window.Density), underThumbs(rig, stage)...) {
							t.Errorf("%s: %s", name, fault)
						}
						if run.Wave >= campaign.LastWave-1 {
							screentest.Photograph(t, name, frameOf(rig, stage)(), rig.Screen.Pixels)
						}
					}
				}
			})
		}
	}
}

func TestAnUprightPhoneShowsEachPlayersSpecialAndCapsuleAndTheBoss(t *testing.T) {
	t.Parallel()
	rig := screentest.New(ui.Window{W: 360, H: 640, Density: 2}, controls.Touchscreen)
	pilots := sim.Pilots{rules.PilotFalcon, rules.PilotPrism}
	run := sim.Start(rules.Campaign2(), sim.Options{Seed: 1, Players: 2, Wave: campaign.LastWave, Pilots: pilots, Invincible: true})
	for c.Boss.Count(run.World) == 0 {
		run.Step(sim.Input{})
	}
	for _, bay := range rules.Bay.Each(run.World) {
		bay.Weapon, bay.Left, bay.Full = [...]string{rules.CapsuleFan, rules.CapsuleLaser}[bay.Player-1], 1, 2
	}
	says := screentest.Reads(frameOf(rig, rig.NewStage(run, 5000)))
	for _, want := range []string{"BEST 5,000", "×1", "LIVES", "BOMB", "MIRROR", "FAN", "LASER", "THE EMPRESS"} {
		if !strings.Contains(says, want) {
			t.Errorf("it says %q, want %q", says, want)
		}
	}
}
