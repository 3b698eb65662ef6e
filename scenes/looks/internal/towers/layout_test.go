package towers_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// moments are those at which the HUD has most to say.
var moments = map[string]struct {
	game    func() sim.Game
	options sim.Options
	arrange func(*sim.Run)
}{
	"classic":            {rules.Classic, sim.Options{Players: 2, Wave: 1}, nil},
	"rules 1":            {rules.Campaign, sim.Options{Players: 1, Wave: 5}, func(r *sim.Run) { rules.Builder.First(r.World).Design = rules.Mortar }},
	"rules 1, one down":  {rules.Daily, sim.Options{Players: 2, Wave: 12}, fell},
	"rules 2":            {rules.Campaign2, sim.Options{Players: 1, Wave: 10, Tier: 2, Pilots: sim.Pilots{"tinker"}}, nil},
	"rules 2, a boss":    {rules.Campaign2, sim.Options{Players: 2, Wave: 12, Tier: 5, Pilots: sim.Pilots{"tinker", "piper"}}, nil},
	"rules 2, endless":   {rules.Campaign2, sim.Options{Players: 2, Wave: 23, Tier: 2}, fell},
	"rules 2, the daily": {rules.Daily2, sim.Options{Players: 1, Wave: 1, Tier: sim.DefaultTier}, nil},
}

func fell(run *sim.Run) { c.Health.Of(systems.Avatar(run.World, 2)).HP = 0 }

func TestTheHUDFitsEveryScreenAndLosesNothingUpright(t *testing.T) {
	t.Parallel()
	for name, moment := range moments {
		run := sim.Start(moment.game(), moment.options)
		if run.Step(sim.Input{}); moment.arrange != nil {
			moment.arrange(run)
		}
		run.Step(sim.Input{})
		run.Score = 1_234_567
		for _, setup := range screentest.Setups {
			for _, language := range screentest.Languages(setup) {
				t.Run(fmt.Sprintf("%s/%vx%v/%s", name, setup.Window.W, setup.Window.H, language), func(t *testing.T) {
					audit(t, screentest.NewIn(language, setup.Window, setup.Device), run, setup.Window.Density)
				})
			}
		}
	}
}

func audit(t *testing.T, rig *screentest.Rig, run *sim.Run, density float64) {
	t.Helper()
	const deck = 230 // the tallest that the touch controls are
	stage, area := rig.NewStage(run, 2_345_678), rig.Screen.Rect
	if rig.Screen.Upright && rig.Touching() {
		area.H -= deck
	}
	frame := func() *ui.Canvas {
		rig.Canvas.Begin(rig.Screen)
		rig.DrawRun(stage, area, 0)
		return rig.Canvas
	}
	for _, fault := range screentest.Audit(frame, density) {
		t.Error(fault)
	}
	screentest.Photograph(t, "hud", frame(), rig.Screen.Pixels)
	read := screentest.Reads(frame)
	for _, figure := range figures(rig, run) {
		if !strings.Contains(read, figure) {
			t.Errorf("%q is not in %q", figure, read)
		}
	}
}

// figures returns some of what only a mode's own HUD shows.
func figures(rig *screentest.Rig, run *sim.Run) []string {
	switch {
	case rules.Purse.Count(run.World) > 0:
		return []string{
			strconv.Itoa(rules.Purse.First(run.World).Silk), "/" + strconv.Itoa(rules.Builder.First(run.World).Slots),
			rig.Say("pilot.towers." + run.Options.Pilots[0] + ".button"),
			strings.ToUpper(rig.Say("tier.towers." + strconv.Itoa(run.Options.Tier) + ".name")),
		}
	case c.Campaign.Count(run.World) > 0:
		return []string{rig.Say("towers.wave-of", "wave", strconv.Itoa(run.Wave), "last", "12")}
	}
	return []string{rig.Say("stage.time"), rig.Say("towers.player-2")}
}
