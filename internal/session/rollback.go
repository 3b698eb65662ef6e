package session

import "github.com/arcade/arcade/internal/sim"

// The bounds of play over a network, in ticks.
const (
	// InputDelay is how long after they are pressed a player's own buttons are shown.
	InputDelay = 2
	// MostPredicted is how far the picture may be ahead of the friend's last known buttons.
	MostPredicted = 12
	// MostLead is how many more buttons a seat may have pressed than it has heard from the other.
	MostLead = InputDelay + MostPredicted
)

// Spectator is the seat of one who only watches.
const Spectator = -1

// Tapes holds each seat's buttons from the first tick on, as far as they are known.
type Tapes [sim.MaxPlayers][]sim.Buttons

// Known returns the ticks for which each of so many seats has its buttons.
func (t *Tapes) Known(seats int) int { return min(len(t[0]), len(t[seats-1])) }

// Input returns the buttons that lead to a tick. A seat whose tape ends before that
// is taken to go on holding what it last held.
func (t *Tapes) Input(tick int) (input sim.Input) {
	for seat, tape := range t {
		if len(tape) > 0 {
			input[seat] = tape[min(tick, len(tape))-1]
		}
	}
	return input
}

// Rollback is a run whose seats are in different places. It has no clock, socket or
// drawing: its caller adds buttons to the tapes as they come, and calls [Rollback.Settle].
//
// It keeps two runs. The confirmed one is an ordinary session, which plays only the ticks
// that every seat has sent and never goes back; all that is stored comes from it. The
// other runs ahead on a guess of the friend's buttons, and is played again from the first
// tick on which that guess turns out wrong. A [Picture] shows it.
type Rollback struct {
	Confirmed *Session
	// Confirm plays a tick of the confirmed session. A caller may wrap it.
	Confirm func(sim.Input)
	// Rollbacks counts the wrong guesses that had been shown, by how many ticks each took back.
	Rollbacks [MostPredicted + 1]int

	tapes *Tapes
	seat  int

	ahead   *sim.Run // nil unless there is a friend to guess
	guesses [guessRing]guess
	oldest  int // the first tick that has a guess
	checked int // the last tick whose guess is known to be right
	wrong   int // the first tick played again since the picture last looked, or 0
	// weighty is the picture's; see [Caution].
	weighty func(*sim.World) bool
}

// guessRing has room for the greatest lead, and for a picture that is as far behind again.
const guessRing = 2*MostLead + 4

// guess is a tick of the run that is ahead.
type guess struct {
	input   sim.Input
	events  []sim.Event
	state   sim.Snapshot
	weighty bool
}

// NewRollback returns one for a session at tick 0, as one of its seats plays it, or a [Spectator].
func NewRollback(confirmed *Session, tapes *Tapes, seat int) *Rollback {
	r := &Rollback{Confirmed: confirmed, tapes: tapes, seat: seat}
	r.Confirm = func(input sim.Input) { confirmed.Step(input) }
	if run := confirmed.Run; seat != Spectator && run.Options.Players > 1 {
		r.ahead = sim.Start(run.Game, run.Options)
		r.restart()
	}
	return r
}

// Predicts reports whether there is a friend whose buttons must be guessed.
func (r *Rollback) Predicts() bool { return r.ahead != nil }

// Ahead returns the run that the seat's next buttons will act on. It is only to be read.
func (r *Rollback) Ahead() *sim.Run {
	if r.ahead == nil {
		return r.Confirmed.Run
	}
	return r.ahead
}

// Pressed returns how many ticks the seat has buttons for.
func (r *Rollback) Pressed() int { return len(r.tapes[r.seat]) }

// Lead returns how many more that is than the friend is known to have. It may be negative.
func (r *Rollback) Lead() int {
	if r.ahead == nil {
		return 0
	}
	return r.Pressed() - len(r.tapes[1-r.seat])
}

// Backlog returns how many known ticks are still to be confirmed.
func (r *Rollback) Backlog() int {
	if run := r.Confirmed.Run; !run.Over {
		return r.tapes.Known(run.Options.Players) - run.Tick
	}
	return 0
}

// Press adds the seat's buttons for its next tick. The [Rollback.Lead] must be under [MostLead].
func (r *Rollback) Press(buttons sim.Buttons) {
	r.tapes[r.seat] = append(r.tapes[r.seat], buttons&sim.AllButtons)
}

// Settle confirms up to a budget of the ticks that are known. If that leaves none, it
// mends any wrong guess, and guesses on as far as the seat has pressed.
func (r *Rollback) Settle(budget int) {
	run := r.Confirmed.Run
	for ; budget > 0 && r.Backlog() > 0; budget-- {
		r.Confirm(r.tapes.Input(run.Tick + 1))
	}
	if r.ahead == nil || r.Backlog() > 0 || r.Lead() > MostLead { // as it is while its own past is still arriving
		return
	}
	if r.Pressed()-r.checked > guessRing-2 { // it has been catching up
		r.restart()
	}
	r.mend()
	for r.ahead.Tick < r.Pressed() {
		g := r.guessOf(r.ahead.Tick + 1)
		g.input = r.tapes.Input(r.ahead.Tick + 1)
		g.events = append(g.events[:0], r.ahead.Step(g.input)...)
		g.weighty = r.weighty != nil && r.weighty(r.ahead.World)
		r.ahead.SnapshotInto(&g.state)
	}
	r.checked, r.oldest = run.Tick, max(r.oldest, r.ahead.Tick-guessRing+1)
}

// mend takes the run that is ahead back to before its first wrong guess.
func (r *Rollback) mend() {
	for tick := r.checked + 1; tick <= r.ahead.Tick; tick++ {
		if r.guessOf(tick).input == r.tapes.Input(tick) {
			continue
		}
		if depth := r.ahead.Tick - InputDelay - tick + 1; depth > 0 {
			r.Rollbacks[min(depth, MostPredicted)]++
		}
		if r.wrong == 0 || tick < r.wrong {
			r.wrong = tick
		}
		r.ahead.Restore(&r.guessOf(tick - 1).state)
		return
	}
}

// restart forgets every guess, and begins again from the confirmed run.
func (r *Rollback) restart() {
	run := r.Confirmed.Run
	g := r.guessOf(run.Tick)
	run.SnapshotInto(&g.state)
	r.ahead.Restore(&g.state)
	r.oldest, r.checked, r.wrong = run.Tick, run.Tick, 0
}

func (r *Rollback) guessOf(tick int) *guess { return &r.guesses[tick%guessRing] }
