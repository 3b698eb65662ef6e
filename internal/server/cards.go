package server

import (
	"bytes"
	"context"
	"net/http"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/store"
)

// DrawCard returns the PNG of a verified run. Its code holds a link, or with "" the run's challenge.
type DrawCard func(ctx context.Context, r *replay.Replay, link string) ([]byte, error)

const (
	mostCards = 128             // that are kept
	cardWait  = 5 * time.Second // for the cards that are ahead
)

// card is all that a picture depends on.
type card struct{ run, initials, link string }

// cards draws one at a time, since each can take a core for a second, and keeps the latest.
type cards struct {
	store   *store.Store
	draw    DrawCard
	drawing *semaphore.Weighted
	drawn   *lru.Cache[card, []byte]
}

func newCards(s *store.Store, draw DrawCard) *cards {
	drawn, _ := lru.New[card, []byte](mostCards) // only the size can be wrong
	return &cards{s, draw, semaphore.NewWeighted(1), drawn}
}

func (cs *cards) get(ctx context.Context, c card) ([]byte, error) {
	if picture, ok := cs.drawn.Get(c); ok {
		return picture, nil
	}
	waiting, stop := context.WithTimeout(ctx, cardWait)
	defer stop()
	if cs.drawing.Acquire(waiting, 1) != nil {
		return nil, refusef(http.StatusServiceUnavailable, "the server is busy drawing other cards").retryAfter(cardWait)
	}
	defer cs.drawing.Release(1)
	if picture, ok := cs.drawn.Get(c); ok {
		return picture, nil // it was one of those ahead
	}
	file, err := cs.store.Replay(ctx, c.run)
	if err != nil {
		return nil, err
	}
	r, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	r.Name = c.initials
	picture, err := cs.draw(ctx, r, c.link)
	if err == nil {
		cs.drawn.Add(c, picture)
	}
	return picture, err
}
