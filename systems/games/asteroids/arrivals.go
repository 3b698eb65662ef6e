package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Sector names the campaign's current wave.
var Sector = sim.NewComponent[SectorData]()

// SectorData is the data of [Sector].
type SectorData struct {
	Name string
	Line string // what the wave teaches
}

const (
	orderMine      = "mine"
	orderHunter    = "hunter"
	orderComet     = "comet"
	orderBoss      = "boss"
	orderScavenger = "scavenger"
)

func (t *campaign) spawnTable(attacks systems.Attacks) systems.SpawnTable {
	return systems.SpawnTable{
		orderRock: t.spawnSectorRock, orderMine: t.spawnMine, orderHunter: t.spawnHunter, orderBoss: t.spawnBoss,
		orderSaucer: t.spawnCourier, orderScavenger: t.spawnScavenger,
		orderComet: func(w *sim.World, _ c.SpawnerData) { t.callComet(w, attacks) },
	}
}

func (t *campaign) beginSector(w *sim.World) {
	s := twisted(w, t.sectors[w.Wave-1])
	if w.Tick == 0 {
		twistTheStart(w)
	}
	*Sector.First(w) = s.SectorData
	layZones(w, s.zones)
	last := 0
	for _, a := range s.arrivals {
		systems.Order(w, ticks(a.after), c.SpawnerData{What: a.what, Group: a.row, Count: a.count, Every: float64(ticks(a.every))})
		last = max(last, ticks(a.after)+ticks(a.every)*(a.count-1))
	}
	if gap := ticks(s.comets); gap > 0 {
		systems.Order(w, gap, c.SpawnerData{What: orderComet, Every: float64(gap)})
	}
	if s.arrivals[0].what != orderBoss {
		systems.Order(w, last+t.overstay, c.SpawnerData{What: orderScavenger, Every: 5 * sim.Second})
	}
}

// quarry counts the enemies that must be destroyed. Those with a lifetime, the
// saucers and comets, are only passing through.
func quarry(w *sim.World) (n int) {
	for e := range c.Bounty.Each(w) {
		if c.Lifetime.Of(e) == nil {
			n++
		}
	}
	return n
}

func sectorClear(w *sim.World) bool {
	for _, order := range c.Spawner.Each(w) {
		if order.Count > 0 {
			return false
		}
	}
	return quarry(w) == 0
}

// endSector pays for speed, and leaves the field empty for the pick.
func (t *campaign) endSector(w *sim.World) {
	seconds := (w.Tick - c.Wave.First(w).Began) / sim.Second
	systems.Bonus(w, (t.par-seconds)*20*w.Wave, field.Centre())
	for e := range Zone.Each(w) {
		w.Remove(e)
	}
	rout(w, c.Blow{})
}

// rout cancels every order and destroys every enemy with one blow.
func rout(w *sim.World, blow c.Blow) {
	for e := range c.Spawner.Each(w) {
		w.Remove(e)
	}
	for e := range c.Bounty.Each(w) {
		*c.Health.Of(e) = c.HealthData{Last: blow}
	}
}

// routing takes all of a boss's followers with it when it dies.
//
//go:noinline
func routing() sim.System {
	return sim.System{Name: "routing", Run: func(w *sim.World) {
		for e := range c.Boss.Each(w) {
			if systems.Dead(e) {
				rout(w, c.Health.Of(e).Last)
			}
		}
	}}
}

// hurrying brings a wave's arrivals forward while the field is nearly empty, so
// that a strong ship is never kept waiting. A boss keeps its own time.
//
//go:noinline
func hurrying() sim.System {
	const few, extra = 2, 3 // enemies, and ticks gained on each tick
	return sim.System{Name: "hurrying", Run: func(w *sim.World) {
		if quarry(w) > few {
			return
		}
		for _, order := range c.Spawner.Each(w) {
			if order.Count > 0 && order.What != orderBoss {
				order.Next -= extra
			}
		}
	}}
}

// spawnCourier sends a saucer across, which drops its cargo if it is shot.
func (t *campaign) spawnCourier(w *sim.World, order c.SpawnerData) {
	spec, gun := t.saucers.large, t.saucers.gun
	gun.Aim = c.AimRandom
	if order.Group > 0 {
		spec, gun.Aim, gun.Spread = t.saucers.small, c.AimAtPlayer, t.saucers.looseAim
	}
	t.launchSaucer(w, spec, gun, cargo.With(1))
}

// spawnScavenger sends a saucer after a player who stalls. It is worth too little to wait for.
func (t *campaign) spawnScavenger(w *sim.World, _ c.SpawnerData) {
	spec, gun := t.saucers.small, t.saucers.gun
	spec.Points, gun.Aim, gun.Spread = 10, c.AimAtPlayer, t.saucers.tightAim
	t.launchSaucer(w, spec, gun)
}
