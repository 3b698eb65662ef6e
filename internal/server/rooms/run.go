package rooms

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// run is the server's own playing of a room's run, which settles any disagreement.
type run struct {
	*session.Session
	tapes     session.Tapes
	leads     [sim.MaxPlayers]int // as each seat last gave its own
	checksums []sim.Hash          // of each whole second, from tick 0
	work      judge.Work
	witness   witness
}

func newRun(game sim.Game, shown room.Run, now time.Time) *run {
	s := session.Start(game, shown.Options(), session.Keep{Replay: true})
	shown.Mark(s.Replay)
	return &run{Session: s, checksums: []sim.Hash{s.Run.Checksum()}, witness: witness{began: now}}
}

// press takes in a visitor's buttons, or says what is wrong with them.
func (r *Room) press(v *Visitor, b room.Buttons) room.Reason {
	if b.Seat != v.seat {
		return room.OtherSeat
	}
	if !r.state.Playing() || b.Round != r.state.Run.Round {
		return "" // they were on their way as the run ended
	}
	run, seats := r.run, r.state.Setup.Players
	pressed := b.From + len(b.Held)
	switch {
	case b.From != len(run.tapes[v.seat]):
		return room.Rewrote
	case pressed > r.state.Run.Setup.Ticks:
		return room.Nonsense
	case pressed > run.witness.mostTicks(r.now()) || seats > 1 && pressed > len(run.tapes[1-v.seat])+session.MostLead:
		return room.TooFast
	}
	run.tapes[v.seat], run.leads[v.seat] = append(run.tapes[v.seat], b.Held...), b.Lead
	r.relay(v, run.tapes.Known(seats))
	r.playOn()
	return ""
}

// relay wakes the other seat at once, and the spectators ten times a second.
func (r *Room) relay(from *Visitor, known int) {
	const batch = 6
	for _, v := range r.visitors {
		if v != from && (v.seat != session.Spectator || known/batch > r.run.Run.Tick/batch) {
			v.wake()
		}
	}
}

// playOn plays the ticks that every seat has sent.
func (r *Room) playOn() {
	run := r.run
	defer func() {
		if value := recover(); value != nil {
			r.archive.failure = fmt.Errorf("%v\n%s", value, debug.Stack())
			r.end(room.Costly)
		}
	}()
	for known := run.tapes.Known(r.state.Setup.Players); r.state.Playing() && run.Run.Tick < known; {
		won := run.Run.Won
		run.Step(run.tapes.Input(run.Run.Tick + 1))
		if run.Run.Tick%sim.Second == 0 {
			run.checksums = append(run.checksums, run.Run.Checksum())
		}
		switch run.work += judge.WorkOfTick(len(run.Run.Entities())); {
		case run.Run.Over || run.Run.Tick == r.state.Run.Setup.Ticks:
			r.checkWitness()
			r.archive.add(run.Replay, r.state.Run.Witnessed)
			r.end(room.Finished)
		case run.Run.Won && !won:
			r.checkWitness()
			r.archive.add(run.Win(), r.state.Run.Witnessed)
		case run.work > judge.Budget:
			r.end(room.Costly)
		}
	}
}

func (r *Room) end(why room.Reason) {
	shown := &r.state.Run
	shown.End, shown.Ended, shown.Witnessed = why, r.run.Run.Tick, shown.Witnessed && why == room.Finished
	for i := range r.state.Seats {
		r.state.Seats[i].Paused = false
	}
	r.changed()
}

// compare checks a visitor's state against the server's.
func (r *Room) compare(c room.Checksum) room.Reason {
	if r.run == nil || c.Round != r.state.Run.Round {
		return ""
	}
	switch second := c.Tick / sim.Second; {
	case c.Tick%sim.Second != 0 || second >= len(r.run.checksums) && r.state.Playing():
		return room.Nonsense
	case second < len(r.run.checksums) && c.Sum != r.run.checksums[second]:
		return room.Desync
	}
	return ""
}

func (r *Room) checkWitness() {
	if r.state.Run.Witnessed && !r.run.witness.satisfied(r.now(), r.run.Run.Tick) {
		r.state.Run.Witnessed = false
		r.changed()
	}
}
