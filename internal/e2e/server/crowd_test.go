//go:build e2e && linux

package server

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

const crowdTicks = 60 * sim.Second

// rehearsal is a minute from the middle of a campaign, as two bots played it.
type rehearsal struct {
	setup     room.Setup
	tapes     session.Tapes
	checksums []sim.Hash
}

func rehearse(id string, seed uint64) *rehearsal {
	game := must(games.Find(id, "campaign"))
	r := &rehearsal{setup: room.SetupOf(game, sim.Options{Players: 2, Wave: 7, Tier: 1, Invincible: true})}
	r.setup.Seed, r.setup.FixedSeed, r.setup.Ticks = seed, true, crowdTicks
	for run := sim.Start(game, r.setup.Options()); run.Tick <= crowdTicks; {
		if run.Tick%sim.Second == 0 {
			r.checksums = append(r.checksums, run.Checksum())
		}
		input := run.BotInput()
		r.tapes[0], r.tapes[1] = append(r.tapes[0], input[0]), append(r.tapes[1], input[1])
		run.Step(input)
	}
	return r
}

// puppet sends what a seat of a rehearsal would, and plays nothing, so that hundreds fit beside the server.
type puppet struct {
	*rehearsal
	b      *testing.B
	conn   *websocket.Conn
	seat   int
	friend *puppet

	pressed, sent, summed, stalled int
	sentAt                         [crowdTicks + 1]atomic.Int64
	heard                          atomic.Int64
	begun, finished                atomic.Bool
	relays                         []time.Duration
}

func newPuppet(b *testing.B, server string, r *rehearsal, seat int, knock room.Knock) *puppet {
	knock.Protocol = room.Protocol
	answer := must(http.Post(server+api.Prefix+"/rooms/tickets", "application/json", bytes.NewReader(must(json.Marshal(knock)))))
	var ticket room.Ticket
	check(b, json.NewDecoder(answer.Body).Decode(&ticket))
	check(b, answer.Body.Close())
	conn, _, err := websocket.Dial(b.Context(), server+api.Prefix+"/rooms/socket?ticket="+ticket.Ticket, nil) //nolint:bodyclose // Dial does
	check(b, err)
	return &puppet{rehearsal: r, b: b, conn: conn, seat: seat}
}

func (p *puppet) say(m room.Message) {
	if err := p.conn.Write(context.Background(), websocket.MessageBinary, room.Encode(m)); err != nil {
		p.b.Error(err)
	}
}

func (p *puppet) listen() {
	defer func() { _ = p.conn.CloseNow() }()
	for !p.finished.Load() {
		_, data, err := p.conn.Read(context.Background())
		switch m, _ := room.Decode(data); m := m.(type) {
		case room.Buttons:
			heard := m.From + len(m.Held)
			p.heard.Store(int64(heard))
			p.relays = append(p.relays, time.Since(time.Unix(0, p.friend.sentAt[heard].Load())))
		case room.State:
			p.begun.Store(m.Run.Round > 0)
			p.finished.Store(m.Run.End == room.Finished)
		case room.Welcome, room.Ping:
		default:
			p.b.Errorf("a seat got %+v, %v", m, err)
			p.finished.Store(true)
		}
	}
}

// tick sends as a real seat does when the way is short.
func (p *puppet) tick() {
	heard, tape := int(p.heard.Load()), p.tapes[p.seat]
	switch {
	case !p.begun.Load() || p.pressed == crowdTicks:
		return
	case p.pressed-heard >= session.MostLead:
		p.stalled++
	default:
		p.pressed++
	}
	if p.pressed > p.sent && (p.pressed-p.sent > 1 || p.sent == 0 || tape[p.sent] != tape[p.sent-1] || p.pressed == crowdTicks) {
		p.sentAt[p.pressed].Store(time.Now().UnixNano())
		p.say(room.Buttons{Round: 1, Seat: p.seat, From: p.sent, Held: tape[p.sent:p.pressed]})
		p.sent = p.pressed
	}
	if second := min(p.sent, heard) / sim.Second; second > p.summed && p.pressed < crowdTicks {
		p.summed = second
		p.say(room.Checksum{Round: 1, Tick: second * sim.Second, Sum: p.checksums[second]})
		p.say(room.Ping{})
	}
}

func (c *copyOf) metric(name string) float64 {
	return must(strconv.ParseFloat(regexp.MustCompile(`(?m)^` + name + ` (\S+)`).FindStringSubmatch(c.get("/metrics"))[1], 64))
}

// BenchmarkTwoHundredRooms plays them all at once, for a minute, and gives what one costs the server.
func BenchmarkTwoHundredRooms(b *testing.B) {
	const rooms, groups = 200, 8
	server := newCopy(b)
	var rehearsals []*rehearsal
	for i := range 12 {
		rehearsals = append(rehearsals, rehearse([]string{"asteroids", "towers", "space-attack"}[i%3], uint64(i)))
	}
	for b.Loop() {
		memory, address := server.metric("process_resident_memory_bytes"), server.as("").Server
		var (
			puppets []*puppet
			playing sync.WaitGroup
		)
		for i := range rooms {
			r := rehearsals[i%len(rehearsals)]
			opened := must(server.as("").OpenRoom(b.Context(), r.setup))
			host := newPuppet(b, address, r, 0, room.Knock{Key: opened.Key})
			guest := newPuppet(b, address, r, 1, room.Knock{Code: opened.Room})
			host.friend, guest.friend, puppets = guest, host, append(puppets, host, guest)
			playing.Go(host.listen)
			playing.Go(guest.listen)
		}
		began, spent := time.Now(), server.metric("process_cpu_seconds_total")
		for group := range slices.Chunk(puppets, len(puppets)/groups) {
			playing.Go(func() { drive(group) })
			time.Sleep(time.Second / sim.Second * (groups + 1) / groups)
		}
		playing.Wait()
		took, stalled := time.Since(began), 0
		var relays []time.Duration
		for _, p := range puppets {
			stalled, relays = stalled+p.stalled, append(relays, p.relays...)
		}
		slices.Sort(relays)
		b.ReportMetric(100*(server.metric("process_cpu_seconds_total")-spent)/took.Seconds()/rooms, "%core/room")
		b.ReportMetric((server.metric("process_resident_memory_bytes")-memory)/rooms/1024, "KiB/room")
		b.ReportMetric(relays[len(relays)/2].Seconds()*1000, "relay-ms")
		b.ReportMetric(relays[len(relays)*99/100].Seconds()*1000, "relay-p99-ms")
		b.ReportMetric(100*float64(stalled)/float64(len(puppets)*crowdTicks), "%stalled")
	}
}

func drive(puppets []*puppet) {
	for _, p := range puppets {
		p.say(room.Choice{Ready: 1})
	}
	for ticks := time.Tick(time.Second / sim.Second); slices.ContainsFunc(puppets, func(p *puppet) bool { return !p.finished.Load() }); <-ticks {
		for _, p := range puppets {
			p.tick()
		}
	}
}
