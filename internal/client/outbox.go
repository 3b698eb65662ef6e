package client

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

const (
	outboxFolder = "outbox"
	// MostWaiting is how many runs an outbox holds, so that a server that has gone for good cannot fill a browser's storage.
	MostWaiting = 50

	// The waits between tries, which double.
	firstWait, longestWait = 2 * time.Second, 5 * time.Minute
)

// Stage is how far a run has got on its way to a board.
type Stage int

// The stages.
const (
	Unsent  Stage = iota
	Sending       // for the first time
	Waiting       // in the outbox, after a try that failed
	Taken         // by the server, which has the rest to say
)

// Delivery is what has become of a run.
type Delivery struct {
	Stage Stage
	api.Run
}

// Delivery returns what has become of the run with a replay's id, since the account was opened.
func (a *Account) Delivery(id string) Delivery {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.deliveries[id]
}

func (a *Account) note(id string, d Delivery) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.deliveries[id] = d; d.Status == api.Verified {
		a.verdicts++
	}
}

// Verdicts returns a number that rises whenever one of the player's runs has been verified.
func (a *Account) Verdicts() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.verdicts
}

// prefix begins the names of this server's files in the outbox.
func (a *Account) prefix() string {
	return fmt.Sprintf("%s/%.4x-", outboxFolder, sha256.Sum256([]byte(a.Server)))
}

func (a *Account) idOf(name string) string {
	return strings.TrimSuffix(strings.TrimPrefix(name, a.prefix()), replay.Extension)
}

// Send puts a run in the outbox, if the player has joined and it is not on its way already.
// It is on the disk when Send returns.
func (a *Account) Send(r *replay.Replay) {
	id := r.ID()
	if !a.Joined() || a.Delivery(id).Stage != Unsent {
		return
	}
	if a.Waiting() >= MostWaiting {
		a.tell(words.New("online.outbox-full"))
		return
	}
	sent := *r
	sent.Rival, sent.Ghost = "", ""
	name, file := a.prefix()+id+replay.Extension, sent.Encode()
	a.note(id, Delivery{Stage: Sending})
	_ = a.store.Write(name, file) // the player has been told if nothing is being saved
	a.mu.Lock()
	a.held[name] = file
	a.mu.Unlock()
	a.nudge()
}

// Waiting returns how many runs are in the outbox.
func (a *Account) Waiting() int { return len(a.waiting()) }

func (a *Account) waiting() []string {
	names, _ := a.store.List(outboxFolder) // what is out of reach waits for a later try
	names = slices.DeleteFunc(names, func(name string) bool {
		return !strings.HasPrefix(name, a.prefix()) || !strings.HasSuffix(name, replay.Extension)
	})
	a.mu.Lock()
	defer a.mu.Unlock()
	names = slices.AppendSeq(names, maps.Keys(a.held))
	slices.Sort(names)
	return slices.Compact(names)
}

func (a *Account) discard(name string) {
	_ = a.store.Remove(name) // if it stays it is sent again, which is harmless
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.held, name)
}

func (a *Account) nudge() {
	select {
	case a.wake <- struct{}{}:
	default:
	}
}

// deliver empties the outbox whenever it is woken, and keeps trying while it cannot.
func (a *Account) deliver(ctx context.Context) {
	for wait, tried := firstWait, ""; ctx.Err() == nil; {
		var (
			retry <-chan time.Time
			err   error
		)
		if tried, err = a.sendAll(ctx, tried); err == nil {
			wait = firstWait
		} else if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Wait > 0 {
			_ = sleep(ctx, refusal.Wait) // which no new run cuts short
			continue
		} else {
			retry, wait = time.After(wait), min(2*wait, longestWait)
		}
		select {
		case <-ctx.Done():
		case <-a.wake:
		case <-retry:
		}
	}
}

// sendAll stops at the first failure, and marks what is left as waiting. It begins after
// the file that was tried last, so that a run which always fails holds up no other.
func (a *Account) sendAll(ctx context.Context, after string) (tried string, err error) {
	names := a.waiting()
	next := max(slices.IndexFunc(names, func(name string) bool { return name > after }), 0)
	for _, name := range slices.Concat(names[next:], names[:next]) {
		if err == nil && a.Joined() {
			tried, err = name, a.sendOne(ctx, name)
		}
		if id := a.idOf(name); a.Delivery(id).Stage == Sending {
			a.note(id, Delivery{Stage: Waiting})
		}
	}
	return tried, err
}

func (a *Account) sendOne(ctx context.Context, name string) error {
	a.mu.Lock()
	file, held := a.held[name]
	a.mu.Unlock()
	if !held {
		var err error
		if file, err = a.store.Read(name, replay.MaxSize); err != nil {
			return storage.UnlessAbsent(err) // another window has sent it
		}
	}
	c, id := a.Client(), a.idOf(name)
	run, err := c.Submit(ctx, file)
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.IsVerdict() {
		run = api.Run{Status: api.Refused, Reason: refusal.Reason}
	} else if err != nil {
		return a.check(c, err)
	}
	a.discard(name)
	a.note(id, Delivery{Taken, run})
	go a.await(ctx, id, run)
	return nil
}

// await follows a run until it has its verdict and its rank.
func (a *Account) await(ctx context.Context, id string, run api.Run) {
	for wait := firstWait; run.ID != "" && wait < longestWait; wait *= 2 {
		if judged, err := a.Visitor().Verdict(ctx, run.ID); err == nil {
			run = judged
			a.note(id, Delivery{Taken, run})
			break
		} else if sleep(ctx, wait) != nil {
			return
		}
	}
	if run.Status == api.Refused {
		a.tell(words.Wrap(inWords(run.Reason), "online.run-refused"))
	}
}
