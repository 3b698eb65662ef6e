package replay

import (
	"bytes"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/sim"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default, which the command line overrides
	m.Run()
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	for want, change := range map[string]func(*Replay){
		"checkpoint at tick 0 differs":   func(r *Replay) { r.Seed++ },
		"checkpoint at tick 60 differs":  func(r *Replay) { r.Inputs[59][0] ^= sim.Left },
		"checkpoint at tick 120 differs": func(r *Replay) { r.Inputs[60][1] ^= sim.Fire },
		"checkpoint at tick 180 differs": func(r *Replay) { r.Hashes[3]++ },
		"result at tick 200 differs":     func(r *Replay) { r.Inputs[199][0] ^= sim.Up },
		"claims score 999999 ":           func(r *Replay) { r.Result.Score = 999999 },
		"lives 0, won,":                  func(r *Replay) { r.Result.Won = true },
		"game is over at tick 31,":       func(r *Replay) { r.Inputs[30][0] |= sim.Alt },
	} {
		r := sample(200)
		change(r)
		r, err := decode(r.Encode()) // so the checksum is mended
		if err != nil {
			t.Fatal(err)
		}
		_, err = r.Verify(counter(new(int)))
		refused(t, "Verify", err, want)
		_, err = Open(counter(new(int)), r, everything).Load(MaxTicks)
		refused(t, "Load", err, want)
	}
}

func TestLoadingShowsItsProgressAndGivesTheTapeThatWasPlayed(t *testing.T) {
	played := recorded(1000, new(int))
	tape := Open(counter(new(int)), played.Replay.Clone(), everything)
	for _, want := range []float64{0.3, 0.6, 0.9, 1} {
		if share, err := tape.Load(300); share != want || err != nil {
			t.Fatalf("got %v, %v; want %v", share, err, want)
		}
	}
	if tape.Len() != 1000 || tape.Run.Hash() != played.Run.Hash() || len(tape.Log) != 10 || !slices.Equal(tape.Log, played.Log) {
		t.Errorf("at tick %d, with the log %v", tape.Len(), tape.Log)
	}
}

// The model is a list of buttons, played from the start each time.
func TestAnySeeksAndRewindsLeaveTheRunThatTheButtonsMake(t *testing.T) {
	game, options := counter(new(int)), sim.Options{Seed: 3, Players: 1, Wave: 1}
	straight := func(inputs []sim.Input) *Tape {
		tape := Start(game, options, everything)
		for _, input := range inputs {
			tape.Record(input)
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
					tape.Record(input)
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
	tape := recorded(100, new(int))
	tape.Record(sim.Input{sim.Alt})
	for range 50 {
		tape.Record(sim.Input{sim.Fire})
	}
	if r := tape.Replay; tape.Run.Tick != 151 || r.Result.Tick != 101 || !r.Result.Over || r.Assisted() {
		t.Fatalf("the run is at tick %d, and the replay is %+v", tape.Run.Tick, r.Header)
	}
	tape.Seek(90)
	tape.Record(sim.Input{sim.Fire})
	if run, err := tape.Replay.Verify(counter(new(int))); err != nil || run.Tick != 91 || run.Over || !tape.Replay.Assisted() {
		t.Errorf("%+v: %v", tape.Replay.Header, err)
	}
}

func TestNoSeekInHalfAnHourCostsOver600Ticks(t *testing.T) {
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
	tape := Start(counter(new(int)), sim.Options{Players: 1, Wave: 1}, func(sim.Event) bool { return false })
	for range MaxTicks + 10 {
		tape.Record(sim.Input{sim.Left})
		if kept := len(tape.keys.keys) + len(tape.keys.recent); kept > mostKeys+trailLength {
			t.Fatalf("%d snapshots at tick %d", kept, tape.Run.Tick)
		}
	}
	if tape.Len() != MaxTicks || len(tape.Replay.Inputs) != MaxTicks {
		t.Errorf("the tape has %d ticks", tape.Len())
	}
	for second := len(tape.Replay.Hashes) - 1; second >= 0; second -= 4999 {
		if tape.Seek(second * sim.Second); tape.Run.Hash() != tape.Replay.Hashes[second] {
			t.Errorf("a seek to second %d went wrong", second)
		}
	}
}
