package queue

import (
	"context"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/store"
)

type metrics struct {
	verdicts *prometheus.CounterVec
	work     prometheus.Counter
	wait     prometheus.Histogram
}

func newMetrics(registry prometheus.Registerer, s *store.Store) metrics {
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "arcade_pending_runs", Help: "Runs that are waiting for a verdict, from any copy."},
		func() float64 { return pending(s) })
	m := metrics{
		verdicts: add.NewCounterVec(prometheus.CounterOpts{Name: "arcade_verdicts_total", Help: "Verdicts that this copy has filed."}, []string{"status"}),
		work:     add.NewCounter(prometheus.CounterOpts{Name: "arcade_work_total", Help: "Work spent on those verdicts, in the budget's units."}),
		wait: add.NewHistogram(prometheus.HistogramOpts{
			Name: "arcade_verdict_wait_seconds", Help: "Time from a run's arrival to its verdict.", Buckets: prometheus.ExponentialBuckets(0.05, 2, 14),
		}),
	}
	for _, status := range []api.Status{api.Verified, api.Refused} {
		m.verdicts.WithLabelValues(string(status)) // so that it is listed from the start
	}
	return m
}

func pending(s *store.Store) float64 {
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Second)
	defer stop()
	n, err := s.Pending(ctx)
	if err != nil {
		return math.NaN()
	}
	return float64(n)
}

func (m metrics) note(status api.Status, work judge.Work, wait time.Duration) {
	m.verdicts.WithLabelValues(string(status)).Inc()
	m.work.Add(float64(work))
	m.wait.Observe(wait.Seconds())
}
