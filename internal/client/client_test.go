package client_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

// These tests are of servers that misbehave. Those in scenes use the real one.

// actor is a server that answers as it is told to.
type actor struct {
	*httptest.Server
	mu     sync.Mutex
	answer http.HandlerFunc
	heard  []string // each request's method, path and token
}

func newActor(t *testing.T, answer http.HandlerFunc) *actor {
	a := &actor{answer: answer}
	a.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		a.mu.Lock()
		a.heard = append(a.heard, strings.TrimSpace(r.Method+" "+r.URL.Path+" "+r.Header.Get("Authorization")))
		answer := a.answer
		a.mu.Unlock()
		answer(w, r)
	}))
	t.Cleanup(a.Close)
	return a
}

func (a *actor) turn(answer http.HandlerFunc) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.answer = answer
}

func (a *actor) requests() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.heard)
}

func says(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func takesRuns(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodPost {
		w.WriteHeader(http.StatusAccepted)
	}
	_ = json.NewEncoder(w).Encode(api.Run{ID: "run1", Status: api.Verified, Rank: 3})
}

var misbehaviours = map[string]http.HandlerFunc{
	"hanging up":           func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	"a hotel's login page": says(200, "<html>Welcome"),
	"a page with our code": says(202, "<html>Welcome"),
	"an empty object":      says(202, "{}"),
	"an id that is a path": says(202, `{"id":"../players/me","status":"pending"}`),
	"an unknown status":    says(202, `{"id":"run1","status":"lost"}`),
	"a proxy's refusal":    says(403, "<html>Forbidden"),
	"a proxy's password":   says(401, "<html>Who are you?"),
	"another program":      says(404, `{"error":"no such page"}`),
	"a failure":            says(500, `{"error":"the disk is full"}`),
	"an endless answer": func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusAccepted)
		for spaces, err := bytes.Repeat([]byte(" "), 1<<16), error(nil); err == nil; {
			_, err = w.Write(spaces)
		}
	},
}

// device is an account, and what it has told its player.
type device struct {
	*client.Account
	told chan error
}

func open(t *testing.T, store storage.Store, server string) device {
	d := device{told: make(chan error, 2*client.MostWaiting)}
	d.Account = client.Open(store, server, func(err error) { d.told <- err })
	t.Cleanup(d.Close)
	return d
}

func joined(t *testing.T, store storage.Store, server string) device {
	if err := client.Remember(store, server, api.Player{ID: "ada1", Name: "ADA", Token: "secret"}); err != nil {
		t.Fatal(err)
	}
	return open(t, store, server)
}

func run(seed uint64) *replay.Replay {
	game, _ := games.Find("asteroids", "classic")
	s := session.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 1}, session.Keep{Replay: true})
	_ = s.Play(context.Background(), session.Bot, sim.Second)
	return s.Replay
}

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func TestARunOutlastsAnyMisbehaviourAndARestart(t *testing.T) {
	for name, misbehave := range misbehaviours {
		t.Run(name, func(t *testing.T) {
			server, store, r := newActor(t, misbehave), new(storage.Memory), run(1)
			d := joined(t, store, server.URL)
			d.Send(r)
			until(t, "the try to fail", func() bool { return d.Delivery(r.ID()).Stage == client.Waiting })
			if d.Close(); d.Waiting() != 1 || !d.Joined() {
				t.Fatalf("%d runs wait, and joined is %v", d.Waiting(), d.Joined())
			}
			server.turn(takesRuns)
			d = open(t, store, server.URL)
			until(t, "the verdict", func() bool { return d.Delivery(r.ID()).Rank == 3 })
			if d.Waiting() != 0 || len(d.told) != 0 {
				t.Errorf("%d runs wait, and the player was told %d things", d.Waiting(), len(d.told))
			}
		})
	}
}

func TestTheOutboxTriesAgainUnasked(t *testing.T) {
	t.Parallel()
	server, r := newActor(t, misbehaviours["hanging up"]), run(1)
	d := joined(t, new(storage.Memory), server.URL)
	d.Send(r)
	until(t, "the try to fail", func() bool { return d.Delivery(r.ID()).Stage == client.Waiting })
	server.turn(takesRuns)
	until(t, "the verdict", func() bool { return d.Delivery(r.ID()).Status == api.Verified })
}

func TestARunThatAlwaysFailsHoldsUpNoOther(t *testing.T) {
	runs := []*replay.Replay{run(1), run(2), run(3)}
	for _, stuck := range runs {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if sent, err := replay.Decode(r.Body); err == nil && sent.ID() == stuck.ID() {
				misbehaviours["a failure"](w, r)
			} else {
				takesRuns(w, r)
			}
		}))
		t.Cleanup(server.Close)
		d := joined(t, new(storage.Memory), server.URL)
		d.Send(stuck)
		until(t, "the try to fail", func() bool { return d.Delivery(stuck.ID()).Stage == client.Waiting })
		for _, r := range runs {
			d.Send(r)
		}
		until(t, "the others to be taken", func() bool { return d.Waiting() == 1 })
	}
}

