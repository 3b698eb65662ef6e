//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

func defineScores(set *flag.FlagSet) action {
	asJSON := set.Bool("json", false, "print an array of objects")
	return func(con console, operands []string) error {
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
		var unmended error
		p := profile.Open(storage.Forgiving(home, func(err error) { unmended = err }), con.tell)
		all, err := p.Scores()
		if err != nil {
			return err
		}
		lines := profile.Scores{}
		for _, table := range tablesOf(shown) {
			for _, line := range all.In(table) {
				line.Replay = p.ReplayPath(line.Replay)
				lines = append(lines, line)
			}
		}
		if *asJSON {
			return cmp.Or(json.NewEncoder(con.out).Encode(lines), unmended)
		}
		if len(lines) == 0 && unmended == nil {
			con.tell("there are no scores yet")
		}
		return cmp.Or(printScores(con.out, lines), unmended)
	}
}

func tablesOf(ids []string) (tables []profile.Table) {
	for _, id := range ids {
		for _, mode := range games.Modes(id) {
			for players := 1; players <= sim.MaxPlayers; players++ {
				for _, assisted := range []bool{false, true} {
					tables = append(tables, profile.Table{Game: id, Mode: mode, Players: players, Assisted: assisted})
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
			fmt.Fprintf(&text, "\n%s\n", tableTitle(line.Table))
			rank = 1
		}
		fmt.Fprintf(&text, "%3d  %-3s %9d  wave %-3d  %s\n", rank, line.Name, line.Score, line.Wave, printable(line.Replay))
	}
	_, err := io.WriteString(to, strings.TrimPrefix(text.String(), "\n"))
	return err
}

func tableTitle(t profile.Table) string {
	title := t.Game + " " + t.Mode
	if t.Players > 1 {
		title += ", two players"
	}
	if t.Assisted {
		title += ", assisted"
	}
	return title
}
