package scenes_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// withLongRun returns a data folder that has a long run of Asteroids waiting.
func withLongRun(t *testing.T) (storage.Store, *replay.Replay) {
	r := recorded(gameOf("asteroids", "classic"), solo(5), longRun)
	return saving(t, folder(t), r), r
}

func TestALinkAsksAboutALongRunBeforeTheMenuHasHadATick(t *testing.T) {
	t.Parallel()
	for answer, kept := range map[string]bool{"KEEP IT": true, "REPLACE IT": false, "KEEP BOTH": true} {
		store, saved := withLongRun(t)
		p := arriving(t, store, new(page))
		p.Offer(gameOf("asteroids", "classic"), solo(1), true)
		p.Draw()
		p.wait(1)
		p.expectWords("NEW RUN?", true)
		p.choose(answer)
		if started := p.Running() != nil && p.Running().Options == solo(1); started == (answer == "KEEP IT") {
			t.Errorf("%s: the link's run being started is %v", answer, started)
		}
		p.wait(sim.Second)
		p.Close()
		p.expectSaved(saved, kept)
	}
}

func TestTakingOverAReplayAsksAboutAnySavedRun(t *testing.T) {
	t.Parallel()
	game := gameOf("asteroids", "classic")
	friend := finished(game, solo(2), 5*sim.Second)
	for _, ticks := range []int{10 * sim.Second, longRun} {
		saved := recorded(game, solo(5), ticks)
		p := playerAt(t, saving(t, folder(t), saved), nil)
		p.Drop(bytes.NewReader(friend.Encode()))
		p.until("Replay")
		p.choose("TAKE OVER", "KEEP IT")
		p.expect("Replay")
		p.choose("TAKE OVER", "KEEP BOTH")
		p.scoreAndDie()
		p.Close()
		p.expectSaved(saved, true)
	}
}

func TestARunThatIsStartedWithNoQuestionKeepsBothAndEitherContinues(t *testing.T) {
	t.Parallel()
	store, saved := withLongRun(t)
	p := playerAt(t, store, nil)
	p.start("asteroids", "forces")
	p.wait(5 * sim.Second)
	p.Close()
	p.expectSaved(saved, true)
	for row, seed := range map[string]uint64{"CLASSIC 1:01": 5, "FORCES 0:05": 1} {
		p = p.another()
		p.expectWords("You have 2 runs waiting.", true)
		if p.choose("CONTINUE", row); p.Running().Options.Seed != seed {
			t.Errorf("%s continues seed %d", row, p.Running().Options.Seed)
		}
	}
}

func TestAnOldWindowContinuesFromWhereANewerOneLeftOff(t *testing.T) {
	t.Parallel()
	store, _ := withLongRun(t)
	old, newer := playerAt(t, store, nil), playerAt(t, store, nil)
	newer.choose("CONTINUE")
	newer.playWell(10 * sim.Second)
	newer.Close()
	if old.choose("CONTINUE"); old.Running().Hash() != newer.Running().Hash() {
		t.Errorf("it continues from tick %d, not %d", old.Running().Tick, newer.Running().Tick)
	}
}

func TestARunThatEndedInAnotherWindowIsNotContinued(t *testing.T) {
	t.Parallel()
	store, _ := withLongRun(t)
	atMenu, paused := playerAt(t, store, nil), playerAt(t, store, nil)
	paused.choose("CONTINUE")
	paused.press(ebiten.KeyEscape)
	last := paused.another()
	last.choose("CONTINUE")
	last.scoreAndDie()
	last.Close()
	atMenu.choose("CONTINUE")
	paused.choose("RESUME")
	atMenu.expect(menu)
	paused.expect(menu)
	paused.Close()
	if saved := savedRuns(t, store); len(saved) > 0 {
		t.Errorf("the run is waiting again, at tick %d", saved[0].Result.Tick)
	}
}

func TestTwoWindowsWithARunEachKeepBoth(t *testing.T) {
	t.Parallel()
	first := newPlayer(t)
	second := first.another()
	first.Play(gameOf("towers", "classic"), invincible(1), true)
	second.Play(gameOf("towers", "classic"), invincible(2), true)
	for _, p := range []*player{first, second} {
		p.wait(5 * sim.Second)
		p.Close()
	}
	if saved := savedRuns(t, first.store); len(saved) != 2 || saved[0].Seed == saved[1].Seed {
		t.Errorf("%d runs are saved", len(saved))
	}
}

