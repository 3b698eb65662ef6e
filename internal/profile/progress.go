package profile

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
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
	// Others are all the days played that are not of that streak.
	Others []Stretch `json:"others,omitempty"`
}

// Of returns a mode's record.
func (p Progress) Of(game, mode string) Record { return p[game+"/"+mode] }

type progressFile struct {
	Version int      `json:"version"`
	Modes   Progress `json:"modes"`
	Games   Careers  `json:"games"`
}

// Progress reads what has been achieved.
func (p *Profile) Progress() Progress { return p.progress.read().Modes }

// Achieve changes a mode's record, and returns all of them. change is called again,
// on the record as it then is, at each attempt to store it.
func (p *Profile) Achieve(game, mode string, change func(*Record)) Progress {
	return p.progress.change(func(file *progressFile) {
		r, had := file.Modes[game+"/"+mode]
		if change(&r); had || !reflect.ValueOf(r).IsZero() {
			file.Modes[game+"/"+mode] = r
		}
	}).Modes
}

func (p *Profile) takeProgress(f fields) (progressFile, error) {
	file := progressFile{version, Progress{}, Careers{}}
	var modes fields
	if _ = json.Unmarshal(f["modes"], &modes); f != nil && modes == nil {
		return file, flaw{words.New("progress.no-modes")}
	}
	for _, mode := range slices.Sorted(maps.Keys(modes)) {
		var r Record
		wrong := json.Unmarshal(modes[mode], &r) != nil
		for n, most := range map[*int]int{&r.Reached: sim.MaxWave, &r.DayBest: math.MaxInt, &r.Streak: math.MaxInt32} {
			if *n < 0 || *n > most {
				*n, wrong = 0, true
			}
		}
		if sound := slices.DeleteFunc(r.Others, func(s Stretch) bool { return !s.valid() }); len(sound) < len(r.Others) {
			r.Others, wrong = sound, true
		}
		if wrong {
			p.tellOnce(words.New("progress.wrong", "file", progressName, "mode", fmt.Sprintf("%.32q", mode)))
		}
		file.Modes[mode] = r
	}
	file.Games = p.takeCareers(f["games"], file.Modes)
	return file, nil
}
