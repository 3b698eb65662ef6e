package profile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// disk is a store that fails on demand, and counts its uses.
type disk struct {
	storage.Store
	fault         func(use string) error // a use is "lock", or like "write scores.json"
	uses, changes int
}

var errBusy = errors.New("the disk is busy")

// fail makes the uses that hold any of these texts fail, and no others.
func (d *disk) fail(texts ...string) {
	d.fault = func(use string) error {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(use, text) }) {
			return errBusy
		}
		return nil
	}
}

func (d *disk) use(use string) error {
	if d.uses++; d.fault == nil {
		return nil
	}
	return d.fault(use)
}

func (d *disk) change(use string, change func() error) error {
	if err := d.use(use); err != nil {
		return err
	}
	d.changes++
	return change()
}

func (d *disk) Read(name string, limit int) ([]byte, error) {
	if err := d.use("read " + name); err != nil {
		return nil, err
	}
	return d.Store.Read(name, limit)
}

func (d *disk) List(folder string) ([]string, error) {
	if err := d.use("list " + folder); err != nil {
		return nil, err
	}
	return d.Store.List(folder)
}

func (d *disk) Lock() (func(), error) {
	if err := d.use("lock"); err != nil {
		return nil, err
	}
	return d.Store.Lock()
}

func (d *disk) Write(name string, data []byte) error {
	return d.change("write "+name, func() error { return d.Store.Write(name, data) })
}

func (d *disk) Rename(from, to string) error {
	return d.change("rename "+from, func() error { return d.Store.Rename(from, to) })
}

func (d *disk) Remove(name string) error {
	return d.change("remove "+name, func() error { return d.Store.Remove(name) })
}

const (
	failing = "Nothing is being saved: the disk is busy."
	working = "Saving works again."
)

// playAll changes every kind of file.
func (b *bench) playAll(score int) {
	b.ChangeSettings(func(s *Settings) { s.Music += score })
	achieve(b.Profile)
	b.Sign(b.AddScore(runOf(score)).Line.Replay, "NEW")
	b.NewSlot("towers").Save(runOf(score))
	b.Flush()
}

// shows fails unless the profile has just what playAll made of these scores, highest first.
func (b *bench) shows(what string, scores ...int) {
	b.t.Helper()
	music := Defaults().Music
	for _, score := range scores {
		music += score
		same(b.t, what+": a replay's name", must(b.Replay(runOf(score).ID()))(b.t).Name, "NEW")
	}
	same(b.t, what+": the music", b.Settings().Music, music)
	same(b.t, what+": the wave", b.Progress().Of("towers", "daily").Reached, len(scores))
	same(b.t, what+": the scores", b.points(), scores)
	same(b.t, what+": all are signed", slices.ContainsFunc(b.Scores(), func(line Score) bool { return line.Name != "NEW" }), false)
	same(b.t, what+": the saved runs", slices.Sorted(slices.Values(b.saved())), slices.Sorted(slices.Values(scores)))
}

func TestAChangeThatCannotBeStoredIsShownAndLaterJoinsAnotherWindows(t *testing.T) {
	for _, fault := range []string{"lock", "write", "read list"} {
		for name, again := range map[string]func(*Profile){
			"Retry": (*Profile).Retry, "Flush": (*Profile).Flush, "a change": func(p *Profile) { p.ChangeSettings(func(*Settings) {}) },
		} {
			b, what := newBench(t), fault+" and "+name
			b.disk.fail(strings.Fields(fault)...)
			b.playAll(1)
			b.playAll(2)
			b.shows(what, 2, 1)
			same(t, "unsaved", b.Unsaved(), errBusy)
			b.heard(failing)

			b.window().playAll(4)
			b.disk.fail()
			again(b.Profile)
			b.window().shows(what+", stored", 4, 2, 1)
			b.check(b.Unsaved())
			b.heard(working)
		}
	}
}

func TestAFileThatCannotBeReadIsShownAsItWasAndNeverWrittenOver(t *testing.T) {
	b := newBench(t)
	b.playAll(1)
	b.disk.fail("read")
	changes := b.disk.changes
	same(t, "the music", b.ChangeSettings(func(s *Settings) { s.Music++ }).Music, Defaults().Music+2)
	achieve(b.Profile)
	b.AddScore(foreign(runOf(1)))
	b.AddScore(runOf(2))
	same(t, "the scores", b.points(), []int{2, 1})
	same(t, "changes to files", b.disk.changes, changes)
	b.disk.fail()
	b.Retry()
	same(t, "still the player's", b.window().Owns(runOf(1)), true)
}

func TestTablesAreNotRebuiltWithoutAReplayThatIsOutOfReach(t *testing.T) {
	b := withScores(t, 1, 2)
	b.put(scoresName, "{")
	b.disk.fail(runOf(1).ID())
	b.AddScore(runOf(3))
	b.disk.fail()
	b.Retry()
	same(t, "the scores", b.window().points(), []int{3, 2, 1})
}

func TestOneFailingFileBlocksNoOtherAndNoRemoval(t *testing.T) {
	names := []string{settingsName, progressName, scoresName, replayName(runOf(1).ID()), saveName("towers", 1)}
	for _, broken := range names {
		b, other := newBench(t), runOf(0)
		other.Game = "asteroids"
		slot := b.NewSlot(other.Game)
		slot.Save(other)
		b.Flush()
		b.disk.fail(broken)
		b.playAll(1)
		slot.Drop()
		for _, name := range append(names, saveName(other.Game, 1)) {
			_, err := b.disk.Store.Read(name, math.MaxInt)
			same(t, name+" is there though "+broken+" fails", err == nil, name != broken && slices.Contains(names, name))
		}
		b.heard(failing)
	}
}

