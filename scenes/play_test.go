package scenes

import (
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

func TestOnePressStartsEachGameAndItsBotPlaysOnTheCabinet(t *testing.T) {
	for i, id := range games.IDs() {
		r := newRig(t)
		for range i {
			r.tap(ebiten.KeyArrowRight)
		}
		demo := r.lobby.cabinets[i].demo.run
		began := demo.Tick
		r.wait(10)
		if demo.Tick != began+10 {
			t.Errorf("%s: its demo went from tick %d to %d", id, began, demo.Tick)
		}
		if r.tap(ebiten.KeyEnter); r.Running() == nil || r.Running().Game.ID != id || r.Running().Game.Mode != "classic" {
			t.Errorf("Enter did not start %s", id)
		}
	}
}

// The run equals the bot's own with no screen, however it is paused, slowed and drawn.
func TestPausesSpeedAndFramesDoNotChangeARun(t *testing.T) {
	const ticks = 400
	for _, id := range games.IDs() {
		plain := sim.Start(gameOf(id, "classic"), sim.Options{Seed: 1, Players: 1, Wave: 1})
		var inputs []sim.Input
		for range ticks {
			inputs = append(inputs, plain.BotInput())
			plain.Step(inputs[len(inputs)-1])
		}
		for _, speed := range []int{100, 70} {
			r := newRig(t)
			r.settings.FineAim, r.settings.Speed = false, speed
			r.start(id, "classic")
			for run, began := r.Running(), r.ticks; run.Tick < ticks; {
				was := run.Tick
				r.hold(1, keysFor(inputs[run.Tick][0])...)
				for frame := range run.Tick % 4 {
					r.lag = float64(frame) / 4
					r.Draw()
				}
				if speed == 100 && run.Tick > was { // on every tick
					r.tap(ebiten.KeyEscape)
					r.expect("Paused")
					r.tap(ebiten.KeyP)
					r.wait(r.playing.countIn)
				} else if speed < 100 && run.Tick != (r.ticks-began)*speed/100 {
					t.Fatalf("%d ticks at %d%% played %d", r.ticks-began, speed, run.Tick)
				}
			}
			if r.Running().Hash() != plain.Hash() {
				t.Errorf("%s at %d%%: the run differs", id, speed)
			}
			if got := r.playing.tape.Replay.Assisted(); got != (speed < 100) {
				t.Errorf("%s at %d%%: assisted is %v", id, speed, got)
			}
		}
	}
}

func TestLeavingTheWindowPausesAndReleasesTheKeys(t *testing.T) {
	r := newRig(t)
	r.start("asteroids", "classic")
	r.hold(10, ebiten.KeyW)
	r.devices.Unfocused = true
	r.hold(5, ebiten.KeyW) // the window never hears of its release
	r.expect("Paused")
	r.devices.Unfocused = false
	r.hold(1, ebiten.KeyW, ebiten.KeyEnter)
	r.hold(100, ebiten.KeyW)
	if run := r.Running(); run.Tick <= 10 || run.Input[0] != 0 {
		t.Errorf("on tick %d, %v is held", run.Tick, run.Input[0])
	}
}

func TestLosingAPadPauses(t *testing.T) {
	r := newRig(t)
	r.pushPad(ebiten.StandardGamepadButtonRightBottom)
	r.wait(5)
	r.expect("ASTEROIDS")
	r.devices.Pads = nil
	r.wait(1)
	r.expect("Paused")
}

func TestAPressActsOnItsOwnTickAndATapIsNeverLost(t *testing.T) {
	for _, speed := range []int{100, 50} {
		for delay := range 2 {
			r := newRig(t)
			r.settings.Speed = speed
			r.start("space-attack", "classic")
			r.wait(10 + delay)
			r.hold(1, ebiten.KeySpace)
			r.wait(100/speed - 1)
			if shots, _, _ := looks.Accuracy(r.Running().World); shots != 1 {
				t.Errorf("at %d%%, a tap fired %d shots", speed, shots)
			}
		}
	}
}

func TestMashingFireAtDeathEntersNothing(t *testing.T) {
	r := newRig(t)
	r.start("towers", "classic")
	r.scoreAndDie()
	for range 200 {
		r.tap(ebiten.KeySpace, ebiten.KeyD)
		r.tick(controls.Devices{Keys: []ebiten.Key{ebiten.KeyZ}, Typed: []rune("z")})
	}
	r.expect("High score")
	if letters := string(r.scene.(*signing).letters[:]); letters != "AAA" {
		t.Errorf("the initials are %q", letters)
	}
	r.wait(calmTime + 1)
	r.write("åłж")
	r.tap(ebiten.KeyEnter)
	r.expect("Results")
	if scores := r.restarted().scores; len(scores) != 1 || scores[0].Name != "ÅŁЖ" || scores[0].Score != r.Running().Score {
		t.Errorf("kept %+v", scores)
	}
	r.tap(ebiten.KeyEnter)
	if run := r.Running(); run.Over || run.Tick > 2 {
		t.Errorf("playing again is at tick %d", run.Tick)
	}
}

func TestRewindingADeathMakesAnAssistedRunThatVerifies(t *testing.T) {
	r := newRig(t)
	r.start("towers", "classic")
	r.scoreAndDie()
	died := r.Running().Tick
	r.wait(40)
	r.hold(120, ebiten.KeyR)
	back := r.Running().Tick
	if r.Running().Over || back > died-120 {
		t.Fatalf("died on tick %d, and rewound to %d", died, back)
	}
	if r.wait(3 * countInBeat); r.Running().Tick != back {
		t.Error("the run went on during the count-in")
	}
	r.playWell(300)
	r.scoreAndDie()
	kept := r.playing.tape.Replay
	if _, err := kept.Verify(r.Running().Game); err != nil || !kept.Assisted() || kept.Result.Tick == died {
		t.Errorf("%+v: %v", kept.Header, err)
	}
}

func TestASlipOfTheRewindKeyCostsNothing(t *testing.T) {
	r := newRig(t)
	r.start("asteroids", "classic")
	r.wait(60)
	if r.hold(rewindDelay, ebiten.KeyR); r.playing.tape.Replay.Assisted() {
		t.Error("the run is assisted")
	}
}

func TestEachGameContinuesWhereItWasLeftOrKilled(t *testing.T) {
	r, hashes := newRig(t), map[int]sim.Hash{}
	for i, id := range games.IDs() {
		r.start(id, fullest(id))
		r.playWell(2 * saveEvery)
		hashes[i] = r.Running().Hash()
		if r.playWell(30); i > 0 { // the first is killed, and keeps its last save
			r.Close()
			hashes[i] = r.Running().Hash()
		}
	}
	r = r.restarted()
	for i, id := range games.IDs() {
		r.toLobby()
		r.lobby.chosen = i
		r.wait(1)
		r.tap(ebiten.KeyEnter)
		r.until(lookOf(gameOf(id, fullest(id))).Title)
		if r.Running().Hash() != hashes[i] || r.playing.tape.Replay.Assisted() {
			t.Errorf("%s continues on tick %d in another state", id, r.Running().Tick)
		}
	}
}

func TestAutofireIsNotForTowersOrAPick(t *testing.T) {
	for _, game := range games.All() {
		r := newRig(t)
		r.settings.Autofire = true
		r.start(game.ID, game.Mode)
		if r.wait(5); r.Running().Input[0].Has(sim.Fire) == (game.ID == "towers") {
			t.Errorf("%s %s: held %v", game.ID, game.Mode, r.Running().Input[0])
		}
	}
	r := newRig(t)
	r.settings.Autofire = true
	r.Play(gameOf("space-attack", "campaign"), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
	for c.Pick.Count(r.Running().World) == 0 {
		r.playWell(1)
	}
	if r.wait(120); c.Pick.Count(r.Running().World) == 0 || r.Running().Input[0] != 0 {
		t.Error("autofire went on into the pick")
	}
}

func TestMedalsWavesAndTheDailyAreKept(t *testing.T) {
	r := newRig(t)
	r.settings.FineAim = false
	r.start("towers", "classic")
	r.playWell(62 * sim.Second)
	r.scoreAndDie()
	for range 2 {
		r.Play(gameOf("towers", games.Daily), sim.Options{Players: 1, Wave: 1}, false)
		r.scoreAndDie()
		r.today = r.today.Add(24 * time.Hour)
	}
	if seed := r.Running().Options.Seed; seed != 20261226 {
		t.Errorf("the daily's seed was %d", seed)
	}
	progress := r.restarted().progress
	if record := progress.Of("towers", "classic"); len(record.Medals) == 0 || record.Reached < 3 {
		t.Errorf("kept %+v", record)
	}
	if best, streak := progress.Of("towers", games.Daily).Today(r.today.Add(-24 * time.Hour)); best != r.Running().Score || streak != 2 {
		t.Errorf("the day's best is %d, and the streak %d", best, streak)
	}
}

// brokenStore is a data folder that cannot be written.
type brokenStore struct{ storage.Memory }

func (*brokenStore) Write(string, []byte) error { return fs.ErrPermission }

func TestItPlaysWithNowhereToSaveAndSaysSoOnce(t *testing.T) {
	r := rigOn(t, new(brokenStore), nil)
	r.start("towers", "classic")
	r.scoreAndDie()
	r.until("High score")
	if r.profile.Flush(); len(r.told) != 1 || !strings.HasPrefix(r.told[0], "Nothing is being saved") {
		t.Errorf("the player was told %q", r.told)
	}
}

func TestSettingsAndBindingsApplyAtOnceAndAreKept(t *testing.T) {
	r := newRig(t)
	r.choose("SETTINGS")
	r.tap(ebiten.KeyArrowLeft)
	r.choose("HIGH CONTRAST")
	r.choose("KEYBOARD")
	r.choose("SPACE")
	r.tap(ebiten.KeyJ)
	for _, r := range []*rig{r, r.restarted()} {
		r.start("asteroids", "classic")
		r.wait(1)
		r.hold(1, ebiten.KeyJ)
		if !r.Running().Input[0].Has(sim.Fire) || r.settings.Music != 50 || !r.Draw().Contrast {
			t.Errorf("held %v with %+v", r.Running().Input[0], r.settings)
		}
	}
}

func TestPacerFollowsAnyDisplay(t *testing.T) {
	for _, hertz := range []int{30, 60, 144, 240} {
		var p pacer
		frame, ticks, shown := time.Second/time.Duration(hertz), 0, 0.0
		for i := 1; i <= 10*hertz; i++ {
			for ; ticks < i*sim.Second/hertz; ticks++ {
				p.tick()
			}
			now := float64(ticks) - p.frame(frame)
			if step, even := now-shown, float64(sim.Second)/float64(hertz); i > hertz && math.Abs(step-even) > even/4 {
				t.Fatalf("at %d Hz, frame %d moves on by %.2f ticks, not %.2f", hertz, i, step, even)
			}
			if shown = now; hertz <= sim.Second && now != float64(ticks) {
				t.Fatalf("at %d Hz, the picture is behind its tick", hertz)
			}
			if p.slow(frame) && hertz >= sim.Second {
				t.Fatalf("%d Hz is slow", hertz)
			}
		}
	}
	var p pacer
	if !slices.ContainsFunc(slices.Repeat([]time.Duration{time.Second / 20}, 60), p.slow) {
		t.Error("three seconds at 20 Hz do not lower the quality")
	}
}
