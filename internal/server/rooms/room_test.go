package rooms_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/rooms"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/sim"
)

// brief returns a room whose run lasts so many seconds.
func brief(t *testing.T, players, seconds int) *network {
	setup := setupOf("asteroids", "classic", players)
	setup.Ticks = seconds * sim.Second
	return distant(t, 1, setup)
}

func (p *peer) comeBack() {
	p.cut(true, 0)
	p.boot()
}

func TestAClientThatBreaksTheRulesIsDroppedWithTheReasonAndTheRoomGoesOn(t *testing.T) {
	t.Parallel()
	held := make([]sim.Buttons, 40)
	says := func(m func(p *peer) room.Message) func(*peer) { return func(p *peer) { p.put(&p.up, m(p)) } }
	raw := func(data []byte) func(*peer) { return func(p *peer) { p.visitor.Hear(data) } }
	for name, fault := range map[string]struct {
		do   func(*peer)
		want room.Reason
	}{
		"runs ahead": {says(func(p *peer) room.Message {
			return room.Buttons{Round: 1, Seat: 1, From: p.match.Pressed(), Held: held}
		}), room.TooFast},
		"floods": {func(p *peer) {
			for range 1000 {
				p.put(&p.up, room.Ping{})
			}
		}, room.TooFast},
		"presses for the other": {says(func(*peer) room.Message { return room.Buttons{Round: 1, Held: held[:1]} }), room.OtherSeat},
		"rewrites":              {says(func(*peer) room.Message { return room.Buttons{Round: 1, Seat: 1, From: 5, Held: held[:1]} }), room.Rewrote},
		"skips": {says(func(p *peer) room.Message {
			return room.Buttons{Round: 1, Seat: 1, From: p.match.Pressed() + 1, Held: held[:1]}
		}), room.Rewrote},
		"speaks as the server":   {says(func(*peer) room.Message { return room.State{} }), room.Nonsense},
		"sums the future":        {says(func(*peer) room.Message { return room.Checksum{Round: 1, Tick: 6000} }), room.Nonsense},
		"proposes no game":       {says(func(*peer) room.Message { return room.Setup{Game: "chess"} }), room.Nonsense},
		"sends no message":       {raw([]byte("GET / HTTP/1.1")), room.Nonsense},
		"sends nothing":          {raw(nil), room.Nonsense},
		"sends a seventh button": {raw([]byte{'B', 1, 1, 0, 0, 64}), room.Nonsense},
		"sends too much":         {raw(append([]byte(`C{}`), bytes.Repeat([]byte(" "), room.MostBytes)...)), room.Nonsense},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := brief(t, 2, 4)
			n.playTo(90)
			honest, cheat := n.peers[0], n.peers[1]
			fault.do(cheat)
			n.pass(time.Second)
			equal(t, "the reason", cheat.Ended, fault.want)
			equal(t, "what the other is told", honest.Friend().Dropped, fault.want)
			cheat.comeBack()
			n.agree()
		})
	}
}

func TestALoneSeatCannotOutrunTheClock(t *testing.T) {
	t.Parallel()
	n := brief(t, 1, 60)
	n.peers[0].period = tick * 8 / 10
	n.until("the drop", 15*time.Second, func() bool { return n.peers[0].Ended != "" })
	equal(t, "the reason", n.peers[0].Ended, room.TooFast)
}

func TestASpectatorCannotPlay(t *testing.T) {
	t.Parallel()
	for _, m := range []room.Message{room.Buttons{Round: 1, Held: []sim.Buttons{0}}, room.Choice{Paused: true}} {
		n := brief(t, 2, 3)
		spectator := n.spectator()
		n.playTo(30)
		equal(t, "the code that a spectator is told", spectator.State.Code, "")
		spectator.put(&spectator.up, m)
		n.pass(time.Second / 2)
		equal(t, "the reason", spectator.Ended, room.OtherSeat)
		n.peers = n.peers[:2]
		n.agree()
	}
}

