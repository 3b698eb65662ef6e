package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// placeTowers is the campaign's building. Fire raises a tower of the design in hand;
// a fresh press beside one of the player's own, of another design, refits it.
func (t *campaign) placeTowers(w *sim.World) {
	for player := 1; player <= w.Options.Players; player++ {
		if hero := systems.Avatar(w, player); hero != nil {
			t.place(w, hero)
			w.Commit() // so that the other player sees the new tower; safe, since no view is being ranged over
			markDoomed(w, player, Builder.Of(hero).Slots)
		}
	}
}

func (t *campaign) place(w *sim.World, hero *sim.Entity) {
	seat, at, b := systems.SeatOf(w, hero), *c.Position.Of(hero), Builder.Of(hero)
	if !seat.Held.Has(sim.Fire) || w.Over {
		return
	}
	switch near := nearestTower(w, at); {
	case !t.base.crowded(w, at, nil):
		growth := 0
		if old := doomed(w, seat.Player); old != nil {
			if t.demolitionLevel(w, old) > 0 {
				growth = Growth.Of(old).Ticks
			}
			t.demolish(w, old, EventCrumble)
		}
		tower := archetypes.Turret(w, archetypes.TurretSpec{Kind: t.base.tower.Kind}, seat.Player, at, Tower.With(TowerData{}), Growth.With(GrowthData{}))
		if systems.Twisted(w, twistQuicksand) {
			growth = t.levels[t.topLevel(w)-1].from
		}
		t.fit(w, hero, tower, growth)
	case !seat.Pressed.Has(sim.Fire):
	case *c.Player.Of(near) == seat.Player && Growth.Of(near).Design != b.Design:
		t.fit(w, hero, near, Growth.Of(near).Ticks/2)
	default:
		t.base.refuse(w, hero)
	}
}

// fit makes a tower one of the design in a hero's hand.
func (t *campaign) fit(w *sim.World, hero, tower *sim.Entity, growth int) {
	d := Builder.Of(hero).Design
	*Growth.Of(tower) = GrowthData{Design: d, Ticks: growth, Level: t.levelAt(w, growth), Reach: t.reach(w, d)}
	*c.Cooldown.Of(tower) = t.warmUp
	c.Sprite.Of(tower).Name = designSprites[d]
	w.Emit(c.EventAt(EventBuild, tower))
	if systems.Twisted(w, twistLottery) {
		takeInHand(w, hero, Design(w.Rand.IntN(int(Designs))))
	}
}

// demolish takes a tower down, with an event that says why.
func (t *campaign) demolish(w *sim.World, tower *sim.Entity, why string) {
	if tower.Removed() {
		return
	}
	if damage := t.perks.ruinDamage * t.demolitionLevel(w, tower) * (Growth.Of(tower).Level - 1); damage > 0 {
		systems.Blast(w, tower, *c.Position.Of(tower), t.perks.ruinRadius, damage)
	}
	w.Emit(c.EventAt(why, tower))
	w.Remove(tower)
}

// demolitionLevel returns the level of demolition that a tower has. One that has only just
// risen has none, or holding fire would be a weapon.
func (t *campaign) demolitionLevel(w *sim.World, tower *sim.Entity) int {
	if w.Age(tower) < t.perks.ruinAge {
		return 0
	}
	return systems.Level(w, upgradeDemolition)
}

// markDoomed marks a player's oldest tower if they have no slot left.
func markDoomed(w *sim.World, player, slots int) {
	var oldest *TowerData
	for e, tower := range Tower.Each(w) {
		if *c.Player.Of(e) != player {
			continue
		}
		if slots--; oldest == nil {
			oldest = tower
		}
	}
	if oldest != nil {
		oldest.Doomed = slots <= 0
	}
}

func doomed(w *sim.World, player int) *sim.Entity {
	tower, _ := Tower.Find(w, func(e *sim.Entity, tower *TowerData) bool { return tower.Doomed && *c.Player.Of(e) == player })
	return tower
}

func nearestTower(w *sim.World, from geom.Vec) (nearest *sim.Entity) {
	for e := range Tower.Each(w) {
		if nearest == nil || distance(e, from) < distance(nearest, from) {
			nearest = e
		}
	}
	return nearest
}

func distance(e *sim.Entity, from geom.Vec) float64 { return c.Position.Of(e).Sub(from).Len() }
