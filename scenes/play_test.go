package scenes_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

const countIn = sim.Second

// left closes the arcade, and returns the one run that it has saved.
func (p *player) left() *replay.Replay {
	p.Close()
	return savedRuns(p.t, p.store)[0]
}

func TestOnePressStartsEachGame(t *testing.T) {
	t.Parallel()
	for i, id := range games.IDs() {
		p := newPlayer(t)
		for range i {
			p.tap(ebiten.KeyArrowRight)
		}
		if p.tap(ebiten.KeyEnter); p.Running() == nil || p.Running().Game.ID != id || p.Running().Game.Mode != "classic" {
			t.Errorf("Enter did not start %s", id)
		}
	}
}

// The run equals the bot's own with no screen, however it is paused, slowed and drawn.
func TestPausesSpeedAndFramesDoNotChangeARun(t *testing.T) {
	t.Parallel()
	const ticks = 400
	for _, id := range games.IDs() {
		plain := sim.Start(gameOf(id, "classic"), sim.Options{Seed: 1, Players: 1, Wave: 1})
		var inputs []sim.Input
		for range ticks {
			inputs = append(inputs, plain.BotInput())
			plain.Step(inputs[len(inputs)-1])
		}
		for _, speed := range []int{100, 70} {
			p := newPlayer(t, fmt.Sprint(`"speed":`, speed))
			p.start(id, "classic")
			for run, began := p.Running(), p.ticks; run.Tick < ticks; {
				was := run.Tick
				p.hold(1, keysFor(inputs[run.Tick])...)
				for frame := range run.Tick % 4 {
					p.SetLag(float64(frame) / 4)
					p.Draw()
				}
				if speed == 100 && run.Tick > was { // on every tick
					p.tap(ebiten.KeyEscape)
					p.expect("Paused")
					p.tap(ebiten.KeyP)
					p.wait(countIn - 2)
				} else if speed < 100 && run.Tick != (p.ticks-began)*speed/100 {
					t.Fatalf("%d ticks at %d%% played %d", p.ticks-began, speed, run.Tick)
				}
			}
			if p.Running().Hash() != plain.Hash() {
				t.Errorf("%s at %d%%: the run differs", id, speed)
			}
			if got := p.left().Assisted(); got != (speed < 100) {
				t.Errorf("%s at %d%%: assisted is %v", id, speed, got)
			}
		}
	}
}

func TestLeavingTheWindowPausesAndReleasesTheKeys(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.hold(10, ebiten.KeyW)
	p.devices.Unfocused = true
	p.hold(5, ebiten.KeyW) // the window never hears of its release
	p.expect("Paused")
	p.devices.Unfocused = false
	p.hold(1, ebiten.KeyW, ebiten.KeyEnter)
	p.hold(100, ebiten.KeyW)
	if run := p.Running(); run.Tick <= 10 || run.Input[0] != 0 {
		t.Errorf("on tick %d, %v is held", run.Tick, run.Input[0])
	}
}

func TestLosingAPadPauses(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.pushPad(ebiten.StandardGamepadButtonRightBottom)
	p.wait(5)
	p.expect("ASTEROIDS")
	p.devices.Pads = nil
	p.wait(1)
	p.expect("Paused")
}

func TestAPressActsOnItsOwnTickAndATapIsNeverLost(t *testing.T) {
	t.Parallel()
	for _, speed := range []int{100, 50} {
		for delay := range 2 {
			p := newPlayer(t, fmt.Sprint(`"speed":`, speed))
			p.start("space-attack", "classic")
			p.wait(10 + delay)
			p.hold(1, ebiten.KeySpace)
			p.wait(100/speed - 1)
			if shots, _, _ := looks.Accuracy(p.Running().World); shots != 1 {
				t.Errorf("at %d%%, a tap fired %d shots", speed, shots)
			}
		}
	}
}

func TestRewindingADeathMakesAnAssistedRunThatVerifies(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("towers", "classic")
	p.scoreAndDie()
	died := p.Running().Tick
	p.wait(40)
	p.hold(120, ebiten.KeyR)
	back := p.Running().Tick
	if p.Running().Over || back > died-120 {
		t.Fatalf("died on tick %d, and rewound to %d", died, back)
	}
	if p.wait(countIn); p.Running().Tick != back {
		t.Error("the run went on during the count-in")
	}
	p.playWell(300)
	p.scoreAndDie()
	i := slices.IndexFunc(p.scores(), func(line profile.Score) bool { return line.Ticks == p.Running().Tick })
	kept := readReplay(t, p.store, "replays/"+p.scores()[i].Replay+replay.Extension)
	if _, err := kept.Verify(p.Running().Game); err != nil || !kept.Assisted() || kept.Result.Tick == died {
		t.Errorf("%+v: %v", kept.Header, err)
	}
}

