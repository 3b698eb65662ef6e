package room

import (
	"slices"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// CountIn is the ticks for which two seats wait before a run begins, or goes on.
const CountIn = sim.Second

// Match is a client's part in one of a room's runs. Buttons gather in it from the
// moment that the run is announced, and it is played once [Match.Begin] is called.
type Match struct {
	Run
	Game sim.Game
	*session.Rollback

	// Count is the ticks of count-in that are left.
	Count int
	// Stalled counts the ticks on which the seat had to wait for the friend's buttons,
	// and Stall those in a row up to now.
	Stalled, Stall int

	client    *Client
	tapes     session.Tapes
	sent      int      // of the seat's own buttons
	checksum  Checksum // the newest, until it is sent
	returning bool     // the seat is paused only until it has caught up
	pace      pace
}

// Begin gives the match its session, which is at tick 0 with the run's options.
func (m *Match) Begin(s *session.Session) {
	m.Rollback = session.NewRollback(s, &m.tapes, m.client.Seat)
	if m.Predicts() {
		m.Count = CountIn
	}
	if r := s.Replay; r != nil {
		m.Mark(r)
	}
}

// Mark gives a replay of the run what its buttons cannot say.
func (r Run) Mark(into *replay.Replay) {
	into.Bot, into.Began, into.FixedSeed = r.Bot, r.Day, r.Setup.FixedSeed
}

// hear adds a stretch to a tape, and reports whether it fits. A new socket repeats what is known.
func (m *Match) hear(b Buttons) bool {
	tape := &m.tapes[b.Seat]
	if b.From > len(*tape) || b.From+len(b.Held) > api.MaxTicks || b.Seat >= m.Setup.Players {
		return false
	}
	if known := len(*tape) - b.From; known < len(b.Held) {
		*tape = append(*tape, b.Held[known:]...)
	}
	if b.Seat != m.client.Seat {
		m.pace.friendsLead = b.Lead
	}
	return true
}

// Done reports whether every tick that the run will have is confirmed.
func (m *Match) Done() bool {
	run := m.Confirmed.Run
	switch {
	case run.Over || run.Tick == m.Setup.Ticks:
		return true
	case m.client.Ended != "" || m.client.match != m:
		return m.Backlog() == 0
	}
	return m.End != "" && run.Tick >= m.Ended
}

// CatchingUp returns the share of a long backlog that is played, and whether there is one.
func (m *Match) CatchingUp() (share float64, behind bool) {
	tick := m.Confirmed.Run.Tick
	total := max(tick+m.Backlog(), m.sent)
	return float64(tick) / float64(max(total, 1)), m.Backlog() > longBacklog || m.returning
}

const (
	// longBacklog is one that is played through unseen.
	longBacklog = 3 * sim.Second
	// catchUp is the most ticks that are confirmed in the time of one.
	catchUp = 5 * sim.Second
)

// Lag returns how far the picture should be behind its last tick, given how far it would be at full speed.
func (m *Match) Lag(lag float64) float64 { return m.pace.lag(lag) }

// Tick is called sixty times a second. When one of the run's ticks is due, press is asked
// for the seat's buttons, and may answer that it has no more. Tick reports whether one was.
func (m *Match) Tick(press func() (sim.Buttons, bool)) (due bool) {
	if !m.client.Seated() {
		return m.watch()
	}
	m.settle(catchUp)
	defer m.report(m.Pressed())
	if m.Backlog() > 0 || m.Pressed() < m.sent {
		return false
	}
	if m.returning {
		m.returning = false
		m.client.Choose(func(c *Choice) { c.Paused = false })
	}
	if m.waits() || !m.pace.due(m.pace.inStep(m.Predicts(), m.Lead())) {
		return false
	}
	if m.Lead() >= session.MostLead {
		m.Stalled, m.Stall = m.Stalled+1, m.Stall+1
		return true
	}
	if buttons, ok := press(); ok {
		m.Stall = 0
		m.Press(buttons)
		m.settle(catchUp)
	}
	return true
}

// waits counts in, and reports whether the seat is not to press anything now. A lone one never waits for the network.
func (m *Match) waits() bool {
	switch {
	case m.Done() || m.End != "" || m.Pressed() >= m.Setup.Ticks:
		return true
	case !m.Predicts():
		return false
	case m.client.Held():
		m.Count, m.Stall = CountIn, 0
		return true
	case m.Count > 0:
		m.Count--
		return true
	}
	return false
}

// watch plays a spectator's ticks, at a pace that keeps a few in hand.
func (m *Match) watch() (due bool) {
	defer m.report(0)
	if m.Backlog() > longBacklog {
		m.settle(min(catchUp, m.Backlog()-inHand))
		return false
	}
	before := m.Confirmed.Run.Tick
	for due := m.pace.due(watching(m.Backlog())); due; due = m.pace.due(0) {
		m.settle(1)
	}
	return m.Confirmed.Run.Tick > before
}

// settle stops on each whole second, for its checksum.
func (m *Match) settle(budget int) {
	run := m.Confirmed.Run
	for budget = min(budget, m.Setup.Ticks-run.Tick); ; {
		before := run.Tick
		m.Settle(min(budget, sim.Second-before%sim.Second))
		if budget -= run.Tick - before; run.Tick > before && run.Tick%sim.Second == 0 && m.Backlog() < longBacklog {
			m.checksum = Checksum{m.Round, run.Tick, run.Checksum()}
		}
		if budget <= 0 || m.Backlog() == 0 {
			return
		}
	}
}

// report sends what is due, after a tick before which so many buttons had been pressed. While the friend's
// guess is right and the way is short, buttons can wait a tick to share a message. A lone seat's can wait longer.
func (m *Match) report(before int) {
	const shortWay, alone = 6, 6
	if m.client.Seated() && m.Pressed() > m.sent {
		unsent := m.tapes[m.client.Seat][max(m.sent-1, 0):]
		changed := unsent[0] != unsent[len(unsent)-1]
		if m.checksum.Tick > 0 || len(unsent) > alone || m.Predicts() && (changed || len(unsent) > 2 || m.Lead() > shortWay) ||
			m.Pressed() == before || m.Done() {
			m.flush()
		}
	}
	if m.checksum.Tick > 0 {
		m.client.say(m.checksum)
		m.checksum = Checksum{}
	}
}

// flush sends the buttons that the server lacks.
func (m *Match) flush() {
	c := m.client
	if !c.Online || !c.Seated() || m.Rollback == nil || m.Pressed() <= m.sent {
		return
	}
	for held := range slices.Chunk(m.tapes[c.Seat][m.sent:], MostButtons) {
		c.say(Buttons{Round: m.Round, Seat: c.Seat, From: m.sent, Lead: m.Lead(), Held: held})
		m.sent += len(held)
	}
}