func TestAnOldWindowChangesOnlyTheSettingsThatItsPlayerDoes(t *testing.T) {
	t.Parallel()
	old := newPlayer(t)
	newer := old.another()
	old.start("towers", "classic")
	old.scoreAndDie()
	old.until("High score")
	newer.choose("SETTINGS", "MUTE", "KEYBOARD", "SPACE")
	newer.press(ebiten.KeyJ)
	old.wait(moment)
	old.write("zoe")
	old.press(ebiten.KeyEnter)
	old.choose("MENU", "SETTINGS", "KEYBOARD")
	newer.choose("X")
	newer.press(ebiten.KeyK)
	old.choose("W")
	old.press(ebiten.KeyI)
	s := old.settings()
	if s.Name != "ZOE" || !s.Mute || !slices.Equal(slices.Concat(s.Keys["p1-fire"], s.Keys["p1-alt"], s.Keys["p1-up"]), []string{"J", "Z", "K", "I"}) {
		t.Errorf("the settings are %+v", s)
	}
}

// busyStore refuses to be written while something else holds its files.
type busyStore struct {
	storage.Memory
	held atomic.Bool
}

func (s *busyStore) Write(name string, data []byte) error {
	if s.held.Load() {
		return fs.ErrPermission
	}
	return s.Memory.Write(name, data)
}

func TestWhatAPassingWriteErrorHeldUpIsStoredAfterIt(t *testing.T) {
	t.Parallel()
	store := new(busyStore)
	p := playerAt(t, store, nil)
	store.held.Store(true)
	p.choose("SETTINGS", "MUTE", "BACK")
	p.start("towers", "classic")
	p.scoreAndDie()
	store.held.Store(false)
	p.wait(5 * sim.Second)
	if told := p.messages(); !p.settings().Mute || len(p.scores()) != 1 || len(told) != 2 || !strings.HasPrefix(told[0], "Nothing is being saved") {
		t.Errorf("muted is %v, there are %d scores, and the player was told %q", p.settings().Mute, len(p.scores()), told)
	}
}

func TestAStoreThatTakesNoMoreStillLosesAFinishedRun(t *testing.T) {
	t.Parallel()
	store := new(busyStore)
	p := playerAt(t, saving(t, store, recorded(gameOf("asteroids", "classic"), solo(5), longRun)), nil)
	store.held.Store(true)
	p.choose("CONTINUE")
	p.scoreAndDie()
	if p.Close(); len(savedRuns(t, store)) > 0 {
		t.Error("the run is still waiting, and takes up room")
	}
}

func TestAStoreThatNeverWorksIsNamedOnce(t *testing.T) {
	t.Parallel()
	store := new(busyStore)
	store.held.Store(true)
	p := playerAt(t, store, nil)
	p.start("towers", "classic")
	p.until("Results") // with no points, so the save was all that there was to keep
	if told := p.messages(); len(told) != 1 || !strings.HasPrefix(told[0], "Nothing is being saved") {
		t.Errorf("the player was told %q", told)
	}
}

func TestAKillJustAfterALostLifeDoesNotGiveItBack(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"asteroids", "space-attack"} {
		p := newPlayer(t)
		p.start(id, "classic")
		for lives := p.Running().Lives; p.Running().Lives >= lives; {
			p.wait(1)
		}
		if saved := savedRuns(t, p.store); len(saved) != 1 || saved[0].Result.Lives != p.Running().Lives {
			t.Errorf("%s: the life lost on tick %d is not saved", id, p.Running().Tick)
		}
	}
}

func TestAContinuedRunRestartsOnItsSeedOnlyIfThatWasFixed(t *testing.T) {
	t.Parallel()
	for _, fixed := range []bool{true, false} {
		p := newPlayer(t)
		p.Play(gameOf("asteroids", "classic"), solo(7), fixed)
		seed := p.Running().Options.Seed
		p.wait(sim.Second)
		p.Close()
		p = p.another()
		p.choose("CONTINUE")
		p.press(ebiten.KeyEscape)
		if p.choose("RESTART"); (p.Running().Options.Seed == seed) != fixed {
			t.Errorf("seed %d, whose being fixed is %v, restarts as %d", seed, fixed, p.Running().Options.Seed)
		}
	}
}
