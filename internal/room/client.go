package room

import (
	"slices"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// Client is one seat's or spectator's knowledge of a room. It outlasts its sockets: after
// [Client.Lost], the next [Welcome] takes up where the last socket left off.
type Client struct {
	// These are only to be read.
	State  State
	Seat   int // or [session.Spectator]
	Key    string
	Online bool   // there is a socket, and the state has come over it
	Ended  Reason // why there will be no other socket, or ""

	send    func(Message)
	find    Finder
	choice  Choice
	welcome Welcome // of this socket
	greeted bool    // that has come, and the state has yet to
	match   *Match
}

// Finder returns a mode of a game under a version of its rules.
type Finder func(game, mode string, rules int) (sim.Game, error)

// NewClient returns one that awaits its welcome. send must not wait for the network.
func NewClient(find Finder, send func(Message)) *Client {
	return &Client{Seat: session.Spectator, find: find, send: send}
}

// Seated reports whether it has a seat.
func (c *Client) Seated() bool { return c.Seat != session.Spectator }

// Game returns what the room is set up to play.
func (c *Client) Game() sim.Game {
	game, _ := c.gameOf(c.State.Setup) // a state with no game is never taken in
	return game
}

func (c *Client) gameOf(s Setup) (sim.Game, bool) {
	game, err := c.find(s.Game, s.Mode, s.Rules)
	return game, err == nil && game.Check(s.Options()) == nil && c.Seat < s.Players
}

// Choice returns what the seat has last said for itself.
func (c *Client) Choice() Choice { return c.choice }

// Choose changes that, and tells the room.
func (c *Client) Choose(change func(*Choice)) {
	was := c.choice
	if change(&c.choice); c.choice != was && c.Seated() {
		c.say(c.choice)
	}
}

// Propose changes the setup, if the seat is the host's.
func (c *Client) Propose(s Setup) { c.say(s) }

// Match returns the room's run, or its last; or nil before the first.
func (c *Client) Match() *Match { return c.match }

// Leave gives up the seat, once its last buttons are sent.
func (c *Client) Leave() { c.end(Left) }

func (c *Client) end(why Reason) {
	if c.match != nil {
		c.match.flush()
	}
	if c.say(Bye{why}); c.Ended == "" {
		c.Ended, c.Online = why, false
	}
}

func (c *Client) say(m Message) {
	if c.Online {
		c.send(m)
	}
}

// Lost takes in that the socket has broken.
func (c *Client) Lost() { c.Online, c.greeted = false, false }

// Receive takes in a message from the server.
func (c *Client) Receive(m Message) {
	if c.Ended != "" {
		return
	}
	switch m := m.(type) {
	case Welcome:
		if c.State.Round != 0 && m.Seat != c.Seat {
			c.end(Nonsense)
			return
		}
		c.Seat, c.Key, c.welcome, c.greeted, c.Online = m.Seat, m.Key, m, true, false
	case State:
		c.takeState(m)
	case Buttons:
		if c.match == nil || m.Round != c.match.Round || !c.match.hear(m) {
			c.end(Nonsense)
		}
	case Ping: // which only its socket has a use for
	case Bye:
		if c.Ended, c.Online = m.Reason, false; c.Ended == "" {
			c.Ended = Gone
		}
	default:
		c.end(Nonsense)
	}
}

func (c *Client) takeState(s State) {
	first := c.greeted
	c.Online, c.greeted = c.Online || first, false
	if _, ok := c.gameOf(s.Setup); !ok || s.Round < 1 {
		c.end(Unknown)
		return
	}
	if s.Run.Round != 0 && (c.match == nil || c.match.Round != s.Run.Round) {
		game, ok := c.gameOf(s.Run.Setup)
		if !ok {
			c.end(Unknown)
			return
		}
		c.match, c.choice.Paused = &Match{Run: s.Run, Game: game, client: c}, false
	}
	for i := range s.Seats {
		s.Seats[i].Name = api.Plain(s.Seats[i].Name, api.NameLength)
	}
	s.Code, _ = ParseCode(s.Code)
	s.Watch, _ = ParseCode(s.Watch)
	if c.match != nil {
		c.match.End, c.match.Ended, c.match.Witnessed = s.Run.End, s.Run.Ended, s.Run.Witnessed
	}
	fresh := c.State.Round == 0
	if c.State = s; first && c.Seated() {
		c.resume(fresh)
	}
}

// resume tells a new socket what the last may not have delivered. A program that has
// just started takes over what the seat had chosen, and stays paused while it catches up.
func (c *Client) resume(fresh bool) {
	if was := c.State.Seats[c.Seat].Choice; fresh && was != (Choice{}) {
		c.choice = was
	}
	if m := c.match; m != nil {
		if m.sent = 0; c.welcome.Round == m.Round {
			m.sent = c.welcome.Pressed
		}
		m.returning = fresh && c.State.Playing() && c.choice.Paused
		m.flush()
	}
	c.say(c.choice)
}

// Friend returns the other seat, or a spectator's second.
func (c *Client) Friend() Seat { return c.State.Seats[1-max(c.Seat, 0)] }

// Held reports whether the run must stand still, because a seat is paused or away.
func (c *Client) Held() bool {
	return !c.Online || c.choice.Paused || slices.ContainsFunc(c.State.Seats[:], func(s Seat) bool { return s.Paused })
}
