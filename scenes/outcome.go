package scenes

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// outcome is what a run has won for its players.
type outcome struct {
	rank   int      // in its table, or 0
	medals []string // that are new
	guard  guard
}

// guard keeps the buttons of a player who died in mid-fight out of the screens
// that follow, until they have been left alone for a moment.
type guard struct{ calm int }

const calmTime = 30

func (g *guard) update(in *controls.Controls) {
	if g.calm++; g.calm <= calmTime && in.Playing() {
		g.calm = 0
	}
}

// admits reports whether this tick's input is meant for a menu.
func (g *guard) admits(in *controls.Controls) bool {
	return g.calm > calmTime || in.Enter() || in.Pressed(ebiten.KeyEscape)
}

// finish enters a run that has just ended. Its score is kept at once, under the
// last initials, so that it is safe whatever the player does next.
func (p *play) finish() {
	r := p.tape.Replay
	p.outcome.rank, p.outcome.guard = 0, guard{}
	if r.Name = p.settings.Name; r.Result.Score > 0 {
		scores, known, err := p.profile.AddScore(r)
		if p.report(err); err == nil {
			p.scores = scores
		}
		if !known {
			p.outcome.rank = p.scores.Rank(r.ID())
		}
	}
	p.profile.DropRun(r.Game)
	p.awardMedals()
	p.keepProgress()
}

// ending returns the screen that follows game over.
func (p *play) ending() scene {
	if p.outcome.rank > 0 {
		p.sound("high-score")
		return newSigning(p)
	}
	return &results{play: p}
}

// awardMedals announces those that the run has earned. A slow speed is no bar to
// one, since some players need it; the other assists are.
func (p *play) awardMedals() {
	h := p.tape.Replay.Header
	if h.Slowed = false; h.Assisted() {
		return
	}
	held := slices.Concat(p.progress.Of(h.Game, h.Mode).Medals, p.outcome.medals)
	for _, medal := range p.stage.Look.Medals {
		if !slices.Contains(held, medal.Name) && medal.Earned(looks.Story{World: p.run().World, Log: p.tape.Log}) {
			p.outcome.medals = append(p.outcome.medals, medal.Name)
			p.notices.add("Medal: " + medal.Name)
			p.sound("medal")
		}
	}
}

// keepProgress stores the wave reached, the medals and a day's challenge. It waits
// for a pause or the end, so that no frame of play waits for the disk.
func (p *play) keepProgress() {
	h := p.tape.Replay.Header
	progress, err := p.profile.Achieve(h.Game, h.Mode, func(record *profile.Record) {
		if !h.Invincible && !h.Bot && h.FirstWave <= max(record.Reached, 1) {
			record.Reached = min(max(record.Reached, h.Result.Wave), sim.MaxWave)
		}
		for _, name := range p.outcome.medals {
			if !slices.Contains(record.Medals, name) {
				record.Medals = append(record.Medals, name)
			}
		}
		score := h.Result.Score
		if h.Assisted() {
			score = 0
		}
		// A run may have begun before midnight.
		for _, day := range []time.Time{p.host.Now().Add(-24 * time.Hour), p.host.Now()} {
			if h.Mode == games.Daily && h.Result.Over && h.Seed == profile.DailySeed(day) {
				record.PlayDaily(day, score)
			}
		}
	})
	if p.report(err); err == nil {
		p.progress = progress
	}
}
