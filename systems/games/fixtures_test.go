package games

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// profileFolder is a player's data folder, as a release left it.
const profileFolder = "profile-1"

// What that folder holds. No value is its default, so a lost one shows.
var (
	keptSettings = profile.Settings{
		Music: 30, Effects: 50, Mute: true, Fullscreen: true, Quality: profile.Low, CRT: true, Shake: 25,
		ReducedFlashing: true, HighContrast: true, Speed: 70, Autofire: true, DeadZone: 40, Name: "ÅŁЖ",
		Keys: map[string][]string{"p1-fire": {"Q", "E"}}, Pad: map[string][]string{"fire": {"RB"}},
		TouchSize: profile.Defaults().TouchSize, // which that release lacked
	}
	keptDaily = profile.Record{Reached: 5, Medals: []string{"First", "Second"}, Day: 20261225, DayBest: 4200, Streak: 3}
	keptSave  = take{options: sim.Options{Seed: 7, Players: 1, Wave: 1}, limit: 10 * sim.Second}
	keptRuns  = []take{
		{options: sim.Options{Seed: 5, Players: 1, Wave: 1}, limit: 30 * minute},
		{options: sim.Options{Seed: 6, Players: 2, Wave: 3}, limit: 30 * minute},
	}
)

func TestGoldenProfileOpensWhole(t *testing.T) {
	t.Parallel()
	dir := filepath.Join("testdata", profileFolder)
	check, record := func() error { return checkProfile(dir) }, func() error { return recordProfile(dir) }
	if err := hold(slices.Contains(released(t), profileFolder), *refresh, check, record); err != nil {
		t.Error(err)
	}
}

func recordProfile(dir string) error {
	store, game := new(storage.Memory), All()[0]
	p := profile.Open(store, func(error) {})
	p.Achieve(game.ID, Daily, func(r *profile.Record) { *r = keptDaily })
	p.ChangeSettings(func(s *profile.Settings) { *s = keptSettings })
	faults := []error{os.RemoveAll(dir)}
	for _, k := range keptRuns {
		r := k.play(game)
		r.Name, r.Bot = keptSettings.Name, false
		p.AddScore(r)
	}
	p.NewSlot(game.ID).Save(keptSave.play(game))
	p.Flush()
	replays, _ := store.List("replays") // memory cannot fail
	saves, _ := store.List("saves")
	for _, name := range slices.Concat(replays, saves, []string{"settings.json", "scores.json", "progress.json"}) {
		data, err := store.Read(name, replay.MaxSize)
		faults = append(faults, err, writeGolden(filepath.Join(dir, name), data))
	}
	return errors.Join(faults...)
}

// checkProfile opens a copy of a folder, and returns all that is amiss.
func checkProfile(dir string) error {
	var faults []error
	expect := func(what string, ok bool, err error) {
		if !ok || err != nil {
			faults = append(faults, errors.Join(errors.New(what+" did not open as written"), err))
		}
	}
	store, files := new(storage.Memory), os.DirFS(dir)
	if err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		return cmp.Or(err, store.Write(name, data))
	}); err != nil {
		return err
	}
	p, id := profile.Open(store, func(message error) { faults = append(faults, message) }), All()[0].ID

	expect("the settings", reflect.DeepEqual(p.Settings(), keptSettings), nil)
	expect("the progress", reflect.DeepEqual(p.Progress().Of(id, Daily), keptDaily), nil)
	saved := p.SavedRuns(id)
	expect("the saved run", len(saved) == 1, nil)
	for _, slot := range saved {
		expect("the saved run", slot.Run.Result.Tick == keptSave.limit, verify(slot.Run))
	}
	scores := p.Scores()
	expect("the scores", len(scores) == len(keptRuns), p.Unsaved())
	for _, line := range scores {
		r, err := p.Replay(line.Replay)
		if expect("a score's replay", true, err); err == nil {
			expect("a score", line == profile.Score{
				Table: profile.TableOf(r.Header), Name: keptSettings.Name, Score: r.Result.Score, Wave: r.Result.Wave,
				Ticks: r.Result.Tick, Seed: r.Seed, Replay: r.ID(),
			}, verify(r))
		}
	}
	return errors.Join(faults...)
}

// verify takes a replay through its file, and plays it under the rules that it names.
func verify(r *replay.Replay) error {
	r, err := replay.Decode(bytes.NewReader(r.Encode()))
	if err != nil {
		return err
	}
	game, err := Under(r.Game, r.Mode, r.Rules)
	if err == nil {
		_, err = r.Verify(game)
	}
	return err
}
