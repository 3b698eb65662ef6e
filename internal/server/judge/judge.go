// Package judge decides what a replay is worth. [Judge.Admit] makes the checks that cost
// nothing, [Copies] compares it with another, and [Judge.Play] plays it again. It knows
// nothing of databases or HTTP.
package judge

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Daily is the mode whose seed is the date.
const Daily = "daily"

// Judge judges the runs of some games. Any number of goroutines may use it.
type Judge struct {
	games  []sim.Game
	budget Work
	cores  *semaphore.Weighted
}

// New returns a judge that spends up to a budget on each run, and keeps up to so many cores busy.
func New(games []sim.Game, budget Work, cores int) *Judge {
	return &Judge{games, budget, semaphore.NewWeighted(int64(cores))}
}

// Game returns a mode of a game under a version of its rules.
func (j *Judge) Game(id, mode string, rules int) (sim.Game, error) {
	for _, g := range j.games {
		if g.ID == id && g.Mode == mode && g.Rules == rules {
			return g, nil
		}
	}
	return sim.Game{}, fmt.Errorf("this server has no game %.32q in mode %.32q under rules %d", id, mode, rules)
}

// Newest returns a mode of a game under its newest rules.
func (j *Judge) Newest(id, mode string) (sim.Game, error) {
	for _, g := range slices.Backward(j.games) {
		if g.ID == id && g.Mode == mode {
			return g, nil
		}
	}
	return sim.Game{}, fmt.Errorf("this server has no game %.32q in mode %.32q", id, mode)
}

// Admit says why a run that arrives at some moment cannot be ranked, whatever its buttons do.
func (j *Judge) Admit(r *replay.Replay, now time.Time) error {
	game, err := j.Game(r.Game, r.Mode, r.Rules)
	if err != nil {
		return err
	}
	if err := replay.Suits(r, game); err != nil {
		return err
	}
	switch {
	case r.Invincible:
		return errors.New("an invincible run is not ranked")
	case r.FirstWave > 1:
		return errors.New("a run that starts after the first wave is not ranked")
	case len(r.Inputs) > api.MaxTicks:
		return fmt.Errorf("a run of over %d minutes is not ranked", api.MaxTicks/sim.Second/60)
	case r.Mode == Daily:
		return admitDaily(profile.TableOf(r.Header), now)
	}
	return nil
}

func admitDaily(table profile.Table, now time.Time) error {
	switch {
	case table.Practice:
		return errors.New("a daily counts only if it is played on its own day")
	case table.Day != profile.DayAt(now) && table.Day != profile.DayAt(now.Add(-api.DailyGrace)):
		return fmt.Errorf("the daily of %v counts only on its own day, and today is %v", table.Day, profile.DayAt(now))
	}
	return nil
}
