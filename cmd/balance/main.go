// Command balance plays every game with its bot over many seeds, and prints how
// the runs went. It is how difficulty is tuned.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"text/tabwriter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

func main() {
	seeds := flag.Int("seeds", 20, "play seeds 1 to `N`")
	players := flag.Int("players", 1, "1 or 2")
	only := flag.String("only", "", "play only the modes whose GAME/MODE contains `TEXT`")
	each := flag.Bool("each", false, "list every run")
	idle := flag.Bool("idle", false, "press nothing, in place of the bot")
	flag.Parse()
	options := sim.Options{Players: *players, Wave: 1}
	if err := options.Check(); err != nil || *seeds < 1 {
		fmt.Fprintln(os.Stderr, "balance: want 1 or more seeds, and 1 or 2 players")
		os.Exit(2)
	}

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "game\truns\tscore\twave\ttime\twon\tdeaths")
	for _, game := range games.All() {
		name := game.ID + "/" + game.Mode
		if !strings.Contains(name, *only) {
			continue
		}
		results := playAll(name, *seeds, func(seed uint64) result {
			options := options
			options.Seed = seed
			return play(game, options, *idle)
		})
		if *each {
			for i := range results {
				summarize(table, name, fmt.Sprint("seed ", i+1), results[i:i+1])
			}
		}
		summarize(table, name, fmt.Sprint(len(results)), results)
	}
	if err := table.Flush(); err != nil {
		log.Fatal(err)
	}
}

// longest is where a run is stopped.
const longest = 60 * 60 * sim.Second

type result struct {
	sim.Status
	deaths []sim.Event
}

func play(game sim.Game, options sim.Options, idle bool) (r result) {
	run := sim.Start(game, options)
	for !run.Over && run.Tick < longest {
		var input sim.Input
		if !idle {
			input = run.BotInput()
		}
		for _, e := range run.Step(input) {
			if e.Name == c.EventDeath {
				r.deaths = append(r.deaths, e)
			}
		}
	}
	r.Status = run.Status
	return r
}

// playAll plays the seeds on every core, and shows progress.
func playAll(name string, seeds int, play func(seed uint64) result) []result {
	results := make([]result, seeds)
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for seed := next.Add(1); seed <= int64(seeds); seed = next.Add(1) {
				results[seed-1] = play(uint64(seed))
				fmt.Fprintf(os.Stderr, "\r%s %d/%d", name, done.Add(1), seeds)
			}
		})
	}
	workers.Wait()
	fmt.Fprintln(os.Stderr)
	return results
}
