// Package roster gathers what the rows of a game's table of enemies bring to it.
package roster

import (
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Roster is the kinds, attacks and behaviours of all of a game's enemies.
type Roster struct {
	Kinds    []string
	Attacks  systems.Attacks
	Steering []sim.System // in the order of the rows; list them before [systems.Movement]
}

// Add takes in a row, which need have no attacks and no steering of its own. It
// panics if an attack's name is taken.
func (r *Roster) Add(kind string, attacks systems.Attacks, steer sim.System) {
	r.Kinds = append(r.Kinds, kind)
	for name, attack := range attacks {
		if _, taken := r.Attacks[name]; taken {
			panic("roster: " + kind + " has a second attack named " + name)
		}
		r.Attacks[name] = attack
	}
	if steer.Run != nil {
		r.Steering = append(r.Steering, steer)
	}
}

// Only returns a table of one attack, or of none if it has no name.
func Only(name string, attack systems.Attack) systems.Attacks {
	if name == "" {
		return nil
	}
	return systems.Attacks{name: attack}
}
