package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/towers"
)

// longest is where a run is stopped.
const longest = 60 * 60 * sim.Second

type result struct {
	sim.Status
	seed   uint64
	deaths []death
	hits   []int // the wave of each hit that a player took

	// For campaigns.
	lastWave  int
	twist     string
	picks     []string
	waveTicks map[int]int // how long each cleared wave took
	turrets   []string    // the sprites of the towers that stood as a wave was cleared
	designs   []string    // of each wave met, in a campaign that draws them
}

type death struct {
	wave  int
	cause string
}

// note takes what the report needs from an event.
func (r *result) note(w *sim.World, e sim.Event) {
	switch {
	case e.Name == c.EventDeath:
		if ledger := cc.Ledger.First(w); ledger != nil {
			e.Cause = ledger.LastHurt
		}
		r.deaths = append(r.deaths, death{w.Wave, e.Cause})
	case e.Name == c.EventHit && e.Player > 0:
		r.hits = append(r.hits, w.Wave)
	case e.Name == c.EventPickTake:
		r.picks = append(r.picks, e.Kind)
	case e.Name == c.EventCleared:
		r.waveTicks[e.Value] = w.Tick - c.Wave.First(w).Began
		for turret := range towers.Tower.Each(w) {
			if name := c.Sprite.Value(turret).Name; !slices.Contains(r.turrets, name) {
				r.turrets = append(r.turrets, name)
			}
		}
	}
}

func (t trial) play(game sim.Game, options sim.Options, seed uint64) result {
	options.Seed, options.Tier, options.Pilots[0] = seed, t.tier, t.pilot
	s := session.Start(game, options, session.Keep{})
	run, r := s.Run, result{seed: seed, waveTicks: map[int]int{}}
	if last := c.Campaign.First(run.World); last != nil {
		r.lastWave = *last
	}
	r.twist = twistOf(run.World)
	for !run.Over && run.Tick < longest {
		if course := cc.Course.First(run.World); course != nil && len(r.designs) < run.Wave {
			r.designs = append(r.designs, course.Design)
		}
		var input sim.Input
		for i := range options.Players {
			input[i] = t.player(run.World, i+1)
		}
		for _, e := range s.Step(input) {
			r.note(run.World, e)
		}
	}
	r.Status = run.Status
	return r
}

func twistOf(w *sim.World) string {
	if twist := c.Twist.First(w); twist != nil {
		return twist.Name
	}
	return ""
}

// playAll plays the seeds on every core, and shows progress.
func playAll(progress io.Writer, name string, seeds []uint64, play func(seed uint64) result) []result {
	results := make([]result, len(seeds))
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for n := next.Add(1); n <= int64(len(seeds)); n = next.Add(1) {
				results[n-1] = play(seeds[n-1])
				_, _ = fmt.Fprintf(progress, "\r%s %d/%d", name, done.Add(1), len(seeds))
			}
		})
	}
	workers.Wait()
	_, _ = fmt.Fprintln(progress)
	return results
}
