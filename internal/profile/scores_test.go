package profile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/replay"
)

func (b *bench) add(r *replay.Replay) (scores Scores, known bool) {
	b.t.Helper()
	scores, known, err := b.AddScore(r)
	b.check(err)
	return scores, known
}

// withScores returns a profile that has been given these scores.
func withScores(t testing.TB, points ...int) *bench {
	b := newBench(t)
	for _, score := range points {
		b.add(runOf(score))
	}
	return b
}

func (b *bench) points() (points []int) {
	b.t.Helper()
	for _, line := range must(b.Scores())(b.t) {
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
	scores, known := b.add(tie)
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
		scores, _ := b.add(r)
		same(t, fmt.Sprint("the rank after change ", i), scores.Rank(r.ID()), 1)
		same(t, "its table's length", len(scores.In(TableOf(r.Header))), max(1, i-2))
	}
}

func TestARunEntersOnceAndCanBeSigned(t *testing.T) {
	b, again := withScores(t, 7), runOf(7)
	again.Name, again.Bot = "ZZZ", true
	scores, known := b.add(again)
	same(t, "known", known, true)
	same(t, "the scores", scores, Scores{scoreOf(runOf(7))})
	same(t, "the replay", must(b.Replay(again.ID()))(t), runOf(7))

	again.Bot = false
	must(b.Sign(again))(t)
	same(t, "the signed scores", must(b.Scores())(t), Scores{scoreOf(again)})
	same(t, "the signed replay", must(b.Replay(again.ID()))(t), again)
}

func TestAddingAKnownRunMendsItsReplay(t *testing.T) {
	b, name := withScores(t, 7), replayName(runOf(7).ID())
	b.put(name, "torn")
	b.add(runOf(7))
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
		if b.add(runOf(score)); score > 50 || score <= 19 {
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
		before := must(b.Scores())(t)
		b.put(replayName("00000000000000ff"), string(runOf(98).Encode()))
		hostile.Game = "\x1b[2J"
		b.put(replayName(hostile.ID()), string(hostile.Encode()))
		damaged := lose(b)
		for range 2 {
			same(t, "the scores", must(b.Scores())(t), before)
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
		{"score", `"score": 7`, `"score": -7`}, {"score", `"score": 7`, `"score": "7"`}, {"score", `"score":`, `"points":`},
	} {
		b := withScores(t, 7, 3)
		before := must(b.Scores())(t)
		b.edit(edit[1], edit[2])
		same(t, edit[2], must(b.Scores())(t), before)
		b.heard(fmt.Sprintf("score 1 has a wrong %q, and is taken from its replay", edit[0]))
	}
}

func TestLinesMayBeRenamedRepeatedAndRemovedByHand(t *testing.T) {
	b := withScores(t, 7, 3)
	line := strings.NewReplacer("towers", " Towers", "ABC", "xyz", `"score"`, `"Score"`).Replace(string(must(json.Marshal(scoreOf(runOf(3))))(t)))
	b.put(scoresName, "\ufeff{\"scores\": [\r\n"+line+",\r\n"+line+"]}")
	want := scoreOf(runOf(3))
	want.Name = "XYZ"
	same(t, "the scores", must(b.Scores())(t), Scores{want})
	b.heard()
}
