package profile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// withScores returns a profile that has been given these scores.
func withScores(t testing.TB, points ...int) *bench {
	b := newBench(t)
	for _, score := range points {
		b.AddScore(runOf(score))
	}
	return b
}

func (b *bench) points() (points []int) {
	b.t.Helper()
	for _, line := range b.Scores() {
		points = append(points, line.Score)
	}
	return points
}

// edit replaces the first such text in the score file.
func (b *bench) edit(old, with string) (edited string) {
	edited = strings.Replace(b.file(scoresName), old, with, 1)
	b.put(scoresName, edited)
	return edited
}

func TestATableHoldsItsTopTenAndATieGoesToTheEarlier(t *testing.T) {
	b, tie := withScores(t, 5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6), runOf(10)
	tie.Seed = 99
	known, scores := b.AddScore(tie).Known, b.Scores()
	same(t, "the table", b.points(), []int{12, 11, 10, 10, 9, 8, 7, 6, 5, 4})
	same(t, "ranks", []int{scores.Rank(runOf(10).ID()), scores.Rank(tie.ID()), scores.Rank(runOf(3).ID())}, []int{3, 4, 0})
	same(t, "the best", scores.Best(TableOf(tie.Header)), 12)
	same(t, "known", known, false)
	b.heard()
}

func TestEachGameModePlayerCountAndAssistIsRankedApart(t *testing.T) {
	b := withScores(t, 100)
	for i, change := range []func(*replay.Replay){
		func(r *replay.Replay) { r.Game = "asteroids" }, func(r *replay.Replay) { r.Mode = "daily" }, func(r *replay.Replay) { r.Players = 2 },
		func(r *replay.Replay) { r.Bot = true }, func(r *replay.Replay) { r.Rewound = true }, func(r *replay.Replay) { r.Slowed = true },
		func(r *replay.Replay) { r.FirstWave = 2 }, func(r *replay.Replay) { r.Invincible = true },
	} {
		r := runOf(i)
		change(r)
		b.AddScore(r)
		scores := b.Scores()
		same(t, fmt.Sprint("the rank after change ", i), scores.Rank(r.ID()), 1)
		same(t, "its table's length", len(scores.In(TableOf(r.Header))), max(1, i-2))
	}
}

func TestARunEntersOnceAndCanBeSigned(t *testing.T) {
	b, again := withScores(t, 7), runOf(7)
	again.Name, again.Bot = "ZZZ", true
	same(t, "the entry", b.AddScore(again), Entry{scoreOf(runOf(7)), 1, true})
	same(t, "the scores", b.Scores(), Scores{scoreOf(runOf(7))})
	same(t, "the replay", must(b.Replay(again.ID()))(t), runOf(7))

	again.Bot = false
	b.Sign(again.ID(), "ZZZ")
	same(t, "the signed scores", b.Scores(), Scores{scoreOf(again)})
	same(t, "the signed replay", must(b.Replay(again.ID()))(t), again)
}

// pressing returns a run's twin: it holds a button that its game ignores.
func pressing(buttons sim.Buttons, r *replay.Replay) *replay.Replay {
	r = r.Clone()
	r.Inputs, r.Result.Tick = []sim.Input{{buttons}}, 1
	return r
}

// ending returns another ending of a run, which was rewound from it.
func ending(of *replay.Replay, score int) *replay.Replay {
	r := played(of, score)
	r.Origin, r.Rewound, r.Result.Score = of.ID(), true, score
	return r
}

func foreign(r *replay.Replay) *replay.Replay {
	r = r.Clone()
	r.Foreign = true
	return r
}

// survivesRebuilding fails unless the replays alone make the same tables.
func (b *bench) survivesRebuilding() {
	b.t.Helper()
	before := b.Scores()
	b.check(b.store.Remove(scoresName))
	same(b.t, "the rebuilt scores", b.Scores(), before)
	b.heard("rebuilt")
}

