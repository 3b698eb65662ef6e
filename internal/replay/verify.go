package replay

import (
	"fmt"

	"github.com/arcade/arcade/internal/sim"
)

// Verify plays the replay under the rules that it names, and returns the run at
// its last tick. The error names the first tick that differs from what is stored.
func (r *Replay) Verify(game sim.Game) (*sim.Run, error) {
	run := sim.Start(game, r.Options())
	for {
		if err := r.check(run); err != nil || run.Tick == len(r.Inputs) {
			return run, err
		}
		run.Step(r.Inputs[run.Tick])
	}
}

// check compares a run with whatever the replay stores about its tick.
func (r *Replay) check(run *sim.Run) error {
	if run.Tick%checkEvery == 0 {
		if got, stored := run.Hash(), r.Hashes[run.Tick/checkEvery]; got != stored {
			return fmt.Errorf("the checkpoint at tick %d differs: the buttons lead to state %v, and the replay claims %v", run.Tick, got, stored)
		}
	}
	if run.Tick < len(r.Inputs) {
		if run.Over {
			return fmt.Errorf("the game is over at tick %d, but the replay goes on to tick %d", run.Tick, len(r.Inputs))
		}
	} else if got := resultOf(run); got != r.Result {
		return fmt.Errorf("the result at tick %d differs: the buttons lead to %v, and the replay claims %v", run.Tick, got, r.Result)
	}
	return nil
}

// String describes a result in a few words.
func (r Result) String() string {
	stage := "playing"
	if r.Won {
		stage = "won"
	} else if r.Over {
		stage = "over"
	}
	return fmt.Sprintf("score %d (wave %d, lives %d, %s, state %v)", r.Score, r.Wave, r.Lives, stage, r.Hash)
}