func TestAPlantedDesyncIsCaughtWithinTwoSeconds(t *testing.T) {
	t.Parallel()
	for moment := 61; moment < 121; moment += 15 {
		n := brief(t, 2, 6)
		n.playTo(moment)
		wrong := n.peers[1]
		run := wrong.match.Confirmed.Run
		hash := run.Hash()
		wrong.picture = nil
		c.Seat.First(run.World).Hits++
		equal(t, "the stored hash, which leaves that out", run.Hash(), hash)
		n.until("the report to both", 2*time.Second, func() bool {
			return wrong.Ended == room.Desync && n.peers[0].Friend().Dropped == room.Desync
		})
		wrong.comeBack()
		n.agree()
	}
}

func TestASeatIsHeldForAMinute(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 10)
	n.playTo(120)
	stayer, dropper := n.peers[0], n.peers[1]
	dropper.cut(true, rooms.AwayTime-2*time.Second)
	n.pass(30 * time.Second)
	if away := stayer.Friend().Away; away < 29 || away > 31 || !stayer.Held() {
		t.Errorf("after 30 s the other has %d left", away)
	}
	n.playTo(240)

	dropper.cut(true, rooms.AwayTime+2*time.Second)
	n.pass(rooms.AwayTime + 3*time.Second)
	equal(t, "the run's end", stayer.match.End, room.Lost)
	equal(t, "one who comes back too late", dropper.Ended, room.Gone)
	if _, err := stayer.match.Confirmed.Replay.Verify(stayer.match.Game); err != nil || !stayer.match.Done() {
		t.Errorf("the run so far is not whole: %v", err)
	}

	next := n.add(store.Pass{Role: store.Joining})
	n.pass(time.Second)
	equal(t, "the seat of the next guest", next.Seat, 1)
}

func TestEachSecretOpensOnlyItsOwnDoor(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 10)
	n.playTo(1)
	polite := returning(n.peers[0].Key, "")
	polite.Role = store.ReturningIfAway
	third, guesser, tab := n.add(store.Pass{Role: store.Joining}), n.add(returning(n.room.ID+".guess", "")), n.add(polite)
	var last *peer
	for range rooms.MostSpectators + 1 {
		last = n.spectator()
	}
	n.pass(time.Second)
	equal(t, "a third player", third.Ended, room.Full)
	equal(t, "a wrong key", guesser.Ended, room.Gone)
	equal(t, "a second tab", tab.Ended, room.Taken)
	equal(t, "one spectator too many", last.Ended, room.Full)
	equal(t, "the host", n.peers[0].Ended, "")

	n.add(returning(n.peers[0].Key, "ada"))
	n.pass(time.Second)
	equal(t, "a seat that is come back to", n.peers[0].Ended, room.Replaced)
}

func TestASpectatorCatchesUpAndOneWhoNeverReadsHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 30)
	n.room.Enter(store.Pass{Role: store.Watching})
	n.playTo(25 * sim.Second)
	late := n.spectator()
	n.pass(2 * time.Second)
	if behind := n.peers[0].confirmed() - late.confirmed(); behind > sim.Second/2 {
		t.Errorf("the spectator is %d ticks behind", behind)
	}
	n.agree()
	equal(t, "the stalled ticks", n.peers[0].match.Stalled+n.peers[1].match.Stalled, 0)
}

func TestTheRoomPlaysAgainWithAnotherGame(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 2)
	n.agree()
	host, guest, next := n.peers[0], n.peers[1], setupOf("towers", "campaign", 2)
	next.Ticks = sim.Second
	guest.Propose(setupOf("towers", "classic", 2))
	guest.ready()
	n.pass(time.Second)
	equal(t, "the game after a guest's proposal", host.State.Setup.Game, "asteroids")
	host.Propose(next)
	n.pass(time.Second)
	host.ready()
	n.pass(time.Second)
	equal(t, "playing, though the guest was ready for another game", host.State.Playing(), false)
	pilots := guest.Game().Offers.Pilots
	guest.Choose(func(c *room.Choice) { c.Pilot = pilots[2] })
	guest.ready()
	n.pass(time.Second)
	n.agree()
	equal(t, "the pilots", host.match.Options().Pilots, sim.Pilots{pilots[0], pilots[2]})
}

