package spaceattack

import "github.com/arcade/arcade/scenes/looks/internal/stage"

// addSwarm lays the enemies, bosses and hazards of rules 2 over a look.
func addSwarm(l *stage.Look) {}
