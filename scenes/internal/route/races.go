package route

import (
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
)

// The routes by which runs pass between friends.
type (
	// Races is the choice of something to race, with the player's best in a table first.
	Races struct{ Table profile.Table }
	// Race is the briefing before a race against a replay's ghost.
	Race struct{ Replay *replay.Replay }
	// Share is a loaded run's link, card and replay.
	Share struct {
		Session *session.Session
		Answer  bool // to the rival that it was played against
	}
)

func (Races) route() {}
func (Race) route()  {}
func (Share) route() {}
