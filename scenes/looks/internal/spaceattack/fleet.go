package spaceattack

import "github.com/arcade/arcade/scenes/looks/internal/stage"

// addFleet lays the ships of rules 2 over a look, with all that they fire and tow.
func addFleet(l *stage.Look) {}
