// Package client is the game's side of a server. A [Client] makes the calls, and waits
// for each. An [Account] is what a device remembers of a server, with its outbox, and
// never keeps its caller waiting for the network.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/words"
)

// patience is the longest that any one call takes.
const patience = 30 * time.Second

// mostBytes is the most of an answer that is read. A server's own encoding of a replay may be a little larger than ours.
const mostBytes = 2 * api.MaxReplay

// Client calls one server.
type Client struct {
	Server string // as [api.Address] gives it
	Token  string // which that server issued, or ""
}

// request and answer are what the desktop's and the browser's ways of sending have in common.
type request struct {
	method, url, token string
	body               []byte
}

type answer struct {
	status     int
	retryAfter string
	body       []byte
}

// Refusal is a server's own no, as against silence or nonsense.
type Refusal struct {
	Status int
	Reason string
	Wait   time.Duration // that it asks for before the next try
}

func (r *Refusal) Error() string { return r.Reason }

// Unwrap lets the reason be put into the player's language.
func (r *Refusal) Unwrap() error { return inWords(r.Reason) }

// inWords returns the entry of the catalogue that a server's sentence is the English of, or else just that sentence.
func inWords(sentence string) error {
	sentence = strings.TrimSuffix(sentence, ".")
	for _, id := range words.English().IDs() {
		if strings.HasPrefix(id, "server.") && strings.EqualFold(words.English().Say(id), sentence) {
			return words.New(id)
		}
	}
	return errors.New(sentence)
}

// Passing reports whether the same call may work later.
func (r *Refusal) Passing() bool { return r.Status == 408 || r.Status == 429 || r.Status >= 500 }

// IsVerdict reports whether a run that was sent will never be taken. A 404 or a 405 is no
// word on the run: something else has that address for now.
func (r *Refusal) IsVerdict() bool { return slices.Contains([]int{400, 403, 409, 413, 422}, r.Status) }

// IsUnknown reports whether an error says that the server does not know the token.
func IsUnknown(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Status == 401
}

var errNonsense = words.New("online.nonsense")

func (c Client) send(ctx context.Context, method, path string, body []byte, want int) ([]byte, error) {
	ctx, stop := context.WithTimeout(ctx, patience)
	defer stop()
	got, err := roundTrip(ctx, request{method, c.Server + api.Prefix + path, c.Token, body})
	var fault api.Fault
	switch {
	case err != nil:
		return nil, errors.Join(words.New("online.unreachable"), err)
	case got.status == want && len(got.body) <= mostBytes:
		return got.body, nil
	case got.status < 400 || json.Unmarshal(got.body, &fault) != nil || fault.Error == "":
		return nil, errNonsense
	}
	seconds, _ := strconv.ParseUint(got.retryAfter, 10, 12)
	return nil, &Refusal{got.status, api.Plain(fault.Error, 200), time.Duration(seconds) * time.Second}
}

func (c Client) player(ctx context.Context, method, path string, body []byte, want int) (p api.Player, err error) {
	data, err := c.send(ctx, method, path, body, want)
	if err == nil && (json.Unmarshal(data, &p) != nil || !api.IsID(p.ID) || method == "POST" && !isToken(p.Token)) {
		return api.Player{}, errNonsense
	}
	p.Name = api.Plain(p.Name, api.NameLength)
	return p, err
}

// isToken reports whether a text can be sent back in a header.
func isToken(text string) bool {
	return text != "" && len(text) <= 200 && !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

func named(name string) []byte {
	body, _ := json.Marshal(api.Named{Name: name}) // a string cannot fail
	return body
}

// Join makes a new player.
func (c Client) Join(ctx context.Context, name string) (api.Player, error) {
	return c.player(ctx, "POST", "/players", named(name), 201)
}

// Rename changes the player's name.
func (c Client) Rename(ctx context.Context, name string) (api.Player, error) {
	return c.player(ctx, "PATCH", "/players/me", named(name), 200)
}

// Leave deletes the player, and all of their runs.
func (c Client) Leave(ctx context.Context) error {
	_, err := c.send(ctx, "DELETE", "/players/me", nil, 204)
	return err
}

// Depart returns a code with which the player can move to another device.
func (c Client) Depart(ctx context.Context) (t api.Transfer, err error) {
	data, err := c.send(ctx, "POST", "/players/me/transfer", nil, 201)
	if err == nil && (json.Unmarshal(data, &t) != nil || !isToken(t.Code) || len(t.Code) > 24) {
		return t, errNonsense
	}
	return t, err
}

// Arrive spends such a code. The other device's token stops working.
func (c Client) Arrive(ctx context.Context, code string) (api.Player, error) {
	body, _ := json.Marshal(api.Transfer{Code: code}) // a string cannot fail
	return c.player(ctx, "POST", "/transfers", body, 200)
}

// Submit sends a replay's file. Once it succeeds, the server will not lose it.
func (c Client) Submit(ctx context.Context, file []byte) (api.Run, error) {
	return takeRun(c.send(ctx, "POST", "/runs", file, 202))
}

// Run returns how a run stands.
func (c Client) Run(ctx context.Context, id string) (api.Run, error) {
	return takeRun(c.send(ctx, "GET", "/runs/"+id, nil, 200))
}

func takeRun(data []byte, err error) (run api.Run, _ error) {
	if err != nil {
		return run, err
	}
	if json.Unmarshal(data, &run) != nil || !api.IsID(run.ID) || run.Status != api.Pending && run.Status != api.Verified && run.Status != api.Refused {
		return api.Run{}, errNonsense
	}
	run.Reason, run.Name = api.Plain(run.Reason, 200), api.Plain(run.Name, api.NameLength)
	return run, nil
}

// Verdict asks about a run, less and less often, until it is no longer pending.
func (c Client) Verdict(ctx context.Context, id string) (api.Run, error) {
	for wait := 100 * time.Millisecond; ; wait = min(wait*3/2, 5*time.Second) {
		run, err := c.Run(ctx, id)
		if err != nil || run.Status != api.Pending {
			return run, err
		}
		if err := sleep(ctx, wait); err != nil {
			return run, err
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// Replay fetches a run's, under the initials of its player. It is still to be verified.
func (c Client) Replay(ctx context.Context, id string) (*replay.Replay, error) {
	run, err := c.Run(ctx, id)
	if err != nil {
		return nil, err
	}
	file, err := c.send(ctx, "GET", "/runs/"+id+"/replay", nil, 200)
	if err != nil {
		return nil, err
	}
	r, err := replay.Decode(bytes.NewReader(file))
	if err == nil && replay.CleanName(run.Name) != "" {
		r.Name = replay.CleanName(run.Name)
	}
	return r, err
}

// Board returns a stretch of one.
func (c Client) Board(ctx context.Context, q api.Query) (page api.Page, err error) {
	data, err := c.send(ctx, "GET", "/boards?"+q.Encode(), nil, 200)
	if err != nil {
		return page, err
	}
	if json.Unmarshal(data, &page) != nil || page.Entries == nil || len(page.Entries) > api.MaxPage {
		return api.Page{}, errNonsense
	}
	for i, entry := range page.Entries {
		if !api.IsID(entry.Run) || !api.IsID(entry.Player) {
			return api.Page{}, errNonsense
		}
		page.Entries[i].Name = api.Plain(entry.Name, api.NameLength)
	}
	return page, nil
}