func TestARunThatCannotBeStoredIsStillSent(t *testing.T) {
	server, r := newActor(t, takesRuns), run(1)
	d := joined(t, full{new(storage.Memory)}, server.URL)
	d.Send(r)
	until(t, "the verdict", func() bool { return d.Delivery(r.ID()).Status == api.Verified })
}

// full is a store with no room for a replay.
type full struct{ storage.Store }

func (f full) Write(name string, data []byte) error {
	if strings.HasSuffix(name, replay.Extension) {
		return errors.New("no room")
	}
	return f.Store.Write(name, data)
}

func TestARefusedRunLeavesTheOutboxWithItsReason(t *testing.T) {
	d := joined(t, new(storage.Memory), newActor(t, says(422, `{"error":"Too \u001b[2Jlate."}`)).URL)
	d.Send(run(1))
	if told := (<-d.told).Error(); told != "The server refused a run: Too \ufffd[2Jlate." || d.Waiting() != 0 {
		t.Errorf("%d runs wait, after %q", d.Waiting(), told)
	}
}

func TestAnUnknownTokenIsForgottenAndItsRunsKept(t *testing.T) {
	server, store := newActor(t, says(401, `{"error":"Who?"}`)), new(storage.Memory)
	d := joined(t, store, server.URL)
	d.Send(run(1))
	if told := (<-d.told).Error(); !strings.Contains(told, "no longer knows this device") {
		t.Errorf("the player is told %q", told)
	}
	if again := open(t, store, server.URL); d.Joined() || again.Joined() || again.Waiting() != 1 {
		t.Errorf("joined is %v, then %v, and %d runs wait", d.Joined(), again.Joined(), again.Waiting())
	}
}

func TestTheOutboxHasALimit(t *testing.T) {
	d := joined(t, new(storage.Memory), newActor(t, misbehaviours["a failure"]).URL)
	for seed := range uint64(client.MostWaiting + 2) {
		d.Send(run(seed))
	}
	if d.Waiting() != client.MostWaiting || len(d.told) != 2 {
		t.Errorf("%d runs wait, and the player was told of %d", d.Waiting(), len(d.told))
	}
}

func TestATokenAndARunGoOnlyToTheirOwnServer(t *testing.T) {
	other, store, r := newActor(t, takesRuns), new(storage.Memory), run(1)
	own := newActor(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, other.URL+r.URL.Path, http.StatusTemporaryRedirect)
	})
	d := joined(t, store, own.URL)
	d.Send(r)
	until(t, "the try to fail", func() bool { return d.Delivery(r.ID()).Stage == client.Waiting })
	stranger := open(t, store, other.URL)
	stranger.Send(run(2))
	if _, err := stranger.Client().Run(t.Context(), "run1"); err != nil || stranger.Waiting() != 0 {
		t.Errorf("%d runs wait: %v", stranger.Waiting(), err)
	}
	if heard := other.requests(); !slices.Equal(heard, []string{"GET /api/v1/runs/run1"}) {
		t.Errorf("the other server heard %q", heard)
	}
	if heard := own.requests()[0]; heard != "POST /api/v1/runs Bearer secret" {
		t.Errorf("its own heard %q", heard)
	}
}

func TestNoCallTakesNonsenseForAnAnswer(t *testing.T) {
	for name, misbehave := range misbehaviours {
		c, ctx := client.Client{Server: newActor(t, misbehave).URL}, t.Context()
		_, join := c.Join(ctx, "ADA")
		_, rename := c.Rename(ctx, "ADA")
		_, depart := c.Depart(ctx)
		_, board := c.Board(ctx, api.Query{})
		_, fetch := c.Replay(ctx, "run1")
		if errs := []error{join, rename, depart, board, fetch, c.Leave(ctx)}; slices.Contains(errs, nil) {
			t.Errorf("%s gave %q", name, errs)
		}
	}
}

func TestTheFileOfIdentitiesOpensAsPeopleSaveItOrIsLeftAlone(t *testing.T) {
	server := newActor(t, says(201, `{"id":"bob1","token":"new"}`))
	clean := fmt.Sprintf("{\n\"version\": 1,\n\"servers\": {%q: {\"id\": \"ada1\", \"token\": \"secret\"}}}\n", server.URL)
	for file, opens := range map[string]bool{
		clean: true, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"): true,
		clean[:40]: false, strings.Replace(clean, ": 1", ": 2", 1): false,
	} {
		store := new(storage.Memory)
		_ = store.Write("online.json", []byte(file))
		d := open(t, store, server.URL)
		if d.Joined() != opens {
			t.Errorf("with %q, joined is %v", file, !opens)
		}
		if opens {
			continue
		}
		err := d.Join(t.Context(), "BOB")
		if kept, _ := store.Read("online.json", 1<<10); err == nil || !strings.Contains(err.Error(), "online.json") || string(kept) != file {
			t.Errorf("%q became %q: %v", file, kept, err)
		}
	}
	if heard := server.requests(); len(heard) > 0 {
		t.Errorf("a player was made whose token could not be kept: %q", heard)
	}
}
