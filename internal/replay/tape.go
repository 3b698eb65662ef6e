package replay

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// Tape is a run together with its replay, so that the run can be put at any
// tick. Playing, rewinding, resuming and the viewer are all a Tape.
type Tape struct {
	Run    *sim.Run
	Replay *Replay
	// Log lists the notable events of the ticks that are loaded.
	Log []Moment
	// Watch, if set, is called after each system of a recorded tick.
	Watch func(system string)

	notable func(sim.Event) bool
	loaded  int // the last tick that has been played
	keys    keyframes
}

// Moment is an event and its tick.
type Moment struct {
	Tick              int
	Name, Kind, Cause string
	Value             int
}

// Start returns the tape of a new run. notable chooses the events for the log.
func Start(game sim.Game, options sim.Options, notable func(sim.Event) bool) *Tape {
	run := sim.Start(game, options)
	t := &Tape{Run: run, Replay: New(run), notable: notable}
	t.arrive()
	return t
}

// Open returns the tape of a replay, at tick 0 and with nothing loaded.
func Open(game sim.Game, r *Replay, notable func(sim.Event) bool) *Tape {
	t := Start(game, r.Options(), notable)
	t.Replay = r
	return t
}

// Load plays up to so many more ticks of the replay for the first time, to
// verify them and lay keyframes. It returns the share that is loaded: at 1 the
// run is at the replay's end, and the other methods may be used.
func (t *Tape) Load(ticks int) (float64, error) {
	for end := len(t.Replay.Inputs); ; ticks-- {
		if err := t.Replay.check(t.Run); err != nil || t.loaded == end {
			return 1, err
		}
		if ticks == 0 {
			return float64(t.loaded) / float64(end), nil
		}
		t.Run.Step(t.Replay.Inputs[t.loaded])
		t.arrive()
	}
}

// Len returns the tape's last tick.
func (t *Tape) Len() int { return t.loaded }

// Record plays a new tick, in place of any that the tape held from here on.
// After game over the world moves on, but the tape does not.
func (t *Tape) Record(input sim.Input) []sim.Event {
	if t.Run.Over || t.Run.Tick >= MaxTicks {
		return t.Run.Step(sim.Input{})
	}
	t.Cut()
	if t.Watch != nil {
		t.Run.StepWatched(input, t.Watch)
	} else {
		t.Run.Step(input)
	}
	t.Replay.Record(t.Run)
	t.arrive()
	return t.Run.Events()
}

// Cut forgets the ticks after the run's. A run that loses any has been rewound.
func (t *Tape) Cut() {
	now := t.Run.Tick
	if now >= t.loaded {
		return
	}
	t.loaded, t.Replay.Rewound = now, true
	t.Replay.note(t.Run)
	t.keys.cut(now)
	t.Log = slices.DeleteFunc(t.Log, func(m Moment) bool { return m.Tick > now })
}

// Forward plays the next recorded tick, if there is one.
func (t *Tape) Forward() []sim.Event {
	if t.Run.Tick >= t.loaded {
		return nil
	}
	events := t.Run.Step(t.Replay.Inputs[t.Run.Tick])
	t.keys.trail(t.Run)
	return events
}

// Seek puts the run at a tick, or at the nearer end of the tape.
func (t *Tape) Seek(tick int) {
	tick = min(max(tick, 0), t.loaded)
	if key := t.keys.before(tick); tick < t.Run.Tick || key.Tick > t.Run.Tick {
		t.Run.Restore(key)
	}
	for t.Run.Tick < tick {
		t.Forward()
	}
}

// arrive takes in a tick that has been played for the first time.
func (t *Tape) arrive() {
	t.loaded = t.Run.Tick
	t.keys.lay(t.Run)
	for _, e := range t.Run.Events() {
		if t.notable(e) {
			t.Log = append(t.Log, Moment{t.loaded, e.Name, e.Kind, e.Cause, e.Value})
		}
	}
}
