package rooms

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/words"
)

// The errors of opening a room.
var (
	ErrNoSpace = words.New("server.no-space")
	ErrTooMany = words.New("server.too-many-rooms")
)

// Config is what a hub works with.
type Config struct {
	Store   *store.Store
	Judge   *judge.Judge
	Enqueue store.Enqueue
	Log     *slog.Logger
	Now     func() time.Time
	Seed    func() uint64
	Metrics prometheus.Registerer

	Most     int // rooms
	MostEach int // of them for one address, or 0 for any number
}

// Hub is the rooms of one copy of the server.
type Hub struct {
	Config
	drops *prometheus.CounterVec
	busy  sync.WaitGroup // sockets, and records that are being stored

	address string // at which this copy's sockets are reached

	mu      sync.Mutex
	rooms   map[string]hosted // by id
	closing bool
}

type hosted struct {
	*Room
	opener string // the address that it was opened from
}

// NewHub returns one with no rooms.
func NewHub(c Config) *Hub {
	add := promauto.With(c.Metrics)
	h := &Hub{Config: c, rooms: map[string]hosted{}}
	h.drops = add.NewCounterVec(prometheus.CounterOpts{Name: "arcade_room_byes_total", Help: "Sockets that this copy has ended."}, []string{"reason"})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "arcade_rooms", Help: "Rooms that are open on this copy."}, func() float64 { return float64(len(h.all())) })
	return h
}

// SetAddress says where the other copies are to send those who want one of this copy's rooms.
// It is called before the hub is used.
func (h *Hub) SetAddress(address string) { h.address = address }

func (h *Hub) all() []hosted {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// Find returns a room of this copy's, or nil.
func (h *Hub) Find(id string) *Room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[id].Room
}

// Open makes a room for a caller at some address. The setup must pass [Check].
func (h *Hub) Open(ctx context.Context, setup room.Setup, opener string) (room.Opened, error) {
	r := New(h.Judge, setup, h.Now, h.Seed)
	if err := h.admit(hosted{r, opener}); err != nil {
		return room.Opened{}, err
	}
	if err := h.Store.KeepRooms(ctx, h.address, []store.Room{r.Entry()}, nil); err != nil {
		r.Close(room.Gone)
		return room.Opened{}, err
	}
	return r.Opened(), nil
}

func (h *Hub) admit(r hosted) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	own := 0
	for _, other := range h.rooms {
		if other.opener == r.opener {
			own++
		}
	}
	switch {
	case len(h.rooms) >= h.Most || h.closing:
		return ErrNoSpace
	case h.MostEach > 0 && own >= h.MostEach:
		return ErrTooMany
	}
	h.rooms[r.ID] = r
	return nil
}

// Work looks after the rooms until its context is done, and then closes them.
func (h *Hub) Work(ctx context.Context) {
	var lines sync.WaitGroup // apart, so that a database that is away holds up no room
	lines.Go(func() { every(ctx, store.RoomLease/5, func() { h.keepLines(ctx) }) })
	every(ctx, time.Second, func() {
		for _, r := range h.all() {
			r.Watch()
		}
	})
	h.mu.Lock()
	h.closing = true
	h.mu.Unlock()
	for _, r := range h.all() {
		r.Close(room.Closing)
	}
	lines.Wait()
	h.keepLines(context.WithoutCancel(ctx))
	h.busy.Wait()
}

func every(ctx context.Context, gap time.Duration, do func()) {
	for ticks := time.Tick(gap); ; do() {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}

// keepLines renews each open room's line in the database, and forgets the rooms that have closed.
func (h *Hub) keepLines(ctx context.Context) {
	ctx, stop := context.WithTimeout(ctx, store.RoomLease/5)
	defer stop()
	var (
		open   []store.Room
		closed []string
	)
	for _, r := range h.all() {
		if r.Watch() {
			open = append(open, r.Entry())
			continue
		}
		closed = append(closed, r.ID)
		h.mu.Lock()
		delete(h.rooms, r.ID)
		h.mu.Unlock()
	}
	if len(open)+len(closed) == 0 {
		return
	}
	if err := h.Store.KeepRooms(ctx, h.address, open, closed); err != nil && !errors.Is(err, context.Canceled) {
		h.Log.Error("the rooms' lines could not be kept", "error", err)
	}
}
