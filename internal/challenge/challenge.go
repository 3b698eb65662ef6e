// Package challenge is a run to beat, small enough for a link: which run it is, who
// played it, and what they scored. docs/sharing.md has the link's form.
//
// A link carries no buttons, so its figures are only claimed.
package challenge

import (
	"cmp"

	"github.com/arcade/arcade/internal/replay"
)

// Challenge is a result, and the run in which to beat it.
type Challenge struct {
	// Run is which run it is. Of the rest of a header, it has only the name.
	Run      replay.Header
	Score    int
	Assisted bool
	Endless  bool // the score includes play after the win
	// Answers is the score of the challenge that this one replies to, or 0.
	Answers int
	// Splits has the waves that were cleared, in order from the run's first.
	Splits []Split
}

// Split is how a run stood as it cleared a wave.
type Split struct {
	Score   int // of the whole run so far
	Seconds int // that the wave took
}

// Of returns the challenge of a replay's run.
func Of(h replay.Header, splits []Split) Challenge {
	return Challenge{
		Run: replay.Header{
			Game: h.Game, Mode: h.Mode, Rules: h.Rules, Seed: h.Seed, Players: h.Players, FirstWave: h.FirstWave,
			Invincible: h.Invincible, Tier: h.Tier, Pilots: h.Pilots, Name: h.Name,
		},
		Score: h.Result.Score, Assisted: h.Assisted(), Endless: h.Result.Endless, Splits: splits,
	}
}

// Name returns the initials of whoever played it.
func (c Challenge) Name() string { return cmp.Or(c.Run.Name, "---") }

// Split returns that of a wave, if the challenge has it.
func (c Challenge) Split(wave int) (Split, bool) {
	if i := wave - c.Run.FirstWave; 0 <= i && i < len(c.Splits) {
		return c.Splits[i], true
	}
	return Split{}, false
}

// Counted returns the score of a result that is set against the challenge's. Endless
// play counts only against a rival who went on too.
func (c Challenge) Counted(r replay.Result) int {
	if r.Endless && r.Won && !c.Endless {
		return r.WinScore
	}
	return r.Score
}
