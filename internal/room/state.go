package room

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

// Setup is what a room plays. The host sends one to change it between runs.
type Setup struct {
	Game    string `json:"game"`
	Mode    string `json:"mode"`
	Rules   int    `json:"rules"`
	Players int    `json:"players"` // the seats, which never change
	Tier    int    `json:"tier"`
	// Pilots are for the seats that choose none.
	Pilots [sim.MaxPlayers]string `json:"pilots,omitzero"`

	// With any of these, a run is not witnessed.
	Seed       uint64 `json:"seed,omitempty,string"`
	FixedSeed  bool   `json:"fixedSeed,omitempty"` // else the server draws one
	Wave       int    `json:"wave,omitempty"`      // the first, if it is not 1
	Invincible bool   `json:"invincible,omitempty"`

	// Ticks, if it is not 0, ends a run there.
	Ticks int `json:"ticks,omitempty"`
}

// SetupOf returns the setup of a game and its options, but for the seed and the pilots.
func SetupOf(game sim.Game, o sim.Options) Setup {
	return Setup{Game: game.ID, Mode: game.Mode, Rules: game.Rules, Players: o.Players, Tier: o.Tier, Wave: o.Wave, Invincible: o.Invincible}
}

// Options returns a run's.
func (s Setup) Options() sim.Options {
	return sim.Options{Seed: s.Seed, Players: s.Players, Wave: max(s.Wave, 1), Invincible: s.Invincible, Tier: s.Tier, Pilots: s.Pilots}
}

// State is how a room stands. The server sends all of it whenever any of it changes.
type State struct {
	// The codes to join and to watch. A spectator is not told the first.
	Code  string `json:"code,omitempty"`
	Watch string `json:"watch"`
	// Round rises from 1 whenever the setup changes or a run begins.
	Round      int                  `json:"round"`
	Setup      Setup                `json:"setup"`
	Seats      [sim.MaxPlayers]Seat `json:"seats"`
	Spectators int                  `json:"spectators"`
	// Run is the one that is being played, or else the last. Its Round is 0 before the first.
	Run Run `json:"run"`
}

// Host returns the seat that may change the setup, which is the first that is taken.
func (s State) Host() int {
	if !s.Seats[0].Taken && s.Seats[1].Taken {
		return 1
	}
	return 0
}

// Playing reports whether a run is under way.
func (s State) Playing() bool { return s.Run.Round != 0 && s.Run.End == "" }

// Seat is how one stands.
type Seat struct {
	Choice
	Taken bool   `json:"taken,omitempty"`
	Name  string `json:"name,omitempty"` // if its player has joined the boards
	// Away is the seconds that are left for its player to come back in, or 0 while they are there.
	Away int `json:"away,omitempty"`
	// Dropped is why the server last dropped them, if it did.
	Dropped Reason `json:"dropped,omitempty"`
}

// Run is one of a room's.
type Run struct {
	Round int `json:"round"`
	// Setup has the seed that was drawn, each seat's pilot, and the most ticks that can be played.
	Setup Setup `json:"setup"`
	Day   int   `json:"day,omitempty"` // on which a daily began, as in 20261225
	Bot   bool  `json:"bot,omitempty"` // a seat has declared itself one
	// Witnessed says that it has not lost that mark so far.
	Witnessed bool `json:"witnessed,omitempty"`
	// End is why it has ended, on the tick Ended.
	End   Reason `json:"end,omitempty"`
	Ended int    `json:"ended,omitempty"`
}

// Options returns those that it was started with.
func (r Run) Options() sim.Options { return r.Setup.Options() }

// Reason is why a run or a socket has ended. As an error, it is the catalogue's words for that.
type Reason string

// The reasons why a run ends.
const (
	Finished Reason = "finished" // by game over, or at the setup's ticks
	Left     Reason = "left"     // a seat has been given up
	Lost     Reason = "lost"     // a seat has been away for too long
	Costly   Reason = "costly"   // it has used up its budget, or made the simulation fail
)

// The reasons why a socket is refused or dropped.
const (
	Full     Reason = "full"
	Taken    Reason = "taken"    // someone is in the seat that was to be come back to
	Replaced Reason = "replaced" // the seat has been come back to from elsewhere
	Gone     Reason = "gone"     // the room has closed, or the seat has been given up
	Closing  Reason = "closing"  // the server is stopping
	Unknown  Reason = "unknown"  // this program lacks the room's rules

	TooFast   Reason = "too-fast"
	OtherSeat Reason = "other-seat" // it sent buttons that were not its own
	Rewrote   Reason = "rewrote"    // its buttons did not follow on from its last
	Nonsense  Reason = "nonsense"
	Desync    Reason = "desync" // its checksum is not the server's
)

// HoldsSeat reports whether a seat that was dropped for this reason can be come back to.
func (r Reason) HoldsSeat() bool {
	return slices.Contains([]Reason{Replaced, TooFast, OtherSeat, Rewrote, Nonsense, Desync}, r)
}

// Unwrap returns the reason's words. One from a newer server gets general ones.
func (r Reason) Unwrap() error {
	if id := "room.reason." + string(r); words.English().Has(id) {
		return words.New(id)
	}
	return words.New("room.reason.gone")
}

func (r Reason) Error() string { return r.Unwrap().Error() }
