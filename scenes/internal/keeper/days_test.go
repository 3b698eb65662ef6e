package keeper

import (
	"context"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

func (w *window) setClock(moment string) {
	var err error
	if w.today, err = time.Parse(time.RFC3339, moment); err != nil {
		w.t.Fatal(err)
	}
}

// scoreAndDie plays until there are some points, and then stands still.
func (r *Run) scoreAndDie() *Run {
	r.playUntil(session.Bot, func() bool { return r.Run.Score > 0 })
	r.playOut(session.Idle)
	return r
}

func (w *window) startDaily(players int) *Run {
	return w.start(daily, sim.Options{Players: players, Wave: 1}, false)
}

func (w *window) streak() int {
	_, streak := w.Record(daily.ID, daily.Mode).Today(w.today)
	return streak
}

func (w *window) loadDaily(r *replay.Replay) *session.Session {
	s := session.Open(daily, r.Clone(), History)
	if _, err := s.Load(context.Background(), replay.MaxTicks); err != nil {
		w.t.Fatal(err)
	}
	return s
}

func (w *window) resumeDaily() *Run {
	slot := w.Slots(daily.ID)[0]
	return w.Continue(slot, w.loadDaily(slot.Run))
}

func dayTable(day uint64, players int, practice bool) profile.Table {
	table := profile.TableFor(daily, players, 0)
	table.Practice = practice
	return table.On(day)
}

func TestARunBelongsToTheDayThatItBeganOn(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	w.setClock("2028-02-28T18:59:59-05:00")
	r := w.startDaily(1)
	w.setClock("2028-02-29T00:00:00Z")
	same(t, "across midnight", r.scoreAndDie().Outcome.Entry.Line.Table, dayTable(20280228, 1, false))

	r = r.Again()
	same(t, "the leap day's seed and best", [2]int{int(r.Replay.Seed), r.Best()}, [2]int{20280229, 0})
	r.playUntil(session.Bot, func() bool { return r.Run.Tick > 100 })
	r.Save()

	w = w.another()
	w.setClock("2028-03-01T09:00:00Z")
	w.startDaily(1).scoreAndDie()
	same(t, "the streak with a gap", w.streak(), 1)
	w.setClock("2028-03-02T09:00:00Z")
	same(t, "continued two days on", w.resumeDaily().scoreAndDie().Outcome.Entry.Line.Table, dayTable(20280229, 1, false))
	same(t, "the streak", w.streak(), 3)
}

func TestTheBestIsOfTheDayAndThePlayerCount(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	pair := w.startDaily(2).scoreAndDie().Run.Score
	same(t, "for one", [2]int{w.startDaily(1).Best(), w.BestIn(w.TableFor(daily, 1))}, [2]int{0, 0})
	same(t, "for two", [2]int{w.startDaily(2).Best(), w.BestIn(w.TableFor(daily, 2))}, [2]int{pair, pair})
	w.today = w.today.Add(24 * time.Hour)
	same(t, "the next day", w.startDaily(2).Best(), 0)
	same(t, "to practise the day before", w.start(daily, sim.Options{Seed: 20261225, Players: 2, Wave: 1}, true).Best(), pair)
}

func TestAnyOtherDaysSeedIsPractice(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	for _, seed := range []uint64{20261224, 20261226, 20991231, 0, 20260229} {
		r := w.start(daily, sim.Options{Seed: seed, Players: 1, Wave: 1}, true)
		r.playUntil(session.Bot, func() bool { return r.Run.Tick > 100 })
		r.Save()
		w.today = w.today.Add(24 * time.Hour) // on which one of them would have counted
		same(t, fmt.Sprint("the table of ", seed), w.resumeDaily().scoreAndDie().Outcome.Entry.Line.Table, dayTable(seed, 1, true))
		same(t, "the days played", len(w.Record(daily.ID, daily.Mode).Stretches()), 0)
		w.today = w.today.Add(-24 * time.Hour)
	}
	r := w.start(daily, sim.Options{Seed: 20261225, Players: 1, Wave: 1}, true).scoreAndDie()
	same(t, "today's, by its seed", r.Outcome.Entry.Line.Table, dayTable(20261225, 1, false))
	w.today = w.today.Add(24 * time.Hour)
	same(t, "played again on the next day", profile.TableOf(r.Again().Replay.Header), dayTable(20261225, 1, true))
	same(t, "taken over then", profile.TableOf(w.TakeOver(w.EmptySlot(daily.ID), w.loadDaily(r.Replay)).Replay.Header).Practice, true)
}

func TestAClockSetBackCostsNoStreakAndCountsNoDayTwice(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	for _, play := range []struct {
		day    string
		streak int
	}{{"2026-12-25", 1}, {"2026-12-26", 2}, {"2026-12-25", 1}, {"2001-01-01", 1}, {"2026-12-26", 2}, {"2099-12-31", 1}, {"2026-12-27", 3}} {
		w.setClock(play.day + "T12:00:00Z")
		r := w.startDaily(1).scoreAndDie()
		same(t, "the streak on "+play.day, w.streak(), play.streak)
		same(t, "the best on "+play.day, w.BestIn(w.TableFor(daily, 1)), r.Run.Score)
	}
	r := w.startDaily(1)
	w.setClock("2026-12-20T12:00:00Z")
	same(t, "set back in the middle of a run", r.scoreAndDie().Outcome.Entry.Line.Table, dayTable(20261227, 1, false))
}

func TestTheFirstReleasesLastDayKeepsItsBestAndItsStreak(t *testing.T) {
	t.Parallel()
	store := new(storage.Memory)
	file, err := os.ReadFile("../../../systems/games/testdata/profile-1/progress.json")
	if err != nil || store.Write("progress.json", file) != nil {
		t.Fatal(err)
	}
	w := open(t, store)
	same(t, "the best and the streak", [2]int{w.BestIn(w.TableFor(daily, 1)), w.streak()}, [2]int{4200, 3})
	w.today = w.today.Add(24 * time.Hour)
	w.startDaily(1).scoreAndDie()
	same(t, "the next day's streak", w.streak(), 4)
}

func TestARivalGoesOnToTheNextRunButNotToATakeOver(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	r := w.startDaily(1)
	r.Replay.Rival, r.Replay.Ghost = "link", "id"
	again, taken := r.Again().Replay, w.TakeOver(w.EmptySlot(daily.ID), w.loadDaily(r.Replay)).Replay
	same(t, "their rivals", [4]string{again.Rival, again.Ghost, taken.Rival, taken.Ghost}, [4]string{"link", "id"})
}
