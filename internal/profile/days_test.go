package profile

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

const christmas Day = 20261225

// dailyOf returns a run of a day's challenge, begun on that day. Each score is another run.
func dailyOf(game string, day Day, score int) *replay.Replay {
	r := played(runOf(score), 3)
	r.Game, r.Mode, r.Rules, r.Seed, r.Began, r.Tier, r.Pilots = game, dailyMode, 2, uint64(day), int(day), 1, sim.Pilots{"shepherd"}
	for i := range r.Inputs {
		r.Inputs[i][0] = sim.Buttons(score>>(6*i)) & sim.AllButtons
	}
	return r
}

func pointsIn(lines Scores) (points []int) {
	for _, line := range lines {
		points = append(points, line.Score)
	}
	return points
}

func TestOnlyADateIsADay(t *testing.T) {
	for seed, day := range map[uint64]Day{0: 0, 1: 0, 20280229: 20280229, 20270229: 0, 21000229: 0, 20261301: 0, 20261200: 0, 1<<32 + 20261225: 0, 1<<64 - 1: 0} {
		same(t, fmt.Sprint("the day of ", seed), DayOf(seed), day)
	}
	same(t, "in a leap year", Day(20280228).Add(1), 20280229)
	same(t, "in another", Day(20270228).Add(1), 20270301)
	same(t, "the days of 2028", Day(20290101).Since(20280101), 366)
}

func TestAStreakIsTheDaysPlayedInWhateverOrderTheClockGaveThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var r Record
		first, played := Day(20280220), map[Day]bool{}
		for _, n := range rapid.SliceOf(rapid.IntRange(0, 15)).Draw(t, "days") {
			played[first.Add(n)] = true
			r.PlayDaily(first.Add(n), first.Add(rapid.IntRange(0, 15).Draw(t, "clock")), 1)
		}
		for n := range 18 {
			today, want := first.Add(n), 0
			day := today
			if !played[day] {
				day = day.Add(-1)
			}
			for ; played[day]; day = day.Add(-1) {
				want++
			}
			if _, streak := r.Today(today.Time().Add(time.Hour)); streak != want {
				t.Fatalf("on %v the streak is %d, want %d: %+v", today, streak, want, r)
			}
		}
	})
}

// The first release's four tables of each game could hold ten days each.
func TestReleasedDailyScoresMoveToTheirOwnDaysAndKeepTheirReplays(t *testing.T) {
	b := newBench(t)
	var runs []*replay.Replay
	var lines []string
	for i := range keptUnderRules1 {
		r := dailyOf([]string{"asteroids", "towers", "space-attack"}[i%3], christmas.Add(-i), 1000+i)
		r.Rules, r.Began, r.Tier, r.Pilots = 1, 0, 0, sim.Pilots{}
		if i == 0 {
			r.Seed = 0
		}
		b.check(b.store.Write(replayName(r.ID()), r.Encode()))
		runs, lines = append(runs, r), append(lines, fmt.Sprintf(
			`{"game":%q,"mode":"daily","players":1,"assisted":false,"name":"ABC","score":%d,"wave":1,"won":false,"ticks":3,"seed":%d,"replay":%q}`,
			r.Game, r.Result.Score, r.Seed, r.ID()))
	}
	b.put(scoresName, `{"version":1,"scores":[`+strings.Join(lines, ",")+`],"spare":[]}`)
	for i := range 2 * keptLines {
		b.AddScore(dailyOf("towers", christmas.Add(i), 1))
	}
	scores := b.window().Scores()
	for i, r := range runs {
		table := Table{Game: r.Game, Mode: dailyMode, Players: 1, Rules: 1, Day: christmas.Add(-i)}
		if i == 0 {
			table.Day, table.Practice = 0, true
		}
		same(t, "the table", pointsIn(scores.In(table)), []int{r.Result.Score})
		same(t, "the replay", must(b.Replay(r.ID()))(t), r)
	}
	b.heard()
}

// withPast returns a profile whose first day has been put away, and that day's table.
func withPast(t *testing.T) (*bench, Table) {
	b := newBench(t)
	for _, score := range []int{30, 10} {
		b.AddScore(dailyOf("towers", christmas, score))
	}
	b.Sign(dailyOf("towers", christmas, 30).ID(), "ÅŁЖ")
	for i := range keptLines + spareReplays {
		b.AddScore(dailyOf("towers", christmas.Add(7+i), 1))
	}
	return b, TableOf(dailyOf("towers", christmas, 0).Header)
}

func TestAPastDayKeepsItsResultsAloneAndStillRanksALateRun(t *testing.T) {
	b, table := withPast(t)
	best := dailyOf("towers", christmas, 30)
	best.Name = "ÅŁЖ"
	same(t, "its lines in scores.json", len(b.Scores().In(table)), 0)
	same(t, "its best", b.window().Month(christmas).In(table)[0], scoreOf(best))
	same(t, "its replay is kept", slices.Contains(b.KeptReplays(), best.ID()), false)

	same(t, "a late run's rank", b.AddScore(dailyOf("towers", christmas, 20)).Rank, 2)
	best.Foreign = true
	same(t, "the best, imported", b.AddScore(best).Known, true)
	same(t, "its replay is back, and own", must(b.Replay(best.ID()))(t).Foreign, false)
	same(t, "the table", pointsIn(b.window().Month(christmas).In(table)), []int{30, 20, 10})
	b.heard()
}

