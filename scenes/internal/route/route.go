// Package route is how one screen asks for another without importing it. Each
// route is a value that holds what its screen needs; scenes/routes.go opens them.
package route

import (
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/looks"
)

// Route is somewhere to go.
type Route interface{ route() }

// Navigator changes the screen.
type Navigator interface {
	// Go opens a route.
	Go(Route)
	// Push opens one more scene of the caller's own package, and Replace does so in the caller's place.
	Push(manager.Scene)
	Replace(manager.Scene)
	// Pop goes back.
	Pop()
}

// The routes that open a screen over the one that asks.
type (
	// Help is a mode's how-to-play card.
	Help struct{ Game sim.Game }
	// Hangar is the choice of pilots and a tier, which goes on to a [NewRun].
	Hangar struct {
		Game          sim.Game
		Players, Wave int
		Witnessed     bool // it goes on to a [Host] instead
	}
	// Scores is the score tables.
	Scores struct{ Table profile.Table }
	// Settings is the settings and bindings.
	Settings struct{}
	// Watch is the replay viewer.
	Watch struct{ Replay *replay.Replay }
	// Load plays a replay through, and then closes. It calls neither function if it is cancelled.
	Load struct {
		Replay *replay.Replay
		Loaded func(*session.Session)
		Failed func(error)
	}
	// Results follows game over, with the initials first if the run has earned a line.
	Results struct {
		Game    sim.Game
		Replay  *replay.Replay
		Session *session.Session // whose replay that is
		Race    *race.Race       // nil if it had no rival
		Outcome keeper.Outcome
		Stage   *looks.Stage
		Again   func()
		Players int // at these controls, which is one of two after a friend has gone
		// InRoom says that a friend elsewhere had a seat, and Witnessed that the player had a room to themselves.
		InRoom, Witnessed bool
		// Rewind goes back so many ticks, or with 0 for as long as rewind is held.
		Rewind func(ticks int)
	}
)

// The ways into a run. Each looks after the saved runs, and ends at [Play].
type (
	// NewRun starts one. Unless the seed is fixed, the arcade chooses it.
	NewRun struct {
		Game      sim.Game
		Options   sim.Options
		FixedSeed bool
		// Rival and Ghost make it a race, as in [replay.Header].
		Rival, Ghost string
	}
	// Continue goes on with a game's saved run.
	Continue struct{ Game sim.Game }
	// TakeOver plays a replay on, from the tick that it stands at.
	TakeOver struct{ Session *session.Session }
)

// The routes that close all other screens.
type (
	// Menu is the cabinets.
	Menu struct{}
	// Play puts a run in the players' hands.
	Play struct{ Run *keeper.Run }
)

func (Help) route()     {}
func (Hangar) route()   {}
func (Scores) route()   {}
func (Settings) route() {}
func (Watch) route()    {}
func (Load) route()     {}
func (Results) route()  {}
func (NewRun) route()   {}
func (Continue) route() {}
func (TakeOver) route() {}
func (Menu) route()     {}
func (Play) route()     {}
