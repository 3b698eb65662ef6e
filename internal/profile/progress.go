package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/arcade/arcade/internal/sim"
)

const progressName = "progress.json"

// Progress is what has been achieved in each mode, by "game/mode".
type Progress map[string]Record

// Record is what has been achieved in one mode.
type Record struct {
	Reached int      `json:"reached"`          // the latest wave
	Medals  []string `json:"medals,omitempty"` // by name
	// For a daily mode: the last day played, as its seed; that day's best score;
	// and how many days in a row end with it.
	Day     uint64 `json:"day,omitempty"`
	DayBest int    `json:"dayBest,omitempty"`
	Streak  int    `json:"streak,omitempty"`
}

// Of returns a mode's record.
func (p Progress) Of(game, mode string) Record { return p[game+"/"+mode] }

// DailySeed returns the seed of a moment's daily challenge: its UTC date, as in 20261225.
func DailySeed(t time.Time) uint64 {
	year, month, day := t.UTC().Date()
	return uint64(year*10000 + int(month)*100 + day)
}

// Today returns the day's best score, and the streak that playing today has
// made or would extend.
func (r Record) Today(now time.Time) (best, streak int) {
	switch r.Day {
	case DailySeed(now):
		return r.DayBest, r.Streak
	case DailySeed(now.Add(-24 * time.Hour)):
		return 0, r.Streak
	}
	return 0, 0
}

// PlayDaily counts a run of the challenge of a day.
func (r *Record) PlayDaily(day time.Time, score int) {
	if DailySeed(day) < r.Day {
		return
	}
	best, streak := r.Today(day)
	if r.Day != DailySeed(day) {
		streak++
	}
	r.Day, r.DayBest, r.Streak = DailySeed(day), max(best, score), streak
}

type progressFile struct {
	Version int      `json:"version"`
	Modes   Progress `json:"modes"`
}

// Progress reads what has been achieved.
func (p *Profile) Progress() (Progress, error) {
	progress := Progress{}
	var modes fields
	_, err := p.read(progressName, func(f fields) error {
		if json.Unmarshal(f["modes"], &modes) != nil {
			return errors.New(`it has no "modes"`)
		}
		return nil
	})
	for _, mode := range slices.Sorted(maps.Keys(modes)) {
		var r Record
		if json.Unmarshal(modes[mode], &r) != nil || r.Reached < 0 || r.Reached > sim.MaxWave {
			p.tell(fmt.Sprintf("%s: %.32q has a wrong value, which is left out.", progressName, mode))
			r.Reached = min(max(r.Reached, 0), sim.MaxWave)
		}
		progress[mode] = r
	}
	return progress, err
}

// Achieve changes a mode's record, and returns all of them.
func (p *Profile) Achieve(game, mode string, change func(*Record)) (progress Progress, err error) {
	err = p.locked(func() error {
		if progress, err = p.Progress(); err != nil {
			return err
		}
		r := progress.Of(game, mode)
		change(&r)
		progress[game+"/"+mode] = r
		return write(p, progressName, progressFile{version, progress})
	})
	return progress, err
}
