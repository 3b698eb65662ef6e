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

	var rows, details strings.Builder
	rows.WriteString("game\truns\tscore\twave\ttime\twon\tdeaths\n")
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
				summarize(&rows, name, fmt.Sprint("seed ", i+1), results[i:i+1])
			}
		}
		summarize(&rows, name, fmt.Sprint(len(results)), results)
		if results[0].lastWave > 0 {
			detail(&details, name, results)
		}
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, err := io.WriteString(table, rows.String()+details.String())
	if err := errors.Join(err, table.Flush()); err != nil {
		log.Fatal(err)
	}
}

// longest is where a run is stopped.
const longest = 60 * 60 * sim.Second

type result struct {
	sim.Status
	deaths []death
	hits   []int // the wave of each hit that a player took

	// For campaigns.
	lastWave  int
	twist     string
	picks     []string
	waveTicks map[int]int // how long each cleared wave took
}

type death struct {
	wave  int
	cause string
}

// note takes what the report needs from an event.
func (r *result) note(w *sim.World, e sim.Event) {
	switch {
	case e.Name == c.EventDeath:
		r.deaths = append(r.deaths, death{w.Wave, e.Cause})
	case e.Name == c.EventHit && e.Player > 0:
		r.hits = append(r.hits, w.Wave)
	case e.Name == c.EventPickTake:
		r.picks = append(r.picks, e.Kind)
	case e.Name == c.EventCleared:
		r.waveTicks[e.Value] = w.Tick - c.Wave.First(w).Began
	}
}

func play(game sim.Game, options sim.Options, idle bool) (r result) {
	run := sim.Start(game, options)
	r.waveTicks = map[int]int{}
	if last := c.Campaign.First(run.World); last != nil {
		r.lastWave = *last
	}
	if twist := c.Twist.First(run.World); twist != nil {
		r.twist = twist.Name
	}
	for !run.Over && run.Tick < longest {
		var input sim.Input
		if !idle {
			input = run.BotInput()
		}
		for _, e := range run.Step(input) {
			r.note(run.World, e)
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