func TestRunsThatPlayOutTheSameAreOneRun(t *testing.T) {
	for others, rank := range map[int]int{0: 1, TableSize: 0} {
		b, own := newBench(t), pressing(0, runOf(7))
		for n := range others {
			b.AddScore(runOf(100 + n))
		}
		same(t, "owned before it is played", b.Owns(own), false)
		same(t, "the run", b.AddScore(own), Entry{scoreOf(own), rank, false})
		twin, files := foreign(pressing(sim.Down, own)), b.disk.changes
		twin.Name, twin.Slowed = "ZZZ", true
		same(t, "its twin", b.AddScore(twin), Entry{scoreOf(own), rank, true})
		same(t, "itself, imported", b.AddScore(foreign(own)), Entry{scoreOf(own), rank, true})
		same(t, "changes to files", b.disk.changes, files)
		same(t, "owned", b.Owns(twin), true)

		for _, buttons := range []sim.Buttons{sim.Down, sim.Up, sim.Left, sim.Alt} {
			twin := foreign(pressing(buttons, own))
			b.put(replayName(twin.ID()), string(twin.Encode()))
		}
		b.survivesRebuilding()

		twin.Hashes[0]++
		same(t, "with another checkpoint, known", b.AddScore(twin).Known, false)
		same(t, "and owned", b.Owns(twin), false)
	}
}

func TestTwinsThatAlreadyHaveLinesKeepThem(t *testing.T) {
	b, file := newBench(t), scoreFile{Version: version}
	for _, r := range []*replay.Replay{pressing(0, runOf(7)), pressing(sim.Down, runOf(7))} {
		file.Scores = append(file.Scores, scoreOf(r))
		b.put(replayName(r.ID()), string(r.Encode()))
	}
	b.put(scoresName, string(marshal(file)))
	b.AddScore(runOf(9))
	same(t, "the scores", b.points(), []int{9, 7, 7})
}

func TestATableHasOneLineForAllTheEndingsOfARun(t *testing.T) {
	b, first := newBench(t), runOf(50)
	for score := 1; score < TableSize; score++ {
		r := runOf(score)
		r.Bot = true
		b.AddScore(r)
	}
	b.AddScore(first)
	for _, score := range []int{20, 60, 70} {
		same(t, "a better ending", b.AddScore(ending(first, score)), Entry{scoreOf(ending(first, score)), 1, false})
	}
	same(t, "a worse one", b.AddScore(ending(first, 65)), Entry{scoreOf(ending(first, 70)), 1, true})
	same(t, "both tables", b.points(), []int{70, 50, 9, 8, 7, 6, 5, 4, 3, 2, 1})
	b.survivesRebuilding()

	// Naming a run as its origin lets no other displace it.
	stranger := ending(first, 90)
	stranger.Seed++
	b.AddScore(stranger)
	b.AddScore(foreign(ending(first, 80)))
	same(t, "the top", b.points()[:4], []int{90, 80, 70, 50})

	stranger = runOf(99)
	stranger.Origin = "\x1b[2J"
	same(t, "an origin that is no id", b.AddScore(stranger).Line.Origin, "")
}

func TestThePlayersOwnBestOutlastsAnyNumberOfForeignScores(t *testing.T) {
	b, table := withScores(t, 3, 5), TableOf(runOf(0).Header)
	for score := 100; score < 100+TableSize+spareReplays+5; score++ {
		b.AddScore(foreign(runOf(score)))
	}
	scores := b.Scores()
	same(t, "the best, its rank and the lines shown", []int{scores.Best(table), scores.Rank(runOf(5).ID()), len(scores.In(table))}, []int{5, 0, TableSize})
	same(t, "its replay", must(b.Replay(runOf(5).ID()))(t), runOf(5))
	same(t, "a new best", b.AddScore(runOf(6)), Entry{scoreOf(runOf(6)), 0, false})
	same(t, "the lines below the ten", b.points()[TableSize:], []int{6})
	b.survivesRebuilding()
}

func TestAddingAKnownRunMendsItsReplay(t *testing.T) {
	b, name := withScores(t, 7), replayName(runOf(7).ID())
	b.put(name, "torn")
	b.AddScore(foreign(runOf(7)))
	b.heard("not an Arcade replay")
	same(t, "the replay", must(b.Replay(runOf(7).ID()))(t), runOf(7))
	same(t, "the torn one", b.file(name+".set-aside-1"), "torn")
}

