package games

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/cputime"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// golden returns one of a game's golden replays.
func golden(t *testing.T, game sim.Game, name string) *replay.Replay {
	file := must(os.ReadFile(filepath.Join("testdata", folderOf(game), name+replay.Extension)))(t)
	return must(replay.Decode(bytes.NewReader(file)))(t)
}

// everyReplay runs a test on a golden replay of each game and mode.
func everyReplay(t *testing.T, test func(t *testing.T, game sim.Game, r *replay.Replay)) {
	for _, game := range All() {
		t.Run(folderOf(game), func(t *testing.T) {
			t.Parallel()
			test(t, game, golden(t, game, "duo"))
		})
	}
}

func TestAReplayEndsTheSameAfterAnySeeks(t *testing.T) {
	t.Parallel()
	everyReplay(t, func(t *testing.T, game sim.Game, r *replay.Replay) {
		tape, dice := session.Open(game, r, session.Keep{History: true}), sim.NewRand(1)
		must(tape.Load(t.Context(), replay.MaxTicks))(t)
		for range 3 {
			for range 8 {
				second := dice.IntN(len(r.Hashes))
				tape.Seek(second * sim.Second)
				rig.Equal(t, "the hash after a seek", tape.Run.Hash(), r.Hashes[second])
			}
			for tape.Run.Tick < tape.Len() {
				tape.Forward()
			}
			rig.Equal(t, "the ending", tape.Run.Hash(), r.Result.Hash)
		}
	})
}

func TestARunRewoundFromGameOverStillVerifies(t *testing.T) {
	t.Parallel()
	everyReplay(t, func(t *testing.T, game sim.Game, r *replay.Replay) {
		tape := session.Open(game, r, session.Keep{History: true})
		must(tape.Load(t.Context(), replay.MaxTicks))(t)
		for _, back := range []int{20 * sim.Second, 1, 3 * sim.Second} {
			tape.Step(sim.Input{})
			tape.Seek(tape.Len() - back)
			for range 10 * sim.Second {
				tape.Step(tape.Run.BotInput())
			}
		}
		rig.Equal(t, "rewound", r.Rewound, true)
		rig.Equal(t, "its fault", verify(r), nil)
	})
}

func TestTamperingIsNamedAtTheFirstCheckpointThatItAlters(t *testing.T) {
	t.Parallel()
	everyReplay(t, func(t *testing.T, game sim.Game, r *replay.Replay) {
		for want, change := range map[string]func(*replay.Replay){
			"checkpoint at tick 0 ": func(r *replay.Replay) {
				for r.Seed++; game.Offers.DayPilot != nil && game.Offers.DayPilot(r.Seed) != r.Options().Pilots[0]; {
					r.Seed++ // a day with another pilot is refused before it is played
				}
			},
			"checkpoint at tick 60 ": func(r *replay.Replay) {
				for i := range sim.Second {
					r.Inputs[i][1] = sim.Left | sim.Fire
				}
			},
			fmt.Sprintf("result at tick %d ", r.Result.Tick): func(r *replay.Replay) { r.Result.Score += 10 },
		} {
			tampered := r.Clone()
			change(tampered)
			if err := verify(tampered); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	})
}

// A bot changes its buttons far more often than a person.
func TestTheBotsReplaysGrowByUnder50KBInTenMinutes(t *testing.T) {
	t.Parallel()
	for _, game := range All() {
		r := golden(t, game, "tour")
		rig.Within(t, folderOf(game), len(r.Encode())*10*minute/r.Result.Tick, 1, 50_000)
	}
}

// BenchmarkSeek seeks about in half an hour of two invincible bots. It reports the
// most ticks that one seek played, and the mean seek's time in mean ticks.
func BenchmarkSeek(b *testing.B) {
	for _, id := range IDs() {
		b.Run(id, func(b *testing.B) {
			game, steps := must(Find(id, "classic"))(b), 0
			r := take{options: sim.Options{Seed: 1, Players: 2, Wave: 1, Invincible: true}, bot: 30 * minute, limit: 30 * minute}.play(game)
			systems := game.Systems
			game.Systems = func() []sim.System {
				return append(systems(), sim.System{Name: "counting", Run: func(*sim.World) { steps++ }})
			}
			tick := float64(must(cputime.Of(func() { must(r.Verify(game))(b) }))(b)) / (30 * minute)

			heap, tape := liveHeap(), session.Open(game, r, session.Keep{History: true})
			must(tape.Load(b.Context(), replay.MaxTicks))(b)
			heap = liveHeap() - heap
			dice, most := sim.NewRand(1), 0
			took := must(cputime.Of(func() {
				for b.Loop() {
					steps = 0
					tape.Seek(dice.IntN(tape.Len()))
					most = max(most, steps)
				}
			}))(b)
			b.ReportMetric(float64(took)/float64(b.N)/tick, "ticks/op")
			b.ReportMetric(float64(most), "most-ticks")
			b.ReportMetric(float64(heap)/(1<<20), "MiB-of-keyframes")
			rig.Within(b, "the most ticks in a seek", most, 0, 600)
		})
	}
}

// BenchmarkAutosave times what a frame pays for a save of a long run: a copy, and
// in a browser, which has one thread, the packing too.
func BenchmarkAutosave(b *testing.B) {
	tape := session.Start(All()[0], sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, session.Keep{History: true})
	for tape.Len() < 15*minute {
		tape.Step(tape.Run.BotInput())
	}
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			tape.Replay.Clone()
		}
	})
	b.Run("pack", func(b *testing.B) {
		for b.Loop() {
			tape.Replay.EncodeQuickly()
		}
	})
}
