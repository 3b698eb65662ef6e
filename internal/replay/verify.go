package replay

import (
	"fmt"
	"strconv"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

// Verify plays the replay under the rules that it names, and returns the run at
// its last tick. The error names the first tick that differs from what is stored.
func (r *Replay) Verify(game sim.Game) (*sim.Run, error) {
	if err := Suits(r, game); err != nil {
		return nil, err
	}
	run := sim.Start(game, r.Options())
	for {
		if err := Check(r, run); err != nil || run.Tick == len(r.Inputs) {
			return run, err
		}
		run.Step(r.Inputs[run.Tick])
	}
}

// Suits says what is wrong with a replay's options, if a game cannot be started with them.
func Suits(r *Replay, game sim.Game) error {
	o := r.Options()
	if err := game.Check(o); err != nil {
		return words.Wrap(err, "replay.options")
	}
	if game.Complete(o) != o { // the same run would have two ids
		return damaged(words.New("damage.incomplete"))
	}
	return nil
}

// Check compares a run with whatever a replay stores about its tick.
func Check(r *Replay, run *sim.Run) error {
	if run.Tick%checkEvery == 0 {
		if got, stored := run.Hash(), r.Hashes[run.Tick/checkEvery]; got != stored {
			return words.New("replay.checkpoint", "tick", strconv.Itoa(run.Tick), "got", got.String(), "claimed", stored.String())
		}
	}
	if run.Tick < len(r.Inputs) {
		if run.Over {
			return words.New("replay.goes-on", "tick", strconv.Itoa(run.Tick), "last", strconv.Itoa(len(r.Inputs)))
		}
	} else if got := ResultOf(run); got != r.Result {
		return words.New("replay.result", "tick", strconv.Itoa(run.Tick), "got", got.String(), "claimed", r.Result.String())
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
	if r.WinScore != 0 {
		stage += fmt.Sprintf(" with %d", r.WinScore)
	}
	if r.Endless {
		stage += ", endless"
	}
	return fmt.Sprintf("score %d (wave %d, lives %d, %s, state %v)", r.Score, r.Wave, r.Lives, stage, r.Hash)
}
