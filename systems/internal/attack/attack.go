// Package attack has the markers and landers that more than one game's attacks are made of.
package attack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Aimed makes a mark for each turn away from the nearest avatar, each landing
// stagger ticks after the last. With no avatar on the field it makes none.
func Aimed(mark c.TelegraphData, stagger int, turns ...float64) systems.Marker {
	return func(w *sim.World, attacker *sim.Entity) (marks []c.TelegraphData) {
		next := mark
		next.At = *c.Position.Of(attacker)
		avatar, way := systems.NearestAvatar(w, next.At)
		if avatar == nil {
			return nil
		}
		for i, turn := range turns {
			next.Angle, next.Delay = way.Angle()+turn, i*stagger
			marks = append(marks, next)
		}
		return marks
	}
}

// Volley lands an attack as a volley along its mark.
func Volley(gun c.WeaponData) systems.Lander {
	return func(w *sim.World, attacker *sim.Entity, mark c.TelegraphData) {
		systems.Volley(w, attacker, &gun, mark.Angle)
	}
}