func TestNoLineIsLostToAMonthThatCannotBeWrittenOrRead(t *testing.T) {
	b, _ := withPast(t)
	count := func() int { return len(must(b.window().AllScores())(t)) }
	lines := count()
	b.disk.fail("write days/")
	b.AddScore(dailyOf("towers", 20300101, 1))
	same(t, "the lines", count(), lines+1)

	b.disk.fail()
	name := monthName(20270101)
	edited := "\ufeff" + strings.Replace(b.file(name), `"lines": [`, "\"LINES\": [\r\n\"32 towers\",", 1)
	b.put(name, edited)
	b.AddScore(dailyOf("towers", 20300102, 1))
	b.heard("its score 1 is wrong")
	same(t, "the file that was set aside", b.file(name+".set-aside-1"), edited)
	same(t, "the lines", count(), lines+2)
}

func FuzzRow(f *testing.F) {
	line := scoreOf(dailyOf("towers", christmas, 5))
	line.Won, line.Foreign, line.Origin = true, true, line.Replay
	f.Add(line.row())
	f.Fuzz(func(t *testing.T, row string) {
		if line, ok := parseRow(christmas, row); ok && line.Pilots[0] != "" {
			again, _ := parseRow(christmas, line.row())
			same(t, row, again, line)
		}
	})
}

var allGames = []string{"asteroids", "towers", "space-attack"}

// threeYears returns a store after three runs of each game's daily on each day. The
// last days are played run by run, with replays of 18 KB, as the largest of ten minutes are.
func threeYears(t testing.TB) (store storage.Store, last Day) {
	const days, lately, runsADay = 1096, 12, 3
	b, random, first := newBench(t), rand.New(rand.NewPCG(1, 2)), Day(20270101)
	var early Export
	for n := range days {
		last = first.Add(n)
		for i := range runsADay * len(allGames) {
			r := dailyOf(allGames[i%len(allGames)], last, 1_000_000+i)
			r.Result.Wave, r.Result.Won = 12, true
			if n < days-lately {
				line := scoreOf(r)
				line.Ticks = 36_000
				early.scores = append(early.scores, line)
				continue
			}
			if early.scores != nil {
				b.Merge(&early)
				early.scores = nil
			}
			r = played(r, 20_000)
			for tick := range r.Inputs { // what cannot be packed, to make up the size
				r.Inputs[tick][0] = sim.Buttons(random.Uint32()) & sim.AllButtons
			}
			for i := range r.Hashes {
				r.Hashes[i] = sim.Hash(random.Uint64())
			}
			b.Log(r, Ending{At: last.Time(), Waves: 12, Kills: 1000, Bosses: 3})
			b.AddScore(r)
		}
	}
	b.heard()
	return b.disk.Store, last
}

// inBrowser returns the characters that some files take of a browser's 5 million.
func inBrowser(t testing.TB, store storage.Store, names ...string) (size int) {
	for _, name := range names {
		size += len("arcade/"+name) + base64.StdEncoding.EncodedLen(len(must(store.Read(name, maxFileSize))(t)))
	}
	return size
}

func TestThreeYearsOfDailyPlayFitTheirBudget(t *testing.T) {
	t.Parallel()
	store, last := threeYears(t)
	b := benchOn(t, store)
	same(t, "the results kept", len(must(b.AllScores())(t)), 1096*9)
	results := inBrowser(t, store, append(must(store.List(monthFolder))(t), scoresName, logbookName)...)
	replays := must(store.List(replayFolder))(t)
	t.Logf("results %d, %d replays %d, scores.json %d", results, len(replays), inBrowser(t, store, replays...), len(b.file(scoresName)))
	if results > 1_300_000 || len(replays) > keptLines+spareReplays || results+inBrowser(t, store, replays...) > 3_000_000 || len(b.file(scoresName)) > 32<<10 {
		t.Error("that is over the budget")
	}

	// To end a run takes no more of the store than it did in the first months.
	var months []string
	b.disk.fault = func(use string) error {
		if strings.Contains(use, monthFolder) && !slices.Contains(months, use) {
			months = append(months, use)
		}
		return nil
	}
	b.AddScore(dailyOf("towers", last.Add(1), 5))
	same(t, "the months used", months, []string{"read days/2030-01.json", "read days/2029-12.json", "write days/2029-12.json"})
}

func BenchmarkEndingARunAfterThreeYears(t *testing.B) {
	store, last := threeYears(t)
	b := benchOn(t, store)
	for i := 0; t.Loop(); i++ {
		r := dailyOf("towers", last.Add(1+i/9), 1+i)
		b.Log(r, Ending{At: last.Time()})
		b.Month(last.Add(1 + i/9))
		b.AddScore(r)
	}
}
