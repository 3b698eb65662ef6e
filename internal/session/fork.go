package session

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// Fork returns a session with the same history and a run of its own, at tick 0.
// Nothing that is done to either moves the other. It needs [Keep.History].
func (s *Session) Fork() *Session {
	if !s.keep.History {
		panic("session: a fork needs Keep.History")
	}
	return &Session{
		Run: sim.Start(s.Run.Game, s.Replay.Options()), Replay: s.Replay.Clone(), Log: slices.Clone(s.Log),
		keep: s.keep, last: s.last, win: s.win,
		// A keyframe never changes, and so is shared. The trail's snapshots are written over.
		keys: keyframes{keys: slices.Clone(s.keys.keys), doubling: s.keys.doubling},
	}
}
