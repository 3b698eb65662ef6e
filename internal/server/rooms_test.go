package server_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

var forTwo = room.Setup{Game: "asteroids", Mode: "classic", Rules: 1, Players: 2, Ticks: 20 * sim.Second}

func (c caller) open(setup room.Setup) room.Opened {
	c.t.Helper()
	opened, err := c.OpenRoom(c.t.Context(), setup)
	must(c.t, err)
	return opened
}

func (c caller) knock(format string, args ...any) answer {
	c.t.Helper()
	return c.call("POST /api/v1/rooms/tickets", fmt.Appendf(nil, format, args...))
}

func (c caller) enter(k room.Knock) *client.Visit {
	c.t.Helper()
	v, err := client.Enter(c.t.Context(), func() client.Client { return c.Client }, k, games.Under)
	must(c.t, err)
	c.t.Cleanup(func() { v.Leave() })
	return v
}

// playTogether has bots play in each seat up to a tick, and returns the first one's replay.
func (c caller) playTogether(tick int, seats ...*client.Visit) *replay.Replay {
	c.t.Helper()
	for began, done := time.Now(), 0; done < len(seats); time.Sleep(50 * time.Microsecond) {
		if done = 0; time.Since(began) > time.Minute {
			c.t.Fatalf("the room is stuck at %+v", seats[0].State)
		}
		for _, v := range seats {
			v.Update()
			m := v.Match()
			if m == nil {
				v.Choose(func(choice *room.Choice) { choice.Ready, choice.Listed = v.State.Round, true })
				continue
			} else if m.Rollback == nil {
				m.Begin(session.Start(m.Game, m.Options(), session.Keep{Replay: true}))
			}
			m.Tick(func() (sim.Buttons, bool) {
				c.pass(time.Second / sim.Second / time.Duration(len(seats)))
				return m.Game.Bot(m.Ahead().World, v.Seat+1), m.Pressed() < tick
			})
			if m.Confirmed.Run.Tick == tick {
				done++
			}
		}
	}
	return seats[0].Match().Confirmed.Replay
}

func (c caller) awaitWitnessed(board api.Board, want int) {
	c.t.Helper()
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		page, err := c.Board(c.t.Context(), api.Query{Board: board, Witnessed: true})
		if must(c.t, err); len(page.Entries) == want {
			return
		} else if time.Since(began) > time.Minute {
			c.t.Fatalf("the witnessed board has %+v", page.Entries)
		}
	}
}

func TestARoomFilesItsRunForBothSeatsAndForNobodyElse(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		c := start(t, db)
		ada, bob, eve, opened := c.join("Ada"), c.join("Bob"), c.join("Eve"), c.open(forTwo)
		seats := []*client.Visit{ada.enter(room.Knock{Key: opened.Key}), bob.enter(room.Knock{Code: opened.Room})}
		soFar := c.playTogether(forTwo.Ticks/2, seats...).Clone()
		ada.files(soFar) // as each might, having played on from their save
		bob.files(soFar)
		r := c.playTogether(forTwo.Ticks, seats...)
		board := api.Board{Game: "asteroids", Mode: "classic", Players: 2}
		c.awaitWitnessed(board, 2)
		if run := bob.files(r); !run.Witnessed || !c.lines(board)[1].Witnessed {
			t.Errorf("sent by its player too, it is %+v", run)
		}
		eve.call("POST /api/v1/runs", r.Encode()).is(409, "copy")
		must(t, ada.Leave(t.Context()))
		c.awaitWitnessed(board, 1)
	})
}

func TestARunThatTheOutboxSentFirstStillGetsItsMark(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		c, setup := start(t, db), forTwo
		setup.Players = 1
		ada := c.join("Ada")
		seat := ada.enter(room.Knock{Key: c.open(setup).Key})
		last := c.playTogether(setup.Ticks-1, seat).Clone()
		run := sim.Start(seat.Match().Game, last.Options())
		for _, input := range last.Inputs {
			run.Step(input)
		}
		run.Step(run.BotInput())
		last.Record(run)
		if sent := ada.files(last); sent.Witnessed {
			t.Errorf("an upload is %+v", sent)
		}
		c.playTogether(setup.Ticks, seat)
		c.awaitWitnessed(classic, 1)
		if lines := c.lines(classic); len(lines) != 1 || !lines[0].Witnessed {
			t.Errorf("the board has %+v", lines)
		}
	})
}

