package queue

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/arcade/arcade/internal/server/database"
)

const (
	renewEvery   = time.Second
	leaseSeconds = 5
)

// leases bring back the jobs of a copy that has died. River cannot tell those from jobs
// that are slow, and looks for them only twice a minute. So each copy keeps renewing
// attempted_at on the jobs that it is working, and frees any that nobody has renewed.
// A job that is freed by mistake is only played twice.
type leases struct {
	db   *database.DB
	log  *slog.Logger
	held sync.Map // of *int64, to a job's id: one that was freed by mistake may be held twice
}

// hold keeps a job's lease until it is released.
func (l *leases) hold(job int64) (release func()) {
	l.held.Store(&job, job)
	return func() { l.held.Delete(&job) }
}

// keep renews and frees until its context is done.
func (l *leases) keep(ctx context.Context) {
	for ticks := time.Tick(renewEvery); ; {
		if err := l.round(ctx); err != nil && ctx.Err() == nil {
			l.log.Error("renewing leases failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}

func (l *leases) round(ctx context.Context) error {
	ctx, stop := context.WithTimeout(ctx, leaseSeconds*time.Second)
	defer stop()
	if err := l.renew(ctx); err != nil {
		return err
	}
	result, err := l.db.Writer.ExecContext(ctx,
		`UPDATE river_job SET state = 'available' WHERE state = 'running' AND attempted_at < `+l.db.SecondsAgo(leaseSeconds))
	if err != nil {
		return err
	}
	freed, err := result.RowsAffected()
	if freed > 0 {
		l.log.Warn("put abandoned runs back in the queue", "runs", freed)
	}
	return err
}

func (l *leases) renew(ctx context.Context) error {
	var jobs []string
	for _, job := range l.held.Range {
		jobs = append(jobs, fmt.Sprint(job))
	}
	if len(jobs) == 0 {
		return nil
	}
	_, err := l.db.Writer.ExecContext(ctx,
		`UPDATE river_job SET attempted_at = CURRENT_TIMESTAMP WHERE state = 'running' AND id IN (`+strings.Join(jobs, ", ")+`)`)
	return err
}
