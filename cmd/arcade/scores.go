//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

func defineScores(set *flag.FlagSet) action {
	asJSON := set.Bool("json", false, "print an array of objects")
	server, board := serverFlag(set, "list a board of the server at this `URL`"), addBoardFlags(set)
	return func(con console, operands []string) error {
		switch con.server = *server; {
		case con.server != "" && len(operands) == 0:
			return usagef("usage: arcade scores GAME --server URL, where GAME is one of %s", strings.Join(games.IDs(), ", "))
		case con.server != "":
			return board.list(con, operands[0], *asJSON)
		case board.given():
			return usagef("a board's flags need --server URL; without it, scores takes only --json")
		}
		shown := games.IDs()
		if len(operands) > 0 {
			game, err := games.Find(operands[0], "classic")
			if err != nil {
				return usageError{err}
			}
			shown = []string{game.ID}
		}
		home, err := storage.Home()
		if err != nil {
			return err
		}
		// Tables that cannot be mended where they are can still be rebuilt and shown.
		p := profile.Open(home, con.explain)
		all, unmended := p.AllScores()
		if p.Unsaved() != nil {
			unmended = errReported // the profile has told why
		}
		lines, kept, tables := profile.Scores{}, p.KeptReplays(), map[profile.Table]profile.Scores{}
		for _, line := range all {
			tables[line.Table] = append(tables[line.Table], line)
		}
		for _, table := range tablesOf(shown, all) {
			for _, line := range tables[table].In(table) {
				if line.Day == 0 || slices.Contains(kept, line.Replay) {
					line.Replay = p.ReplayPath(line.Replay)
				} else {
					line.Replay = "" // a past day keeps its results alone
				}
				lines = append(lines, line)
			}
		}
		if *asJSON {
			return cmp.Or(json.NewEncoder(con.out).Encode(scoreLines(lines)), unmended)
		}
		if len(lines) == 0 && unmended == nil {
			con.tell("there are no scores yet")
		}
		return cmp.Or(printScores(con.out, lines), unmended)
	}
}

// scoreLine is the JSON of a line. Scripts rely on its names.
type scoreLine struct {
	profile.Score
	Tier *int `json:"tier,omitempty"` // which may be 0
}

func scoreLines(lines profile.Scores) []scoreLine {
	out := make([]scoreLine, len(lines))
	for i, line := range lines {
		if out[i].Score = line; line.Pilots != (sim.Pilots{}) {
			out[i].Tier = new(line.Tier)
		}
	}
	return out
}

// tablesOf lists some games' tables. Of a daily's it lists the days that have a score, the latest first.
func tablesOf(ids []string, lines profile.Scores) (tables []profile.Table) {
	days := map[profile.Table][]profile.Table{}
	for _, line := range lines {
		undated := line.Table
		if undated.Day, undated.Practice = 0, false; !slices.Contains(days[undated], line.Table) {
			days[undated] = append(days[undated], line.Table)
		}
	}
	order := func(t profile.Table) int {
		if t.Practice {
			return 2*int(t.Day) - 1
		}
		return 2 * int(t.Day)
	}
	for _, game := range games.All() {
		for players := 1; players <= sim.MaxPlayers && slices.Contains(ids, game.ID); players++ {
			for _, table := range profile.Tiers(game, players) {
				for _, table.Endless = range []bool{false, true} {
					for _, table.Assisted = range []bool{false, true} {
						slices.SortFunc(days[table], func(a, b profile.Table) int { return cmp.Compare(order(b), order(a)) })
						tables = append(tables, days[table]...)
					}
				}
			}
		}
	}
	return tables
}

func printScores(to io.Writer, lines profile.Scores) error {
	var text strings.Builder
	rank := 0
	for i, line := range lines {
		if rank++; i == 0 || line.Table != lines[i-1].Table {
			if title := tableTitle(line.Table); i == 0 || title != tableTitle(lines[i-1].Table) {
				fmt.Fprintf(&text, "\n%s\n", title)
			}
			text.WriteString(dayTitle(line.Table))
			rank = 1
		}
		fmt.Fprintf(&text, "%3d  %-3s %9d  wave %-3d  %s", rank, line.Name, line.Score, line.Wave, printable(line.Replay))
		if pilots := line.Pilots.List(); len(pilots) > 0 {
			text.WriteString("  " + strings.Join(pilots, ","))
		}
		if line.Foreign {
			text.WriteString("  (foreign)")
		}
		text.WriteString("\n")
	}
	_, err := io.WriteString(to, strings.TrimPrefix(text.String(), "\n"))
	return err
}

// dayTitle is the line over each day of a daily, and nothing in any other mode.
func dayTitle(t profile.Table) string {
	switch {
	case t.Day != 0 && t.Practice:
		return "  " + t.Day.String() + ", practice\n"
	case t.Day != 0:
		return "  " + t.Day.String() + "\n"
	case t.Practice:
		return "  other seeds, practice\n"
	}
	return ""
}

func tableTitle(t profile.Table) string {
	title := t.Game + " " + t.Mode
	game, _ := games.Under(t.Game, t.Mode, t.Rules) // only known rules are listed or imported
	if len(choice.Versions(game)) > 1 {
		title += fmt.Sprintf(", rules %d", t.Rules)
	}
	if len(game.Offers.Tiers) > 1 {
		title += fmt.Sprintf(", tier %d", t.Tier)
	}
	if t.Endless {
		title += ", endless"
	}
	if t.Players > 1 {
		title += ", two players"
	}
	if t.Assisted {
		title += ", assisted"
	}
	return title
}
