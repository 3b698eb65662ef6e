package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The kinds of pickup.
const (
	KindCrystal   = "crystal"
	KindOverdrive = "pickup-overdrive"
	KindBomb      = "pickup-bomb"
	KindLife      = "pickup-life"
)

// Hold is what the players have collected.
var Hold = sim.NewComponent[HoldData]()

// HoldData is the data of [Hold].
type HoldData struct {
	Crystals  int // toward the next ship
	Price     int // of a ship, in crystals
	Overdrive int // the tick until which the guns reload twice as fast
}

// cargo is the chance that an enemy drops an overdrive or a bomb.
var cargo = sim.NewComponent[float64]()

type lootRules struct {
	crystal, overdrive, bomb, life archetypes.PickupSpec

	crystalChance float64 // from a rock that leaves no pieces
	crystalPoints int
	crystalCharge int // ticks off the shield's cooldown
	lifePrice     int

	overdriveTime int
	bombRadius    float64
	bombDamage    int

	reach, magnet float64 // from how far pickups come, and more for each level
	pull          float64 // how fast
}

func (t *campaign) magnetReach(w *sim.World) float64 {
	return t.loot.reach + geom.Mul(t.loot.magnet, float64(systems.Level(w, UpgradeMagnet)))
}

// dropLoot leaves pickups where the players' kills fall.
func (t *campaign) dropLoot(w *sim.World) {
	const hoard = 12 // a boss's crystals
	r := &t.loot
	for e := range c.Bounty.Each(w) {
		if !systems.Dead(e) || c.Health.Of(e).Last.Player == 0 || !systems.Pays(w, e) {
			continue
		}
		switch row := rock.Of(e); {
		case c.Boss.Has(e):
			if t.version.bossLeavesShip(w) {
				drop(w, e, r.life)
			}
			for range hoard {
				drop(w, e, r.crystal)
			}
		case row != nil:
			if t.rocks[*row].pieces == 0 && w.Rand.Chance(r.crystalChance*crystalYield(w)) {
				drop(w, e, r.crystal)
			}
		case w.Rand.Chance(cargo.Value(e)):
			drop(w, e, [...]archetypes.PickupSpec{r.overdrive, r.bomb}[w.Rand.IntN(2)])
		}
	}
}

func drop(w *sim.World, from *sim.Entity, spec archetypes.PickupSpec) {
	const damping = 0.985
	speed := c.Collider.Of(from).Radius * w.Rand.Between(2, 5)
	archetypes.Pickup(w, spec, *c.Position.Of(from), geom.Polar(w.Rand.Angle(), speed),
		c.Body.With(c.BodyData{Damping: damping, Ignores: c.Acceleration}))
}

func (t *campaign) pickups() systems.PickupTable {
	r := &t.loot
	return systems.PickupTable{
		KindCrystal:   t.collectCrystals,
		KindOverdrive: func(w *sim.World, _ *sim.Entity, _ int) { Hold.First(w).Overdrive = w.Tick + r.overdriveTime },
		KindBomb:      func(w *sim.World, ship *sim.Entity, _ int) { nova(w, ship, r.bombRadius, r.bombDamage) },
		KindLife:      func(w *sim.World, _ *sim.Entity, _ int) { systems.GainLife(w) },
	}
}

// collectCrystals takes crystals aboard: for points, for the collector's shield, and toward a ship.
func (t *campaign) collectCrystals(w *sim.World, ship *sim.Entity, crystals int) {
	w.AddScore(crystals * t.loot.crystalPoints * c.Multiplier.First(w).Level)
	for e, seat := range c.Seat.Each(w) {
		if cooldown := c.Cooldown.Of(e); seat.Player == *c.Player.Of(ship) {
			*cooldown = max(*cooldown-crystals*t.loot.crystalCharge, 0)
		}
	}
	hold := Hold.First(w)
	if hold.Crystals += crystals; hold.Crystals >= hold.Price {
		hold.Crystals -= hold.Price
		systems.GainLife(w)
	}
}
