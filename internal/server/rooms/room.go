// Package rooms is the server's end of rooms. A [Room] has the rules of one, and no
// socket, database or clock of its own. A [Hub] has all those of one copy of the server,
// and gives each its sockets, its line in the database and the time.
package rooms

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"sync"
	"time"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// The limits of a room.
const (
	MostSpectators = 32
	// AwayTime is how long a seat is held for a player who has dropped.
	AwayTime = time.Minute
	// hostAwayTime is the host's between runs, since a phone closes its sockets while it sends the link.
	hostAwayTime = 10 * time.Minute
	// idleTime is how long a room lasts in which no seat does anything.
	idleTime = time.Hour
)

// Room is one room. Any goroutine may use it.
type Room struct {
	ID string

	judge *judge.Judge
	now   func() time.Time
	seed  func() uint64

	mu       sync.Mutex
	state    room.State
	version  int // of the state
	seats    [sim.MaxPlayers]seat
	visitors []*Visitor
	run      *run // the last, or nil
	archive  archive
	active   time.Time
	closed   bool
}

// seat is what the others are not told of one.
type seat struct {
	key     string
	player  string // their id, if they have joined the boards
	bot     bool
	visitor *Visitor  // nil while they are away
	until   time.Time // for which it is then held
}

// New returns a room whose first seat is held for its host. The setup must pass [Check].
func New(j *judge.Judge, setup room.Setup, now func() time.Time, seed func() uint64) *Room {
	r := &Room{ID: rand.Text(), judge: j, now: now, seed: seed, active: now()}
	r.state = room.State{Code: newCode(), Watch: newCode(), Round: 1, Setup: setup}
	r.take(0)
	r.hold(0, AwayTime)
	return r
}

func newCode() string { return rand.Text()[:room.CodeLength] }

// Opened returns the secrets of a new room, with no link.
func (r *Room) Opened() room.Opened {
	r.mu.Lock()
	defer r.mu.Unlock()
	return room.Opened{Room: r.state.Code, Watch: r.state.Watch, Key: r.seats[0].key}
}

func (r *Room) take(seat int) {
	r.seats[seat].key, r.state.Seats[seat].Taken = r.ID+"."+rand.Text(), true
}

// hold keeps an empty seat for a time. A run waits meanwhile.
func (r *Room) hold(seat int, wait time.Duration) {
	r.seats[seat].visitor, r.seats[seat].until = nil, r.now().Add(wait)
	shown := &r.state.Seats[seat]
	shown.Away, shown.Ready, shown.Paused = int(wait.Seconds()), 0, r.state.Playing()
	r.changed()
}

// vacate frees a seat, which ends its run. The last to go closes the room.
func (r *Room) vacate(seat int, why room.Reason) {
	if r.state.Playing() {
		r.end(why)
	}
	r.seats[seat], r.state.Seats[seat] = emptySeat, room.Seat{}
	if r.changed(); !r.state.Seats[0].Taken && !r.state.Seats[1].Taken {
		r.close(room.Gone)
	}
}

var emptySeat seat

// changed has everyone told of the state.
func (r *Room) changed() {
	if r.state.Playing() {
		r.run.witness.follow(r.now(), slices.ContainsFunc(r.state.Seats[:], func(s room.Seat) bool { return s.Paused }))
	}
	r.version++
	for _, v := range r.visitors {
		v.wake()
	}
}

// Enter lets in the bearer of a ticket. One who is refused has only a [room.Bye] to be sent.
func (r *Room) Enter(pass store.Pass) *Visitor {
	r.mu.Lock()
	defer r.mu.Unlock()
	v := newVisitor(r)
	if v.seat, v.bye = r.place(pass); v.bye != "" {
		v.cut = true
		return v
	}
	r.visitors, v.welcome = append(r.visitors, v), &room.Welcome{Seat: v.seat}
	if v.seat == session.Spectator {
		r.state.Spectators++
	} else {
		r.sit(v, pass)
	}
	r.changed()
	return v
}

