//go:build e2e && linux

package server

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// BenchmarkVerifying has the same runs verified by arcade verify on every core, and then by a server,
// which is asked for a board 20 times a second meanwhile. The runs are the bot's whole games, five of each mode.
func BenchmarkVerifying(b *testing.B) {
	var paths []string
	var files [][]byte
	ticks, size := 0, 0
	for seed := range uint64(5) {
		for _, id := range games.IDs() {
			for _, mode := range slices.DeleteFunc(games.Modes(id), func(mode string) bool { return mode == "daily" }) {
				game, err := games.Find(id, mode)
				check(b, err)
				s := session.Start(game, game.Complete(sim.Options{Seed: seed, Players: 1, Wave: 1, Tier: min(len(game.Offers.Tiers), 1)}), session.Keep{Replay: true})
				check(b, s.Play(b.Context(), session.Bot, api.MaxTicks))
				path, file := filepath.Join(b.TempDir(), "run"), s.Replay.Encode()
				check(b, os.WriteFile(path, file, 0o600))
				paths, files, ticks, size = append(paths, path), append(files, file), ticks+s.Run.Tick, size+len(file)
			}
		}
	}
	b.Logf("%d runs, of %d seconds and %d bytes on average", len(files), ticks/len(files)/sim.Second, size/len(files))
	for name, flags := range map[string]func(b *testing.B) []string{
		"sqlite":   func(b *testing.B) []string { return []string{"--data", b.TempDir()} },
		"postgres": func(b *testing.B) []string { return []string{"--database", newCluster(b).url()} },
	} {
		b.Run(name, func(b *testing.B) {
			var alone, served time.Duration
			var waits []time.Duration
			for b.Loop() {
				alone += verifyAlone(b, paths)
				took, waited := verifyServed(b, newCopy(b, flags(b)...), files)
				served, waits = served+took, append(waits, waited...)
			}
			slices.Sort(waits)
			b.ReportMetric(float64(b.N*len(files))/served.Seconds(), "runs/s")
			b.ReportMetric(100*alone.Seconds()/served.Seconds(), "%verify")
			for _, percentile := range []int{50, 99} {
				b.ReportMetric(waits[len(waits)*percentile/100].Seconds()*1000, fmt.Sprintf("board-p%d-ms", percentile))
			}
		})
	}
}

func verifyAlone(b *testing.B, paths []string) time.Duration {
	began, cores := time.Now(), runtime.GOMAXPROCS(0)
	var processes sync.WaitGroup
	for share := range slices.Chunk(paths, (len(paths)+cores-1)/cores) {
		processes.Go(func() { ends(b, command(b, "arcade", append([]string{"verify"}, share...)...), 0) })
	}
	processes.Wait()
	return time.Since(began)
}

func verifyServed(b *testing.B, c *copyOf, files [][]byte) (took time.Duration, waits []time.Duration) {
	began := time.Now()
	for _, file := range files {
		p, err := c.as("").Join(b.Context(), "Ada")
		check(b, err)
		_, err = c.as(p.Token).Submit(b.Context(), file)
		check(b, err)
	}
	for ; !strings.Contains(c.get("/metrics"), "arcade_pending_runs 0"); time.Sleep(50 * time.Millisecond) {
		asked := time.Now()
		_, err := c.as("").Board(b.Context(), api.Query{Board: api.Board{Game: board.Game, Mode: board.Mode}})
		check(b, err)
		waits = append(waits, time.Since(asked))
	}
	took = time.Since(began)
	equal(b, "verified runs", c.verified(), len(files))
	return took, waits
}
