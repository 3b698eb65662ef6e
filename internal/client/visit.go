package client

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/words"
)

const (
	pingGap = time.Second
	// silence is how many pings may go unanswered before a socket counts as broken.
	silence = 4
	// redialTime is how long a broken socket is tried again for, which is how long a seat is held.
	redialTime = time.Minute
	redialGap  = time.Second
	dialTime   = 10 * time.Second
)

// socket is what the desktop's and the browser's WebSockets have in common.
type socket interface {
	// read waits for a message.
	read() ([]byte, error)
	// write never waits. If the message cannot be sent, the socket breaks.
	write([]byte)
	// close sends what has been written, and then closes; abort does not wait for that.
	close()
	abort()
}

// Visit is a stay in a room. It keeps a socket open beside the game, and opens another
// if that breaks. One goroutine uses it, and calls [Visit.Update] on each tick.
type Visit struct {
	*room.Client
	Server string

	caller func() Client // who the player now is
	knock  room.Knock
	find   room.Finder
	stop   func()
	left   chan struct{} // closed once the last socket is

	current  socket // the one whose messages the client is taking in
	arrivals chan arrival
	rtt      atomic.Int64
	traffic  atomic.Int64

	mu     sync.Mutex
	newest socket
}

// arrival is a message, or with none the news that its socket has broken.
type arrival struct {
	from    socket
	message room.Message
}

// Enter waits until a room has let the player in, or has refused. caller is asked again for each socket.
func Enter(ctx context.Context, caller func() Client, k room.Knock, find room.Finder) (*Visit, error) {
	const waiting = 1024 // messages, after which a window that has stopped reading holds up its socket
	v := &Visit{Server: caller().Server, caller: caller, knock: k, find: find, arrivals: make(chan arrival, waiting), left: make(chan struct{})}
	v.Client = room.NewClient(find, func(m room.Message) { v.write(v.current, m) })
	first, err := v.dial(ctx)
	if err != nil {
		return nil, err
	}
	stay, stop := context.WithCancel(context.WithoutCancel(ctx))
	v.stop = stop
	go v.keep(stay, first)
	if err := v.Await(ctx, func() bool { return v.Online }); err != nil {
		return nil, err
	}
	return v, nil
}

// Await takes in messages until something is so. If the socket breaks first, or that takes too long, it leaves the room.
func (v *Visit) Await(ctx context.Context, done func() bool) (err error) {
	ctx, stop := context.WithTimeout(ctx, dialTime)
	defer stop()
	for !done() && err == nil {
		select {
		case a := <-v.arrivals:
			if v.take(a); a.message == nil {
				err = words.New("online.unreachable")
			} else if v.Ended != "" {
				err = v.Ended
			}
		case <-ctx.Done():
			err = words.New("online.unreachable")
		}
	}
	if err != nil {
		v.Leave()
	}
	return err
}

func (v *Visit) dial(ctx context.Context) (socket, error) {
	ctx, stop := context.WithTimeout(ctx, dialTime)
	defer stop()
	s, err := v.caller().knock(ctx, v.knock, v.find)
	if err == nil {
		v.mu.Lock()
		v.newest = s
		v.mu.Unlock()
	}
	return s, err
}

func (v *Visit) write(to socket, m room.Message) {
	data := room.Encode(m)
	v.traffic.Add(int64(len(data)))
	to.write(data)
}

// Update takes in what has arrived.
func (v *Visit) Update() {
	for range len(v.arrivals) {
		v.take(<-v.arrivals)
	}
}

func (v *Visit) take(a arrival) {
	if v.current = a.from; a.message == nil {
		v.Lost()
	} else {
		v.Receive(a.message)
	}
}

// RoundTrip returns the time that the server takes to answer, or 0 before it has.
func (v *Visit) RoundTrip() time.Duration { return time.Duration(v.rtt.Load()) }

// Traffic returns the bytes of all the messages so far, both ways.
func (v *Visit) Traffic() int { return int(v.traffic.Load()) }

// Redial opens a new socket, as whoever the player now is.
func (v *Visit) Redial() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.newest.abort()
}

// Leave gives up the seat. The channel is closed once the server has been told, or cannot be.
func (v *Visit) Leave() <-chan struct{} {
	v.Client.Leave()
	v.stop()
	return v.left
}

// Abandon closes the socket, and leaves the seat to be come back to.
func (v *Visit) Abandon() {
	v.stop()
	v.Redial()
}

// keep reads each socket in turn, until the room says goodbye or the stay is over.
func (v *Visit) keep(ctx context.Context, s socket) {
	defer close(v.left)
	for v.read(ctx, s) && v.deliver(ctx, arrival{from: s}) {
		next, err := v.redial(ctx)
		if err != nil {
			why, known := errors.AsType[room.Reason](err)
			if !known {
				why = room.Lost
			}
			v.deliver(ctx, arrival{s, room.Bye{Reason: why}})
			return
		}
		s = next
	}
}

func (v *Visit) redial(ctx context.Context) (socket, error) {
	ctx, stop := context.WithTimeout(ctx, redialTime)
	defer stop()
	for {
		s, err := v.dial(ctx)
		if refusal, ok := errors.AsType[*Refusal](err); ok && !refusal.Passing() {
			return nil, room.Gone
		} else if err == nil || errors.Is(err, room.Unknown) {
			return s, err
		}
		if err := sleep(ctx, redialGap); err != nil {
			return nil, err
		}
	}
}

func (v *Visit) deliver(ctx context.Context, a arrival) bool {
	select {
	case v.arrivals <- a:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// read passes on a socket's messages until it closes, and reports whether another is wanted.
func (v *Visit) read(stay context.Context, s socket) (again bool) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	defer s.abort()
	defer context.AfterFunc(stay, s.close)()
	var unanswered atomic.Int32
	began := time.Now()
	go func() {
		for unanswered.Add(1) <= silence && ctx.Err() == nil {
			v.write(s, room.Ping{Stamp: uint64(time.Since(began))})
			_ = sleep(ctx, pingGap)
		}
		s.abort()
	}()
	for {
		data, err := s.read()
		if err != nil {
			return true
		}
		unanswered.Store(0)
		v.traffic.Add(int64(len(data)))
		m, err := room.Decode(data)
		if err != nil {
			m = room.Bye{Reason: room.Nonsense}
		}
		switch m := m.(type) {
		case room.Ping:
			v.noteRoundTrip(time.Since(began) - time.Duration(m.Stamp))
			continue
		case room.Welcome:
			if m.Key != "" {
				v.knock = room.Knock{Key: m.Key, Bot: v.knock.Bot}
			}
		case room.Bye:
			v.deliver(stay, arrival{s, m})
			return false
		}
		v.deliver(stay, arrival{s, m})
	}
}

func (v *Visit) noteRoundTrip(took time.Duration) {
	if last := v.RoundTrip(); last > 0 {
		took = (3*last + took) / 4
	}
	v.rtt.Store(int64(max(took, 1)))
}
