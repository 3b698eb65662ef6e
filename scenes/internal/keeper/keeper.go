// Package keeper is the one owner of the players' runs. It gives each [Run] a slot
// to be saved in, and enters its score, medals and progress. Every way into a run
// starts here, so none can forget a saved one.
package keeper

import (
	"slices"
	"time"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// WorthKeeping is the length of a run that is not thrown away without asking.
const WorthKeeping = 60 * sim.Second

// Keeper holds the records as they were last read, for the screens to draw. It
// reads them afresh for each decision, since another window may have changed them.
type Keeper struct {
	// Finished, if set, is given the replay of each run as it is won, and as it ends.
	Finished func(*replay.Replay)

	profile *profile.Profile
	now     func() time.Time
	seed    func() uint64

	scores   profile.Scores
	months   map[profile.Day]profile.Scores // those that have been asked for
	progress profile.Progress
	careers  profile.Careers
	waiting  map[string][]*replay.Replay // by game
}

// New returns the keeper of a profile. seed gives those of new runs.
func New(p *profile.Profile, now func() time.Time, seed func() uint64) *Keeper {
	k := &Keeper{profile: p, now: now, seed: seed, waiting: map[string][]*replay.Replay{}}
	k.Reread()
	return k
}

// Reread takes in what another window may have stored.
func (k *Keeper) Reread() {
	k.readScores()
	k.progress, k.careers = k.profile.Progress(), k.profile.Careers()
	for _, game := range games.IDs() {
		k.Slots(game)
	}
}

// Scores returns the tables.
func (k *Keeper) Scores() profile.Scores { return k.scores }

// TableFor returns the table that a run from the menu would enter: at the chosen tier, and today's in a daily.
func (k *Keeper) TableFor(game sim.Game, players int) profile.Table {
	return profile.TableFor(game, players, k.Chosen(game).Tier).On(profile.DailySeed(k.now()))
}

// Record returns what has been achieved in a mode.
func (k *Keeper) Record(game, mode string) profile.Record { return k.progress.Of(game, mode) }

// Waiting returns a game's saved runs, the latest first.
func (k *Keeper) Waiting(game string) []*replay.Replay { return k.waiting[game] }

// Replay reads the replay of a line.
func (k *Keeper) Replay(line profile.Score) (*replay.Replay, error) {
	return k.profile.Replay(line.Replay)
}

// SetInitials puts initials on a line, and on that of the win that it went on from.
func (k *Keeper) SetInitials(line profile.Score, name string) {
	k.profile.Sign(line.Replay, name)
	for _, win := range k.scores {
		if line.WentOnFrom(win) && win.Name == line.Name {
			k.profile.Sign(win.Replay, name)
		}
	}
	k.readScores()
}

// MarkForeign returns a copy of a replay from outside, which says whether it is the player's own.
func (k *Keeper) MarkForeign(r *replay.Replay) *replay.Replay {
	r = r.Clone()
	r.Foreign = !k.profile.Owns(r)
	return r
}

// Now returns the time.
func (k *Keeper) Now() time.Time { return k.now() }

// SeedFor returns the seed of a new run: the date's in a daily mode, and otherwise any.
func (k *Keeper) SeedFor(game sim.Game) uint64 { return k.seedAt(game, k.now()) }

func (k *Keeper) seedAt(game sim.Game, now time.Time) uint64 {
	if game.Mode == games.Daily {
		return profile.DailySeed(now)
	}
	return k.seed()
}

// Slots reads a game's saved runs, the latest first.
func (k *Keeper) Slots(game string) []*profile.Slot {
	slots := k.profile.SavedRuns(game)
	k.waiting[game] = nil
	for _, slot := range slots {
		k.waiting[game] = append(k.waiting[game], slot.Run)
	}
	return slots
}

// EmptySlot returns a slot beside a game's others.
func (k *Keeper) EmptySlot(game string) *profile.Slot { return k.profile.NewSlot(game) }

// SlotFor returns where a new run of a game would be saved, and whether that is
// taken by a run of at least so many ticks.
func (k *Keeper) SlotFor(game string, least int) (slot *profile.Slot, taken bool) {
	slots := k.Slots(game)
	if len(slots) == 0 {
		return k.EmptySlot(game), false
	}
	return slots[0], slots[0].Run.Result.Tick >= least
}

// History is what the session of a run that can be played on must keep.
var History = session.Keep{History: true, Log: looks.Notable}

// Start begins a run in a slot.
func (k *Keeper) Start(slot *profile.Slot, game sim.Game, options sim.Options, fixedSeed bool) *Run {
	now := k.now() // once, so that no midnight comes between the seed and the run
	if !fixedSeed {
		options.Seed = k.seedAt(game, now)
	}
	if clear(options.Pilots[options.Players:]); game.Offers.DayPilot != nil {
		options.Pilots = sim.Pilots{} // the day may have changed
	}
	s := session.Start(game, options, History)
	s.Replay.FixedSeed = fixedSeed
	noteDay(s.Replay, now)
	return k.hold(slot, s, false)
}

// Continue goes on with the run that has been loaded from a slot.
func (k *Keeper) Continue(slot *profile.Slot, s *session.Session) *Run {
	// The first release did not note when a run began, but it cannot have been on a day to come.
	if now := k.now(); s.Replay.Began == 0 && s.Replay.Seed > profile.DailySeed(now) {
		noteDay(s.Replay, now)
	}
	return k.hold(slot, s, true)
}

// noteDay notes the day that a daily run belongs to.
func noteDay(r *replay.Replay, now time.Time) {
	if r.Mode == games.Daily {
		r.Began = int(profile.DayAt(now))
	}
}

// TakeOver goes on with a replay from where it stands, or from a little before its game over.
func (k *Keeper) TakeOver(slot *profile.Slot, s *session.Session) *Run {
	if s.Run.Over {
		s.Seek(s.Len() - 3*sim.Second)
	}
	s.Replay.Branch()
	s.Replay.Rival, s.Replay.Ghost = "", ""
	noteDay(s.Replay, k.now())
	s.Cut()
	return k.hold(slot, s, true)
}

// hold puts a session in the players' hands, to be saved in a slot.
func (k *Keeper) hold(slot *profile.Slot, s *session.Session, resumed bool) *Run {
	k.readScores()
	unmet := map[string]bool{}
	for _, id := range slices.Concat(s.Run.Game.Enemies, s.Run.Game.Offers.Upgrades, s.Run.Game.Offers.Evolutions) {
		unmet[id] = true
	}
	return &Run{
		Session: s, Resumed: resumed, keeper: k, slot: slot, offers: Offers(s.Run.Game.ID),
		best: k.bestIn(s.Run, false), endlessBest: k.bestIn(s.Run, true), unmet: unmet, finds: profile.Finds{},
	}
}
