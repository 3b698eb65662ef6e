package rooms

import (
	"golang.org/x/time/rate"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// How many messages a visitor may send. A seat sends 62 a second at most.
const messagesASecond, messagesAtOnce = 120, 600

// Visitor is one socket's place in a room. It has no queue, only how far along the room's
// state and tapes it has been told. So one that is slow costs nothing, and holds nobody up.
type Visitor struct {
	// News gets a value when [Visitor.Next] may have something.
	News chan struct{}

	room  *Room
	seat  int
	limit *rate.Limiter

	welcome *room.Welcome // until it is sent
	own     room.Welcome  // as it was: how much of its own tape it may lack
	version int
	round   int
	told    [sim.MaxPlayers]int
	echo    *room.Ping
	bye     room.Reason
	cut     bool // it is told nothing more but the reason
}

func newVisitor(r *Room) *Visitor {
	v := &Visitor{News: make(chan struct{}, 1), room: r, limit: rate.NewLimiter(messagesASecond, messagesAtOnce)}
	v.wake()
	return v
}

func (v *Visitor) wake() {
	select {
	case v.News <- struct{}{}:
	default:
	}
}

// Hear takes in a message's bytes. A visitor who sends what they must not is dropped, with the reason.
func (v *Visitor) Hear(data []byte) {
	m, err := room.Decode(data)
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	var fault room.Reason
	switch {
	case v.cut || r.closed:
	case err != nil:
		fault = room.Nonsense
	case !v.limit.AllowN(r.now(), 1):
		fault = room.TooFast
	default:
		fault = v.obey(m)
	}
	if fault != "" {
		r.drop(v, fault)
	}
}

func (v *Visitor) obey(m room.Message) (fault room.Reason) {
	r := v.room
	switch m := m.(type) {
	case room.Ping:
		v.echo = &m
		v.wake()
		return ""
	case room.Checksum:
		return r.compare(m)
	case room.Bye:
		if r.drop(v, room.Left); v.seat != session.Spectator {
			r.vacate(v.seat, room.Left)
		}
		return ""
	case room.Buttons:
		fault = r.press(v, m)
	case room.Choice:
		if v.seat == session.Spectator {
			return room.OtherSeat
		}
		r.choose(v.seat, m)
	case room.Setup:
		fault = r.propose(v.seat, m)
	default:
		return room.Nonsense
	}
	if v.seat != session.Spectator {
		r.active = r.now()
	}
	return fault
}

// Hangup takes in that the socket has closed.
func (v *Visitor) Hangup() {
	v.room.mu.Lock()
	defer v.room.mu.Unlock()
	v.room.drop(v, "")
}

// Next returns some of what the visitor has yet to be told, and whether that is the last
// that it will ever be. It returns nothing once they know all.
func (v *Visitor) Next() (messages []room.Message, last bool) {
	r := v.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !v.cut {
		messages = v.news()
	}
	if len(messages) > 0 || !v.cut && v.bye == "" {
		return messages, false
	}
	if v.bye != "" {
		messages = append(messages, room.Bye{Reason: v.bye})
	}
	return messages, true
}

func (v *Visitor) news() (messages []room.Message) {
	r := v.room
	if v.welcome != nil {
		messages, v.welcome = append(messages, *v.welcome), nil
	}
	if v.echo != nil {
		messages, v.echo = append(messages, *v.echo), nil
	}
	if state := r.state; v.version != r.version {
		if v.version = r.version; v.seat == session.Spectator {
			state.Code = ""
		}
		messages = append(messages, state)
	}
	if r.run == nil {
		return messages
	}
	if v.round != r.state.Run.Round {
		v.round, v.told = r.state.Run.Round, [sim.MaxPlayers]int{}
	}
	for seat, tape := range r.run.tapes {
		if seat == v.seat && v.own.Round == v.round {
			tape = tape[:v.own.Pressed]
		} else if seat == v.seat {
			continue
		}
		if from := v.told[seat]; from < len(tape) {
			v.told[seat] = min(len(tape), from+room.MostButtons)
			// A tape only grows, so its past can be read after the lock is let go.
			messages = append(messages, room.Buttons{Round: v.round, Seat: seat, From: from, Lead: r.run.leads[seat], Held: tape[from:v.told[seat]]})
		}
	}
	return messages
}