func TestATicketOpensOneSocketAndEachCodeOnlyItsOwnDoor(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		c := start(t, db)
		opened := c.open(forTwo)
		c.knock(`{"protocol":1,"code":%q}`, opened.Watch).is(404, "no such room")
		c.knock(`{"protocol":1,"watch":%q}`, opened.Room).is(404)
		c.knock(`{"protocol":1,"key":"\u0000.x"}`).is(404)
		c.knock(`{"protocol":0,"code":%q}`, opened.Room).is(409, "newer version")
		c.knock(`{"protocol":2,"code":%q}`, opened.Room).is(409, "older")
		c.call("POST /api/v1/rooms", []byte(`{"protocol":1,"game":"asteroids","mode":"classic","rules":9,"players":2}`)).is(422, "rules 9")
		lacking := func(string, string, int) (sim.Game, error) { return games.Under("chess", "", 1) }
		if _, err := client.Enter(t.Context(), func() client.Client { return c.Client }, room.Knock{Code: opened.Room}, lacking); !errors.Is(err, room.Unknown) {
			t.Errorf("a build that lacks the rules got %v", err)
		}

		var spent, stale room.Ticket
		must(t, json.Unmarshal([]byte(c.knock(`{"protocol":1,"code":%q}`, opened.Room).is(201).body), &spent))
		must(t, json.Unmarshal([]byte(c.knock(`{"protocol":1,"watch":%q}`, opened.Watch).is(201).body), &stale))
		conn, _, err := websocket.Dial(t.Context(), c.Server+"/api/v1/rooms/socket?ticket="+spent.Ticket, nil) //nolint:bodyclose // Dial does
		must(t, err)
		c.call("GET /api/v1/rooms/socket?ticket="+spent.Ticket, nil).is(401, "ticket")
		must(t, conn.Write(t.Context(), websocket.MessageBinary, make([]byte, 20_000)))
		var last room.Message
		for _, data, err := conn.Read(t.Context()); err == nil; _, data, err = conn.Read(t.Context()) {
			last, _ = room.Decode(data)
		}
		if last != (room.Bye{Reason: room.Nonsense}) {
			t.Errorf("after a message that is too long, the last word is %+v", last)
		}
		c.pass(time.Minute)
		c.call("GET /api/v1/rooms/socket?ticket="+stale.Ticket, nil).is(401)
	})
}

func TestCodesCannotBeFoundByTryingMany(t *testing.T) {
	t.Parallel()
	c := start(t, servertest.SQLite(t))
	opened := c.open(forTwo)
	for range 40 { // as a class does
		c.knock(`{"protocol":1,"watch":%q}`, opened.Watch).is(201)
	}
	for range 30 {
		c.knock(`{"protocol":1,"code":"AAAAAAAA"}`).is(404)
	}
	c.knock(`{"protocol":1,"code":%q}`, opened.Room).is(429)
	c.knock(`{"protocol":1,"watch":%q,"key":%q}`, opened.Watch, opened.Key).is(429)
	c.knock(`{"protocol":1,"key":%q}`, opened.Key).is(201)
	c.pass(3 * time.Second)
	c.knock(`{"protocol":1,"code":%q}`, opened.Room).is(201)
}

func TestAServerAndAnAddressHaveOnlySoManyRooms(t *testing.T) {
	t.Parallel()
	c := start(t, servertest.SQLite(t), func(c *server.Config) { c.Rooms, c.Rate, c.TrustProxy = 61, 1000, true })
	body, _ := json.Marshal(room.Request{Protocol: room.Protocol, Setup: forTwo})
	for range 60 {
		c.open(forTwo)
	}
	c.call("POST /api/v1/rooms", body).is(429, "too many rooms")
	c.call("POST /api/v1/rooms", body, "X-Forwarded-For", "192.0.2.1").is(201)
	c.call("POST /api/v1/rooms", body, "X-Forwarded-For", "192.0.2.2").is(503)
}

func TestOnlyARunThatEverySeatAllowsIsListed(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		c := start(t, db)
		var watch string
		for _, name := range []string{"Shy", awkwardName} {
			opened := c.open(forTwo)
			host := c.join(name).enter(room.Knock{Key: opened.Key})
			c.playTogether(60, host, c.enter(room.Knock{Code: opened.Room}))
			host.Choose(func(c *room.Choice) { c.Listed = name != "Shy" })
			watch = opened.Watch
		}
		for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
			live, err := c.Live(t.Context(), games.Under)
			if must(t, err); len(live) == 1 && live[0].Watch == watch && live[0].Names == [...]string{awkwardName, ""} {
				return
			} else if time.Since(began) > time.Minute {
				t.Fatalf("the list has %+v", live)
			}
		}
	})
}