func TestOnlyTheLatestTwentyReplaysOutsideTheTablesAreKept(t *testing.T) {
	b := newBench(t)
	want := []string{"replays/0000000000000000.replay", "replays/mine.replay"}
	b.put(want[0], "a newer version's")
	b.put(want[1], string(runOf(1).Encode()))
	for score := 60; score > 0; score-- {
		if b.AddScore(runOf(score)); score > 50 || score <= 19 {
			want = append(want, replayName(runOf(score).ID()))
		}
	}
	// The unreadable one takes one of the twenty places.
	slices.Sort(want)
	same(t, "the replays", must(b.store.List(replayFolder))(t), want)
}

func TestLostTablesAreRebuiltFromTheReplays(t *testing.T) {
	for _, lose := range []func(*bench) string{
		func(b *bench) string { b.check(b.store.Remove(scoresName)); return "" },
		func(b *bench) string { return b.edit(`"spare"`, "") },
		func(b *bench) string { return b.edit(`"version": 1`, `"version": 2`) },
		func(b *bench) string { return b.edit(`"scores": [`, `"scores": null, "old": [`) },
		func(b *bench) string { return b.edit(runOf(12).ID(), "../saves/towers") },
	} {
		b, hostile := withScores(t, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12), runOf(99)
		before := b.Scores()
		b.put(replayName("00000000000000ff"), string(runOf(98).Encode()))
		hostile.Game = "\x1b[2J"
		b.put(replayName(hostile.ID()), string(hostile.Encode()))
		damaged := lose(b)
		for range 2 {
			same(t, "the scores", b.Scores(), before)
		}
		if damaged == "" {
			b.heard("rebuilt")
		} else {
			b.heard("kept as scores.json.set-aside-1", "rebuilt")
			same(t, "the damaged file", b.file(scoresName+".set-aside-1"), damaged)
		}
	}
}

func TestOneLostLineCostsNoOther(t *testing.T) {
	b := withScores(t, 1, 2)
	b.check(b.store.Remove(replayName(runOf(1).ID())))
	b.edit(`"scores": [`, `"scores": [5,`)
	same(t, "the scores", b.points(), []int{2, 1})
	b.heard(`score 1 has a wrong "replay"`, "rebuilt")
}

func TestAWrongValueInALineIsNamedAndTakenFromItsReplay(t *testing.T) {
	for _, edit := range [][3]string{
		{"game", `"towers"`, `"../x"`}, {"mode", `"classic"`, `""`}, {"players", `"players": 1`, `"players": 3`},
		{"assisted", `false`, `"no"`}, {"name", `"ABC"`, `"\u001b[H"`}, {"wave", `"wave": 1`, `"wave": 0`}, {"ticks", `"ticks": 0`, `"ticks": -1`},
		{"origin", `"won"`, `"origin": "../x", "won"`}, {"foreign", `"won"`, `"foreign": 1, "won"`},
		{"score", `"score": 7`, `"score": -7`}, {"score", `"score": 7`, `"score": "7"`}, {"score", `"score":`, `"points":`},
	} {
		b := withScores(t, 7, 3)
		before := b.Scores()
		b.edit(edit[1], edit[2])
		same(t, edit[2], b.Scores(), before)
		b.heard(fmt.Sprintf("score 1 has a wrong %q, and is taken from its replay", edit[0]))
	}
}

func TestLinesMayBeRenamedRepeatedAndRemovedByHand(t *testing.T) {
	b := withScores(t, 7, 3)
	line := strings.NewReplacer("towers", " Towers", "ABC", "xyz", `"score"`, `"Score"`).Replace(string(must(json.Marshal(scoreOf(runOf(3))))(t)))
	b.put(scoresName, "\ufeff{\"scores\": [\r\n"+line+",\r\n"+line+"]}")
	want := scoreOf(runOf(3))
	want.Name = "XYZ"
	same(t, "the scores", b.Scores(), Scores{want})
	b.heard()
}
