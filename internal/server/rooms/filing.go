package rooms

import (
	"context"
	"errors"
	"time"

	"github.com/arcade/arcade/internal/server/store"
)

const (
	// filingTime is how long a record is tried for. The players' outboxes have the run too, if not its mark.
	filingTime = 2 * time.Minute
	filingGap  = 2 * time.Second
)

// file stores what a room has due, beside its play. It returns a channel that is closed
// after the first try, or nil if nothing was due.
func (h *Hub) file(r *Room) <-chan struct{} {
	records, failure := r.Due()
	if failure != nil {
		h.Log.Error("the simulation panicked in a room", "panic", failure)
	}
	if len(records) == 0 {
		return nil
	}
	tried := make(chan struct{})
	h.busy.Go(func() {
		err := h.storeAll(records)
		close(tried)
		for began := time.Now(); err != nil && !h.isClosing() && time.Since(began) < filingTime; err = h.storeAll(records) {
			time.Sleep(filingGap)
		}
		if err != nil {
			h.Log.Error("a room's run could not be filed", "error", err)
		}
	})
	return tried
}

func (h *Hub) isClosing() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.closing
}

func (h *Hub) storeAll(records []Record) (err error) {
	ctx, stop := context.WithTimeout(context.Background(), 10*time.Second)
	defer stop()
	for _, record := range records {
		if a, b := record.Players[0], record.Players[1]; a != "" && b != "" && a != b {
			err = errors.Join(err, unlessRefused(h.Store.Pair(ctx, record.Seed, a, b)))
		}
	}
	for _, record := range records {
		for _, result := range record.Results {
			for _, player := range record.Players {
				if player != "" && result.Replay.Result.Score > 0 && h.Judge.Admit(result.Replay, h.Now()) == nil {
					_, failed := h.Store.Submit(ctx, store.Submission{Player: player, Replay: result.Replay, Witnessed: result.Witnessed}, h.Enqueue)
					err = errors.Join(err, unlessRefused(failed))
				}
			}
		}
	}
	return err
}

// unlessRefused returns nil for an error that another try would meet again.
func unlessRefused(err error) error {
	if errors.Is(err, store.ErrNoPlayer) || errors.Is(err, store.ErrBanned) || errors.Is(err, store.ErrCopy) {
		return nil
	}
	return err
}
