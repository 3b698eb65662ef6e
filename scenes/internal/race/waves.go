// Package race is a run against a rival: the figures of a challenge, and with its
// replay a ghost. It has no drawing, and only reads the run that it is beside.
package race

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// ChallengeOf returns the challenge of a session that has logged its waves.
func ChallengeOf(s *session.Session) challenge.Challenge {
	return challenge.Of(s.Replay.Header, splitsOf(wavesOf(nil, s.Log)))
}

// wave is when one was played, in ticks.
type wave struct {
	number, began int
	cleared       int // 0 until it is
	score         int // as it was cleared
}

// wavesOf adds those of a log, in order.
func wavesOf(waves []wave, log []replay.Moment) []wave {
	for _, m := range log {
		if m.Name == c.EventWave {
			waves = append(waves, wave{number: m.Value, began: m.Tick})
		} else if m.Name == c.EventCleared && len(waves) > 0 {
			last := &waves[len(waves)-1]
			last.cleared, last.score = m.Tick, m.Score
		}
	}
	return waves
}

func (w wave) split() challenge.Split {
	return challenge.Split{Score: w.score, Seconds: (w.cleared - w.began + sim.Second/2) / sim.Second}
}

func splitsOf(waves []wave) (splits []challenge.Split) {
	for _, w := range waves {
		if w.cleared == 0 {
			break
		}
		splits = append(splits, w.split())
	}
	return splits
}
