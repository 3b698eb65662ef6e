package scenes

import "github.com/arcade/arcade/scenes/internal/route"

// openRecords opens the routes of the logbook and the daily, and reports whether it was one.
func (a *App) openRecords(route.Route) bool { return false }

// importRecords merges a file of everything that a player has, and reports whether it was one.
func (a *App) importRecords([]byte) bool { return false }
