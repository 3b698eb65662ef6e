// Package session is a run being played, with no drawing: where its buttons come
// from, its recording, and moving back and forth in it. Play, the viewer, the demos
// and the commands all step a run through a [Session].
//
// To play a new run, call [Start], and then [Session.Step] with each tick's
// buttons or [Session.Play] with a [Source] of them. To verify, show or continue a
// replay, call [Open] and [Session.Load].
package session

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Keep says what a session keeps of its ticks. The zero value keeps nothing.
type Keep struct {
	Replay bool // the buttons and checkpoints
	// History is for [Session.Seek]: the replay, and snapshots along it.
	History bool
	// Log, if set, chooses the events for [Session.Log].
	Log func(sim.Event) bool
}

// Session is a run, and what is kept of it.
type Session struct {
	Run    *sim.Run
	Replay *replay.Replay // nil unless it is kept
	// Log lists the chosen events of the ticks that have been played.
	Log []replay.Moment
	// Watch, if set, is called after each system of a new tick.
	Watch func(system string)

	keep Keep
	last int // the last tick that has been played, which a seek leaves as it is
	keys keyframes
	win  replay.Result // on the tick of a win that did not end the run; zero before it
}

// Source gives the buttons for a run's next tick, or [io.EOF] if it has no more.
type Source func(*sim.Run) (sim.Input, error)

// Bot is the source that is the game's own bot.
func Bot(run *sim.Run) (sim.Input, error) { return run.BotInput(), nil }

// Idle is the source that presses nothing.
func Idle(*sim.Run) (sim.Input, error) { return sim.Input{}, nil }

// Start returns the session of a new run.
func Start(game sim.Game, options sim.Options, keep Keep) *Session {
	s := &Session{Run: sim.Start(game, options), keep: keep}
	if keep.Replay || keep.History {
		s.Replay = replay.New(s.Run)
	}
	s.noteNewTick()
	return s
}

// Open returns the session of a replay, at tick 0 and with nothing loaded. Playing
// on will change the replay. It panics unless the replay passes [replay.Suits].
func Open(game sim.Game, r *replay.Replay, keep Keep) *Session {
	s := Start(game, r.Options(), keep)
	s.Replay = r
	return s
}

// Load plays up to a budget of ticks more of an opened replay, and checks each
// against it. It returns the share that is loaded: at 1 the run is at the replay's
// end, and the other methods may be used.
func (s *Session) Load(ctx context.Context, budget int) (share float64, err error) {
	for end := len(s.Replay.Inputs); ; budget-- {
		if err := replay.Check(s.Replay, s.Run); err != nil || s.last == end {
			return 1, err
		}
		if budget == 0 || ctx.Err() != nil {
			return float64(s.last) / float64(end), ctx.Err()
		}
		s.Run.Step(s.Replay.Inputs[s.last])
		s.noteNewTick()
	}
}

// Play steps the run with a source's buttons until it is over, the source ends or
// a budget of ticks is spent.
func (s *Session) Play(ctx context.Context, source Source, budget int) error {
	for ; budget > 0 && !s.Run.Over && ctx.Err() == nil; budget-- {
		input, err := source(s.Run)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		s.Step(input)
	}
	return ctx.Err()
}

// Step plays a new tick, in place of any that the session held from here on.
// After game over the world moves on, but a recording does not.
func (s *Session) Step(input sim.Input) []sim.Event {
	if s.Replay != nil && (s.Run.Over || s.Run.Tick >= replay.MaxTicks) {
		return s.Run.Step(sim.Input{})
	}
	if s.Replay != nil && len(s.Replay.Inputs) > s.last {
		panic("session: the replay has not been loaded to its end")
	}
	s.Cut()
	if s.Watch != nil {
		s.Run.StepWatched(input, s.Watch)
	} else {
		s.Run.Step(input)
	}
	if s.Replay != nil {
		s.Replay.Record(s.Run)
	}
	s.noteNewTick()
	return s.Run.Events()
}

// Len returns the last tick that has been played.
func (s *Session) Len() int { return s.last }

// Win returns the replay up to a win that could be played on from, or nil if there
// has been none. It becomes the origin of a run that has no other, so that the win
// and whatever follows it count as one run.
func (s *Session) Win() *replay.Replay {
	if !s.win.Won {
		return nil
	}
	win := replay.UpTo(s.Replay, s.win)
	if id := win.ID(); cmp.Or(win.Origin, id) == id {
		win.Origin, s.Replay.Origin = "", id
	}
	return win
}

// Forward plays the next recorded tick again, if there is one.
func (s *Session) Forward() []sim.Event {
	if s.Run.Tick >= s.last {
		return nil
	}
	events := s.Run.Step(s.Replay.Inputs[s.Run.Tick])
	s.keys.trail(s.Run)
	return events
}

// Seek puts the run at a tick, or at the nearer end of its history.
func (s *Session) Seek(tick int) { s.Approach(tick, replay.MaxTicks) }

// Approach is [Session.Seek] that plays no more than a budget of ticks, and reports whether it has arrived.
func (s *Session) Approach(tick, budget int) bool {
	if !s.keep.History {
		panic("session: seeking needs Keep.History")
	}
	tick = min(max(tick, 0), s.last)
	if key := s.keys.before(tick); tick < s.Run.Tick || key.Tick > s.Run.Tick {
		s.Run.Restore(key)
	}
	for ; s.Run.Tick < tick && budget > 0; budget-- {
		s.Forward()
	}
	return s.Run.Tick == tick
}

// Cut forgets the ticks after the run's. A run that loses any has been rewound.
func (s *Session) Cut() {
	now := s.Run.Tick
	if now >= s.last {
		return
	}
	if s.last = now; now < s.win.Tick {
		s.win = replay.Result{}
	}
	replay.Cut(s.Replay, s.Run)
	s.keys.cut(now)
	s.Log = slices.DeleteFunc(s.Log, func(m replay.Moment) bool { return m.Tick > now })
}

// Rewind takes back the last so many ticks.
func (s *Session) Rewind(ticks int) {
	s.Seek(min(s.Run.Tick, s.last) - ticks)
	s.Cut()
}

// noteNewTick takes in a tick that has been played for the first time.
func (s *Session) noteNewTick() {
	if s.last = s.Run.Tick; s.keep.History {
		s.keys.capture(s.Run)
	}
	if s.Run.Won && !s.Run.Over && !s.win.Won {
		s.win = replay.ResultOf(s.Run)
	}
	for _, e := range s.Run.Events() {
		if s.keep.Log != nil && s.keep.Log(e) {
			s.Log = append(s.Log, replay.Moment{Tick: s.last, Name: e.Name, Kind: e.Kind, Cause: e.Cause, Value: e.Value, Score: s.Run.Score})
		}
	}
}
