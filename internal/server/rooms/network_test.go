package rooms_test

import (
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/rooms"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

const tick = time.Second / sim.Second

// network is a real room and real clients, with made-up wires and a made-up clock.
type network struct {
	*testing.T
	room  *rooms.Room
	now   time.Time
	rand  sim.Rand
	peers []*peer
}

// peer is a client, and its wires to the room.
type peer struct {
	*room.Client
	net  *network
	pass store.Pass

	delay, jitter time.Duration // each way
	period        time.Duration // of its ticks
	hands         func(*peer) sim.Buttons
	frozen        bool // it plays no ticks

	visitor   *rooms.Visitor // nil while it has no socket
	up, down  wire
	nextTick  time.Time
	reconnect time.Time // zero for never

	match   *room.Match
	picture *session.Picture
	shown   []sim.Event
}

// wire keeps the order of what is on it, as TCP does.
type wire struct {
	packets []packet
	stalled time.Time // until
}

type packet struct {
	due  time.Time
	data []byte
}

func (p *peer) put(w *wire, m room.Message) {
	due := p.net.now.Add(p.delay + time.Duration(p.net.rand.Between(-1, 1)*float64(p.jitter)))
	w.packets = append(w.packets, packet{due, room.Encode(m)})
}

func (w *wire) deliver(now time.Time, take func([]byte)) {
	for len(w.packets) > 0 && !now.Before(w.packets[0].due) && !now.Before(w.stalled) {
		data := w.packets[0].data
		w.packets = w.packets[1:]
		take(data)
	}
}

func newNetwork(t *testing.T, seed uint64, setup room.Setup) *network {
	n := &network{T: t, now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), rand: sim.NewRand(seed)}
	j := judge.New(games.All(), judge.Budget, 1)
	if err := rooms.Check(j, setup); err != nil {
		t.Fatal(err)
	}
	n.room = rooms.New(j, setup, func() time.Time { return n.now }, func() uint64 { return seed })
	n.add(returning(n.room.Opened().Key, "ada"))
	if setup.Players > 1 {
		n.add(store.Pass{Role: store.Joining, Player: "bob"})
	}
	return n
}

func setupOf(id, mode string, players int) room.Setup {
	game, err := games.Find(id, mode)
	if err != nil {
		panic(err)
	}
	return setupFor(game, players)
}

func setupFor(game sim.Game, players int) room.Setup {
	return room.SetupOf(game, sim.Options{Players: players, Wave: 1, Tier: min(len(game.Offers.Tiers), sim.DefaultTier)})
}

func returning(key, player string) store.Pass {
	return store.Pass{Role: store.Returning, Proof: store.HashOf(key), Player: player}
}

func (n *network) add(pass store.Pass) *peer {
	p := &peer{net: n, pass: pass, period: tick, hands: (*peer).bot, nextTick: n.now, reconnect: n.now}
	p.boot()
	n.peers = append(n.peers, p)
	return p
}

func (n *network) spectator() *peer { return n.add(store.Pass{Role: store.Watching}) }

// boot starts the peer's program afresh.
func (p *peer) boot() {
	p.Client, p.match = room.NewClient(games.Under, func(m room.Message) { p.put(&p.up, m) }), nil
}

// cut breaks the socket, with all that is on its way, and has another opened later. The room may not notice until then.
func (p *peer) cut(noticed bool, wait time.Duration) {
	if p.visitor != nil && noticed {
		p.visitor.Hangup()
	}
	if p.Key != "" {
		p.pass = returning(p.Key, p.pass.Player)
	}
	p.visitor, p.up, p.down, p.reconnect = nil, wire{}, wire{}, p.net.now.Add(wait)
	p.Lost()
}

func (p *peer) bot() sim.Buttons { return p.match.Game.Bot(p.match.Ahead().World, p.Seat+1) }

// pulsing is the bot with its turns and its fire on every other tick, as fine aim gives them.
func (p *peer) pulsing() sim.Buttons {
	if p.match.Pressed()%2 == 1 {
		return p.bot() &^ (sim.Left | sim.Right | sim.Fire)
	}
	return p.bot()
}

func (p *peer) idle() sim.Buttons { return 0 }

