package spaceattack

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Shock marks a bomb's shock wave.
var Shock = sim.NewComponent[ShockData]()

// ShockData is the data of [Shock].
type ShockData struct {
	Radius, Reach float64 // now, and at its end
	Growth        float64 // px a tick
	damage        int
}

// MostBombs is how many a bay holds.
const MostBombs = 3

func fillBays(w *sim.World) {
	for _, bay := range Bay.Each(w) {
		bay.Bombs = MostBombs
	}
}

// countGrazes counts each shot or enemy that falls past a ship within reach, and
// turns the count into bombs. A thing crosses the ships' row only once, so nothing
// needs to remember that it was counted.
func (t *campaign) countGrazes(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		bay, hull := BayOf(w, *c.Player.Of(ship)), c.Collider.Of(ship)
		bay.GrazeReach = hull.Radius + hull.Twin + perk(w, UpgradeRiposte, t.perks.grazeReach)
		if w.Tick <= c.Shield.Of(ship).Until {
			continue
		}
		for e, collider := range c.Collider.Each(w) {
			if collider.Layer != c.LayerEnemy && collider.Layer != c.LayerEnemyShot {
				continue
			}
			way, fall := c.Position.Of(e).Sub(*c.Position.Of(ship)), geom.Mul(c.Velocity.Of(e).Y, sim.Dt)
			if way.Y >= 0 && way.Y < fall && math.Abs(way.X) <= bay.GrazeReach+collider.Radius {
				t.graze(w, ship, e, bay)
			}
		}
	}
}

func (t *campaign) graze(w *sim.World, ship, by *sim.Entity, bay *BayData) {
	event := c.EventAt(EventGraze, by)
	event.Player = bay.Player
	w.Emit(event)
	if systems.Level(w, UpgradeRiposte) > 0 {
		systems.Volley(w, ship, &c.WeaponData{Muzzle: 10, Shot: t.seeker}, geom.Up)
	}
	if systems.Level(w, upgradeBarrier) > 0 {
		bay.mend(t.perks.barrierGrazes)
	}
	if bay.Bombs == MostBombs {
		return
	}
	if bay.grazes++; bay.grazes == t.bomb.grazes {
		bay.Bombs, bay.grazes = bay.Bombs+1, 0
		w.Emit(c.EventAt(EventBombReady, ship))
	}
	bay.Toward = float64(bay.grazes) / float64(t.bomb.grazes)
}

// detonateBombs lets a bomb off on a fresh press of alt, unless the wave is already won.
func (t *campaign) detonateBombs(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		bay := BayOf(w, *c.Player.Of(ship))
		if !systems.SeatOf(w, ship).Pressed.Has(sim.Alt) || bay.Bombs == 0 || c.Wave.First(w).Cleared > 0 {
			continue
		}
		bay.Bombs--
		shield := c.Shield.Of(ship)
		shield.Until = max(shield.Until, w.Tick+t.bomb.shield)
		t.letOffBomb(w, ship, perk(w, upgradeNova, t.bomb.damage))
	}
}

func (t *campaign) letOffBomb(w *sim.World, ship *sim.Entity, damage int) {
	shock := ShockData{Reach: perk(w, upgradeNova, t.bomb.reach), Growth: geom.Mul(t.bomb.speed, sim.Dt), damage: damage}
	archetypes.Thing(w, archetypes.ThingSpec{Kind: "bomb", At: *c.Position.Of(ship)}, Shock.With(shock), c.Player.With(*c.Player.Of(ship)))
	w.Emit(c.EventAt(EventBomb, ship))
}

// spreadShockWaves widens each shock wave. It puts out the shots inside it, and hurts each
// enemy as its front goes by.
func spreadShockWaves(w *sim.World) {
	for bomb, shock := range Shock.Each(w) {
		centre, before := *c.Position.Of(bomb), shock.Radius
		shock.Radius += shock.Growth
		for e, collider := range c.Collider.Each(w) {
			way := c.Position.Of(e).Sub(centre)
			if way.Len() > shock.Radius || e.Removed() {
				continue
			}
			wasOutside := before == 0 || way.Sub(c.Velocity.Of(e).Scale(sim.Dt)).Len() > before
			if collider.Layer == c.LayerEnemyShot {
				erase(w, e)
			} else if collider.Layer == c.LayerEnemy && wasOutside {
				systems.Hurt(w, e, bomb, shock.damage)
			}
		}
		if shock.Radius >= shock.Reach {
			w.Remove(bomb)
		}
	}
}
