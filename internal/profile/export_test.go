package profile

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// finish does what the end of a run does.
func (b *bench) finish(r *replay.Replay, at int64) {
	b.Log(r, Ending{At: time.Unix(at, 0), Kills: 2, Feats: campaign.Feats{Wave: r.Result.Wave}})
	b.AddScore(r)
	if day := TableOf(r.Header).Day; day != 0 {
		b.Achieve(r.Game, r.Mode, func(record *Record) { record.PlayDaily(day, day, r.Result.Score) })
	}
}

func (b *bench) export() []byte {
	b.t.Helper()
	file, _, err := b.Export()
	b.check(err)
	return file
}

func (b *bench) merge(file []byte) Tally { return b.Merge(must(ReadExport(file))(b.t)) }

// files returns all that a store holds.
func (b *bench) files() map[string]string {
	names := []string{settingsName, scoresName, progressName, logbookName}
	for _, folder := range []string{monthFolder, replayFolder, saveFolder} {
		names = append(names, must(b.disk.Store.List(folder))(b.t)...)
	}
	files := map[string]string{}
	for _, name := range names {
		data, _ := b.disk.Store.Read(name, maxFileSize)
		files[name] = string(data)
	}
	return files
}

func unpacked(t testing.TB, file []byte) string {
	return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file)))(t)))(t))
}

func packed(text string) []byte {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.Bytes()
}

func TestTheLogbookListsTheLastRunsAndCountsThemAllOnce(t *testing.T) {
	b := newBench(t)
	for score := 1; score <= LoggedRuns+5; score++ {
		b.Log(runOf(score), Ending{At: time.Unix(int64(1000-score), 0)}) // by a clock that runs backwards
	}
	for _, score := range []int{90, 200} {
		again := played(runOf(100), score)
		again.Origin, again.Rewound, again.Result.Score = runOf(100).ID(), true, score
		b.Log(again, Ending{At: time.Unix(5, 0)})
	}
	book := b.window().Logbook()
	same(t, "the first and last", [3]int{len(book.Runs), book.Runs[0].Line.Score, book.Runs[LoggedRuns-1].Line.Score}, [3]int{LoggedRuns, 6, 200})
	same(t, "the figures", book.Lifetime("towers"), Figures{Runs: 105, Points: 105*106/2 + 100, Ticks: 200})
	same(t, "another game's", book.Lifetime("asteroids"), Figures{})
}

func TestAWrongValueInTheLogbookCostsNoOther(t *testing.T) {
	b := newBench(t)
	b.finish(runOf(5), 1)
	b.finish(runOf(7), 2)
	b.put(logbookName, strings.Replace(b.file(logbookName), `"score": 5`, `"score": -5`, 1))
	book := b.Logbook()
	b.heard(`a wrong value in "runs"`)
	same(t, "the runs and points", [2]int{len(book.Runs), book.Lifetime("towers").Points}, [2]int{1, 12})
}

func released(t testing.TB) *bench {
	const folder = "../../systems/games/testdata/profile-1"
	b := newBench(t)
	for _, pattern := range []string{"*.json", "*/*"} {
		for _, name := range must(filepath.Glob(filepath.Join(folder, pattern)))(t) {
			b.put(filepath.ToSlash(must(filepath.Rel(folder, name))(t)), string(must(os.ReadFile(name))(t)))
		}
	}
	return b
}

func TestTheFirstReleasesFolderBeginsALogbookAndIsCarriedWhole(t *testing.T) {
	from, to := released(t), newBench(t)
	from.put("online/token", "a secret")
	before, file := from.files(), from.export()
	same(t, "the folder, after an export", from.files(), before)
	same(t, "its figures", from.Logbook().Lifetime("asteroids"), Figures{Runs: 2, Ticks: 3052 + 802, Points: 1260 + 870})
	same(t, "what is added", to.merge(file), Tally{Scores: 2, Replays: 2, Saves: 1})
	same(t, "its export", unpacked(t, to.window().export()), strings.Replace(unpacked(t, file), from.Logbook().Book+`","totals`, `","totals`, 1))
	if text := unpacked(t, file); strings.Contains(text, "secret") || strings.Contains(text, "online") {
		t.Error("the token has left")
	}
	from.heard()
	to.heard()
}

func TestMergingKeepsTheBestOfBothAndASecondTimeChangesNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(rt *rapid.T) {
		sides, points, days := [2]*bench{newBench(t), newBench(t)}, 0, map[Day]bool{}
		steps := rapid.SliceOfN(rapid.IntRange(0, 23), 1, 9).Draw(rt, "steps")
		runs := 0
		for i, step := range steps {
			b, day := sides[step%2], christmas.Add(step/2)
			if step < 6 {
				b.merge(sides[1-step%2].export())
				continue
			}
			b.finish(dailyOf("towers", day, 100+i), int64(i+1))
			points, runs, days[day] = points+100+i, runs+1, true
		}
		b, file := sides[0], sides[1].export()
		b.merge(file)
		once, played := b.files(), 0
		for _, s := range b.Progress().Of("towers", dailyMode).Stretches() {
			played += s.Days
		}
		got := []int{len(b.Scores()), len(b.KeptReplays()), len(b.Logbook().Runs), b.Logbook().Lifetime("towers").Points, played}
		if want := []int{runs, runs, runs, points, len(days)}; !slices.Equal(got, want) {
			rt.Fatalf("lines, replays, runs, points and days: %v, want %v", got, want)
		}
		same(t, "what is added again", b.merge(file), Tally{})
		same(t, "the files", b.files(), once)
		b.heard()
	})
}