func TestAFullStoreGivesUpItsOldestSpareReplays(t *testing.T) {
	b := withScores(t, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 3, 1, 4, 2)
	room := TableSize + 3
	b.disk.fault = func(use string) error {
		if strings.HasPrefix(use, "write") && len(must(b.disk.Store.List(replayFolder))(t)) >= room {
			return storage.ErrFull
		}
		return nil
	}
	kept := func() (scores []int) {
		for score := range 30 {
			if _, err := b.window().Replay(runOf(score).ID()); err == nil {
				scores = append(scores, score)
			}
		}
		return scores
	}
	achieve(b.Profile)
	same(t, "the spare replays", kept()[:3], []int{2, 4, 11})
	b.heard()

	// The new replay fits, and is not given up for its own line.
	room = TableSize + 1
	b.AddScore(runOf(21))
	same(t, "the replays", kept(), []int{11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21})
	b.heard("Nothing is being saved: the browser's storage is full.")
	room++
	b.Retry()
	same(t, "the best", b.window().points()[0], 21)
	b.heard(working)
}

func TestAChangeThatChangesNothingWritesNothing(t *testing.T) {
	b := newBench(t)
	b.playAll(1)
	b.disk.fail("write", "remove", "rename", "lock")
	b.ChangeSettings(func(s *Settings) { s.Quality = Auto })
	b.Achieve("towers", "daily", func(r *Record) { r.Reached = 1 })
	b.Achieve("towers", "classic", func(*Record) {})
	b.AddScore(runOf(1))
	slot := b.SavedRuns("towers")[0]
	slot.Save(slot.Run)
	b.NewSlot("towers").Drop()
	b.disk.fail("write", "remove", "rename")
	b.Sign(runOf(1).ID(), "NEW")
	b.heard()

	uses := b.disk.uses
	b.Retry()
	same(t, "the uses of a retry", b.disk.uses, uses)
}

func TestWhatIsWrongInAFileIsToldOnce(t *testing.T) {
	b := withScores(t, 1)
	b.put(settingsName, `{"music": 101}`)
	b.put(progressName, "{")
	b.edit(`"wave": 1`, `"wave": 0`)
	b.disk.fail("lock")
	for range 3 {
		b.Settings()
		b.Scores()
		b.Progress()
	}
	b.heard("music must be", `wrong "wave"`, "It is kept as it is", failing)
	same(t, "the file", b.file(progressName), "{")
	b.disk.fail()
	b.Retry()
	b.heard("kept as progress.json.set-aside-1", working)
}

// player is one of two windows, with what it has asked of its profile.
type player struct {
	*bench
	slot *Slot
	run  *replay.Replay
}

func TestTwoWindowsOnAFlakyStoreLoseNothing(t *testing.T) {
	for seed := range uint64(40) {
		dice, first := sim.NewRand(seed), newBench(t)
		players := []*player{{bench: first}, {bench: first.window()}}
		for i, p := range players {
			luck := sim.NewRand(seed<<8 + uint64(i)) // its own, since saves are in the background
			p.disk.fault = func(string) error {
				if luck.IntN(10) <= int(seed%5) {
					return errBusy
				}
				return nil
			}
			p.slot, p.run = p.NewSlot("towers"), runOf(1000+i)
		}
		music, waves := Defaults().Music, 0
		names, saves := map[int]string{}, map[uint64]int{} // by score, and the ticks by seed
		for step := range 40 {
			p := players[dice.IntN(2)]
			switch dice.IntN(8) {
			case 0:
				music++
				p.ChangeSettings(func(s *Settings) { s.Music++ })
			case 1:
				waves++
				achieve(p.Profile)
			case 2:
				score := dice.IntN(100)*100 + step
				names[score] = fmt.Sprint(step)
				p.Sign(p.AddScore(runOf(score)).Line.Replay, names[score])
				same(t, "a new replay's name", must(p.replayOnceReadable(runOf(score).ID()))(t).Name, names[score])
			case 3, 4:
				p.run = played(p.run, 1)
				saves[p.run.Seed] = p.run.Result.Tick
				p.slot.Save(p.run)
			case 5:
				delete(saves, p.run.Seed)
				p.slot.Drop()
			case 6:
				p.slot, p.run = p.NewSlot("towers"), runOf(step)
			case 7:
				p.Scores()
				p.SavedRuns("towers")
				p.Retry()
			}
		}
		for _, p := range players {
			p.wait()
			p.disk.fail()
			p.Flush()
			p.check(p.Unsaved())
		}

		b, what := first.window(), fmt.Sprint("seed ", seed, ": ")
		same(t, what+"the music", b.Settings().Music, music)
		same(t, what+"the wave", b.Progress().Of("towers", "daily").Reached, waves)
		best := slices.Sorted(maps.Keys(names))
		slices.Reverse(best)
		same(t, what+"the scores", b.points(), best[:min(len(best), TableSize)])
		for _, line := range b.Scores() {
			same(t, what+"a name", line.Name, names[line.Score])
			same(t, what+"a line's replay", scoreOf(must(b.Replay(line.Replay))(t)), line)
		}
		slots := b.SavedRuns("towers")
		same(t, what+"the saved runs", len(slots), len(saves))
		for _, slot := range slots {
			same(t, what+"a saved run's ticks", slot.Run.Result.Tick, saves[slot.Run.Seed])
		}
		b.heard()
	}
}

func (p *player) replayOnceReadable(id string) (*replay.Replay, error) {
	for {
		if r, err := p.Replay(id); !errors.Is(err, errBusy) {
			return r, err
		}
	}
}
