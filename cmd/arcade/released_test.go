package main

import (
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
)

// Players have shared links like these, so a row is never changed: a release adds its own.
func TestReleasedLinksStartTheSameRuns(t *testing.T) {
	t.Parallel()
	type run struct {
		game, mode string
		rules      int
		options    sim.Options
	}
	for query, want := range map[string]run{
		"?game=asteroids&seed=18446744073709551615":                     {"asteroids", "classic", 1, sim.Options{Seed: 1<<64 - 1, Players: 1, Wave: 1}},
		"?game=space-attack&mode=daily&seed=20261225&invincible=true":   {"space-attack", "daily", 1, sim.Options{Seed: 20261225, Players: 1, Wave: 1, Invincible: true}},
		"?game=towers&mode=campaign&seed=7&players=2&wave=3&invincible": {"towers", "campaign", 1, sim.Options{Seed: 7, Players: 2, Wave: 3, Invincible: true}},
	} {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		if err := followLink(app, query); err != nil || app.Running() == nil {
			t.Errorf("%s starts no run: %v", query, err)
		} else if r := app.Running(); (run{r.Game.ID, r.Game.Mode, r.Game.Rules, r.Options}) != want {
			t.Errorf("%s starts %s %s under rules %d, with %+v", query, r.Game.ID, r.Game.Mode, r.Game.Rules, r.Options)
		}
	}
}
