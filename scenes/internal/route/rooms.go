package route

import (
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
)

// The routes of rooms.
type (
	// PlayOnline is the choice of what to do in one, with a mode to start from.
	PlayOnline struct{ Game sim.Game }
	// Host opens a room and takes its first seat. A room of one seat goes straight to its
	// witnessed run, which takes the place of GivenUp if that is set.
	Host struct {
		Game    sim.Game
		Options sim.Options
		GivenUp *keeper.Run
	}
	// Enter goes into a room that is open. With no server it means the player's own.
	Enter struct {
		Server string
		Knock  room.Knock
		Pilot  string // or "" for their usual one
	}
	// Lobby goes back to the room that the player is in.
	Lobby struct{ Ready bool }
	// WatchLink copies the link with which to watch that room.
	WatchLink struct{}
)

func (PlayOnline) route() {}
func (Host) route()       {}
func (Enter) route()      {}
func (WatchLink) route()  {}
func (Lobby) route()      {}
