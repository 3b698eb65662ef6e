//go:build e2e && linux

package server

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
)

// load is a stream of new players, each of whom sends one run until some copy has taken it.
type load struct {
	t      *testing.T
	copies atomic.Pointer[[]*copyOf]
	seeds  atomic.Int64
	stop   func()
	crowd  sync.WaitGroup

	mu    sync.Mutex
	taken map[string]sent // by the id that came with a 202
}

type sent struct {
	token string
	file  []byte
	score int
}

func newLoad(t *testing.T, c *copyOf) *load {
	ctx, stop := context.WithCancel(t.Context())
	l := &load{t: t, stop: stop, taken: map[string]sent{}}
	l.sendTo(c)
	t.Cleanup(l.crowd.Wait)
	for range 4 {
		l.crowd.Go(func() {
			for ctx.Err() == nil {
				l.sendOne()
			}
		})
	}
	return l
}

// sendTo shares the requests between some copies at random, as a balancer would.
func (l *load) sendTo(copies ...*copyOf) { l.copies.Store(&copies) }

func (l *load) sendOne() {
	r := botRun(l.t, int(l.seeds.Add(1)))
	s := sent{file: r.Encode(), score: r.Result.Score}
	l.insist("", func(c client.Client) error {
		p, err := c.Join(l.t.Context(), "Ada")
		s.token = p.Token
		return err
	})
	l.insist(s.token, func(c client.Client) error {
		run, err := c.Submit(l.t.Context(), s.file)
		if err == nil {
			l.mu.Lock()
			defer l.mu.Unlock()
			l.taken[run.ID] = s
		}
		return err
	})
}

func (l *load) insist(token string, call func(client.Client) error) {
	for l.t.Context().Err() == nil {
		copies := *l.copies.Load()
		err := call(copies[rand.IntN(len(copies))].as(token))
		if refusal, ok := errors.AsType[*client.Refusal](err); ok && !refusal.Passing() {
			l.t.Error("refused for good: ", err)
		} else if err != nil {
			time.Sleep(5 * time.Millisecond)
			continue
		}
		return
	}
}

// await waits until so many more runs have been taken.
func (l *load) await(more int) {
	count := func() int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return len(l.taken)
	}
	want := count() + more
	until(l.t, "more runs to be taken", func() bool { return count() >= want })
}

// settle ends the load. Every run that was taken must then be on the board once, and no other.
func (l *load) settle(c *copyOf) {
	t := l.t
	l.stop()
	l.crowd.Wait()
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	for id, s := range l.taken {
		if run, err := c.as("").Verdict(ctx, id); err != nil || run.Status != api.Verified || run.Score != s.score {
			t.Fatalf("run %s, of %d points, is %+v, %v", id, s.score, run, err)
		}
		again, err := c.as(s.token).Submit(ctx, s.file)
		check(t, err)
		equal(t, "its id when it is sent again", again.ID, id)
	}
	listed := 0
	for q, more := (api.Query{Board: board, Limit: api.MaxPage}), true; more; more = q.After != "" {
		page, err := c.as("").Board(ctx, q)
		check(t, err)
		equal(t, "the board's count", page.Lines, len(l.taken))
		for _, line := range page.Entries {
			equal(t, "the score of "+line.Run, line.Score, l.taken[line.Run].score)
		}
		listed, q.After = listed+len(page.Entries), page.Next
	}
	equal(t, "lines", listed, len(l.taken))
	holds(t, c.get("/metrics"), "arcade_pending_runs 0")
	t.Logf("%d runs were taken, and each is filed once", listed)
}
