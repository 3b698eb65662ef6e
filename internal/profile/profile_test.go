package profile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// bench is a profile in memory, and what it has told its player.
type bench struct {
	*Profile
	t    testing.TB
	disk *disk
	told []string
}

func newBench(t testing.TB) *bench { return benchOn(t, new(storage.Memory)) }

func benchOn(t testing.TB, files storage.Store) *bench {
	b := &bench{t: t, disk: &disk{Store: files}}
	b.Profile = Open(b.disk, func(message error) { b.told = append(b.told, message.Error()) })
	return b
}

// window opens the same files again, with none of the faults.
func (b *bench) window() *bench { return benchOn(b.t, b.disk.Store) }

// must fails a test on an error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (b *bench) check(err error) {
	b.t.Helper()
	must(0, err)(b.t)
}

func (b *bench) put(name, text string) { b.check(b.disk.Store.Write(name, []byte(text))) }

func (b *bench) file(name string) string {
	b.t.Helper()
	return string(must(b.disk.Store.Read(name, 2*replay.MaxSize))(b.t))
}

// heard fails unless the messages since it was last called hold these texts, one each.
func (b *bench) heard(want ...string) {
	b.t.Helper()
	if !slices.EqualFunc(b.told, want, strings.Contains) {
		b.t.Errorf("told %q, want %q", b.told, want)
	}
	b.told = nil
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// runOf returns the replay of a run with a score. Each score is another run.
func runOf(score int) *replay.Replay {
	return &replay.Replay{Inputs: []sim.Input{}, Hashes: []sim.Hash{0}, Header: replay.Header{
		Game: "towers", Mode: "classic", Rules: 1, Seed: uint64(score), Players: 1, FirstWave: 1,
		Name: "ABC", Result: replay.Result{Score: score, Wave: 1},
	}}
}

// played returns a run that is some ticks further on.
func played(r *replay.Replay, ticks int) *replay.Replay {
	r = r.Clone()
	r.Inputs = append(r.Inputs, make([]sim.Input, ticks)...)
	r.Result.Tick = len(r.Inputs)
	r.Hashes = make([]sim.Hash, r.Result.Tick/sim.Second+1)
	return r
}

func achieve(p *Profile) { p.Achieve("towers", "daily", func(r *Record) { r.Reached++ }) }

// jsonFiles has a way to read each JSON file, and a way to change it.
var jsonFiles = map[string][2]func(*Profile){
	settingsName: {func(p *Profile) { p.Settings() }, func(p *Profile) { p.ChangeSettings(func(s *Settings) { s.Mute = !s.Mute }) }},
	scoresName:   {func(p *Profile) { p.Scores() }, func(p *Profile) { p.AddScore(runOf(1)) }},
	logbookName:  {func(p *Profile) { p.Logbook() }, func(p *Profile) { p.Log(runOf(1), Ending{At: time.Unix(1, 0)}) }},
	progressName: {func(p *Profile) { p.Progress() }, achieve},
}

func TestAnOddFileIsSetAsideWithItsCauseAndNeverWrittenOver(t *testing.T) {
	odd := [][2]string{
		{"", "it is empty"}, {"\ufeff\r\n", "it is empty"}, {"{\n\"version\": 1,\n\"sco", "line 3: unexpected end"},
		{"\x00\x00\x00", "line 1: invalid character"}, {"[]", "not a JSON object"}, {"null", "not a JSON object"},
		{`{"Version": 2, "scores": [], "modes": {}}`, "newer version"}, {"{}" + strings.Repeat(" ", maxFileSize-1), "larger than 4 MiB"},
	}
	for name, uses := range jsonFiles {
		for _, use := range uses {
			b := newBench(t)
			for i, file := range odd {
				b.check(b.store.Remove(replayName(runOf(1).ID())))
				b.put(name, file[0])
				use(b.Profile)
				if aside := fmt.Sprint(name, ".set-aside-", i+1); len(b.told) > 0 && !strings.Contains(b.told[0], "kept as "+aside) {
					t.Errorf("%q does not name %s", b.told, aside)
				}
				b.heard(file[1])
			}
			for i, file := range odd {
				same(t, name+" is kept", b.file(fmt.Sprint(name, ".set-aside-", i+1)) == file[0], true)
			}
		}
	}
}

// FuzzFiles holds that whatever is in the JSON files, the profile opens, takes a
// change, and has nothing to complain of in a file that it has written.
func FuzzFiles(f *testing.F) {
	b := newBench(f)
	for name, uses := range jsonFiles {
		uses[1](b.Profile)
		f.Add(b.file(name))
	}
	f.Add(`{"keys": {"pause": ["Q"]}, "scores": [5, {"name": "\u001b"}], "modes": {"a": {"medals": [1]}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		for name, uses := range jsonFiles {
			b := newBench(t)
			b.AddScore(runOf(1))
			b.put(name, text)
			uses[0](b.Profile)
			uses[1](b.Profile)
			b.check(b.Unsaved())
			later := b.window()
			if uses[0](later.Profile); len(b.told) == 0 || b.file(name) != text {
				later.heard()
			}
		}
	})
}
