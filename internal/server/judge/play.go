package judge

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Work measures the cost of playing a run. It depends on the run alone, never on the machine or its load.
type Work int64

const (
	// Budget is enough for any honest run; docs/server-figures.md has what runs cost.
	Budget Work = 1_000_000_000
	// turn is how much of one run is played before the others that are waiting have the core.
	turn Work = 200_000
)

// WorkOfTick returns that of a tick with so many entities. It grows with the square of a crowd, since so can its collisions.
func WorkOfTick(entities int) Work { return Work(16 + entities + entities*entities/32) }

// Verdict is what came of playing a run.
type Verdict struct {
	// Scores has the run's final score first. One that went on into endless play has its campaign's too.
	Scores []Score
	// Refusal says why there are no scores.
	Refusal error
	Work    Work
}

// Score is how a run stands on one board.
type Score struct {
	Board               api.Board
	Points, Wave, Ticks int
	Won                 bool
	Pilots              sim.Pilots
}

// Panic is the refusal of a run that made the simulation panic. Its fields are for the operator.
type Panic struct {
	Value any
	Stack []byte
}

func (*Panic) Error() string { return "the run makes the simulation fail" }

var errCostly = errors.New("the run takes more work to play again than this server allows")

// Play plays an admitted run again. Runs take short turns on the cores, so that a costly
// one never holds up a cheap one. The only error is the context's.
func (j *Judge) Play(ctx context.Context, r *replay.Replay) (Verdict, error) {
	game, err := j.Game(r.Game, r.Mode, r.Rules)
	if err != nil {
		return Verdict{Refusal: err}, nil
	}
	t := trial{game: game, replay: r}
	for !t.ended && t.Refusal == nil {
		if t.Work > j.budget {
			return Verdict{Refusal: errCostly, Work: t.Work}, nil
		}
		if err := j.cores.Acquire(ctx, 1); err != nil {
			return Verdict{}, fmt.Errorf("playing a run: %w", err)
		}
		t.playUpTo(min(t.Work+turn, j.budget))
		j.cores.Release(1)
	}
	return t.Verdict, nil
}

// trial is a run that is being played again.
type trial struct {
	Verdict
	game   sim.Game
	replay *replay.Replay
	run    *sim.Run
	win    sim.Status // on the tick of the win
	ended  bool
}

func (t *trial) playUpTo(limit Work) {
	defer func() {
		if value := recover(); value != nil {
			t.Refusal = &Panic{value, debug.Stack()}
		}
	}()
	if t.run == nil {
		t.run = sim.Start(t.game, t.replay.Options())
	}
	for t.Work <= limit {
		if t.Refusal = replay.Check(t.replay, t.run); t.Refusal != nil {
			return
		}
		if t.ended = t.run.Tick == len(t.replay.Inputs); t.ended {
			t.Scores = t.scores()
			return
		}
		t.run.Step(t.replay.Inputs[t.run.Tick])
		t.Work += WorkOfTick(len(t.run.Entities()))
		if t.run.Won && !t.win.Won {
			t.win = t.run.Status
		}
	}
}

func (t *trial) scores() []Score {
	scores := []Score{t.scoreAt(t.run.Status)}
	if t.run.Endless && t.win.Won {
		win := t.win
		win.Score = t.run.WinScore
		scores = append(scores, t.scoreAt(win))
	}
	return scores
}

func (t *trial) scoreAt(s sim.Status) Score {
	table := profile.TableOf(t.replay.Header)
	table.Endless = s.Endless
	return Score{Board: table.Board(), Points: s.Score, Wave: s.Wave, Ticks: s.Tick, Won: s.Won, Pilots: t.replay.Pilots}
}
