package games

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
)

// The heap is shared, so none of the tests in this file can run in parallel.

const minute = 60 * sim.Second

// crowded starts the fullest run that a wave has: two players who cannot die.
func crowded(game sim.Game, wave int) *sim.Run {
	return sim.Start(game, sim.Options{Seed: 1, Players: sim.MaxPlayers, Wave: wave, Invincible: true})
}

func TestATickThatCreatesNothingAllocatesNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // counting stops every thread
	ticks := 15 * sim.Second
	if slow.Wanted() {
		ticks = 8 * minute
	}
	for _, game := range All() {
		for _, wave := range []int{1, 4, 8, 12} {
			t.Run(fmt.Sprintf("%s/wave%d", folderOf(game), wave), func(t *testing.T) {
				r := crowded(game, wave)
				start := r.Snapshot()
				suspects := allocatingTicks(t, r, ticks)
				// Scratch space grows to its peak and stays there, while a real fault
				// comes back whenever its tick is played again.
				var culprits map[string]bool
				for range 3 {
					r.Restore(start)
					suspects, culprits = stillAllocating(r, suspects)
				}
				if len(suspects) > 0 {
					t.Errorf("%d ticks allocate, from tick %d, in %q; see sim.System for the usual cause",
						len(suspects), suspects[0], slices.Sorted(maps.Keys(culprits)))
				}
			})
		}
	}
}

func allocations() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// allocatingTicks lets the bot play, and lists the ticks that create nothing and
// yet allocate.
func allocatingTicks(t *testing.T, r *sim.Run, ticks int) (found []int) {
	quiet := 0
	for range ticks {
		input, spawned, before := r.BotInput(), r.Spawned(), allocations()
		if r.Step(input); r.Spawned() > spawned {
			continue
		}
		if quiet++; allocations() > before {
			found = append(found, r.Tick)
		}
	}
	if quiet < ticks/10 {
		t.Fatalf("only %d of %d ticks created nothing", quiet, ticks)
	}
	return found
}

// stillAllocating lets the bot play up to the last suspect. It returns those that
// allocate again, and the systems that do it.
func stillAllocating(r *sim.Run, suspects []int) (ticks []int, systems map[string]bool) {
	systems = map[string]bool{}
	for _, tick := range suspects {
		for r.Tick < tick-1 {
			r.Step(r.BotInput())
		}
		input, before := r.BotInput(), allocations()
		r.StepWatched(input, func(system string) {
			if allocations() > before {
				ticks, systems[system] = append(ticks, tick), true
				before = allocations()
			}
		})
	}
	return slices.Compact(ticks), systems
}

func TestGoingBackAndForthBetweenSnapshotsAllocatesNothingOnceWarm(t *testing.T) {
	for _, game := range All() {
		r := crowded(game, 7)
		playOn(r, 10*sim.Second)
		early := r.Snapshot()
		playOn(r, 2*sim.Second)
		late, want, reused := r.Snapshot(), r.Hash(), new(sim.Snapshot)
		allocated := testing.AllocsPerRun(5, func() {
			r.Restore(early)
			r.SnapshotInto(reused)
			r.Restore(late)
			r.SnapshotInto(reused)
		})
		if r.Restore(reused); allocated > 0 || r.Hash() != want {
			t.Errorf("%s: %v allocations, and the hash %v for %v", folderOf(game), allocated, r.Hash(), want)
		}
	}
}

// liveHeap returns the bytes that are in use.
func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// mostGrowth is under two bytes for each tick of 40 minutes.
const mostGrowth = 256 << 10

// roomForAnEntity is what the pools, the views and the collision grid may keep for
// each entity of the largest crowd so far.
const roomForAnEntity = 2 << 10

func TestMemoryIsLevelOverAnHour(t *testing.T) {
	slow.Only(t)
	for _, game := range All() {
		t.Run(folderOf(game), func(t *testing.T) {
			empty := liveHeap()
			r := crowded(game, 1)
			start, peak := r.Snapshot(), 0
			heapAfter := func(ticks int) int {
				for range ticks {
					// A mode that ends starts again in the same world, which keeps any leak.
					if r.Step(r.BotInput()); r.Over {
						random := r.Rand
						r.Restore(start)
						r.Rand = random
					}
					peak = max(peak, len(r.Entities()))
				}
				defer runtime.KeepAlive(r)
				return liveHeap() - empty
			}
			early := heapAfter(20 * minute)
			earlyPeak := peak
			late := heapAfter(40 * minute)
			t.Logf("%d KiB for %d entities after 20 minutes, %d KiB for %d after 60", early>>10, earlyPeak, late>>10, peak)
			if peak > mostEntities {
				t.Errorf("the run came to hold %d entities", peak)
			}
			if late-early > mostGrowth+(peak-earlyPeak)*roomForAnEntity {
				t.Errorf("the heap grew by %d bytes", late-early)
			}
		})
	}
}

