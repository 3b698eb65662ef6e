package race

import (
	"slices"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
)

// Race follows a run, and says how it stands against its rival's.
//
// The rival is taken at the same moment of the same wave, and not at the same tick:
// else whoever read their cards faster would soon be flying another wave. So where
// the rival is follows from the run alone, and survives a rewind or a reload.
type Race struct {
	Rival challenge.Challenge
	Standing

	ghost        *session.Session // nil if the rival's figures are only claimed
	theirs, mine []wave
	read         int // how much of the run's log is in mine
}

// Standing is how a race stands on one tick.
type Standing struct {
	Lead int // in points
	// Ghost is the rival's own world, which is only to be read, while it is in this wave.
	Ghost *sim.World
	// Out says that the rival's run has ended by now, so that the lead is over its last score.
	Out bool
	// Split is the last wave that both have cleared, if that is this one or the one before.
	Split Split
}

// Shown is what a stage shows of a race. Its Standing follows the race.
type Shown struct {
	Name    string
	Score   int // the rival's last
	Claimed bool
	*Standing
}

// Shown returns nil for no race.
func (r *Race) Shown() *Shown {
	if r == nil {
		return nil
	}
	return &Shown{r.Rival.Name(), r.Rival.Score, r.Claimed(), &r.Standing}
}

// Split compares the ends of a wave. The zero value is none.
type Split struct {
	Wave    int
	Lead    int // in points, of the whole runs so far
	Seconds int // by which the wave was quicker
	Age     int // ticks since
}

// catchUp is the most ticks that a ghost plays in one. A ghost that has far to go is
// out of sight meanwhile, and holds up no frame.
const catchUp = 48

// Against returns a race against figures alone.
func Against(rival challenge.Challenge) *Race { return &Race{Rival: rival} }

// AgainstGhost returns a race against a loaded session, which it moves about in.
func AgainstGhost(ghost *session.Session) *Race {
	return &Race{Rival: ChallengeOf(ghost), ghost: ghost, theirs: wavesOf(nil, ghost.Log)}
}

// Claimed reports whether the rival's figures came without their replay.
func (r *Race) Claimed() bool { return r.ghost == nil }

// Follow takes in a run as it now stands. Call it after each step and each rewind.
func (r *Race) Follow(s *session.Session) {
	if len(s.Log) < r.read {
		r.mine, r.read = r.mine[:0], 0
	}
	r.mine, r.read = wavesOf(r.mine, s.Log[r.read:]), len(s.Log)
	if len(r.mine) == 0 { // a game with no waves is one long one
		r.mine = append(r.mine, wave{number: s.Run.Wave})
	}
	now, score := r.mine[len(r.mine)-1], r.Rival.Counted(s.Replay.Result)
	r.Split = r.lastSplit(s.Len())
	switch into := s.Len() - now.began; {
	case s.Replay.Result.Over:
		r.Lead, r.Ghost, r.Out = score-r.Rival.Score, nil, true
	case r.ghost == nil:
		r.Lead = score - r.claimedAt(now.number, into)
	default:
		tick, inWave := r.ghostTick(now.number, into)
		if r.Ghost, r.Out = nil, tick == r.ghost.Len(); !r.ghost.Approach(tick, catchUp) {
			return // with the lead as it was
		}
		if r.Lead = score - r.ghost.Run.Score; inWave {
			r.Ghost = r.ghost.Run.World
		}
	}
}

// ghostTick returns the ghost's tick so far into a wave, and whether it is still in that.
func (r *Race) ghostTick(number, into int) (tick int, inWave bool) {
	i, end := slices.IndexFunc(r.theirs, func(w wave) bool { return w.number == number }), r.ghost.Len()
	if i < 0 {
		return end, false
	}
	if i+1 < len(r.theirs) {
		end = r.theirs[i+1].began - 1
	}
	tick = r.theirs[i].began + into
	return min(tick, end), tick <= end
}

// claimedAt spreads a wave's points evenly over its time. Past the last split, all that is known is the last score.
func (r *Race) claimedAt(number, into int) int {
	split, ok := r.Rival.Split(number)
	if r.Out = !ok; !ok {
		return r.Rival.Score
	}
	before, _ := r.Rival.Split(number - 1)
	return int(geom.Ramp(float64(before.Score), float64(split.Score), float64(into)/float64(max(split.Seconds, 1)*sim.Second)))
}

func (r *Race) lastSplit(now int) Split {
	for _, w := range slices.Backward(r.mine[max(len(r.mine)-2, 0):]) {
		if theirs, ok := r.Rival.Split(w.number); ok && w.cleared > 0 {
			return Split{w.number, w.score - theirs.Score, theirs.Seconds - w.split().Seconds, now - w.cleared}
		}
	}
	return Split{}
}

// Margin returns by how many points a result beats the rival's.
func (r *Race) Margin(result replay.Result) int { return r.Rival.Counted(result) - r.Rival.Score }
