package profile

import (
	"errors"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// saved returns the scores of the saved runs.
func (b *bench) saved() (scores []int) {
	for _, slot := range b.SavedRuns("towers") {
		scores = append(scores, slot.Run.Result.Score)
	}
	return scores
}

// save stores a run in a new slot.
func (b *bench) save(r *replay.Replay) *Slot {
	slot := b.NewSlot(r.Game)
	slot.Save(r)
	b.Flush()
	return slot
}

func TestASlotHoldsTheLastRunSavedUntilItIsDropped(t *testing.T) {
	b, r := newBench(t), runOf(0)
	slot := b.NewSlot("towers")
	for r.Result.Score < 50 {
		r.Result.Score++
		slot.Save(r)
	}
	want := r.Clone()
	r.Hashes[0]++ // play goes on while it is written
	same(t, "saved", b.SavedRuns("towers")[0].Run, want)
	same(t, "another game's", b.SavedRuns("asteroids"), nil)
	slot.Save(runOf(7))
	same(t, "replaced", b.saved(), []int{7})
	slot.Save(r)
	slot.Drop()
	same(t, "dropped", b.window().saved(), nil)
	slot.Save(r)
	same(t, "saved again", b.saved(), []int{50})

	slot = b.SavedRuns("towers")[0]
	slot.Run.Result.Score++ // the run that was read is played on in place
	slot.Save(slot.Run)
	same(t, "continued", b.saved(), []int{51})
	b.heard()
}

func TestAGamesRunsAreListedLatestFirst(t *testing.T) {
	b := newBench(t)
	for _, stray := range []string{"towers.1", "towers.02", "towers.-3", "towers.x", "towers-2", "99"} {
		b.put("saves/"+stray+replay.Extension, "not ours")
	}
	first := b.save(runOf(1))
	for score := 2; score <= 10; score++ {
		b.save(runOf(score))
	}
	same(t, "the first file", b.file("saves/towers.replay"), string(runOf(1).EncodeQuickly()))
	same(t, "the second", b.file("saves/towers.2.replay"), string(runOf(2).EncodeQuickly()))
	first.Drop()
	b.save(runOf(11))
	same(t, "the runs", b.saved(), []int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2})
	b.heard()
}

func TestAStaleSlotLeavesAnotherWindowsRunAlone(t *testing.T) {
	for name, use := range map[string]struct {
		do   func(*Slot)
		want []int
	}{
		"saved unchanged": {func(s *Slot) { s.Save(s.Run) }, []int{2}},
		"played on":       {func(s *Slot) { s.Save(played(s.Run, 1)); s.Save(played(s.Run, 2)) }, []int{1, 2}},
		"dropped":         {(*Slot).Drop, []int{2}},
		"set aside":       {func(s *Slot) { s.SetAside(errors.New("it differs")) }, []int{2}},
	} {
		b := newBench(t)
		other := b.window()
		slot := other.save(runOf(1))
		stale := b.SavedRuns("towers")[0]
		slot.Save(runOf(2))
		other.Flush()
		use.do(stale)
		same(t, name, b.saved(), use.want)
		b.heard()
	}
}

func TestASlotIsOvertakenWhenItsRunHasGoneOnElsewhere(t *testing.T) {
	run := pressing(sim.Fire, runOf(1))
	for name, elsewhere := range map[string]struct {
		do   func(*bench, *Slot)
		want bool
	}{
		"untouched":           {func(*bench, *Slot) {}, false},
		"copied and finished": {func(b *bench, _ *Slot) { b.AddScore(played(run, 5)) }, false},
		"played on":           {func(_ *bench, s *Slot) { s.Save(played(run, 5)) }, true},
		"finished":            {func(b *bench, s *Slot) { b.AddScore(played(run, 5)); s.Drop() }, true},
		"dropped":             {func(_ *bench, s *Slot) { s.Drop() }, false},
		"rewound":             {func(_ *bench, s *Slot) { s.Save(played(runOf(1), 5)) }, false},
		"replaced":            {func(_ *bench, s *Slot) { s.Save(played(pressing(sim.Fire, runOf(2)), 5)) }, false},
	} {
		b := newBench(t)
		slot, other := b.save(run), b.window()
		elsewhere.do(other, other.SavedRuns("towers")[0])
		other.Flush()
		same(t, name, slot.Overtaken(), elsewhere.want)
	}
}

func TestARemovalThatFailsIsShownAndTriedAgain(t *testing.T) {
	b := newBench(t)
	dropped, unusable := b.save(runOf(1)), b.save(runOf(2))
	b.disk.fail("remove", "rename")
	dropped.Drop()
	unusable.SetAside(errors.New("it differs"))
	unusable.Save(runOf(3))
	same(t, "shown", b.saved(), []int{3})
	b.heard(failing, "it differs. It is kept as it is")
	b.disk.fail()
	b.Retry()
	same(t, "stored", b.window().saved(), []int{3})
	same(t, "set aside", b.file("saves/towers.2.replay.set-aside-1"), string(runOf(2).EncodeQuickly()))
	b.heard("set-aside-1", working)
}

func TestASavedRunThatCannotBeReadIsLeftAlone(t *testing.T) {
	b := newBench(t)
	b.save(runOf(1))
	b.disk.fail(saveName("towers", 1))
	same(t, "while it cannot be", b.saved(), nil)
	b.save(runOf(2))
	b.disk.fail()
	same(t, "afterwards", b.saved(), []int{2, 1})
	b.heard("A saved run cannot be read: the disk is busy.")
}

func TestASavedRunThatCannotGoOnIsSetAside(t *testing.T) {
	sound, ended := runOf(1).Encode(), runOf(1)
	ended.Game, ended.Result.Over = "asteroids", true
	for _, file := range []struct {
		data []byte
		why  string
	}{{nil, "empty"}, {sound[:30], "cut off"}, {make([]byte, replay.MaxSize+1), "16 MiB"}, {sound, "of that game"}, {ended.Encode(), "unfinished"}} {
		b := newBench(t)
		b.put(saveName("asteroids", 1), string(file.data))
		same(t, "the runs", b.SavedRuns("asteroids"), nil)
		b.heard(file.why)
		same(t, "it is kept", b.file(saveName("asteroids", 1)+".set-aside-1") == string(file.data), true)
	}
}
