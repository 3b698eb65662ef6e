package towers

import (
	"math"
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Tower marks a tower.
var Tower = sim.NewComponent[TowerData]()

// TowerData is the data of [Tower].
type TowerData struct {
	Doomed bool // its player's next tower will replace it
}

// buildTowers drops a tower where a hero holds fire. It is listed after firing, so
// that a new tower waits a whole reload.
func (t *tuning) buildTowers(w *sim.World) {
	var sites [sim.MaxPlayers]geom.Vec
	built := sites[:0] // on this tick, so not yet in any view
	for hero := range c.Pilot.Each(w) {
		seat, at := systems.SeatOf(w, hero), *c.Position.Of(hero)
		if !seat.Held.Has(sim.Fire) {
			continue
		}
		if t.crowded(w, at, built) {
			if seat.Pressed.Has(sim.Fire) {
				t.refuse(w, hero)
			}
			continue
		}
		t.build(w, seat.Player, at)
		built = append(built, at)
	}
}

func (t *tuning) refuse(w *sim.World, hero *sim.Entity) {
	emit(w, EventBlocked, hero, int(t.spacing))
}

func (t *tuning) crowded(w *sim.World, at geom.Vec, built []geom.Vec) bool {
	near := func(tower geom.Vec) bool {
		return math.Abs(tower.X-at.X) < t.spacing && math.Abs(tower.Y-at.Y) < t.spacing
	}
	for e := range Tower.Each(w) {
		if !e.Removed() && near(*c.Position.Of(e)) {
			return true
		}
	}
	return slices.ContainsFunc(built, near)
}

func (t *tuning) build(w *sim.World, player int, at geom.Vec) {
	var own []*sim.Entity
	for e := range Tower.Each(w) {
		if *c.Player.Of(e) == player {
			own = append(own, e)
		}
	}
	tower := archetypes.Turret(w, t.tower, player, at, Tower.With(TowerData{}))
	w.Emit(c.EventAt(EventBuild, tower))
	if own = append(own, tower); len(own) > t.slots {
		w.Emit(c.EventAt(EventCrumble, own[0]))
		w.Remove(own[0])
		own = own[1:]
	}
	Tower.Of(own[0]).Doomed = len(own) == t.slots
}
