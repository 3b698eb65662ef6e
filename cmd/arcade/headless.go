//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

// netFigures is how a seat's connection fared. Scripts rely on its names.
type netFigures struct {
	Rollbacks      int   `json:"rollbacks"`
	Deepest        int   `json:"deepest"`
	Depths         []int `json:"depths"` // how many rollbacks took back 1 tick, 2 ticks and so on
	StalledTicks   int   `json:"stalledTicks"`
	InputDelay     int   `json:"inputDelay"`
	RTT            int   `json:"rttMs"`
	BytesPerSecond int   `json:"bytesPerSecond"`
}

// headless is a seat or a spectator with no window.
type headless struct {
	*roomFlags
	con    console
	script session.Source // nil for the bot
	visit  *client.Visit
	fault  error // of the script

	mu    sync.Mutex // which a signal's handler takes, to save the replay between two ticks
	match *room.Match
}

func (f *roomFlags) playHeadless(con console, pilot string, knock func() (room.Knock, error)) error {
	in, err := openInput(con, cmp.Or(f.input, "bot"), 1)
	if err != nil {
		return err
	}
	defer in.close()
	h := &headless{roomFlags: f, con: con}
	if !in.bot {
		h.script = in.source
	}
	return job{
		work: func() error {
			if err := h.enter(knock); err != nil {
				return err
			}
			defer func() { <-h.visit.Leave() }()
			return h.play(pilot)
		},
		input: in.reader, outputs: []output{{"--record", f.record, h.encode}},
		worthKeeping: h.begun,
	}.run(con)
}

func (h *headless) begun(error) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.match != nil
}

func (h *headless) encode() []byte {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.match.Confirmed.Replay.Encode()
}

func (h *headless) enter(knock func() (room.Knock, error)) error {
	caller, err := h.caller()
	if err != nil {
		return err
	}
	k, err := knock()
	if err != nil {
		return err
	}
	k.Bot = true
	h.visit, err = patiently(h.con, func(ctx context.Context) (*client.Visit, error) {
		return client.Enter(ctx, func() client.Client { return caller }, k, games.Under)
	})
	if err != nil {
		return fromServer(h.con.server, err)
	}
	return nil
}

// caller is the data folder's player, if it has one or --name makes one. Anyone else plays unnamed.
func (h *headless) caller() (client.Client, error) {
	caller := client.Client{Server: h.con.server}
	if h.name == "" {
		if home, err := storage.Home(); err == nil {
			player, _ := client.Identity(home, h.con.server) // a room needs none
			caller.Token = player.Token
		}
		return caller, nil
	}
	s, err := newSender(h.con, h.name)
	if err == nil && s.player.Token == "" {
		err = s.join()
	}
	if err == nil {
		caller.Token = s.player.Token
	}
	return caller, err
}

// play ticks in real time until the run is done. After a hold-up it makes up a few ticks, as a window does.
func (h *headless) play(pilot string) error {
	const tick, mostOwed = time.Second / sim.Second, 5
	v := h.visit
	if pilots := v.Game().Offers.Pilots; pilot != "" && !slices.Contains(pilots, pilot) {
		return usagef("there is no pilot %.32q in this room; choose from %s", pilot, cmp.Or(strings.Join(pilots, ", "), "none"))
	}
	for next := time.Now(); ; next = next.Add(tick) {
		if wait := time.Until(next); wait < -mostOwed*tick {
			next = time.Now()
		} else {
			time.Sleep(wait)
		}
		if v.Update(); h.match == nil {
			if err := h.await(pilot); err != nil {
				return err
			}
			continue
		}
		h.mu.Lock()
		h.match.Tick(h.press)
		h.mu.Unlock()
		if h.match.Done() && (v.Online || v.Ended != "") {
			return h.finish()
		}
	}
}

// await readies the seat, and begins the run once there is one. A spectator takes even one that has ended.
func (h *headless) await(pilot string) (err error) {
	v, m := h.visit, h.visit.Match()
	switch {
	case m != nil && (m.End == "" || !v.Seated()):
	case v.Ended != "":
		return fromServer(h.con.server, v.Ended)
	default:
		v.Choose(func(c *room.Choice) { c.Pilot, c.Ready = pilot, v.State.Round })
		return nil
	}
	if m.Game, err = h.bot.Seat(m.Game); err != nil {
		return usageError{err}
	}
	m.Begin(session.Start(m.Game, m.Options(), session.Keep{Replay: true}))
	m.Confirmed.Replay.Name = "BOT"
	m.Setup.Ticks = min(m.Setup.Ticks, cmp.Or(h.ticks, m.Setup.Ticks))
	h.mu.Lock()
	defer h.mu.Unlock()
	h.match = m
	return nil
}

func (h *headless) press() (sim.Buttons, bool) {
	m := h.match
	if h.script == nil {
		return m.Game.Bot(m.Ahead().World, h.visit.Seat+1), true
	}
	h.mu.Unlock() // a pipe may wait for ever
	defer h.mu.Lock()
	input, err := h.script(m.Ahead())
	if err != nil {
		if m.Setup.Ticks = m.Pressed(); !errors.Is(err, io.EOF) {
			h.fault = err
		}
	}
	return input[0], err == nil
}

// finish prints the state, and says why if the run was cut short.
func (h *headless) finish() error {
	m, run := h.match, h.match.Confirmed.Run
	last := describe(run)
	if h.visit.Seated() {
		last.Net = h.figures()
	}
	if err := cmp.Or(h.fault, json.NewEncoder(h.con.out).Encode(last)); err != nil || run.Over || run.Tick == m.Setup.Ticks {
		return err
	}
	if why := cmp.Or(m.End, h.visit.Ended); why != room.Left && why != room.Finished {
		return fmt.Errorf("the run stopped at tick %d: %w", run.Tick, why)
	}
	return nil
}

func (h *headless) figures() *netFigures {
	m := h.match
	f := &netFigures{
		Depths: m.Rollbacks[1:], StalledTicks: m.Stalled, RTT: int(h.visit.RoundTrip().Round(time.Millisecond).Milliseconds()),
		BytesPerSecond: h.visit.Traffic() * sim.Second / max(m.Confirmed.Run.Tick, sim.Second),
	}
	if m.Predicts() {
		f.InputDelay = session.InputDelay
	}
	for depth, n := range m.Rollbacks {
		if f.Rollbacks += n; n > 0 {
			f.Deepest = depth
		}
	}
	return f
}
