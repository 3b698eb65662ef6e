package profile

import "time"

// Day is a UTC date, as in 20261225. It is the seed of that day's challenge.
type Day int

const (
	dailyMode     = "daily"
	secondsPerDay = 24 * 60 * 60
)

// DayAt returns the day of a moment.
func DayAt(t time.Time) Day {
	year, month, day := t.UTC().Date()
	return Day(year*10000 + int(month)*100 + day)
}

// DailySeed returns the seed of a moment's daily challenge.
func DailySeed(t time.Time) uint64 { return uint64(DayAt(t)) }

// DayOf returns the day whose challenge has a seed, or 0 if the seed is no date.
func DayOf(seed uint64) Day {
	if day := Day(seed); 1000_01_01 <= seed && seed <= 9999_12_31 && DayAt(day.Time()) == day {
		return day
	}
	return 0
}

// Time returns the midnight that the day begins with.
func (d Day) Time() time.Time {
	return time.Date(int(d/10000), time.Month(d/100%100), int(d%100), 0, 0, 0, 0, time.UTC)
}

// Add returns the day that is so many later.
func (d Day) Add(days int) Day { return DayAt(d.Time().AddDate(0, 0, days)) }

// Since counts the days from an earlier one.
func (d Day) Since(earlier Day) int {
	return int((d.Time().Unix() - earlier.Time().Unix()) / secondsPerDay)
}

// Month returns the first day of its month.
func (d Day) Month() Day { return d/100*100 + 1 }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

func (d Day) valid() bool { return d > 0 && DayOf(uint64(d)) == d }
