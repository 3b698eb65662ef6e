package keeper

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
)

const saveEvery = 3 * sim.Second

// Run is a session in the players' hands. It saves itself, and enters its score when it ends.
type Run struct {
	*session.Session
	Resumed bool // it has been continued or taken over
	Outcome Outcome

	keeper  *Keeper
	slot    *profile.Slot
	earlier []*profile.Slot // the saves that it may turn out to be; see [Run.Confirm]
	offers  sim.Offers      // all that it can open
	// The players' own, as the run came into their hands.
	best, endlessBest int
	unmet             map[string]bool // the enemies and cards that it has yet to show
	finds             profile.Finds   // those that it has shown since they were last kept
}

// Outcome is what a run has won for its players.
type Outcome struct {
	Entry  profile.Entry // in the score tables
	Best   int           // the players' own, before it
	Top    int           // the highest in its table
	Medals []string      // that are new, by name
	// Win is how its campaign stands, if the run went on into endless play. The fields above are then of that.
	Win profile.Entry
	// Opened lists the pilots and tiers that it has opened. Like Medals, it grows during play.
	Opened []campaign.Lock
}

// Again begins a run like this one, in its place.
func (r *Run) Again() *Run {
	again := r.keeper.Start(r.slot, r.Run.Game, r.Run.Options, r.Replay.FixedSeed)
	again.Replay.Rival, again.Replay.Ghost = r.Replay.Rival, r.Replay.Ghost
	return again
}

// Step plays a tick, and stores what is due.
func (r *Run) Step(input sim.Input) []sim.Event {
	before := r.Run.Status
	events := r.Session.Step(input)
	if r.Run.Tick%lookEvery == 0 && !before.Over {
		r.lookRound()
	}
	switch {
	case before.Over:
	case r.Run.Over:
		r.finish()
	case r.Run.Won && !before.Won:
		r.keepWin()
	case r.Run.Wave != before.Wave && len(r.keeper.Feats(r.Replay.Game).Opens(r.offers, r.feats())) > 0:
		r.keepFeats()
	case r.Run.Lives < before.Lives || slices.ContainsFunc(events, func(e sim.Event) bool { return e.Name == c.EventDeath }):
		r.slot.Save(r.Replay)
		r.keeper.profile.Flush() // so that no kill gives the life back
	case r.Run.Tick%saveEvery == 0:
		r.slot.Save(r.Replay)
	case r.Run.Tick%sim.Second == 0:
		r.awardMedals()
	}
	return events
}

// Rewind takes back so many ticks. What the run has earned so far stays earned.
func (r *Run) Rewind(ticks int) {
	if r.Replay.Result.Over {
		r.Replay.Branch()
	} else if !r.Replay.Rewound {
		r.awardMedals()
		r.keepProgress()
	}
	r.Session.Rewind(ticks)
}

// Save stores the run and its progress, and waits for that.
func (r *Run) Save() {
	if r.Len() > 0 {
		r.slot.Save(r.Replay)
	}
	r.keepProgress()
	r.keeper.profile.Flush()
}

// Saved reports whether all that should be stored is.
func (r *Run) Saved() bool { return r.keeper.profile.Unsaved() == nil }

// Overtaken reports whether another window has played the run on, or finished it.
func (r *Run) Overtaken() bool { return r.slot.Overtaken() }

// Best returns the unassisted score for its players to beat.
// It changes only as the run goes into endless play, or is rewound out of it.
func (r *Run) Best() int {
	if r.Run.Endless {
		return r.endlessBest
	}
	return r.best
}

// Best returns the unassisted score for a run's players to beat.
func (k *Keeper) Best(run *sim.Run) int { return k.bestIn(run, run.Endless) }

func (k *Keeper) bestIn(run *sim.Run, endless bool) int {
	table := profile.TableFor(run.Game, run.Options.Players, run.Options.Tier).On(run.Options.Seed)
	table.Endless = endless
	best := k.BestIn(table)
	if table.Day != 0 && table.Day != k.Today() { // to practise a day is to try to beat all of its runs
		table.Practice = true
		best = max(best, k.BestIn(table))
	}
	return best
}

// keepWin enters a win that the players may go on from. Whatever they then do, or
// fail to do, cannot cost them its score, its medals or what it opens.
func (r *Run) keepWin() {
	r.log()
	r.enterWin()
	r.keeper.announce(r.Win())
	r.awardMedals()
	r.Save()
	r.keeper.readScores()
}

func (r *Run) enterWin() profile.Entry {
	win := r.Win()
	win.Name = r.keeper.profile.Settings().Name
	return r.keeper.profile.AddScore(win)
}

// finish enters a run that has just ended. Its score is kept at once, under the
// last initials, so that it is safe whatever the player does next.
func (r *Run) finish() {
	k, o, table := r.keeper, &r.Outcome, profile.TableOf(r.Replay.Header)
	r.log()
	if o.Win = (profile.Entry{}); r.Win() != nil && r.Run.Endless {
		o.Win = r.enterWin()
	}
	k.readScores()
	before := k.Lines(table)
	o.Entry = profile.Entry{}
	if r.Replay.Name = k.profile.Settings().Name; r.Run.Score > 0 {
		o.Entry = k.profile.AddScore(r.Replay)
	}
	o.Best = slices.DeleteFunc(slices.Clone(before), o.Entry.Line.SameWin).Best(table)
	k.announce(r.Replay)
	r.slot.Drop()
	r.awardMedals()
	r.keepProgress()
	k.readScores()
	if lines := k.scores.In(o.Entry.Line.Table); len(lines) > 0 {
		o.Top = lines[0].Score
	}
}

func (k *Keeper) announce(r *replay.Replay) {
	if k.Finished != nil {
		k.Finished(r)
	}
}

// WinsMedals reports whether a run can. A slow speed is no bar to one, since some
// players need it; the other assists are.
func WinsMedals(h replay.Header) bool {
	h.Slowed = false
	return !h.Assisted()
}

func (r *Run) awardMedals() {
	h := r.Replay.Header
	if !WinsMedals(h) {
		return
	}
	held := slices.Concat(r.keeper.Record(h.Game, h.Mode).Medals, r.Outcome.Medals)
	for _, medal := range looks.In(words.English()).Under(h.Game, h.Mode, h.Rules).Medals {
		if !slices.Contains(held, medal.Name) && medal.Earned(looks.Story{World: r.Run.World, Log: r.Log}) {
			r.Outcome.Medals = append(r.Outcome.Medals, medal.Name)
		}
	}
}

// keepProgress stores the wave reached, the medals and a day's challenge. It is
// kept for a pause or the end, so that no frame of play waits for the disk.
func (r *Run) keepProgress() {
	k := r.keeper
	h, medals, today := r.Replay.Header, slices.Clone(r.Outcome.Medals), k.Today()
	if !r.own() {
		return
	}
	r.keepFinds()
	r.keepFeats()
	k.progress = k.profile.Achieve(h.Game, h.Mode, func(record *profile.Record) {
		if h.FirstWave <= max(record.Reached, 1) {
			record.Reached = min(max(record.Reached, h.Result.Wave), sim.MaxWave)
		}
		for _, name := range medals {
			if !slices.Contains(record.Medals, name) {
				record.Medals = append(record.Medals, name)
			}
		}
		score := h.Result.Score
		if h.Assisted() {
			score = 0
		}
		if table := profile.TableOf(h); table.Day != 0 && !table.Practice && h.FirstWave == 1 && h.Result.Over {
			record.PlayDaily(table.Day, today, score)
		}
	})
}
