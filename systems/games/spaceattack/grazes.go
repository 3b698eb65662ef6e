package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// grazed marks a shot or an enemy that has counted as a near miss.
var grazed = sim.NewTag("grazed")

// barrierGrazes is how many near misses rebuild a barrier.
const barrierGrazes = 60

// grazeShips counts each shot or diver that comes within a ship's reach, once.
func (t *campaign2) grazeShips(w *sim.World) {
	const worth = 50 // ticks of recharge
	for ship := range c.Pilot.Each(w) {
		bay, at := BayOf(w, *c.Player.Of(ship)), *c.Position.Of(ship)
		if w.Tick <= c.Shield.Of(ship).Until {
			continue
		}
		for e, collider := range c.Collider.Each(w) {
			reach := bay.GrazeReach + c.Collider.Of(ship).Twin + collider.Radius
			if collider.Layer != c.LayerEnemy && collider.Layer != c.LayerEnemyShot || c.Position.Of(e).Sub(at).Len2() > reach*reach || grazed.Has(e) || e.Removed() {
				continue
			}
			grazed.Add(w, e)
			event := c.EventAt(EventGraze, e)
			event.Player = bay.Player
			w.Emit(event)
			bay.earn(w, ship, worth)
			for i := range systems.Level(w, UpgradeRiposte) {
				t.fireSeeker(w, ship, geom.Up+float64(2*i-1))
			}
			if systems.Level(w, upgradeBarrier) > 0 {
				bay.mend(barrierGrazes)
			}
		}
	}
}
