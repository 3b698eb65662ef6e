package route

import "github.com/arcade/arcade/internal/profile"

// The routes to a player's past.
type (
	// Logbook is a game's past runs, figures and finds.
	Logbook struct{ Game string }
	// Calendar is the month of a daily's table. Chosen gets the table of the day that is chosen.
	Calendar struct {
		Table  profile.Table
		Chosen func(profile.Table)
	}
)

func (Logbook) route()  {}
func (Calendar) route() {}
