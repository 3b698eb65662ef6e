package asteroids

import (
	"github.com/yohamta/donburi/filter"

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
	orderEnemy       = "enemy" // Group is its row
	orderBoss        = "boss"
	orderHurrySaucer = "hurry-saucer"
)

func (t *campaign) spawnEnemy(w *sim.World, order c.SpawnerData) {
	t.enemies[order.Group].spawn(w, enemyID(order.Group))
}

func (t *campaign) beginSector(w *sim.World) {
	s := twisted(w, t.sectors[w.Wave-1])
	if w.Tick == 0 {
		twistTheStart(w)
	}
	*Sector.First(w) = s.SectorData
	t.placeOrders(w, s)
}

// placeOrders lays a wave's zones, and orders all that it brings.
func (t *campaign) placeOrders(w *sim.World, s sector) {
	layZones(w, s.zones)
	for _, row := range s.bosses {
		systems.Order(w, ticks(1.5), c.SpawnerData{What: orderBoss, Group: row, Count: 1})
	}
	last := 0
	for _, a := range s.arrivals {
		systems.Order(w, ticks(a.after), c.SpawnerData{What: orderEnemy, Group: int(a.enemy), Count: a.count, Every: float64(ticks(a.every))})
		last = max(last, ticks(a.after)+ticks(a.every)*(a.count-1))
	}
	if gap := ticks(s.comets); gap > 0 {
		systems.Order(w, gap, c.SpawnerData{What: orderEnemy, Group: int(comet), Every: float64(gap)})
	}
	if len(s.bosses) == 0 {
		systems.Order(w, last+t.overstay, c.SpawnerData{What: orderHurrySaucer, Every: 5 * sim.Second})
	}
}

var (
	// passing marks an enemy that only crosses the field, such as a saucer or a comet.
	passing = sim.NewTag("passing")
	// targets are the others, which must be destroyed.
	targets = sim.NewQuery(filter.And(filter.Contains(c.Bounty), filter.Not(filter.Contains(passing))))
)

func sectorClear(w *sim.World) bool {
	for _, order := range c.Spawner.Each(w) {
		if order.Count > 0 {
			return false
		}
	}
	return targets.Count(w) == 0
}

// endSector pays for speed, and leaves the field empty for the pick.
func (t *campaign) endSector(w *sim.World) {
	seconds := (w.Tick - c.Wave.First(w).Began) / sim.Second
	systems.Bonus(w, (t.par-seconds)*20*w.Wave, field.Centre())
	Zone.RemoveHolders(w)
	killAll(w, c.Blow{})
}

// killAll cancels every order and destroys every enemy with one blow.
func killAll(w *sim.World, blow c.Blow) {
	c.Spawner.RemoveHolders(w)
	for e := range c.Bounty.Each(w) {
		*c.Health.Of(e) = c.HealthData{Last: blow}
	}
}

// killFollowers takes all of a boss's followers with it when it dies.
func killFollowers(w *sim.World) {
	for e := range c.Boss.Each(w) {
		if systems.Dead(e) {
			killAll(w, c.Health.Of(e).Last)
		}
	}
}

// hurrySpawns brings a wave's arrivals forward while the field is nearly empty, so
// that a strong ship is never kept waiting. A boss keeps its own time.
func hurrySpawns(w *sim.World) {
	const few, extra = 2, 3 // enemies, and ticks gained on each tick
	if targets.Count(w) > few {
		return
	}
	for _, order := range c.Spawner.Each(w) {
		if order.Count > 0 && order.What != orderBoss {
			order.Next -= extra
		}
	}
}

// spawnCourier sends a saucer across, which drops its cargo if it is shot.
func (t *campaign) spawnCourier(w *sim.World, row enemyID) *sim.Entity {
	gun := t.saucers.gun
	gun.Aim = c.AimRandom
	if row == saucerSmall {
		gun.Aim, gun.Spread = c.AimAtPlayer, t.saucers.looseAim
	}
	t.launchSaucer(w, t.enemies[row].EnemySpec, gun, cargo.With(1))
	return nil
}

// spawnHurrySaucer sends a saucer after a player who stalls. It is worth too little to wait for.
func (t *campaign) spawnHurrySaucer(w *sim.World, _ c.SpawnerData) {
	spec, gun := t.saucers.small, t.saucers.gun
	spec.Points, gun.Aim, gun.Spread = 10, c.AimAtPlayer, t.saucers.tightAim
	t.launchSaucer(w, spec, gun)
}
