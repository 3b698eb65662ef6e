// Package replay records runs and plays them again.
//
// A [Replay] is a run's options and buttons, with state hashes along the way. To
// make one, call [New] and then [Replay.Record] for each tick. [Replay.Encode] and
// [Decode] go to and from a file, and [Replay.Verify] proves that the buttons
// reach the result. To move back and forth in a run, use package session.
package replay

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// MaxTicks is the length of the longest replay: 24 hours.
const MaxTicks = 24 * 60 * 60 * sim.Second

// checkEvery is the ticks from one stored hash to the next.
const checkEvery = sim.Second

// Replay is a run, finished or not.
type Replay struct {
	Header
	Inputs []sim.Input // Inputs[i] leads from tick i to tick i+1
	Hashes []sim.Hash  // of tick 0, and of each whole second after it
}

// Header says which run a replay is, and how it stood on its last tick.
type Header struct {
	Game       string     `json:"game"`
	Mode       string     `json:"mode"`
	Rules      int        `json:"rules"`
	Seed       uint64     `json:"seed"`
	Players    int        `json:"players"`
	FirstWave  int        `json:"firstWave"`
	Invincible bool       `json:"invincible"`
	Tier       int        `json:"tier,omitempty"`
	Pilots     sim.Pilots `json:"pilots,omitzero"`
	Marks
	Name   string `json:"name"`
	Result Result `json:"result"`
	// Foreign says that the run was imported, or taken over from someone else's replay.
	Foreign bool `json:"foreign,omitempty"`
	// Origin is the id of the finished run that this one was rewound or taken over from,
	// or else of this one as it stood at a win that could be played on from.
	Origin string `json:"origin,omitempty"`
	// FixedSeed says that the seed was chosen, so that playing again keeps it.
	FixedSeed bool `json:"fixedSeed,omitempty"`
	// Began is the UTC date on which a daily run began, as in 20261225, or 0 if that is not known.
	Began int `json:"began,omitempty"`
	// Rival is the link of the challenge that the run is played against, and Ghost the id of its replay, if that came too.
	Rival string `json:"rival,omitempty"`
	Ghost string `json:"ghost,omitempty"`
}

// Marks are the assists that leave no trace in the buttons. They are declared,
// not proven.
type Marks struct {
	Bot     bool `json:"bot"`
	Rewound bool `json:"rewound"`
	Slowed  bool `json:"slowed"`
}

// Result is how a run stands.
type Result struct {
	Tick  int      `json:"tick"`
	Score int      `json:"score"`
	Lives int      `json:"lives"`
	Wave  int      `json:"wave"`
	Over  bool     `json:"over"`
	Won   bool     `json:"won"`
	Hash  sim.Hash `json:"hash,string"`
	// These are as in [sim.Status].
	WinScore int  `json:"winScore,omitempty"`
	Endless  bool `json:"endless,omitempty"`
}

// Moment is an event and its tick.
type Moment struct {
	Tick              int
	Name, Kind, Cause string
	Value             int
	Score             int // of the run, on that tick
}

// Options returns what the run was started with.
func (h Header) Options() sim.Options {
	return sim.Options{Seed: h.Seed, Players: h.Players, Wave: h.FirstWave, Invincible: h.Invincible, Tier: h.Tier, Pilots: h.Pilots}
}

// Assisted reports whether the run is ranked apart.
func (h Header) Assisted() bool { return h.Marks != Marks{} || h.FirstWave > 1 || h.Invincible }

// New returns the empty replay of a run that is at tick 0.
func New(run *sim.Run) *Replay {
	game, o := run.Game, run.Options
	r := &Replay{Header: Header{
		Game: game.ID, Mode: game.Mode, Rules: game.Rules,
		Seed: o.Seed, Players: o.Players, FirstWave: o.Wave, Invincible: o.Invincible, Tier: o.Tier, Pilots: o.Pilots,
	}}
	r.note(run)
	return r
}

// Record adds the tick that run has just played, in place of any that the
// replay held from there on.
func (r *Replay) Record(run *sim.Run) {
	input := run.Input
	clear(input[r.Players:])
	r.Inputs = append(r.Inputs[:run.Tick-1], input)
	r.note(run)
}

// Cut takes a replay back to the tick that its run has been rewound to.
func Cut(r *Replay, run *sim.Run) {
	r.Rewound = true
	r.note(run)
}

// UpTo returns a copy of a replay that ends where its run had a result.
func UpTo(r *Replay, result Result) *Replay {
	part := &Replay{r.Header, slices.Clone(r.Inputs[:result.Tick]), slices.Clone(r.Hashes[:result.Tick/checkEvery+1])}
	part.Result = result
	return part
}

// note makes the run's present tick the replay's last.
func (r *Replay) note(run *sim.Run) {
	r.Result = ResultOf(run)
	r.Inputs = r.Inputs[:run.Tick]
	if second := run.Tick / checkEvery; run.Tick%checkEvery == 0 {
		r.Hashes = append(r.Hashes[:second], r.Result.Hash)
	} else {
		r.Hashes = r.Hashes[:second+1]
	}
}

// ResultOf returns how a run stands.
func ResultOf(run *sim.Run) Result {
	return Result{
		Tick: run.Tick, Score: run.Score, Lives: run.Lives, Wave: run.Wave, Over: run.Over, Won: run.Won, Hash: run.Hash(),
		WinScore: run.WinScore, Endless: run.Endless,
	}
}

// Clone returns a copy that shares no memory with r.
func (r *Replay) Clone() *Replay {
	return &Replay{r.Header, slices.Clone(r.Inputs), slices.Clone(r.Hashes)}
}

// ID names the run in 16 hexadecimal digits. It covers the rules, options and
// buttons, and nothing that is only declared.
func (r *Replay) ID() string {
	h := r.Header
	start := fmt.Appendf(nil, "%q %q %d %d %d %d %t ", h.Game, h.Mode, h.Rules, h.Seed, h.Players, h.FirstWave, h.Invincible)
	if h.Pilots != (sim.Pilots{}) { // without, ids stay as they were released
		start = fmt.Appendf(start, "%d %q ", h.Tier, h.Pilots.List())
	}
	sum := sha256.Sum256(r.appendButtons(start))
	return fmt.Sprintf("%x", sum[:8])
}

// Branch readies a replay to be given another ending, which is then assisted and
// shares the first one's line in a table.
func (r *Replay) Branch() {
	if r.Rewound = true; r.Origin == "" {
		r.Origin = r.ID()
	}
}

// PlaysAs reports whether two replays play out the same, whatever buttons the game
// ignored in either.
func (r *Replay) PlaysAs(other *Replay) bool {
	return r.startsAs(other) && r.Result == other.Result && slices.Equal(r.Hashes, other.Hashes)
}

// Continues reports whether r is an earlier replay's run, played as far or further.
func (r *Replay) Continues(earlier *Replay) bool {
	n := len(earlier.Inputs)
	return r.startsAs(earlier) && len(r.Inputs) >= n && slices.Equal(r.Inputs[:n], earlier.Inputs)
}

func (r *Replay) startsAs(other *Replay) bool {
	return r.Game == other.Game && r.Mode == other.Mode && r.Rules == other.Rules && r.Options() == other.Options()
}
