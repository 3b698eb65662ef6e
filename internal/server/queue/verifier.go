package queue

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/store"
)

// retryWait is under the five seconds from which River needs a leader to bring a job back.
const retryWait = 2 * time.Second

type verifyArgs struct {
	Run string `json:"run"`
}

func (verifyArgs) Kind() string { return "verify" }

// verifier is the worker that plays a run and files the verdict.
type verifier struct {
	river.WorkerDefaults[verifyArgs]
	store   *store.Store
	judge   *judge.Judge
	leases  *leases
	log     *slog.Logger
	metrics metrics
}

// Work snoozes a job that fails. River gives up on a job after so many errors, and a run must never be left pending.
func (v *verifier) Work(ctx context.Context, job *river.Job[verifyArgs]) error {
	defer v.leases.hold(job.ID)()
	switch err := v.verify(ctx, job.Args.Run, job.CreatedAt); {
	case err == nil, errors.Is(err, store.ErrNoRun):
		return nil
	case ctx.Err() != nil:
		return river.JobSnooze(0)
	default:
		v.log.Error("verifying failed, and will be tried again", "run", job.Args.Run, "error", err)
		return river.JobSnooze(retryWait)
	}
}

func (v *verifier) verify(ctx context.Context, run string, sent time.Time) error {
	file, err := v.store.PendingReplay(ctx, run)
	if err != nil {
		return err
	}
	verdict, err := v.play(ctx, file)
	if err != nil {
		return err
	}
	if p, ok := errors.AsType[*judge.Panic](verdict.Refusal); ok {
		v.log.Error("the simulation panicked", "run", run, "panic", fmt.Sprint(p.Value), "stack", string(p.Stack))
	}
	if err := v.store.File(ctx, run, verdict); err != nil {
		return err
	}
	status, log := api.Verified, v.log
	if verdict.Refusal != nil {
		status, log = api.Refused, log.With("reason", verdict.Refusal.Error())
	}
	log.Info("verdict", "run", run, "status", status, "work", verdict.Work)
	v.metrics.note(status, verdict.Work, time.Since(sent))
	return nil
}

func (v *verifier) play(ctx context.Context, file []byte) (judge.Verdict, error) {
	r, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return judge.Verdict{Refusal: err}, nil
	}
	return v.judge.Play(ctx, r)
}
