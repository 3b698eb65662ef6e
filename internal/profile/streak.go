package profile

import (
	"cmp"
	"slices"
	"time"
)

// Stretch is some days in a row on which a daily was played.
type Stretch struct {
	Last Day `json:"last"`
	Days int `json:"days"`
}

// mostDays is more than there are between any two dates.
const mostDays = 10_000 * 366

func (s Stretch) valid() bool { return s.Last.valid() && 0 < s.Days && s.Days <= mostDays }

// Holds reports whether a day is one of them.
func (s Stretch) Holds(day Day) bool { return day <= s.Last && s.Last.Since(day) < s.Days }

// Stretches returns all the days that have been played, the latest first.
func (r Record) Stretches() []Stretch {
	all := append(slices.Clone(r.Others), Stretch{DayOf(r.Day), r.Streak})
	all = slices.DeleteFunc(all, func(s Stretch) bool { return !s.valid() })
	slices.SortFunc(all, func(a, b Stretch) int { return cmp.Compare(b.Last, a.Last) })
	var joined []Stretch
	for _, s := range all {
		if n := len(joined) - 1; n >= 0 && joined[n].Last.Since(s.Last) <= joined[n].Days {
			joined[n].Days = min(max(joined[n].Days, joined[n].Last.Since(s.Last)+s.Days), mostDays)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

// Today returns the day's best score for any number of players, and the streak that
// playing today has made or would extend.
func (r Record) Today(now time.Time) (best, streak int) {
	today := DayAt(now)
	if r.Day == uint64(today) {
		best = r.DayBest
	}
	for _, s := range r.Stretches() {
		if s.Holds(today) || s.Holds(today.Add(-1)) {
			return best, s.Days - max(s.Last.Since(today), 0)
		}
	}
	return best, 0
}

// Longest returns the most days that have been played in a row.
func (r Record) Longest() (days int) {
	for _, s := range r.Stretches() {
		days = max(days, s.Days)
	}
	return days
}

// PlayDaily counts a run of a day's challenge that ends today. No day is ever
// forgotten, so a wrong clock costs no streak once it is put right.
func (r *Record) PlayDaily(day, today Day, score int) {
	latest := day
	if last := DayOf(r.Day); day < last && last <= today {
		latest = last
	}
	r.addDays([]Stretch{{day, 1}}, latest)
	if r.Day == uint64(day) {
		r.DayBest = max(r.DayBest, score)
	}
}

// addDays takes in more days, and makes the streak that holds one of them the record's own.
func (r *Record) addDays(more []Stretch, latest Day) {
	r.Others = slices.Concat(r.Others, more)
	all := r.Stretches()
	r.Others = nil
	for _, s := range all {
		if !s.Holds(latest) {
			r.Others = append(r.Others, s)
			continue
		}
		if r.Day != uint64(s.Last) {
			r.DayBest = 0
		}
		r.Day, r.Streak = uint64(s.Last), s.Days
	}
}
