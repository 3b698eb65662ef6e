package session

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	m.Run()
}

// counter is a game whose score is the sum of all its buttons, so that each one
// shows in the hash. Alt ends it. steps counts the ticks that are simulated.
func counter(steps *int) sim.Game {
	return sim.Game{ID: "counter", Mode: "classic", Rules: 1, Setup: func(*sim.World) {}, Systems: func() []sim.System {
		return []sim.System{{Name: "counting", Run: func(w *sim.World) {
			*steps++
			w.AddScore(int(w.Input[0]) + 64*int(w.Input[1]) + w.Rand.IntN(2))
			w.Over = w.Over || w.Input[0].Has(sim.Alt)
			if w.Tick%100 == 0 {
				w.Emit(sim.Event{Name: "hundred", Value: w.Score})
			}
		}}}
	}}
}

var everything = Keep{History: true, Log: func(sim.Event) bool { return true }}

// recorded returns a tape of two players who each change their buttons about ten times a second.
func recorded(ticks int, steps *int) *Session {
	tape, dice := Start(counter(steps), sim.Options{Seed: 7, Players: 2, Wave: 1}, everything), sim.NewRand(1)
	var held sim.Input
	for range ticks {
		for i := range held {
			if dice.Chance(10 * sim.Dt) {
				held[i] = sim.Buttons(dice.IntN(int(sim.Alt)))
			}
		}
		tape.Step(held)
	}
	return tape
}

func refused(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", what, err, want)
	}
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*replay.Replay){
		"checkpoint at tick 0 differs":   func(r *replay.Replay) { r.Seed++ },
		"checkpoint at tick 60 differs":  func(r *replay.Replay) { r.Inputs[59][0] ^= sim.Left },
		"checkpoint at tick 120 differs": func(r *replay.Replay) { r.Inputs[60][1] ^= sim.Fire },
		"checkpoint at tick 180 differs": func(r *replay.Replay) { r.Hashes[3]++ },
		"result at tick 200 differs":     func(r *replay.Replay) { r.Inputs[199][0] ^= sim.Up },
		"claims score 999999 ":           func(r *replay.Replay) { r.Result.Score = 999999 },
		"lives 0, won,":                  func(r *replay.Replay) { r.Result.Won = true },
		"game is over at tick 31,":       func(r *replay.Replay) { r.Inputs[30][0] |= sim.Alt },
	} {
		r := recorded(200, new(int)).Replay
		change(r)
		r, err := replay.Decode(bytes.NewReader(r.Encode())) // so the checksum is mended
		if err != nil {
			t.Fatal(err)
		}
		_, err = r.Verify(counter(new(int)))
		refused(t, "Verify", err, want)
		_, err = Open(counter(new(int)), r, everything).Load(t.Context(), replay.MaxTicks)
		refused(t, "Load", err, want)
	}
}

func TestLoadingShowsItsProgressAndGivesTheTapeThatWasPlayed(t *testing.T) {
	t.Parallel()
	played := recorded(1000, new(int))
	tape := Open(counter(new(int)), played.Replay.Clone(), everything)
	for _, want := range []float64{0.3, 0.6, 0.9, 1} {
		if share, err := tape.Load(t.Context(), 300); share != want || err != nil {
			t.Fatalf("got %v, %v; want %v", share, err, want)
		}
	}
	if tape.Len() != 1000 || tape.Run.Hash() != played.Run.Hash() || len(tape.Log) != 10 || !slices.Equal(tape.Log, played.Log) {
		t.Errorf("at tick %d, with the log %v", tape.Len(), tape.Log)
	}
}

// The model is a list of buttons, played from the start each time.
func TestAnySeeksAndRewindsLeaveTheRunThatTheButtonsMake(t *testing.T) {
	t.Parallel()
	game, options := counter(new(int)), sim.Options{Seed: 3, Players: 1, Wave: 1}
	straight := func(inputs []sim.Input) *Session {
		tape := Start(game, options, everything)
		for _, input := range inputs {
			tape.Step(input)
		}
		return tape
	}
	rapid.Check(t, func(t *rapid.T) {
		tape, at, rewound := straight(nil), 0, false
		var inputs []sim.Input
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				input := sim.Input{sim.Buttons(rapid.IntRange(0, int(sim.Alt)-1).Draw(t, "buttons"))}
				rewound = rewound || at < len(inputs)
				for range rapid.IntRange(1, 700).Draw(t, "ticks") {
					tape.Step(input)
					inputs, at = append(inputs[:at], input), at+1
				}
			},
			"seek": func(t *rapid.T) {
				to := at + rapid.IntRange(-900, 900).Draw(t, "by")
				tape.Seek(to)
				at = min(max(to, 0), len(inputs))
			},
			"forward": func(*rapid.T) {
				tape.Forward()
				at = min(at+1, len(inputs))
			},
			"cut": func(*rapid.T) {
				tape.Cut()
				inputs, rewound = inputs[:at], rewound || at < len(inputs)
			},
			"": func(t *rapid.T) {
				if tape.Run.Hash() != straight(inputs[:at]).Run.Hash() {
					t.Fatalf("the run at tick %d is not that of tick %d", tape.Run.Tick, at)
				}
			},
		})
		want := straight(inputs)
		want.Replay.Rewound = rewound
		if !bytes.Equal(tape.Replay.Encode(), want.Replay.Encode()) || !slices.Equal(tape.Log, want.Log) {
			t.Fatalf("got %+v, want %+v", tape.Replay.Header, want.Replay.Header)
		}
	})
}

