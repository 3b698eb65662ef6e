// Package replay records runs and plays them again.
//
// A [Replay] is a run's options and buttons, with state hashes along the way. To
// make one, call [New] and then [Replay.Record] for each tick. [Replay.Encode] and
// [Decode] go to and from a file, and [Replay.Verify] proves that the buttons
// reach the result. To move back and forth in a run, use a [Tape].
package replay

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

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
	Game       string `json:"game"`
	Mode       string `json:"mode"`
	Rules      int    `json:"rules"`
	Seed       uint64 `json:"seed"`
	Players    int    `json:"players"`
	FirstWave  int    `json:"firstWave"`
	Invincible bool   `json:"invincible"`
	Marks
	Name   string `json:"name"`
	Result Result `json:"result"`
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
}

// Options returns what the run was started with.
func (h Header) Options() sim.Options {
	return sim.Options{Seed: h.Seed, Players: h.Players, Wave: h.FirstWave, Invincible: h.Invincible}
}

// Assisted reports whether the run is ranked apart.
func (h Header) Assisted() bool { return h.Marks != Marks{} || h.FirstWave > 1 || h.Invincible }

// New returns the empty replay of a run that is at tick 0.
func New(run *sim.Run) *Replay {
	game, o := run.Game, run.Options
	r := &Replay{Header: Header{
		Game: game.ID, Mode: game.Mode, Rules: game.Rules,
		Seed: o.Seed, Players: o.Players, FirstWave: o.Wave, Invincible: o.Invincible,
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

// note makes the run's present tick the replay's last.
func (r *Replay) note(run *sim.Run) {
	r.Result = resultOf(run)
	r.Inputs = r.Inputs[:run.Tick]
	if second := run.Tick / checkEvery; run.Tick%checkEvery == 0 {
		r.Hashes = append(r.Hashes[:second], r.Result.Hash)
	} else {
		r.Hashes = r.Hashes[:second+1]
	}
}

func resultOf(run *sim.Run) Result {
	return Result{Tick: run.Tick, Score: run.Score, Lives: run.Lives, Wave: run.Wave, Over: run.Over, Won: run.Won, Hash: run.Hash()}
}

// Clone returns a copy that shares no memory with r.
func (r *Replay) Clone() *Replay {
	return &Replay{r.Header, slices.Clone(r.Inputs), slices.Clone(r.Hashes)}
}

// ID names the run in 16 hexadecimal digits. The player's name and the marks are
// no part of it, so a run cannot enter a score table twice.
func (r *Replay) ID() string {
	h := r.Header
	sum := sha256.Sum256(r.appendButtons(fmt.Appendf(nil, "%q %q %d %d %d %d %t ", h.Game, h.Mode, h.Rules, h.Seed, h.Players, h.FirstWave, h.Invincible)))
	return fmt.Sprintf("%x", sum[:8])
}

// NameLength is the most characters in a player's name.
const NameLength = 3

// CleanName makes initials of any text: its first three letters, digits,
// hyphens or full stops, in capitals. The result is safe to print.
func CleanName(text string) string {
	var name []rune
	for _, r := range text {
		if len(name) < NameLength && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-.", r)) {
			name = append(name, unicode.ToUpper(r))
		}
	}
	return string(name)
}

// ParseName returns the initials that a person has written, and whether they are
// all that was written, but for spaces round them.
func ParseName(text string) (name string, ok bool) {
	name = CleanName(text)
	return name, name != "" && name == strings.ToUpper(strings.TrimSpace(text))
}
