package spaceattack

import (
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// Campaign2 returns the look of the campaign under rules 2.
func Campaign2(w *words.Catalogue) *stage.Look {
	l := stage.Piloted(Campaign(w))
	l.Guide = nil
	addFleet(l)
	addSwarm(l)
	addInterface(l)
	return l
}

// Daily2 returns the look of the daily run under rules 2.
func Daily2(w *words.Catalogue) *stage.Look { return stage.Daily(Campaign2(w)) }
