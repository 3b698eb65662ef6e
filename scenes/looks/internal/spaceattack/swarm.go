package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// addSwarm lays the enemies, bosses and hazards of rules 2 over a look.
func addSwarm(l *stage.Look) {
	addChains(l)
	addBreeds(l)
	addSwarmHazards(l)
	addSixBosses(l)
	l.Art[c.KindEnemyShot] = drawHostileShot
	l.Under = stage.InTurn(drawCrosswind, l.Under, drawCourses, drawTempers, drawThreads)
	l.Over = stage.InTurn(drawLeaders, stage.DrawElites, l.Over, drawOnsets)
}

// addEffects shows events in more ways, after any that a look has.
func addEffects(l *stage.Look, effects map[string]stage.Effect) {
	for name, effect := range effects {
		l.Effects[name] = stage.AndThen(l.Effects[name], effect)
	}
}
