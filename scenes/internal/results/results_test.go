package results

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

// memory is the records and the preferences.
type memory struct {
	settings profile.Settings
	signed   string
}

func (*memory) Record(string, string) profile.Record       { return profile.Record{} }
func (*memory) Feats(string) campaign.Feats                { return campaign.Feats{} }
func (m *memory) SetInitials(_ profile.Score, name string) { m.signed = name }
func (m *memory) Change(change func(*profile.Settings))    { change(&m.settings) }

// ended returns the end of a run that has a full set of upgrades.
func ended(rig *screentest.Rig, game sim.Game, score int) route.Results {
	run := sim.Start(game, sim.Options{Seed: math.MaxUint64, Players: 2, Wave: 12})
	r := replay.New(run)
	r.Name, r.Result = "AAA", replay.Result{Score: score, Wave: sim.MaxWave, Won: game.Mode != "classic"}
	return route.Results{Game: game, Replay: r, Stage: rig.NewStage(run, 0)}
}

// eachRig runs a test in each shape of screen and each of its languages, with a maker of rigs.
func eachRig(t *testing.T, test func(*testing.T, func() *screentest.Rig, screentest.Setup)) {
	small := []screentest.Setup{
		{Window: ui.Window{W: 375, H: 667, Density: 2}, Device: controls.Touchscreen},
		{Window: ui.Window{W: 667, H: 375, Density: 2}, Device: controls.Touchscreen},
	}
	for _, setup := range slices.Concat(screentest.Setups, small) {
		for _, language := range screentest.Languages(setup) {
			t.Run(fmt.Sprintf("%gx%g/%s", setup.Window.W, setup.Window.H, language), func(t *testing.T) {
				t.Parallel()
				test(t, func() *screentest.Rig { return screentest.NewIn(language, setup.Window, setup.Device) }, setup)
			})
		}
	}
}

// audit also holds a menu's items to a finger's size, and on the screen.
func audit(t *testing.T, rig *screentest.Rig, setup screentest.Setup, menu *ui.Menu, name string) {
	t.Helper()
	faults := screentest.Audit(rig.Frame, setup.Window.Density)
	for _, item := range menu.Items {
		if rig.Touching() && min(item.W, item.H) < rig.Screen.Finger || item.Bottom() > rig.Screen.H || item.Right() > rig.Screen.W {
			faults = append(faults, fmt.Sprintf("%q is at %v", item.Label, item.Rect))
		}
	}
	if faults != nil {
		t.Errorf("%s: %q", name, faults)
	}
	if faults != nil || strings.HasPrefix(name, "towers campaign") || name == "initials" {
		screentest.Photograph(t, name, rig.Frame(), rig.Screen.Pixels)
	}
}

func TestTheLongestResultsFitEveryScreen(t *testing.T) {
	t.Parallel()
	eachRig(t, func(t *testing.T, newRig func() *screentest.Rig, setup screentest.Setup) {
		for _, newest := range games.All() {
			game, err := games.Under(newest.ID, newest.Mode, 1)
			if err != nil {
				t.Fatal(err)
			}
			rig := newRig()
			run, with := ended(rig, game, 8888880), Services{Nav: rig, Records: new(memory), Delivery: farDown}
			run.Outcome = keeper.Outcome{Entry: profile.Entry{Rank: 10}, Best: 9999990, Top: 9999990}
			run.Outcome.Entry.Line.Assisted = true
			for _, medal := range rig.Look(game).Medals {
				run.Outcome.Medals = append(run.Outcome.Medals, medal.Name)
			}
			s := New(rig.Kit, with, run).(*highScoreEntry).next
			rig.Push(s)
			rig.Wait(sim.Second)
			audit(t, rig, setup, &s.menu, game.ID+" "+game.Mode)
		}
	})
}

func TestTheLongestStoryFitsEveryScreen(t *testing.T) {
	t.Parallel()
	eachRig(t, func(t *testing.T, newRig func() *screentest.Rig, setup screentest.Setup) {
		for _, game := range slices.DeleteFunc(games.All(), func(g sim.Game) bool { return !g.Offers.Endless }) {
			for _, last := range []int{1, campaign.LastWave + 1, campaign.LastEndless} {
				rig := newRig()
				s := New(rig.Kit, Services{Nav: rig, Records: new(memory), Delivery: farDown}, longStory(rig, game, last)).(*highScoreEntry).next
				rig.Push(s)
				rig.Wait(sim.Second)
				audit(t, rig, setup, &s.menu, fmt.Sprint(game.ID, " ", game.Mode, " to wave ", last))
			}
		}
	})
}

func TestEachInitialTakesOneTapOrClick(t *testing.T) {
	t.Parallel()
	eachRig(t, func(t *testing.T, newRig func() *screentest.Rig, setup screentest.Setup) {
		rig, kept := newRig(), new(memory)
		run := ended(rig, games.All()[0], 500)
		run.Outcome.Entry.Rank = 10
		s := New(rig.Kit, Services{Nav: rig, Records: kept, Prefs: kept}, run).(*highScoreEntry)
		rig.Push(s)
		rig.Wait(sim.Second)
		if audit(t, rig, setup, &s.menu, "initials"); setup.Device == controls.Gamepad {
			return
		}
		point := func(at geom.Vec) {
			down, up := controls.Devices{Cursor: at, Mouse: true}, controls.Devices{Cursor: at}
			if rig.Touching() {
				down, up = controls.Devices{Touches: []controls.Touch{{ID: 1, At: at}}}, controls.Devices{}
			}
			rig.Tick(down)
			rig.Tick(up)
		}
		press := func(labels ...string) {
			for _, label := range labels {
				point(s.menu.Items[slices.IndexFunc(s.menu.Items, func(item ui.Item) bool { return item.Label == label })].Centre())
			}
		}
		far := string(s.alphabet[19])
		press(far, far, "9", "←", "←", "-", ".")
		if got := string(s.letters[:]); got != far+"-." {
			t.Errorf("the initials are %q", got)
		}
		point(s.slots[1].Centre())
		if press("7", "_", rig.Say("initials.done")); kept.signed != far+"7" {
			t.Errorf("they are signed as %q", kept.signed)
		}
	})
}