func TestADiscardedRunLeavesNothingBehind(t *testing.T) {
	before := liveHeap()
	for _, game := range slices.Repeat(All(), 20) {
		for r := crowded(game, 1); r.Tick < sim.Second; {
			r.Step(r.BotInput())
		}
	}
	if growth := liveHeap() - before; growth > mostGrowth {
		t.Errorf("the heap grew by %d bytes", growth)
	}
}

// BenchmarkBusiest measures each game and mode at its fullest moment.
func BenchmarkBusiest(b *testing.B) {
	for _, game := range All() {
		b.Run(folderOf(game), func(b *testing.B) {
			r := busiest(crowded(game, 1), 20*minute)
			saved, entities := r.Snapshot(), len(r.Entities())
			measure := func(name string, benchmark func(*testing.B)) {
				b.Run(name, func(b *testing.B) {
					r.Restore(saved)
					b.ReportAllocs()
					benchmark(b)
					b.ReportMetric(float64(entities), "entities")
				})
			}
			measure("tick", func(b *testing.B) { replayASecond(b, r) })
			measure("snapshot", func(b *testing.B) {
				for reused := r.Snapshot(); b.Loop(); {
					r.SnapshotInto(reused)
				}
			})
			measure("new-snapshot", func(b *testing.B) {
				for b.Loop() {
					r.Snapshot()
				}
			})
			for _, ticks := range []int{rollback, minute} {
				measure(fmt.Sprint("restore-across-", ticks), func(b *testing.B) {
					playOn(r, ticks)
					ends := [...]*sim.Snapshot{saved, r.Snapshot()}
					for i := 0; b.Loop(); i++ {
						r.Restore(ends[i%2])
					}
				})
			}
		})
	}
}

// rollback is the most ticks that a late input makes a game play again.
const rollback = 12

// playOn lets the bot play, and returns what it pressed.
func playOn(r *sim.Run, ticks int) (inputs []sim.Input) {
	for range ticks {
		inputs = append(inputs, r.BotInput())
		r.Step(inputs[len(inputs)-1])
	}
	return inputs
}

// BenchmarkRollback measures the worst frame of a game over a network: it goes back to the
// last tick that is certain, plays on from there, and saves the one that has become so.
func BenchmarkRollback(b *testing.B) {
	for _, game := range All() {
		if !game.Offers.Endless {
			continue
		}
		b.Run(folderOf(game), func(b *testing.B) {
			var r *sim.Run
			for _, wave := range []int{19, 23, 27} {
				o := sim.Options{Seed: 1, Players: sim.MaxPlayers, Wave: wave, Tier: sim.DefaultTier, Invincible: true}
				if other := busiest(sim.Start(game, o), minute); r == nil || len(other.Entities()) > len(r.Entities()) {
					r = other
				}
			}
			certain, next, entities := r.Snapshot(), r.Snapshot(), len(r.Entities())
			for inputs := playOn(r, rollback); b.Loop(); {
				r.Restore(certain)
				for i, input := range inputs {
					if r.Step(input); i == 0 {
						r.SnapshotInto(next)
					}
				}
				runtime.Gosched() // as a frame does, or on wasm a collection would never end
			}
			b.ReportMetric(float64(entities), "entities")
		})
	}
}

// busiest lets the bot play for a time, and puts the run back to the tick with the most entities.
func busiest(r *sim.Run, ticks int) *sim.Run {
	fullest, most := r.Snapshot(), len(r.Entities())
	for r.Tick < ticks && !r.Over {
		if r.Step(r.BotInput()); len(r.Entities()) > most {
			fullest, most = r.Snapshot(), len(r.Entities())
		}
	}
	r.Restore(fullest)
	return r
}

// replayASecond times the next 60 ticks over and over, leaving out the bot.
func replayASecond(b *testing.B, r *sim.Run) {
	start := r.Snapshot()
	inputs := playOn(r, sim.Second)
	for i := 0; b.Loop(); i = (i + 1) % len(inputs) {
		if i == 0 {
			b.StopTimer()
			r.Restore(start)
			b.StartTimer()
		}
		r.Step(inputs[i])
	}
}
