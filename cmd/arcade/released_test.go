package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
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

		"?game=towers&mode=campaign&seed=7&rules=1":                                       {"towers", "campaign", 1, sim.Options{Seed: 7, Players: 1, Wave: 1}},
		"?game=asteroids&mode=campaign&seed=7&players=2&rules=2&pilot=bull,lancer&tier=3": {"asteroids", "campaign", 2, sim.Options{Seed: 7, Players: 2, Wave: 1, Tier: 3, Pilots: sim.Pilots{"bull", "lancer"}}},
	} {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		if err := followLink(app, query); err != nil || app.Running() == nil {
			t.Errorf("%s starts no run: %v", query, err)
		} else if r := app.Running(); (run{r.Game.ID, r.Game.Mode, r.Game.Rules, r.Options}) != want {
			t.Errorf("%s starts %s %s under rules %d, with %+v", query, r.Game.ID, r.Game.Mode, r.Game.Rules, r.Options)
		}
	}
}

// releasedChallenge has every field that a challenge can have.
const releasedChallenge = "?challenge=%C3%85%C5%81%D0%96&score=91250&game=asteroids&mode=campaign&seed=7&players=2&wave=3&invincible&rules=2&pilot=bull,lancer&tier=4&assisted&endless&answers=80000&splits=4BIf1wTIAQ&check=5cd188fe"

func TestAReleasedChallengeIsReadWhole(t *testing.T) {
	t.Parallel()
	want := challenge.Challenge{
		Run: replay.Header{
			Game: "asteroids", Mode: "campaign", Rules: 2, Seed: 7, Players: 2, FirstWave: 3, Invincible: true,
			Tier: 4, Pilots: sim.Pilots{"bull", "lancer"}, Name: "ÅŁЖ",
		},
		Score: 91250, Assisted: true, Endless: true, Answers: 80000,
		Splits: []challenge.Split{{Score: 1200, Seconds: 31}, {Score: 900, Seconds: 200}},
	}
	for address, site := range map[string]string{"https://arcade.example.org/play/": "https://arcade.example.org/play/", "arcade:": ""} {
		got, at, err := challenge.Parse(address + releasedChallenge)
		if err != nil || at != site || !reflect.DeepEqual(got, want) {
			t.Errorf("at %s it is read as %+v at %q: %v", address, got, at, err)
		}
	}
}

func TestReleasedLinksOpenTheSameScreens(t *testing.T) {
	t.Parallel()
	for _, link := range []struct{ query, language, title string }{
		{releasedChallenge, "en", "title.challenge"},
		{releasedChallenge + "&lang=sv", "sv", "title.challenge"},
		{"?server=https%3A%2F%2Farcade.example.org&lang=pl", "pl", "title.question"},
	} {
		app := scenes.New(newHost(new(storage.Memory), func(string) {}))
		check(t, followLink(app, link.query))
		holds(t, app.Title(), words.In(link.language).Say(link.title))
	}
}

// A link that begins with ? is followed by a page whose own server is SERVER. Any other is pasted.
func TestReleasedLinksAskTheirServersForTheSameThings(t *testing.T) {
	t.Parallel()
	const run, tickets = "GET /api/v1/runs/abcdef234567 ", "POST /api/v1/rooms/tickets "
	for link, wants := range map[string][]string{
		"SERVER/r/abcdef234567":                      {run},
		"?race=abcdef234567":                         {run},
		"?server=ESCAPED&race=abcdef234567":          {run},
		"?room=K3FQX2AB":                             {tickets, `"code":"K3FQX2AB"`},
		"SERVER/?watch=M7PD4HZC":                     {tickets, `"watch":"M7PD4HZC"`},
		"SERVER/pages/?room=K3FQX2AB&server=ESCAPED": {tickets, `"code":"K3FQX2AB"`},
	} {
		t.Run(link, func(t *testing.T) {
			heard := make(chan string, 1)
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				select {
				case heard <- fmt.Sprintf("%s %s %s", r.Method, r.URL.Path, body):
				default:
				}
				http.NotFound(w, r)
			}))
			defer server.Close()
			host := newHost(new(storage.Memory), func(string) {})
			host.Server = server.URL
			app, link := scenes.New(host), strings.NewReplacer("SERVER", server.URL, "ESCAPED", url.QueryEscape(server.URL)).Replace(link)
			defer app.Close()
			if link[0] == '?' {
				check(t, followLink(app, link))
			} else {
				app.Paste(link)
			}
			app.Update(controls.Devices{})
			select {
			case request := <-heard:
				holds(t, request, wants...)
			case <-time.After(time.Minute):
				t.Errorf("the server heard nothing, and the screen is %q", app.Title())
			}
		})
	}
}
