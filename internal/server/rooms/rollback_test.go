package rooms_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/games"
)

func (n *network) between(least, most time.Duration) time.Duration {
	return time.Duration(n.rand.Between(float64(least), float64(most)))
}

// mishap does one bad thing to one of the peers.
func (n *network) mishap() {
	p := n.peers[n.rand.IntN(len(n.peers))]
	switch n.rand.IntN(7) {
	case 0:
		p.up.stalled = n.now.Add(n.between(0, time.Second))
	case 1:
		p.down.stalled = n.now.Add(n.between(0, time.Second))
	case 2:
		p.cut(n.rand.Chance(0.5), n.between(0, 2*time.Second))
	case 3: // a page is reloaded
		if p.Key != "" || p.pass.Player == "" {
			p.cut(true, n.between(0, 2*time.Second))
			p.boot()
		}
	case 4:
		p.Choose(func(c *room.Choice) { c.Paused = true })
		n.pass(n.between(0, time.Second))
		p.Choose(func(c *room.Choice) { c.Paused = false })
	case 5: // a slow frame, whose ticks are lost
		p.nextTick = p.nextTick.Add(n.between(0, time.Second/2))
	case 6:
		p.delay = n.between(0, 300*time.Millisecond)
	}
}

func TestEveryoneEndsOnWhatTheConfirmedButtonsGiveOffline(t *testing.T) {
	t.Parallel()
	seeds, ticks := 1, 8*sim.Second
	if slow.Wanted() {
		seeds, ticks = 2, 40*sim.Second
	}
	for i, game := range games.All() {
		for run := range 2 * seeds {
			t.Run(fmt.Sprintf("%s-%s-%d/%d", game.ID, game.Mode, game.Rules, run), func(t *testing.T) {
				t.Parallel()
				setup := setupFor(game, 2)
				setup.Ticks = ticks
				n := newNetwork(t, uint64(100*i+run), setup)
				n.spectator()
				for seat, p := range n.peers {
					p.delay, p.jitter = n.between(0, 300*time.Millisecond), n.between(0, 50*time.Millisecond)
					if p.period += time.Duration(seat%2) * tick / 100; run%2 == 1 {
						p.hands = (*peer).pulsing
					}
				}
				for n.playTo(1); n.peers[0].confirmed() < ticks*9/10 && n.peers[0].State.Playing(); n.mishap() {
					n.pass(n.between(0, 3*time.Second))
				}
				n.agree()
			})
		}
	}
}

// agree plays the server's record again from nothing, and compares everyone with that.
func (n *network) agree() {
	n.Helper()
	results := n.finish().Results
	filed := results[len(results)-1].Replay
	offline, err := filed.Verify(n.peers[0].match.Game)
	if err != nil {
		n.Fatal(err)
	}
	for _, p := range n.peers {
		equal(n.T, "the reason", p.match.End, room.Finished)
		equal(n.T, "the whole state", p.match.Confirmed.Run.Checksum(), offline.Checksum())
		equal(n.T, "the replay", p.match.Confirmed.Replay.ID(), filed.ID())
		equal(n.T, "the replay's header", p.match.Confirmed.Replay.Header, filed.Header)
	}
}

// distant returns a room whose players each have a round trip of 150 ms to it, give or take 20 each way.
func distant(t *testing.T, seed uint64, setup room.Setup) *network {
	n := newNetwork(t, seed, setup)
	for _, p := range n.peers {
		p.delay, p.jitter = 75*time.Millisecond, 20*time.Millisecond
	}
	return n
}

func TestTheFasterClockEasesOffAndNobodyWaits(t *testing.T) {
	t.Parallel()
	setup := setupOf("space-attack", "classic", 2)
	setup.Ticks, setup.Invincible = 60*sim.Second, true
	n := distant(t, 1, setup)
	n.peers[1].period += tick / 100
	n.playTo(sim.Second)
	for fast := n.peers[0]; fast.match.Pressed() < setup.Ticks-2*sim.Second; {
		before := fast.match.Pressed()
		if n.pass(time.Second); fast.match.Pressed()-before < 56 {
			t.Errorf("it played %d ticks in a second", fast.match.Pressed()-before)
		}
		equal(t, "the input delay", fast.match.Pressed()-fast.picture.Run.Tick, session.InputDelay)
	}
	n.agree()
	for _, p := range n.peers {
		if p.match.Stalled*100 >= setup.Ticks {
			t.Errorf("seat %d stalled on %d ticks of %d", p.Seat, p.match.Stalled, setup.Ticks)
		}
	}
}

func eventsOf(p *peer) (events []sim.Event) {
	r := p.match.Confirmed.Replay
	for run := sim.Start(p.match.Game, r.Options()); run.Tick < len(r.Inputs); {
		events = append(events, run.Step(r.Inputs[run.Tick])...)
	}
	return events
}

func count(events []sim.Event, name string) int {
	return len(slices.DeleteFunc(slices.Clone(events), func(e sim.Event) bool { return e.Name != name }))
}

func TestATickThatIsPlayedAgainShowsNothingTwice(t *testing.T) {
	t.Parallel()
	setup := setupOf("space-attack", "classic", 2)
	setup.Ticks = 20 * sim.Second
	n := distant(t, 1, setup)
	// Up does nothing in this game, so each guess is wrong and changes nothing.
	n.peers[1].hands = func(p *peer) sim.Buttons { return sim.Fire | sim.Up*sim.Buttons(p.match.Pressed()%2) }
	n.agree()
	n.pass(time.Second)
	p := n.peers[0]
	happened, rollbacks := eventsOf(p), 0
	for _, times := range p.match.Rollbacks {
		rollbacks += times
	}
	if rollbacks < setup.Ticks/4 || count(happened, c.EventKill) < 10 {
		t.Fatalf("there were only %d rollbacks and %d kills", rollbacks, count(happened, c.EventKill))
	}
	for _, e := range happened {
		equal(t, "the times that "+e.Name+" was shown", count(p.shown, e.Name), count(happened, e.Name))
	}
}

func TestFewExplosionsAreFalse(t *testing.T) {
	t.Parallel()
	for _, id := range games.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			setup := setupOf(id, games.Modes(id)[len(games.Modes(id))-1], 2)
			setup.Ticks = 45 * sim.Second
			n := distant(t, 2, setup)
			n.agree()
			n.pass(time.Second)
			happened := eventsOf(n.peers[0])
			for _, p := range n.peers {
				shown, real := count(p.shown, c.EventKill), count(happened, c.EventKill)
				if t.Logf("seat %d saw %d kills of %d", p.Seat, shown, real); shown < real || shown > real+real/10+1 {
					t.Errorf("seat %d saw %d kills, and there were %d", p.Seat, shown, real)
				}
			}
		})
	}
}

func TestAGameOverIsShownOnlyOnceItIsCertain(t *testing.T) {
	t.Parallel()
	n := distant(t, 3, setupOf("towers", "classic", 2))
	for _, p := range n.peers {
		p.hands = func(p *peer) sim.Buttons { return sim.Left << (p.match.Pressed() / 7 % 2) }
	}
	n.agree() // each picture has been checked on the way
	n.pass(time.Second)
	for _, p := range n.peers {
		equal(t, "the picture", p.picture.Run.Checksum(), p.match.Confirmed.Run.Checksum())
		equal(t, "the game overs", count(p.shown, c.EventGameOver), 1)
	}
}