func TestPastDaysSettingsAndSavedRunsAreMerged(t *testing.T) {
	from, table := withPast(t)
	to, early := newBench(t), played(runOf(9), 60)
	from.ChangeSettings(func(s *Settings) { s.Music, s.Effects, s.Learnt = 10, 10, []string{"a"} })
	to.ChangeSettings(func(s *Settings) { s.Music, s.Learnt = 20, []string{"b"} })
	to.NewSlot("towers").Save(early)
	stale := to.export()
	late, ghost := played(early, 60), runOf(77)
	late.Ghost = ghost.ID()
	from.check(from.KeepGhost(ghost))
	from.NewSlot("towers").Save(late)
	file := from.export()
	to.merge(file)
	same(t, "from the older save", to.merge(stale), Tally{})
	once, settings, saved := to.files(), to.Settings(), to.SavedRuns("towers")
	same(t, "the volumes", [2]int{settings.Music, settings.Effects}, [2]int{20, 10})
	same(t, "the hints", settings.Learnt, []string{"b", "a"})
	same(t, "the saved runs and their length", [2]int{len(saved), saved[0].Run.Result.Tick}, [2]int{1, 120})
	same(t, "its ghost", must(to.Ghost(saved[0].Run.Ghost))(t), ghost)
	same(t, "a past day", to.Month(christmas).In(table), from.Month(christmas).In(table))
	same(t, "what is added again", to.merge(file), Tally{})
	same(t, "the files", to.files(), once)
	to.heard()
}

func TestARunThatCameAsAGuestsIsOwnAgainAfterAMerge(t *testing.T) {
	from, to, guest := newBench(t), newBench(t), runOf(5)
	from.finish(runOf(5), 1)
	guest.Foreign = true
	to.AddScore(guest)
	to.merge(from.export())
	same(t, "the best", to.Scores().Best(TableOf(guest.Header)), 5)
	same(t, "it is owned", to.Owns(runOf(5)), true)
}

// cramped is a store with room for so many replays.
type cramped struct {
	storage.Store
	room int
}

func (c cramped) Write(name string, data []byte) error {
	if kept, _ := c.List(replayFolder); strings.HasPrefix(name, replayFolder) && len(kept) >= c.room {
		return storage.ErrFull
	}
	return c.Store.Write(name, data)
}

func TestAStoreWithTooLittleRoomGetsEveryResultAndCanStillBePlayedOn(t *testing.T) {
	from, to := newBench(t), benchOn(t, cramped{new(storage.Memory), 3})
	for score := range 5 {
		from.finish(runOf(1+score), 1)
	}
	added := to.merge(from.export())
	same(t, "the scores, and the replays in or out", [2]int{added.Scores, added.Replays + added.LeftOut}, [2]int{5, 5})
	same(t, "the replays", len(to.KeptReplays()), added.Replays)
	to.finish(runOf(9), 2)
	to.check(to.Unsaved())
}

func TestABadExportIsRefusedWithItsCause(t *testing.T) {
	file := released(t).export()
	text, flipped := unpacked(t, file), slices.Clone(file)
	flipped[len(flipped)-6] ^= 1
	line := func(kind string, r *replay.Replay) string {
		return kind + " " + base64.StdEncoding.EncodeToString(r.Encode()) + "\n"
	}
	astray := played(runOf(1), 1)
	astray.Game = "../online/token"
	long := line("replay", played(runOf(1), 20*3600*sim.Second))
	for _, bad := range []struct {
		file  []byte
		cause string
	}{
		{file[:2], "cut off"}, {file[:len(file)/2], "cut off"}, {file[:len(file)-1], "cut off"}, {flipped, "damaged"},
		{packed("a letter"), "neither a replay nor an export"}, {packed("arcade-export 1\n"), "cut off"},
		{packed(strings.Replace(text, "export 1", "export 2", 1)), "newer version"},
		{packed(strings.Replace(text, `"reached":5`, `"reached":-5`, 1)), "line 3"},
		{packed(text + `score {"replay":"../settings"}` + "\n"), `wrong value in "replay"`},
		{packed(text + line("save", astray)), "damaged at"},
		{packed(text + strings.Repeat(long, 16)), "larger than"},
		{packed(text + strings.Repeat("\n", 1<<20)), "larger than"},
		{packed(text + strings.Repeat(" ", maxUnpacked)), "larger than"},
		{append(slices.Clone(file), make([]byte, replay.MaxSize)...), "larger than"},
	} {
		if _, err := ReadExport(bad.file); err == nil || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("got %v, want %q", err, bad.cause)
		}
	}
	resaved := packed(strings.ReplaceAll(text, "\n", "\r\n") + "badge from a later version\n")
	same(t, "with CRLF and more", must(ReadExport(resaved))(t), must(ReadExport(file))(t))
}

// FuzzExport holds that whatever is read can be merged, and leaves files that draw no complaint.
func FuzzExport(f *testing.F) {
	b := released(f)
	f.Add(unpacked(f, b.export()))
	b = newBench(f)
	b.finish(dailyOf("towers", christmas, 5), 1)
	b.finish(dailyOf("towers", christmas.Add(2), 5), 2)
	b.Meet(Finds{Find("towers", CardFind, "Torch"): "icon"})
	f.Add(unpacked(f, b.export()))
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = ReadExport([]byte("\x1f\x8b" + text))
		e, err := ReadExport(packed(text))
		if err != nil {
			return
		}
		b := newBench(t)
		b.Merge(e)
		b.check(b.Unsaved())
		later := b.window()
		must(ReadExport(later.export()))(t)
		b.heard()
		later.heard()
	})
}
