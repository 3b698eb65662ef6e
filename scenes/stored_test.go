package scenes_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// What tests put in a store, and read back from one.

// recorded returns a run that the bot plays for so many ticks.
func recorded(game sim.Game, options sim.Options, ticks int) *replay.Replay {
	run := sim.Start(game, options)
	r := replay.New(run)
	for run.Tick < ticks && !run.Over {
		run.Step(run.BotInput())
		r.Record(run)
	}
	return r
}

// finished returns a friend's run, in which they play for so many ticks and then stand still.
func finished(game sim.Game, options sim.Options, ticks int) *replay.Replay {
	r := recorded(game, options, ticks)
	run, _ := r.Verify(game)
	for r.Name = "PAL"; !run.Over; r.Record(run) {
		run.Step(sim.Input{})
	}
	return r
}

// saving puts runs in a data folder, each as the one that its game continues.
func saving(t testing.TB, store storage.Store, runs ...*replay.Replay) storage.Store {
	for _, r := range runs {
		must(t, store.Write("saves/"+r.Game+replay.Extension, r.Encode()))
	}
	return store
}

// savedRuns reads the runs that are waiting in a data folder.
func savedRuns(t testing.TB, store storage.Store) (runs []*replay.Replay) {
	t.Helper()
	unlock, err := store.Lock()
	must(t, err)
	defer unlock()
	names, err := store.List("saves")
	must(t, err)
	for _, name := range names {
		runs = append(runs, readReplay(t, store, name))
	}
	return runs
}

func readReplay(t testing.TB, store storage.Store, name string) *replay.Replay {
	t.Helper()
	data, err := store.Read(name, replay.MaxSize)
	must(t, err)
	r, err := replay.Decode(bytes.NewReader(data))
	must(t, err)
	return r
}

func (p *player) expectSaved(r *replay.Replay, saved bool) {
	p.t.Helper()
	if slices.ContainsFunc(savedRuns(p.t, p.store), func(kept *replay.Replay) bool { return kept.ID() == r.ID() }) != saved {
		p.t.Errorf("the run of seed %d being saved is %v, and should be %v", r.Seed, !saved, saved)
	}
}

// stored reads a JSON file of the data folder over some defaults.
func stored[File any](p *player, name string, file File) File {
	p.t.Helper()
	if data, err := p.store.Read(name, 1<<20); err == nil {
		must(p.t, json.Unmarshal(data, &file))
	}
	return file
}

func (p *player) settings() profile.Settings { return stored(p, "settings.json", profile.Defaults()) }

func (p *player) scores() profile.Scores {
	return stored(p, "scores.json", struct{ Scores profile.Scores }{}).Scores
}

func (p *player) progress() profile.Progress {
	return stored(p, "progress.json", struct{ Modes profile.Progress }{}).Modes
}

func (p *player) messages() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.told)
}
