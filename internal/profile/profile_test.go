package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// bench is a profile in memory, and what it has told its player.
type bench struct {
	*Profile
	t    testing.TB
	told []string
}

func newBench(t testing.TB) *bench {
	b := &bench{t: t}
	b.Profile = Open(new(storage.Memory), func(message string) { b.told = append(b.told, message) })
	return b
}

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

func (b *bench) put(name, text string) { b.check(b.store.Write(name, []byte(text))) }

func (b *bench) file(name string) string {
	b.t.Helper()
	return string(must(b.store.Read(name, 2*replay.MaxSize))(b.t))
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

func achieve(p *Profile) error {
	_, err := p.Achieve("towers", "daily", func(r *Record) { r.Reached++ })
	return err
}

// jsonFiles has a way to read each JSON file, and a way to change it.
var jsonFiles = map[string][2]func(*Profile) error{
	settingsName: {
		func(p *Profile) error { _, err := p.Settings(); return err },
		func(p *Profile) error { return p.SaveSettings(Defaults()) },
	},
	scoresName: {
		func(p *Profile) error { _, err := p.Scores(); return err },
		func(p *Profile) error { _, _, err := p.AddScore(runOf(1)); return err },
	},
	progressName: {func(p *Profile) error { _, err := p.Progress(); return err }, achieve},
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
				b.check(use(b.Profile))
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

// sealed is a store that can only be read.
type sealed struct{ storage.Store }

func (sealed) Write(string, []byte) error  { return fs.ErrPermission }
func (sealed) Rename(string, string) error { return fs.ErrPermission }
func (sealed) Remove(string) error         { return fs.ErrPermission }
func (sealed) Lock() (func(), error)       { return nil, fs.ErrPermission }

func TestAReadOnlyProfileCanBeReadAndPlayedOn(t *testing.T) {
	b := newBench(t)
	for _, uses := range jsonFiles {
		b.check(uses[1](b.Profile))
	}
	disk := b.store
	b.store = sealed{disk}
	for name, uses := range jsonFiles {
		b.check(uses[0](b.Profile))
		same(t, "a change of "+name, uses[1](b.Profile), fs.ErrPermission)
	}

	b.check(disk.Write(scoresName, []byte("{")))
	b.store = storage.Forgiving(b.store, func(error) { b.tell("unsaved") })
	b.add(runOf(2))
	b.heard("unsaved", "It is kept as it is", "rebuilt")
	same(t, "the scores", b.points(), []int{2, 1})
	same(t, "the file", string(must(disk.Read(scoresName, 9))(t)), "{")
}

func TestASavedRunIsTheLastOneSavedUntilItIsDropped(t *testing.T) {
	b, r := newBench(t), runOf(0)
	same(t, "at first", must(b.SavedRun("towers"))(t), nil)
	for r.Result.Score < 50 {
		r.Result.Score++
		b.SaveRun(r)
	}
	want := r.Clone()
	r.Hashes[0]++ // play goes on while it is written
	same(t, "saved", must(b.SavedRun("towers"))(t), want)
	same(t, "another game's", must(b.SavedRun("asteroids"))(t), nil)
	b.SaveRun(r)
	b.DropRun("towers")
	same(t, "dropped", must(b.SavedRun("towers"))(t), nil)
	b.heard()

	b.store = sealed{b.store}
	b.SaveRun(r)
	b.Flush()
	b.heard("The run cannot be saved")
}

func TestASavedRunThatCannotGoOnIsSetAside(t *testing.T) {
	sound, ended := runOf(1).Encode(), runOf(1)
	ended.Game, ended.Result.Over = "asteroids", true
	for _, file := range []struct {
		data []byte
		why  string
	}{{sound[:30], "cut off"}, {make([]byte, replay.MaxSize+1), "16 MiB"}, {sound, "of that game"}, {ended.Encode(), "unfinished"}} {
		b := newBench(t)
		b.put(saveName("asteroids"), string(file.data))
		same(t, "the run", must(b.SavedRun("asteroids"))(t), nil)
		b.heard(file.why)
		same(t, "it is kept", b.file(saveName("asteroids")+".set-aside-1") == string(file.data), true)
	}
}

// FuzzFiles holds that whatever is in the JSON files, the profile opens, takes a
// change, and has nothing to complain of after that.
func FuzzFiles(f *testing.F) {
	b := newBench(f)
	for name, uses := range jsonFiles {
		b.check(uses[1](b.Profile))
		f.Add(b.file(name))
	}
	f.Add(`{"keys": {"pause": ["Q"]}, "scores": [5, {"name": "\u001b"}], "modes": {"a": {"medals": [1]}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		for name, uses := range jsonFiles {
			b := newBench(t)
			b.add(runOf(1))
			b.put(name, text)
			b.check(errors.Join(uses[0](b.Profile), uses[1](b.Profile)))
			b.told = nil
			b.check(uses[0](b.Profile))
			b.heard()
		}
	})
}
