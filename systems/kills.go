package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Kills removes dead enemies, and scores those that a player killed. A game's
// own consequences of a kill, such as a rock splitting, are listed before it.
func Kills() sim.System { return sim.System{Name: "kills", Run: scoreKills} }

func scoreKills(w *sim.World) {
	for e, points := range c.Bounty.Each(w) {
		if !Dead(e) {
			continue
		}
		blow := c.Health.Of(e).Last
		event := c.EventAt(c.EventKill, e)
		event.Player, event.Cause = blow.Player, blow.Cause
		if seat := Seat(w, blow.Player); seat != nil && !w.Over {
			seat.Kills++
			if Pays(w, e) {
				event.Value = multiply(w, *points, event.At)
			}
			w.AddScore(event.Value)
		}
		w.Emit(event)
		w.Remove(e)
	}
}

// Pays reports whether killing an enemy is still rewarded: in overtime, only a boss is.
func Pays(w *sim.World, enemy *sim.Entity) bool {
	wave := c.Wave.First(w)
	return wave == nil || !wave.Overtime || c.Boss.Has(enemy)
}

// Bonus scores points for a feat, and announces them at a place.
func Bonus(w *sim.World, points int, at geom.Vec) {
	if points > 0 && !w.Over {
		w.AddScore(points)
		w.Emit(sim.Event{Name: c.EventBonus, At: at, Value: points})
	}
}