func TestOnlyAFreshRunAtARealPaceIsWitnessed(t *testing.T) {
	t.Parallel()
	pause := func(n *network, d time.Duration) {
		p := n.peers[0]
		p.Choose(func(c *room.Choice) { c.Paused = true })
		p.frozen = true
		n.pass(d)
		p.Choose(func(c *room.Choice) { c.Paused = false })
		p.frozen = false
	}
	for name, test := range map[string]struct {
		setup     func(*room.Setup)
		do        func(*network)
		witnessed bool
	}{
		"plain":         {witnessed: true},
		"a short pause": {do: func(n *network) { pause(n, 2*time.Minute) }, witnessed: true},
		"a short drop":  {do: func(n *network) { n.peers[0].cut(true, 8*time.Second) }, witnessed: true},
		"a long pause":  {do: func(n *network) { pause(n, 4*time.Minute) }},
		"a moment at a time": {do: func(n *network) {
			for range 70 {
				pause(n, time.Second/2)
				n.pass(time.Second / 5)
			}
		}},
		"slowed in secret": {do: func(n *network) { n.peers[0].period = 2 * tick }},
		"a chosen seed":    {setup: func(s *room.Setup) { s.FixedSeed = true }},
		"a daily":          {setup: func(s *room.Setup) { s.Mode, s.Rules = "daily", 1 }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup := setupOf("asteroids", "classic", 1)
			if setup.Ticks = 30 * sim.Second; test.setup != nil {
				test.setup(&setup)
			}
			n := distant(t, 1, setup)
			if n.playTo(60); test.do != nil {
				test.do(n)
			}
			equal(t, "the mark", n.finish().Results[0].Witnessed, test.witnessed)
			equal(t, "the mark that is shown", n.peers[0].match.Witnessed, test.witnessed)
		})
	}
}

func TestALoneSeatNeverWaitsForTheNetwork(t *testing.T) {
	t.Parallel()
	n := brief(t, 1, 20)
	n.playTo(60)
	p := n.peers[0]
	before := p.confirmed()
	p.cut(false, 10*time.Second)
	n.pass(10 * time.Second)
	if played := p.confirmed() - before; played < 10*sim.Second-1 {
		t.Errorf("it played %d ticks in ten seconds with no connection", played)
	}
	n.agree()
}

func TestAGuestWhoTakesANameAfterwardsGetsTheRun(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 2)
	guest := n.peers[1]
	guest.pass.Player, guest.hands = "", (*peer).idle
	equal(t, "the players", n.finish().Players, [...]string{"ada", ""})
	guest.pass.Player = "bob"
	guest.cut(true, 0)
	n.pass(time.Second)
	records, _ := n.room.Due()
	if !slices.ContainsFunc(records, func(r rooms.Record) bool { return r.Players == [...]string{"ada", "bob"} && len(r.Results) == 1 }) {
		t.Errorf("the room has %+v to store", records)
	}
}

func TestARoomClosesWhenItsLastPlayerHasGone(t *testing.T) {
	t.Parallel()
	n := brief(t, 2, 10)
	spectator := n.spectator()
	n.playTo(100)
	n.peers[0].Leave()
	n.pass(time.Second)
	equal(t, "the run's end", n.peers[1].match.End, room.Left)
	equal(t, "the host", n.peers[1].State.Host(), 1)
	n.peers[1].Leave()
	n.pass(time.Second)
	equal(t, "open", n.room.Watch(), false)
	equal(t, "what the spectator is told", spectator.Ended, room.Gone)
	equal(t, "how much the spectator saw", spectator.confirmed(), spectator.match.Ended)
}

func FuzzRoom(f *testing.F) {
	f.Add(room.Encode(room.Buttons{Round: 1, Seat: 1, Held: []sim.Buttons{1, 2}}), room.Encode(room.Choice{Paused: true}))
	f.Add(room.Encode(room.Checksum{Round: 1}), room.Encode(setupOf("towers", "campaign", 2)))
	f.Add(room.Encode(room.Bye{}), room.Encode(room.Choice{Ready: 2, Pilot: "x"}))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		n := brief(t, 2, 1)
		for _, data := range [][]byte{second, first, second} { // in the lobby, and in the run
			n.pass(200 * time.Millisecond)
			n.peers[1].visitor.Hear(data)
		}
		n.pass(400 * time.Millisecond)
		equal(t, "why the other player was dropped", n.peers[0].Ended, "")
	})
}
