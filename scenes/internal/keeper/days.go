package keeper

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
)

// Today returns the UTC date.
func (k *Keeper) Today() profile.Day { return profile.DayAt(k.now()) }

// readScores takes in the tables as they now are.
func (k *Keeper) readScores() {
	k.scores, k.months = k.profile.Scores(), map[profile.Day]profile.Scores{}
}

// Lines returns some scores that hold all of a table's, even if it is of a day that is long past.
func (k *Keeper) Lines(table profile.Table) profile.Scores {
	if table.Day == 0 {
		return k.scores
	}
	month := table.Day.Month()
	if _, read := k.months[month]; !read {
		k.months[month] = k.profile.Month(month)
	}
	return k.months[month]
}

// BestIn returns the players' own best in a table.
func (k *Keeper) BestIn(table profile.Table) int {
	lines, record := k.Lines(table), k.Record(table.Game, table.Mode)
	// The first release had one table for all days, so the last day's best may have no line.
	if table.Day != 0 && uint64(table.Day) == record.Day && table.Players == 1 && !table.Assisted && !table.Practice &&
		!slices.ContainsFunc(lines, func(line profile.Score) bool {
			return line.Game == table.Game && line.Day == table.Day && line.Score == record.DayBest
		}) {
		return max(record.DayBest, lines.Best(table))
	}
	return lines.Best(table)
}
