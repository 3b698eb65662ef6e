package spaceattack

import "github.com/arcade/arcade/scenes/looks/internal/stage"

// addInterface lays the HUD, the lessons and the music of rules 2 over a look.
func addInterface(l *stage.Look) {
	l.HUD = func(s *stage.Stage) {
		left, right := drawSidePanels(s)
		scorePlate(s, &left)
		multiplierPlate(s, &left)
		shipsPlate(s, &right)
	}
}
