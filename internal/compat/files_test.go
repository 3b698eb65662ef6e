package compat

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

// No command writes these two files, so a player does: from the first release's data
// folder, they leave full screen and lose the next day's challenge.
func TestSettingsAndProgressAreWrittenWithTheirReleasedFields(t *testing.T) {
	changes := map[string]*strings.Replacer{
		"settings.json": strings.NewReplacer(`"fullscreen": true`, `"fullscreen": false`),
		"progress.json": strings.NewReplacer("20261225", "20261226", "4200", `"NUMBER"`, `"streak": 3`, `"streak": 4`),
	}
	store, released := new(storage.Memory), map[string]string{}
	for name := range changes {
		file := readFile(t, filepath.Join(root, "systems/games/testdata/profile-1", name))
		released[name] = strings.Replace(file, `"speed": 70`, `"speed": 100`, 1) // a slowed run has no day's best
		check(t, store.Write(name, []byte(released[name])))
	}
	app := scenes.New(scenes.Host{
		Store: store, Tell: func(message string) { t.Error(message) }, Seed: func() uint64 { return 1 },
		Now: func() time.Time { return time.Date(2026, 12, 26, 12, 0, 0, 0, time.UTC) },
	})
	for range sim.Second {
		app.Update(controls.Devices{})
	}
	app.Update(controls.Devices{Keys: []ebiten.Key{ebiten.KeyF11}})
	daily, err := games.Under("asteroids", games.Daily, 1)
	check(t, err)
	app.Play(daily, sim.Options{Players: 1, Wave: 1}, false)
	for ticks := 0; !app.Running().Over; ticks++ {
		if app.Update(controls.Devices{}); ticks > 3600*sim.Second {
			t.Fatalf("the run never ends; the screen is %q", app.Title())
		}
	}
	app.Close()

	for name, change := range changes {
		written, err := store.Read(name, 1<<20)
		check(t, err)
		for _, fault := range lacks(t, string(written), change.Replace(released[name])) {
			t.Errorf("%s: %s", name, fault)
		}
	}
}