// pass lets time go by, in steps of two milliseconds.
func (n *network) pass(d time.Duration) {
	for end := n.now.Add(d); n.now.Before(end); {
		if n.now = n.now.Add(2 * time.Millisecond); n.now.Nanosecond() == 0 {
			n.room.Watch()
		}
		for _, p := range n.peers {
			p.step()
		}
	}
}

func (n *network) until(what string, most time.Duration, done func() bool) {
	n.Helper()
	for end := n.now.Add(most); !done(); n.pass(tick) {
		if n.now.After(end) {
			n.Fatalf("%s has not happened in %v; the first peer knows %+v", what, most, n.peers[0].State)
		}
	}
}

func (p *peer) step() {
	now := p.net.now
	if p.visitor == nil && !p.reconnect.IsZero() && !now.Before(p.reconnect) {
		p.visitor = p.net.room.Enter(p.pass)
	}
	if p.visitor != nil {
		p.up.deliver(now, p.visitor.Hear)
		p.pump()
	}
	for ; !now.Before(p.nextTick); p.nextTick = p.nextTick.Add(p.period) {
		if !p.frozen {
			p.tick()
		}
	}
}

// pump writes only when the room has said that there is news, as a socket does.
func (p *peer) pump() {
	select {
	case <-p.visitor.News:
	default:
		return
	}
	for last := false; !last; {
		var messages []room.Message
		if messages, last = p.visitor.Next(); len(messages) == 0 {
			return
		}
		for _, m := range messages {
			p.put(&p.down, m)
		}
	}
}

func (p *peer) tick() {
	p.down.deliver(p.net.now, func(data []byte) {
		m, err := room.Decode(data)
		if err != nil {
			p.net.Fatalf("the room sent %q", data)
		}
		p.Receive(m)
	})
	if m := p.Match(); m != nil && m != p.match {
		p.begin(m)
	} else if m == nil && p.Online {
		p.ready()
	}
	if m := p.match; m != nil {
		m.Tick(func() (sim.Buttons, bool) { return p.hands(p), true })
		p.look()
	}
}

func (p *peer) ready() { p.Choose(func(c *room.Choice) { c.Ready = p.State.Round }) }

func (p *peer) begin(m *room.Match) {
	m.Begin(session.Start(m.Game, m.Options(), session.Keep{Replay: true}))
	if p.match, p.picture = m, nil; m.Predicts() {
		p.picture = session.NewPicture(m.Rollback, session.Caution{Weighty: weighty, Waits: func(e sim.Event) bool { return e.Name == c.EventWave }})
	}
}

func weighty(w *sim.World) bool { return w.Over || c.Pick.Count(w) > 0 }

// look holds each picture to what a player is promised.
func (p *peer) look() {
	if p.picture == nil {
		return
	}
	events, _ := p.picture.Update(p.match.Done())
	p.shown = append(p.shown, events...)
	shown, confirmed := p.picture.Run, p.match.Confirmed.Run
	if shown.Tick > confirmed.Tick+session.MostPredicted || shown.Tick > confirmed.Tick && weighty(shown.World) {
		p.net.Fatalf("seat %d is shown %+v, and is sure only of %+v", p.Seat, shown.Status, confirmed.Status)
	}
	if shown.Tick == confirmed.Tick && shown.Hash() != confirmed.Hash() {
		p.net.Fatalf("seat %d is shown a wrong tick %d, though it is confirmed", p.Seat, shown.Tick)
	}
}

func (p *peer) confirmed() int {
	if p.match == nil {
		return 0
	}
	return p.match.Confirmed.Run.Tick
}

func (n *network) playTo(tick int) {
	n.Helper()
	n.until("that tick", 5*time.Minute, func() bool { return n.peers[0].confirmed() >= tick })
}

// finish waits until everyone has all of the run, and returns what the room has to store of it.
func (n *network) finish() (record rooms.Record) {
	n.Helper()
	n.until("the end", 10*time.Minute, func() bool {
		for _, p := range n.peers {
			if p.match == nil || !p.match.Done() || p.match.End == "" {
				return false
			}
		}
		return true
	})
	records, failure := n.room.Due()
	if failure != nil || len(records) == 0 {
		n.Fatalf("the room has %d records, and the failure %v", len(records), failure)
	}
	return records[len(records)-1]
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
