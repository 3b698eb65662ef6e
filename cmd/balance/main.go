// Command balance plays every game with its bot over many seeds, and prints how
// the runs went. It is how difficulty is tuned.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

func main() {
	seeds := flag.Int("seeds", 20, "play `N` seeds")
	first := flag.Uint64("from", 1, "the first `seed`")
	players := flag.Int("players", 1, "1 or 2")
	only := flag.String("only", "", "play only the modes whose GAME/MODE/RULES contains `TEXT`")
	rows := flag.String("rows", "", "of a campaign's table of targets, play only the rows that match a `pattern`")
	each := flag.Bool("each", false, "list every run")
	idle := flag.Bool("idle", false, "press nothing, in place of the bot")
	flag.Parse()
	options := sim.Options{Players: *players, Wave: 1}
	wanted, err := regexp.Compile(*rows)
	if err != nil || options.Check() != nil || *seeds < 1 {
		fmt.Fprintln(os.Stderr, "balance: want 1 or more seeds, 1 or 2 players, and a regular expression for rows")
		os.Exit(2)
	}

	var summary, targets, details strings.Builder
	summary.WriteString("game\truns\tscore\twave\ttime\twon\tdeaths\n")
	for _, game := range games.All() {
		name := fmt.Sprint(game.ID, "/", game.Mode, "/", game.Rules)
		if !strings.Contains(name, *only) {
			continue
		}
		var typical []result
		for _, t := range trialsOf(game) {
			if !wanted.MatchString(t.name) {
				continue
			} else if *idle {
				t.player = nobody
			}
			title := strings.TrimSpace(name + " " + t.name)
			results := playAll(os.Stderr, title, t.seeds(game, *first, *seeds), func(seed uint64) result { return t.play(game, options, seed) })
			if *each {
				for i, r := range results {
					summarize(&summary, title, fmt.Sprint("seed ", r.seed), results[i:i+1])
				}
			}
			summarize(&summary, title, fmt.Sprint(len(results)), results)
			t.judge(&targets, title, results)
			if t.typical || *rows != "" {
				typical = append(typical, results...)
			}
		}
		if len(typical) > 0 && typical[0].lastWave > 0 {
			detail(&details, name, typical)
		}
	}
	if targets.Len() > 0 {
		summary.WriteString("\ntarget\twanted\tfound\tholds\n")
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err = io.WriteString(table, summary.String()+targets.String()+details.String())
	if err := errors.Join(err, table.Flush()); err != nil {
		log.Fatal(err)
	}
}
