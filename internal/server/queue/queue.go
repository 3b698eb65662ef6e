// Package queue verifies pending runs. Each is a River job in the server's own
// database, so any number of copies share the work and a crash loses none of it.
package queue

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/riverqueue/river"

	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/store"
)

const (
	// runsPerCore is how many runs are played at once, in turns. It is well over
	// [store.MostPending], so that no player can take up every place.
	runsPerCore = 16
	// stopGrace is how long a run may go on once the server is stopping. After that it goes back in the queue.
	stopGrace = 3 * time.Second
)

// Config is what a queue works with.
type Config struct {
	DB      *database.DB
	Store   *store.Store
	Judge   *judge.Judge
	Cores   int
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// Queue is one copy's end of the queue.
type Queue struct {
	river  *river.Client[*sql.Tx]
	leases *leases
}

// New returns a queue that takes runs, and verifies them during [Queue.Work].
func New(c Config) (*Queue, error) {
	leases := &leases{db: c.DB, log: c.Log}
	workers := river.NewWorkers()
	river.AddWorker(workers, &verifier{store: c.Store, judge: c.Judge, leases: leases, log: c.Log, metrics: newMetrics(c.Metrics, c.Store)})
	client, err := river.NewClient(c.DB.River, &river.Config{
		Workers:                     workers,
		Queues:                      map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: runsPerCore * c.Cores}},
		FetchCooldown:               10 * time.Millisecond,
		FetchPollInterval:           250 * time.Millisecond,
		JobTimeout:                  -1, // the budget is in work
		SoftStopTimeout:             stopGrace,
		CompletedJobRetentionPeriod: time.Minute,
		Logger:                      c.Log,
	})
	return &Queue{client, leases}, err
}

// Add is a [store.Enqueue].
func (q *Queue) Add(ctx context.Context, tx *sql.Tx, run string) error {
	_, err := q.river.InsertTx(ctx, tx, verifyArgs{run}, nil)
	return err
}

// Work verifies runs until its context is done.
func (q *Queue) Work(ctx context.Context) error {
	if err := q.river.Start(ctx); err != nil {
		if ctx.Err() != nil {
			return nil // it was stopped as it started
		}
		return err
	}
	q.leases.keep(ctx)
	<-q.river.Stopped()
	return nil
}
