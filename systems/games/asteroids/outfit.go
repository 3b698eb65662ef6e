package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// outfit is a pilot's ship as a build makes it. Both the ships and the figures on
// the cards are read from it, so a card cannot promise what it does not give.
type outfit struct {
	gun    c.WeaponData
	thrust float64
	drones int

	safe, recharge int     // of alt, in ticks
	nova           float64 // its radius
}

// mostShots is how many shots one player's guns keep in flight.
const mostShots = 100

func (t *campaign2) outfit(p *pilot, level frame.Build) outfit {
	const siegeThrust, capacitorGain = 0.6, 0.6
	o := outfit{
		gun:      t.gunOf(p, level),
		thrust:   frame.Grown(p.thrust+geom.Mul(float64(level(upgradeBurner)), t.arms.burnerThrust), siegeThrust, level(upgradeSiege)),
		drones:   level(upgradeDrone) + 2*level(upgradeWing),
		safe:     p.safe + level(UpgradeRam)*t.shield.ramLonger,
		recharge: int(frame.Grown(float64(p.recharge), capacitorGain, level(UpgradeCapacitor))),
	}
	if n := level(UpgradeNova); n > 0 {
		o.nova = t.shield.nova + geom.Mul(t.shield.novaStep, float64(n))
	}
	return o
}

// gunOf returns a pilot's gun, or what it has evolved into, with every upgrade.
func (t *campaign2) gunOf(p *pilot, level frame.Build) c.WeaponData {
	const rapid, hair, wing, barrel, hairSpread, fastest = 0.82, 0.6, 1.2, 1.25, 0.2, 2300
	gun, r := p.gun, &t.arms
	if evolved := evolutionIn(level); evolved != nil {
		gun = evolved.gun
	}
	gun.Limit = mostShots
	reload := frame.Grown(frame.Grown(float64(gun.Reload), rapid, level(UpgradeRapid)), hair, level(upgradeHair))
	gun.Reload = max(int(math.Round(frame.Grown(reload, wing, level(upgradeWing)))), quickestReload)
	gun.Spread = hairSpread * float64(level(upgradeHair))
	if gun.Fan >= 4 { // one more shot would hardly show
		gun.Fan += level(UpgradeSpread)
	}
	if gun.Fan += level(UpgradeSpread); gun.Shot.Sprite == shotStar {
		gun.FanGap = geom.Turn / float64(gun.Fan+1)
	}

	shot := &gun.Shot
	shot.Damage += level(UpgradeHeavy)*max(shot.Damage/2, 1) + level(upgradeSiege)*shot.Damage*2
	shot.Radius += geom.Mul(float64(level(UpgradeHeavy)+level(upgradeSiege)), r.heavyRadius)
	shot.Speed = min(frame.Grown(shot.Speed, barrel, level(upgradeBarrel)), fastest)
	shot.Lifetime = int(frame.Grown(float64(shot.Lifetime), barrel, level(upgradeBarrel)))

	traits := &shot.Traits
	traits.Pierce += level(upgradePierce)
	traits.Ricochet += level(upgradeRicochet)
	traits.Chain += level(upgradeChain)
	traits.Homing += geom.Mul(float64(level(upgradeHoming)), r.homing)
	traits.Reach = max(traits.Reach, r.reach)
	if n := level(upgradeBlast); n > 0 {
		traits.Blast = float64(n+1) * r.blast
	}
	return gun
}

const quickestReload = 3

// slipstream returns the share of a reload that a ship saves at its best speed.
func slipstream(level int) float64 { return geom.Mul(0.35, float64(level)) }

// equipShips makes each ship match what the players own. A gun changes only between
// shots, so that a full cooldown still means that it has just fired.
func (t *campaign2) equipShips(w *sim.World) {
	const bestSpeed, retros = 60, 0.95
	held := frame.Held(w)
	for ship, handling := range c.Pilot.Each(w) {
		o, weapon := t.outfit(pilotOf(w, *c.Player.Of(ship)), held), c.Weapon.Of(ship)
		handling.Thrust, handling.Brake = o.thrust, frame.Grown(t.ship.Pilot.Brake, retros, held(upgradeBurner))
		if *c.Cooldown.Of(ship) <= 1 {
			share := 1 - geom.Ramp(0, slipstream(held(upgradeSlipstream)), c.Velocity.Of(ship).Len()/bestSpeed)
			if w.Tick < Hold.First(w).Overdrive {
				share /= 2
			}
			o.gun.Reload, o.gun.Trigger = max(int(math.Round(geom.Mul(float64(o.gun.Reload), share))), quickestReload), weapon.Trigger
			*weapon = o.gun
		}
		t.equipDrones(w, ship, &o)
	}
}

// equipDrones spaces a ship's drones out, and launches one if it has too few. Their
// shots are hornets if the ship's are, and otherwise have its upgrades' traits.
func (t *campaign2) equipDrones(w *sim.World, ship *sim.Entity, o *outfit) {
	shot := o.gun.Shot
	if shot.Sprite != shotHornet {
		shot = t.arms.drone.Shot
		shot.Traits = o.gun.Shot.Traits
		shot.Traits.Pierce, shot.Traits.Ricochet = systems.Level(w, upgradePierce), systems.Level(w, upgradeRicochet)
	}
	drones := 0
	for drone, circle := range orbit.Each(w) {
		if weapon := c.Weapon.Of(drone); weapon != nil && circle.around == ship.ID {
			circle.angle, weapon.Shot = geom.Turn*float64(drones)/float64(max(o.drones, 1)), shot
			drones++
		}
	}
	if drones < o.drones {
		t.launchDrone(w, ship)
	}
}