func TestTheTapeStopsAtGameOverAndCanBeRewoundFromThere(t *testing.T) {
	t.Parallel()
	tape := recorded(100, new(int))
	tape.Step(sim.Input{sim.Alt})
	for range 50 {
		tape.Step(sim.Input{sim.Fire})
	}
	if r := tape.Replay; tape.Run.Tick != 151 || r.Result.Tick != 101 || !r.Result.Over || r.Assisted() {
		t.Fatalf("the run is at tick %d, and the replay is %+v", tape.Run.Tick, r.Header)
	}
	tape.Seek(90)
	tape.Step(sim.Input{sim.Fire})
	if run, err := tape.Replay.Verify(counter(new(int))); err != nil || run.Tick != 91 || run.Over || !tape.Replay.Assisted() {
		t.Errorf("%+v: %v", tape.Replay.Header, err)
	}
}

func TestNoSeekInHalfAnHourCostsOver600Ticks(t *testing.T) {
	t.Parallel()
	const length, stride = 30 * 60 * sim.Second, 7919 // a prime, to land at every distance from a keyframe
	steps := 0
	tape := recorded(length, &steps)
	for i := range 2000 {
		steps = 0
		if tape.Seek(i * stride % length); steps > 600 || tape.Run.Tick != i*stride%length {
			t.Fatalf("%d ticks were played to reach tick %d", steps, tape.Run.Tick)
		}
	}
	steps = 0
	for range 10 * sim.Second {
		tape.Seek(tape.Run.Tick - 1)
	}
	if each := steps / (10 * sim.Second); each > trailGap {
		t.Errorf("going back one tick costs %d", each)
	}
}

func TestADayOfPlayKeepsItsKeyframesBoundedAndEndsTheTape(t *testing.T) {
	t.Parallel()
	tape := Start(counter(new(int)), sim.Options{Players: 1, Wave: 1}, Keep{History: true})
	for range replay.MaxTicks + 10 {
		tape.Step(sim.Input{sim.Left})
		if kept := len(tape.keys.keys) + len(tape.keys.recent); kept > mostKeys+trailLength {
			t.Fatalf("%d snapshots at tick %d", kept, tape.Run.Tick)
		}
	}
	if tape.Len() != replay.MaxTicks || len(tape.Replay.Inputs) != replay.MaxTicks {
		t.Errorf("the tape has %d ticks", tape.Len())
	}
	for second := len(tape.Replay.Hashes) - 1; second >= 0; second -= 4999 {
		if tape.Seek(second * sim.Second); tape.Run.Hash() != tape.Replay.Hashes[second] {
			t.Errorf("a seek to second %d went wrong", second)
		}
	}
}

func TestPlayStopsAtItsBudgetItsSourcesEndGameOverOrACancel(t *testing.T) {
	t.Parallel()
	broken := errors.New("broken")
	for name, try := range map[string]struct {
		atTen func(cancel func()) (sim.Input, error)
		ticks int
		err   error
	}{
		"budget":    {func(func()) (sim.Input, error) { return sim.Input{}, nil }, 50, nil},
		"end":       {func(func()) (sim.Input, error) { return sim.Input{}, io.EOF }, 10, nil},
		"fault":     {func(func()) (sim.Input, error) { return sim.Input{}, broken }, 10, broken},
		"game over": {func(func()) (sim.Input, error) { return sim.Input{sim.Alt}, nil }, 11, nil},
		"cancel":    {func(cancel func()) (sim.Input, error) { cancel(); return sim.Input{}, nil }, 11, context.Canceled},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		s := Start(counter(new(int)), sim.Options{Players: 1, Wave: 1}, Keep{Replay: true})
		err := s.Play(ctx, func(run *sim.Run) (sim.Input, error) {
			if run.Tick == 10 {
				return try.atTen(cancel)
			}
			return Idle(run)
		}, 50)
		if cancel(); !errors.Is(err, try.err) || s.Replay.Result.Tick != try.ticks {
			t.Errorf("%s: %v after %d ticks", name, err, s.Replay.Result.Tick)
		}
	}
}

func TestACancelledLoadPlaysNoMore(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := Open(counter(new(int)), recorded(100, new(int)).Replay, Keep{})
	if share, err := s.Load(ctx, 100); share != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", share, err)
	}
}

func TestMisuseIsNamedAndCutsNoReplay(t *testing.T) {
	t.Parallel()
	game, r := counter(new(int)), recorded(600, new(int)).Replay
	for want, misuse := range map[string]func(){
		"Keep.History": func() { Start(game, r.Options(), Keep{Replay: true}).Rewind(1) },
		"not been loaded": func() {
			s := Open(game, r, everything)
			_, _ = s.Load(t.Context(), 100)
			s.Step(sim.Input{})
		},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if said, _ := recover().(string); !strings.Contains(said, want) || len(r.Inputs) != 600 {
					t.Errorf("it said %q, and left %d ticks", said, len(r.Inputs))
				}
			}()
			misuse()
		})
	}
}