// place returns the seat that a ticket leads to, or why it leads to none.
func (r *Room) place(pass store.Pass) (int, room.Reason) {
	switch {
	case r.closed:
		return 0, room.Gone
	case pass.Role == store.Watching && r.state.Spectators >= MostSpectators:
		return 0, room.Full
	case pass.Role == store.Watching:
		return session.Spectator, ""
	case pass.Role == store.Joining:
		free := slices.IndexFunc(r.state.Seats[:r.state.Setup.Players], func(s room.Seat) bool { return !s.Taken })
		if free < 0 {
			return 0, room.Full
		}
		r.take(free)
		return free, ""
	}
	own := slices.IndexFunc(r.seats[:], func(s seat) bool {
		return s.key != "" && subtle.ConstantTimeCompare(store.HashOf(s.key), pass.Proof) == 1
	})
	switch {
	case own < 0:
		return 0, room.Gone
	case pass.Role == store.ReturningIfAway && r.seats[own].visitor != nil:
		return 0, room.Taken
	}
	return own, ""
}

func (r *Room) sit(v *Visitor, pass store.Pass) {
	s, shown := &r.seats[v.seat], &r.state.Seats[v.seat]
	if s.visitor != nil {
		r.drop(s.visitor, room.Replaced)
	}
	s.visitor, s.bot, shown.Away, shown.Dropped = v, s.bot || pass.Bot, 0, ""
	if s.player == "" || s.player == pass.Player { // a run is never handed from one player to another
		s.player, shown.Name = pass.Player, pass.Name
		r.archive.identify(s.key, s.player)
	}
	if v.welcome.Key = s.key; r.run != nil {
		v.welcome.Round, v.welcome.Pressed = r.state.Run.Round, len(r.run.tapes[v.seat])
		v.own = *v.welcome
	}
}

// drop sends a visitor away, with a reason unless its socket has broken. Its seat is held.
func (r *Room) drop(v *Visitor, why room.Reason) {
	i := slices.Index(r.visitors, v)
	if i < 0 {
		return
	}
	r.visitors, v.bye, v.cut = slices.Delete(r.visitors, i, i+1), why, true
	v.wake()
	switch {
	case v.seat == session.Spectator:
		r.state.Spectators--
		r.changed()
	case v.seat == r.state.Host() && !r.state.Playing():
		r.state.Seats[v.seat].Dropped = why
		r.hold(v.seat, hostAwayTime)
	default:
		r.state.Seats[v.seat].Dropped = why
		r.hold(v.seat, AwayTime)
	}
}

// Close ends the room. Those in it are sent what they lack, and then the reason.
func (r *Room) Close(why room.Reason) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.close(why)
}

func (r *Room) close(why room.Reason) {
	for _, v := range r.visitors {
		v.bye = why
		v.wake()
	}
	r.closed, r.visitors = true, nil
}

// Watch is called about once a second, for all that happens when nothing arrives. It reports whether the room is still open.
func (r *Room) Watch() (open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.now()
	for i := range r.seats {
		switch left := r.seats[i].until.Sub(now); {
		case r.closed || r.state.Seats[i].Away == 0:
		case left <= 0:
			r.vacate(i, room.Lost)
		default:
			r.state.Seats[i].Away = int((left + time.Second - 1) / time.Second)
			r.changed()
		}
	}
	if r.state.Playing() {
		r.checkWitness()
	}
	if now.Sub(r.active) > idleTime {
		r.close(room.Gone)
	}
	return !r.closed
}

// Entry returns the room's line in the database.
func (r *Room) Entry() store.Room {
	r.mu.Lock()
	defer r.mu.Unlock()
	s := r.state
	entry := store.Room{ID: r.ID, Code: s.Code, Watch: s.Watch, Setup: s.Setup}
	if s.Playing() && !slices.ContainsFunc(s.Seats[:s.Setup.Players], func(s room.Seat) bool { return !s.Listed }) {
		entry.Listing = &room.Listing{
			Watch: s.Watch, Setup: s.Setup, Names: [...]string{s.Seats[0].Name, s.Seats[1].Name},
			Score: r.run.Run.Score, Wave: r.run.Run.Wave, Spectators: s.Spectators,
		}
	}
	return entry
}
