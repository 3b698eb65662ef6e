package server_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

const awkwardName = `<b>'";--`

var (
	christmas = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	classic   = api.Board{Game: "asteroids", Mode: "classic"}
)

// caller is someone who calls a server, with or without a token.
type caller struct {
	client.Client
	t     testing.TB
	id    string
	clock *atomic.Int64 // how far past christmas the server is
}

// start returns a visitor to a new server, on Christmas Day.
func start(t testing.TB, db *database.DB, changes ...func(*server.Config)) caller {
	config, clock := servertest.Config(db), new(atomic.Int64)
	config.Now = func() time.Time { return christmas.Add(time.Duration(clock.Add(int64(time.Microsecond)))) }
	for _, change := range changes {
		change(&config)
	}
	return caller{Client: client.Client{Server: servertest.Start(t, config)}, t: t, clock: clock}
}

func (c caller) pass(d time.Duration) { c.clock.Add(int64(d)) }

func (c caller) join(name string) caller {
	c.t.Helper()
	p, err := c.Join(c.t.Context(), name)
	must(c.t, err)
	c.Token, c.id = p.Token, p.ID
	return c
}

func (c caller) send(r *replay.Replay) api.Run {
	c.t.Helper()
	run, err := c.Submit(c.t.Context(), r.Encode())
	must(c.t, err)
	return run
}

func (c caller) verdict(sent api.Run) api.Run {
	c.t.Helper()
	run, err := c.Verdict(c.t.Context(), sent.ID)
	must(c.t, err)
	return run
}

// files sends a run that must be verified.
func (c caller) files(r *replay.Replay) api.Run {
	c.t.Helper()
	run := c.verdict(c.send(r))
	if run.Status != api.Verified || run.Score != r.Result.Score {
		c.t.Fatalf("a run of %d points got %+v", r.Result.Score, run)
	}
	return run
}

func (c caller) lines(b api.Board) []api.Entry {
	c.t.Helper()
	page, err := c.Board(c.t.Context(), api.Query{Board: b})
	must(c.t, err)
	return page.Entries
}

type answer struct {
	t      testing.TB
	status int
	header http.Header
	body   string
}

// call sends a request such as "GET /healthz", with headers as names and values in turn.
func (c caller) call(request string, body []byte, headers ...string) answer {
	c.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequestWithContext(c.t.Context(), method, c.Server+path, bytes.NewReader(body))
	must(c.t, err)
	if c.Token != "" {
		r.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	got, err := http.DefaultClient.Do(r)
	must(c.t, err)
	text, err := io.ReadAll(got.Body)
	must(c.t, err)
	must(c.t, got.Body.Close())
	return answer{c.t, got.StatusCode, got.Header, string(text)}
}

// is checks an answer's status, and that its body holds some texts. An error must be a sentence in JSON.
func (a answer) is(status int, parts ...string) answer {
	a.t.Helper()
	if a.status != status {
		a.t.Errorf("got %d %.300s, want %d", a.status, a.body, status)
	}
	var fault api.Fault
	if a.status >= 400 && (json.Unmarshal([]byte(a.body), &fault) != nil || !strings.HasSuffix(fault.Error, ".")) {
		a.t.Errorf("%.300s is not an error's JSON", a.body)
	}
	if (a.status == 429 || a.status == 503) && a.header.Get("Retry-After") == "" {
		a.t.Errorf("%d came with no Retry-After", a.status)
	}
	for _, part := range parts {
		if !strings.Contains(a.body, part) {
			a.t.Errorf("%q is not in %.600s", part, a.body)
		}
	}
	return a
}

func solo(seed uint64) sim.Options { return sim.Options{Seed: seed, Players: 1, Wave: 1} }

// play returns the start of a run of Asteroids by the bot, which does not own up to it.
func play(t testing.TB, mode string, options sim.Options, seconds int) *replay.Replay {
	game, err := games.Find("asteroids", mode)
	must(t, err)
	s := session.Start(game, game.Complete(options), session.Keep{Replay: true})
	must(t, s.Play(t.Context(), session.Bot, seconds*sim.Second))
	return s.Replay
}

func changed(r *replay.Replay, change func(*replay.Replay)) *replay.Replay {
	r = r.Clone()
	change(r)
	return r
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
