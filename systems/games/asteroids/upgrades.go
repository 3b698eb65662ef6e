package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The names of the upgrades that a picture has to ask about.
const (
	UpgradeSpread    = "Split Shot"
	UpgradeRapid     = "Rapid Fire"
	UpgradeRear      = "Tail Gun"
	UpgradeHeavy     = "Slugs"
	UpgradeCapacitor = "Capacitor"
	UpgradeRam       = "Ram"
	UpgradeNova      = "Nova"
	UpgradeMagnet    = "Magnet"
)

// The others.
const (
	upgradePierce   = "Lance"
	upgradeHoming   = "Seekers"
	upgradeChain    = "Arc"
	upgradeBlast    = "Flak"
	upgradeRicochet = "Ricochet"
	upgradeDrone    = "Drone"
	upgradeBurner   = "Afterburner"
	upgradeLife     = "Spare Ship"
)

var upgrades = systems.Upgrades{
	{Name: UpgradeSpread, Icon: "icon-spread", Max: 3, Line: "One more shot in every volley"},
	{Name: upgradePierce, Icon: "icon-pierce", Max: 2, Line: "Shots pass through one more target"},
	{Name: UpgradeRapid, Icon: "icon-rapid", Max: 3, Line: "Your guns reload faster"},
	{Name: UpgradeRear, Icon: "icon-rear", Max: 2, Line: "Every volley fires backward too"},
	{Name: upgradeHoming, Icon: "icon-homing", Max: 2, Line: "Shots curve toward what is near"},
	{Name: upgradeChain, Icon: "icon-chain", Max: 2, Line: "Lightning leaps from each hit"},
	{Name: upgradeBlast, Icon: "icon-blast", Max: 2, Line: "Shots burst, and crack armour"},
	{Name: upgradeRicochet, Icon: "icon-ricochet", Max: 2, Line: "Shots glance off toward a new target"},
	{Name: UpgradeHeavy, Icon: "icon-heavy", Max: 2, Line: "Big shots hit harder and ignore armour"},
	{Name: upgradeDrone, Icon: "icon-drone", Max: 3, Line: "A drone circles you and fires by itself"},
	{Name: upgradeBurner, Icon: "icon-thrusters", Max: 2, Line: "More thrust, and your exhaust burns"},
	{Name: UpgradeCapacitor, Icon: "icon-capacitor", Max: 2, Line: "The shield lasts longer and is back sooner"},
	{Name: UpgradeRam, Icon: "icon-ram", Max: 1, Line: "A longer shield that smashes what it meets"},
	{Name: UpgradeNova, Icon: "icon-nova", Max: 2, Line: "Raising the shield sets off a shock wave"},
	{Name: UpgradeMagnet, Icon: "icon-magnet", Max: 2, Line: "Pickups fly to you from much farther"},
	{Name: upgradeLife, Icon: "icon-life", Max: 2, Line: "One more ship, at once", Taken: systems.GainLife},
}

// armsRules holds what one level of each upgrade adds.
type armsRules struct {
	rapid        int // ticks off the reload
	fanGap       float64
	homing       float64 // radians a tick
	reach        float64 // of seekers, arcs and ricochets, at any level
	blast        float64 // radius; the first level gives twice this
	heavyRadius  float64
	burnerThrust float64
	burner       c.WeaponData
	drone        c.WeaponData
}

// mainGun returns the ships' weapon, with all that the players own.
func (t *campaign) mainGun(w *sim.World) c.WeaponData {
	level := func(name string) int { return systems.Level(w, name) }
	r, gun := &t.arms, t.gun
	gun.Reload -= level(UpgradeRapid) * r.rapid
	if w.Tick < Hold.First(w).Overdrive {
		gun.Reload /= 2
	}
	gun.Fan, gun.FanGap = level(UpgradeSpread), r.fanGap
	gun.Shot.Damage += level(UpgradeHeavy)
	gun.Shot.Radius += geom.Mul(float64(level(UpgradeHeavy)), r.heavyRadius)
	gun.Shot.Traits = c.TraitsData{
		Pierce: level(upgradePierce), Ricochet: level(upgradeRicochet), Chain: level(upgradeChain),
		Homing: float64(level(upgradeHoming)) * r.homing, Reach: r.reach,
	}
	if n := level(upgradeBlast); n > 0 {
		gun.Shot.Traits.Blast = float64(n+1) * r.blast
	}
	return gun
}

// equipShips makes each ship match what the players own, drones included. Their
// shots have the main gun's traits.
func (t *campaign) equipShips(w *sim.World) {
	gun := t.mainGun(w)
	for ship, pilot := range c.Pilot.Each(w) {
		weapon := c.Weapon.Of(ship)
		gun.Trigger = weapon.Trigger
		*weapon = gun
		pilot.Thrust = t.ship.Pilot.Thrust + geom.Mul(float64(systems.Level(w, upgradeBurner)), t.arms.burnerThrust)

		drones, want := 0, systems.Level(w, upgradeDrone)
		for drone, o := range orbit.Each(w) {
			if o.around == ship.ID {
				o.angle = geom.Turn * float64(drones) / float64(max(want, 1))
				c.Weapon.Of(drone).Shot.Traits = gun.Shot.Traits
				drones++
			}
		}
		if drones < want {
			t.launchDrone(w, ship)
		}
	}
}

func (t *campaign) launchDrone(w *sim.World, ship *sim.Entity) {
	const radius, turn = 32, 0.05
	drone := archetypes.Turret(w, archetypes.TurretSpec{Kind: "drone", Weapon: t.arms.drone}, *c.Player.Of(ship), *c.Position.Of(ship),
		orbit.With(orbitData{around: ship.ID, radius: radius, turn: turn}))
	*c.Edges.Of(drone) = wrap
}

// fireRearGuns fires the tail gun along with the main one, and the afterburner along
// with the thrust. It comes straight after Firing, when a full cooldown means that
// the main gun has just fired.
func (t *campaign) fireRearGuns(w *sim.World) {
	const tailGap = 0.5
	tail, burner := systems.Level(w, UpgradeRear), systems.Level(w, upgradeBurner)
	for ship := range c.Pilot.Each(w) {
		gun, astern := *c.Weapon.Of(ship), c.Rotation.Of(ship).Angle+geom.Left
		if tail > 0 && gun.Trigger && *c.Cooldown.Of(ship) == gun.Reload {
			gun.Fan, gun.FanGap = 2*(tail-1), tailGap
			systems.Volley(w, ship, &gun, astern)
		}
		if gun = t.arms.burner; burner > 0 && systems.SeatOf(w, ship).Held.Has(sim.Up) && w.Tick%gun.Reload == 0 {
			gun.Fan = burner - 1
			systems.Volley(w, ship, &gun, astern)
		}
	}
}