func TestASlipOfTheRewindKeyCostsNothing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.wait(60)
	if p.hold(controls.RewindDelay, ebiten.KeyR); p.left().Assisted() {
		t.Error("the run is assisted")
	}
}

func TestEachGameContinuesWhereItWasLeftOrKilled(t *testing.T) {
	t.Parallel()
	const autosave = 3 * sim.Second
	store, hashes := folder(t), map[int]sim.Hash{}
	for i, id := range games.IDs() {
		p := playerAt(t, store, nil)
		p.start(id, fullest(id))
		p.playWell(2 * autosave)
		hashes[i] = p.Running().Hash()
		if p.playWell(30); i == 0 { // the first is killed, and keeps its last save
			p.Settle()
		} else {
			p.Close()
			hashes[i] = p.Running().Hash()
		}
	}
	for i, id := range games.IDs() {
		p := playerAt(t, store, nil)
		first := max(slices.Index(games.IDs(), p.settings().Campaign), 0) // the menu opens at the last run, if that had pilots
		p.tap(slices.Repeat([]ebiten.Key{ebiten.KeyArrowRight}, (i-first+len(hashes))%len(hashes))...)
		if p.choose("CONTINUE"); p.Running().Game.ID != id || p.Running().Hash() != hashes[i] {
			t.Errorf("%s continues on tick %d in another state", id, p.Running().Tick)
		}
		p.wait(countIn + 1)
		p.Close()
	}
	if slices.ContainsFunc(savedRuns(t, store), func(r *replay.Replay) bool { return r.Assisted() }) {
		t.Error("continuing is taken for an assist")
	}
}

func TestAutofireIsNotForTowersOrAPick(t *testing.T) {
	t.Parallel()
	for _, game := range games.All() {
		p := newPlayer(t, `"autofire":true`)
		p.start(game.ID, game.Mode)
		if p.wait(5); p.Running().Input[0].Has(sim.Fire) == (game.ID == "towers") {
			t.Errorf("%s %s: held %v", game.ID, game.Mode, p.Running().Input[0])
		}
	}
	p := newPlayer(t, `"autofire":true`)
	p.Play(firstRules("space-attack", "campaign"), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
	for c.Pick.Count(p.Running().World) == 0 {
		p.playWell(1)
	}
	if p.wait(120); c.Pick.Count(p.Running().World) == 0 || p.Running().Input[0] != 0 {
		t.Error("autofire went on into the pick")
	}
}

func TestMedalsWavesAndTheDailyAreKept(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("towers", "classic")
	p.playWell(62 * sim.Second)
	p.scoreAndDie()
	for range 2 {
		p.Play(gameOf("towers", games.Daily), sim.Options{Players: 1, Wave: 1}, false)
		p.scoreAndDie()
		p.today = p.today.Add(24 * time.Hour)
	}
	if seed := p.Running().Options.Seed; seed != 20261226 {
		t.Errorf("the daily's seed was %d", seed)
	}
	progress := p.progress()
	if record := progress.Of("towers", "classic"); len(record.Medals) == 0 || record.Reached < 3 {
		t.Errorf("kept %+v", record)
	}
	if best, streak := progress.Of("towers", games.Daily).Today(p.today.Add(-24 * time.Hour)); best != p.Running().Score || streak != 2 {
		t.Errorf("the day's best is %d, and the streak %d", best, streak)
	}
}

func TestItPlaysWithNowhereToSaveAndSaysSoOnce(t *testing.T) {
	t.Parallel()
	p := atInitials(playerAt(t, storage.Refusing(fs.ErrPermission), nil))
	if told := p.messages(); len(told) != 1 || !strings.HasPrefix(told[0], "Nothing is being saved") {
		t.Errorf("the player was told %q", told)
	}
}

func TestSettingsAndBindingsApplyAtOnceAndAreKept(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("SETTINGS")
	p.tap(ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	keyboard.choose(p, p.item("HIGH CONTRAST"))
	p.choose("KEYBOARD")
	p.choose("SPACE")
	p.tap(ebiten.KeyJ)
	for _, p := range []*player{p, p.another()} {
		p.start("asteroids", "classic")
		p.wait(1)
		p.hold(1, ebiten.KeyJ)
		if !p.Running().Input[0].Has(sim.Fire) || p.settings().Music != 50 || !p.Draw().Contrast {
			t.Errorf("held %v with %+v", p.Running().Input[0], p.settings())
		}
	}
}