// longStory returns the end of a run that has the most of everything to tell.
func longStory(rig *screentest.Rig, game sim.Game, last int) route.Results {
	const pay = 888_880
	pilots := game.Offers.Pilots
	run := sim.Start(game, sim.Options{Seed: math.MaxUint64, Players: 2, Wave: campaign.LastEndless, Tier: 2, Pilots: sim.Pilots{pilots[1], pilots[1]}})
	r, ledger := replay.New(run), campaign.Ledger.First(run.World)
	run.Options.Wave = 1
	r.Result = replay.Result{Score: pay * last, Wave: last, Tick: 99 * 60 * sim.Second, Won: true, Endless: true, WinScore: pay * campaign.LastWave}
	for i := range last - 1 {
		ledger.Waves[i] = campaign.WaveEnd{Ticks: 200 * sim.Second, Score: pay * (i + 1)}
	}
	for _, id := range rig.Words.IDs() {
		if source, ok := strings.CutPrefix(id, "source."+game.ID+"."); ok {
			if ledger.AddDamage(source, 100); len(source) > len(ledger.LastHurt) {
				ledger.LastHurt = source
			}
		}
	}
	outcome := keeper.Outcome{Entry: profile.Entry{Rank: 10}, Win: profile.Entry{Rank: 10}, Best: 99_999_990, Top: 99_999_990}
	outcome.Opened = campaign.Feats{}.Opens(game.Offers, campaign.Feats{Won: true, Tier: sim.DefaultTier})
	outcome.Entry.Line.Assisted = true
	for _, medal := range rig.Look(game).Medals {
		outcome.Medals = append(outcome.Medals, medal.Name)
	}
	return route.Results{Game: game, Replay: r, Outcome: outcome, Stage: rig.NewStage(run, 0)}
}

func TestTheStandingIsTrue(t *testing.T) {
	t.Parallel()
	line := profile.Score{Score: 500}
	for want, outcome := range map[string]keeper.Outcome{
		"A new best!":                       {Entry: profile.Entry{Line: line, Rank: 1}, Best: 400, Top: 500},
		"Your new best, and number 3":       {Entry: profile.Entry{Line: line, Rank: 3}, Best: 400, Top: 900},
		"Your new best":                     {Entry: profile.Entry{Line: line}, Best: 400, Top: 900},
		"Number 2, 400 behind the best":     {Entry: profile.Entry{Line: line, Rank: 2}, Best: 900, Top: 900},
		"Your best is 900":                  {Entry: profile.Entry{Line: line}, Best: 900, Top: 900},
		"Already number 4":                  {Entry: profile.Entry{Line: line, Rank: 4, Known: true}},
		"This run has ended better, at 700": {Entry: profile.Entry{Line: profile.Score{Score: 700}, Rank: 1, Known: true}},
	} {
		rig := screentest.New(screentest.Setups[0].Window, controls.Keyboard)
		s := summary{k: rig.Kit, Results: ended(rig, games.All()[0], 500)}
		if s.Outcome = outcome; s.standing() != want {
			t.Errorf("got %q, want %q", s.standing(), want)
		}
	}
}

func TestInitialsAreSignedAndRememberedAndTheResultsFollow(t *testing.T) {
	t.Parallel()
	rig, kept := screentest.New(screentest.Setups[0].Window, controls.Keyboard), new(memory)
	run := ended(rig, games.All()[0], 500)
	run.Outcome.Entry.Rank = 1
	rig.Push(New(rig.Kit, Services{Nav: rig, Records: kept, Prefs: kept}, run))
	rig.Press(ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyEscape)
	if kept.signed != "BA" || kept.settings.Name != "BA" || !slices.Equal(rig.Routes, []route.Route{route.Menu{}}) {
		t.Errorf("kept %+v, and asked for %v", kept, rig.Routes)
	}
}

func farDown() (client.Delivery, bool) {
	return client.Delivery{Stage: client.Taken, Run: api.Run{Status: api.Verified, Best: true, Rank: 888_888, Lines: 8_888_888}}, true
}

func TestTheHangarIsForThoseAtTheseControls(t *testing.T) {
	t.Parallel()
	rig := screentest.New(screentest.Setups[0].Window, controls.Keyboard)
	run := ended(rig, kit.GameOf("asteroids", "campaign"), 100)
	run.Players = 1 // of the run's two
	s := New(rig.Kit, Services{Nav: rig, Records: new(memory)}, run).(*summary)
	s.LayOut()
	s.menu.Items[slices.IndexFunc(s.menu.Items, func(item ui.Item) bool { return item.Label == "PILOTS" })].Do()
	if to, ok := rig.Routes[0].(route.Hangar); !ok || to.Players != 1 {
		t.Errorf("it asked for a %T for %d", rig.Routes[0], to.Players)
	}
}
