package main

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
)

func TestALinkStartsItsRunOrNamesItsFault(t *testing.T) {
	t.Parallel()
	for _, link := range []struct {
		query, run string
		options    sim.Options
		fault      string
	}{
		{query: ""},
		{query: "?fbclid=a%zz;b&&"},
		{query: "?game=towers&seed=7&utm_source=x", run: "towers classic", options: sim.Options{Seed: 7, Players: 1, Wave: 1}},
		{
			query: "?Seed=010&GAME=Space%2DAttack+&mode=CAMPAIGN&players=2&wave=3&invincible",
			run:   "space-attack campaign", options: sim.Options{Seed: 10, Players: 2, Wave: 3, Invincible: true},
		},
		{query: "?game=pong", fault: "asteroids, towers"},
		{query: "?game=towers&mode=forces", fault: "classic"},
		{query: "?game=towers&seed=-1", fault: "seed=-1: want a whole number"},
		{query: "?game=towers&seed", fault: "seed: want a whole number"},
		{query: "?game=towers&players=3", fault: "from 1 to 2"},
		{query: "?game=towers&invincible=maybe", fault: "invincible=maybe"},
		{query: "?game=%zz", fault: "game=%zz"},
		{query: "?seed=7", fault: "no game"},
	} {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		err, run := followLink(app, link.query), app.Running()
		switch {
		case (err != nil) != (link.fault != "") || err != nil && !strings.Contains(err.Error(), link.fault):
			t.Errorf("%q: the fault is %v, want %q", link.query, err, link.fault)
		case (run != nil) != (link.run != ""):
			t.Errorf("%q leads to %q", link.query, app.Title())
		case run != nil && (run.Game.ID+" "+run.Game.Mode != link.run || run.Options != link.options):
			t.Errorf("%q starts %s %s with %+v", link.query, run.Game.ID, run.Game.Mode, run.Options)
		}
	}
}

func FuzzALinkIsFollowedOrRefused(f *testing.F) {
	f.Add("?game=towers&mode=daily&seed=1&players=2&wave=999&invincible=1")
	f.Add("?game=asteroids&mode=campaign&rules=2&players=2&pilot=bull,lancer&tier=5&wave=999")
	f.Fuzz(func(t *testing.T, query string) {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		if err := followLink(app, query); err != nil && app.Running() != nil {
			t.Errorf("it both started a run and said %v", err)
		}
	})
}
