package profile

import (
	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// TableSize is how many scores a table holds.
const TableSize = 10

// Table names one score table.
type Table struct {
	Game     string `json:"game"`
	Mode     string `json:"mode"`
	Players  int    `json:"players"`
	Assisted bool   `json:"assisted"`
	Rules    int    `json:"rules"`
	Tier     int    `json:"tier,omitempty"`    // 0 under rules that have none
	Endless  bool   `json:"endless,omitempty"` // it ranks the runs that went on after their win
	// Only a daily has these. Day is the one whose challenge was played, or 0 for a seed that is no date.
	Day      Day  `json:"day,omitempty"`
	Practice bool `json:"practice,omitempty"` // it ranks the runs that began on any other day
}

// On returns a daily's table for the day of a seed, and any other table as it is.
func (t Table) On(seed uint64) Table {
	if t.Mode == dailyMode {
		t.Day = DayOf(seed)
		t.Practice = t.Practice || t.Day == 0
	}
	return t
}

// Board returns the board of a server that ranks the same runs.
func (t Table) Board() api.Board {
	return api.Board{
		Game: t.Game, Mode: t.Mode, Rules: t.Rules, Players: t.Players, Tier: t.Tier,
		Day: int(t.Day), Endless: t.Endless, Assisted: t.Assisted,
	}
}

// TableOf returns the table in which a run is ranked.
func TableOf(h replay.Header) Table {
	return Table{
		Game: h.Game, Mode: h.Mode, Players: h.Players, Assisted: h.Assisted(), Rules: h.Rules, Tier: h.Tier, Endless: h.Result.Endless,
		Practice: h.Mode == dailyMode && h.Began != 0 && uint64(h.Began) != h.Seed,
	}.On(h.Seed)
}

// TableFor returns a mode's unassisted table. The tier counts only if the mode has several.
// A daily's still needs its day; see [Table.On].
func TableFor(game sim.Game, players, tier int) Table {
	if tiers := game.Offers.Tiers; len(tiers) == 0 {
		tier = 0
	} else if len(tiers) == 1 {
		tier = tiers[0]
	}
	return Table{Game: game.ID, Mode: game.Mode, Players: players, Rules: game.Rules, Tier: tier}
}

// Tiers returns a mode's unassisted tables, one for each tier, or its only one if it has no tiers.
func Tiers(game sim.Game, players int) []Table {
	if len(game.Offers.Tiers) == 0 {
		return []Table{TableFor(game, players, 0)}
	}
	var tables []Table
	for _, tier := range game.Offers.Tiers {
		tables = append(tables, TableFor(game, players, tier))
	}
	return tables
}
