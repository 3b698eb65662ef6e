package spaceattack

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var panelsAtlas = ui.NewAtlas(assets.Sprites())

// reading is a run on a stage, whose words can be read.
type reading struct {
	*sim.Run
	stage stage.Stage
}

func startReading(game sim.Game, o sim.Options) *reading {
	o.Tier, o.Invincible = sim.DefaultTier, true
	r := &reading{Run: sim.Start(game, o)}
	r.stage.Attach(&render.Frame{Canvas: ui.NewCanvas(panelsAtlas), World: r.World}, Campaign2(words.English()))
	r.stage.Step(r.Events())
	return r
}

func (r *reading) play(ticks int) {
	for range ticks {
		r.stage.Step(r.Step(r.BotInput()))
	}
}

// read returns what the panels and the notices say. None of it may leave the panels, or lie on other words.
func (r *reading) read(t *testing.T) string {
	t.Helper()
	var texts []string
	var boxes []image.Rectangle
	r.stage.Written = func(text string, box image.Rectangle, _ bool) {
		if !box.In(image.Rect(8, 0, 272, ui.WideH)) && !box.In(image.Rect(752, 0, 1016, ui.WideH)) {
			t.Errorf("wave %d: %q is off the panels", r.Wave, text)
		}
		if i := slices.IndexFunc(boxes, box.Overlaps); i >= 0 {
			t.Errorf("wave %d: %q is on %q", r.Wave, text, texts[i])
		}
		texts, boxes = append(texts, text), append(boxes, box)
	}
	r.stage.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
	r.stage.Look.Dialog = nil
	stage.DrawHUD(&r.stage)
	stage.DrawNotices(&r.stage, ui.R(288, 0, 448, ui.WideH), ui.R(0, 0, ui.WideW, ui.WideH))
	return strings.Join(texts, " ")
}

func TestEveryWaveIsNamedAndExplainedOnThePanelsAlone(t *testing.T) {
	t.Parallel()
	for wave := 1; wave <= campaign.LastEndless; wave++ {
		r := startReading(rules.Campaign2(), sim.Options{Seed: uint64(wave), Players: 1 + wave%2, Wave: wave})
		sort, tune, id := "design", "space-campaign", campaign.Course.First(r.World).Design
		if wave%campaign.ActWaves == 0 {
			sort, tune = "boss", fmt.Sprint("space-boss-", slices.Index(offered.Bosses, id)/2+1)
		}
		r.play(2 * sim.Second)
		want, banner := r.stage.Names.Of(sort, id).Line, r.read(t)
		if r.stage.Banner.Drop(); !strings.Contains(banner, want) || !strings.Contains(r.read(t), want) {
			t.Errorf("wave %d says %q and then %q, want %q in both", wave, banner, r.read(t), want)
		}
		if got := actTune(r.World); got != tune {
			t.Errorf("wave %d has the tune %s, want %s", wave, got, tune)
		}
	}
}

func TestATwistIsToldAsTheseRulesHaveIt(t *testing.T) {
	t.Parallel()
	first, second := Daily(words.English()), Daily2(words.English())
	for twist, same := range map[string]bool{"Spite": false, "Arsenal": false, "Iron swarm": true} {
		_, before := first.Describe("twist", twist)
		if _, now := second.Describe("twist", twist); (now == before) != same {
			t.Errorf("%s was %q, and is %q", twist, before, now)
		}
	}
}

func TestTheChainPlateSaysWhatWouldRaiseIt(t *testing.T) {
	t.Parallel()
	r := startReading(rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1})
	m := c.Multiplier.First(r.World)
	for want, state := range map[string][3]int{
		"SHOOT A LEADER": {1, 0, 0}, "2 TO ×4": {3, m.Step - 2, 1}, "KEEP IT ALIGHT": {m.Max, 0, m.Window},
	} {
		m.Level, m.Kills, m.Left = state[0], state[1], state[2]
		if got := r.read(t); !strings.Contains(got, want) {
			t.Errorf("the panels say %q, want %q", got, want)
		}
	}
}

func TestEachLessonComesUpInARun(t *testing.T) {
	t.Parallel()
	waiting := slices.Clone(lessons)
	for seed := uint64(1); seed <= 8 && len(waiting) > 0; seed++ {
		run := sim.Start(rules.Campaign2(), sim.Options{Seed: seed, Players: 1, Wave: 2})
		for run.Lives = 99; !run.Over && run.Tick < 180*sim.Second; {
			run.Step(sim.Input{})
			waiting = slices.DeleteFunc(waiting, func(l stage.Lesson) bool { return l.Needed(run.World) })
		}
	}
	for _, l := range waiting {
		t.Errorf("no idle player is taught %s", l.ID)
	}
}
