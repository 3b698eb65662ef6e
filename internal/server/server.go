// Package server is the leaderboard server: its routes, and the life of one copy of it.
// docs/server.md describes the API. Below it are the packages that do the work:
//
//   - judge decides what a replay is worth.
//   - names says what a player may be called.
//   - store keeps players, runs and boards, in what database opens.
//   - queue takes pending runs from the store to the judge.
//   - rooms relays and plays the runs that are under way.
//   - site serves the browser build.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/queue"
	"github.com/arcade/arcade/internal/server/rooms"
	"github.com/arcade/arcade/internal/server/site"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/sim"
)

// Config is what a server is made from.
type Config struct {
	DB       *database.DB
	Games    []sim.Game // with each mode's rules oldest first
	DrawCard DrawCard
	Log      *slog.Logger
	Now      func() time.Time
	Seed     func() uint64 // for a room's run, which nobody may be able to foresee

	Budget judge.Work // for each run
	Cores  int        // that verifying may keep busy

	Site       site.Folder // or "" for none
	PublicURL  string      // with no slash at its end; or "" to go by each request
	Rate       int         // writes a minute for each address and each player, or 0 for any number
	Rooms      int         // that may be open at once
	TrustProxy bool        // X-Forwarded-For and X-Forwarded-Proto are believed
}

// Server is one copy. It keeps nothing but caches, rate limits and its rooms outside its database.
type Server struct {
	config  Config
	store   *store.Store
	judge   *judge.Judge
	queue   *queue.Queue
	rooms   *rooms.Hub
	cards   *cards
	metrics *prometheus.Registry

	writes, guesses *limiter
	unpacking       *semaphore.Weighted // a small file can unpack to 16 MiB
}

// New returns a server that is ready to [Server.Serve].
func New(c Config) (*Server, error) {
	records := store.New(c.DB, c.Now)
	s := &Server{
		config: c, store: records, judge: judge.New(c.Games, c.Budget, c.Cores),
		cards: newCards(records, c.DrawCard), metrics: prometheus.NewRegistry(),
		writes: newLimiter(c.Rate, c.Now), guesses: newLimiter(guessesAMinute, c.Now), unpacking: semaphore.NewWeighted(int64(c.Cores) + 1),
	}
	s.metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	var err error
	s.queue, err = queue.New(queue.Config{DB: c.DB, Store: s.store, Judge: s.judge, Cores: c.Cores, Log: c.Log, Metrics: s.metrics})
	hub := rooms.Config{Store: s.store, Judge: s.judge, Enqueue: s.queue.Add, Log: c.Log, Now: c.Now, Seed: c.Seed, Metrics: s.metrics, Most: c.Rooms}
	if c.Rate > 0 {
		hub.MostEach = roomsForEach
	}
	s.rooms = rooms.NewHub(hub)
	return s, err
}

// Serve answers requests, hosts rooms and verifies runs until its context is done, and then drains.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	s.rooms.SetAddress(cmp.Or(s.config.PublicURL, "http://"+listener.Addr().String()))
	group.Go(func() error {
		s.rooms.Work(ctx)
		return nil
	})
	group.Go(func() error { return s.queue.Work(ctx) })
	group.Go(func() error { return serveHTTP(ctx, listener, s.handler(), s.config.Log) })
	return group.Wait()
}
