package spaceattack

import (
	"cmp"
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// outfit is a ship as a build makes it. Both the ships and the figures on the cards
// are read from it, so a card cannot promise what it does not give.
type outfit struct {
	gun           c.WeaponData
	speed, firing float64
	hull          float64
	grazeReach    float64
	recharge      int

	leaps      int     // of the lightning that a volley carries now and then
	burst      float64 // likewise, the radius of its blast
	splash     int     // the damage of both
	bolt       c.ShotSpec
	twinReload float64 // the share of the reload that a twin has
}

// mostShots is how many shots one player's guns keep in flight.
const mostShots = 80

const quickestReload = 2

func (t *campaign2) outfit(p *pilot, level frame.Build) outfit {
	const thrusters, capacitor, link = 1.14, 0.65, 0.75
	quicker := frame.Grown(1, thrusters, level(UpgradeThrusters))
	o := outfit{
		gun: p.gun, speed: p.speed * quicker, firing: cmp.Or(p.firing, p.speed) * quicker,
		hull:       float64(hull - level(UpgradeThrusters) + 3*level(upgradeGlass)),
		grazeReach: float64(26 + 10*level(UpgradeRiposte)),
		recharge:   int(frame.Grown(float64(p.recharge), capacitor, level(UpgradeCapacitor))),
		leaps:      2 * level(upgradeArcCoil),
		burst:      [...]float64{0, 40, 58}[level(upgradeFlak)],
		splash:     heavier(18, level),
		bolt:       fitted(cannon("bolt", 0, 8, 540, far, 3).Shot, level),
		twinReload: frame.Grown(1, link, level(upgradeTwinLink)),
	}
	if evolved := evolutionIn(level); evolved != nil {
		o.gun = p.adapted(evolved.gun)
	}
	o.gun.Limit, o.gun.Shot = mostShots, fitted(o.gun.Shot, level)
	return o
}

// adapted returns an evolution's gun as this ship has it.
func (p *pilot) adapted(gun c.WeaponData) c.WeaponData {
	rate := func(gun c.WeaponData) float64 { return float64(gun.Fan+1) / float64(gun.Reload) }
	firepower := float64(gun.Shot.Damage) * rate(gun) * p.share
	if p.style != nil {
		gun = p.style(gun)
	}
	gun.Shot.Damage = int(math.Round(firepower / rate(gun)))
	return gun
}

// reload returns the ticks between a gun's volleys, unrounded so that every card counts.
func reload(gun c.WeaponData, level frame.Build) float64 {
	const rapid, overclock = 0.8, 0.68
	return max(frame.Grown(frame.Grown(float64(gun.Reload), rapid, level(UpgradeRapidFire)), overclock, level(upgradeOverclock)), quickestReload)
}

func heavier(damage int, level frame.Build) int {
	return (damage*(100+35*level(UpgradeWarhead)+70*level(upgradeGlass)) + 50) / 100
}

// fitted gives a shot the upgrades that all of a ship's guns share.
func fitted(shot c.ShotSpec, level frame.Build) c.ShotSpec {
	shot.Damage = heavier(shot.Damage, level)
	shot.Traits.Pierce += level(upgradePiercing)
	shot.Traits.Homing += geom.Mul(shot.Speed/16_000, float64(level(upgradeGuidance)))
	shot.Traits.Reach = 140
	if level(upgradeRebound) > 0 && shot.Sprite != shotDisc {
		shot.Traits.Bounces, shot.Lifetime = 1, int(far/shot.Speed*sim.Second)
	}
	return shot
}

// armament is when a ship's lesser weapons are next ready.
var armament = sim.NewComponent[armamentData]()

type armamentData struct {
	arc, flak, sides, seeker int     // ticks
	owed                     float64 // the part of a tick that the last reload was short by
}

// ready reports whether a weapon's tick has come, and if so sets the next.
func ready(w *sim.World, next *int, every int) bool {
	if w.Tick < *next {
		return false
	}
	*next = w.Tick + every
	return true
}

// equipShips makes each ship match what the players own, and loads its next volley.
func (t *campaign2) equipShips(w *sim.World) {
	held := frame.Held(w)
	for ship, handling := range c.Pilot.Each(w) {
		bay, weapon := BayOf(w, *c.Player.Of(ship)), c.Weapon.Of(ship)
		o := t.outfit(pilotOf(w, bay.Player), held)
		if handling.Speed = o.speed; weapon.Trigger {
			handling.Speed = o.firing
		}
		c.Collider.Of(ship).Radius, bay.GrazeReach, bay.recharge = o.hull, o.grazeReach, o.recharge
		if bay.spareTwin && !isTwin(ship) {
			bay.spareTwin = false
			t.setTwin(ship, t.twin, 0)
			w.Emit(c.EventAt(EventDocked, ship))
		}
		if c.Wave.First(w).Cleared == 0 {
			bay.earn(w, ship, 1)
			if bay.Left = max(bay.Left-1, 0); bay.Left == 0 {
				bay.Weapon = ""
			}
		}
		if weapon.Trigger && *c.Cooldown.Of(ship) <= 1 {
			*weapon = o.volley(w, ship, bay)
		}
	}
}

// volley returns a ship's gun as it is for the volley that is about to leave.
func (o *outfit) volley(w *sim.World, ship *sim.Entity, bay *BayData) c.WeaponData {
	const arcEvery, flakEvery = 36, 45
	gun, arms := o.gun, armament.Of(ship)
	wait := reload(gun, frame.Held(w))
	gun.Trigger, gun.Twin, gun.Shot.Traits.Splash = true, c.Collider.Of(ship).Twin, o.splash
	if isTwin(ship) {
		wait = geom.Mul(wait, o.twinReload)
	}
	switch bay.Weapon {
	case CapsuleFan:
		gun.Fan += 2
	case CapsuleLaser:
		wait, gun.Shot.Traits.Pierce = geom.Mul(wait, 0.65), gun.Shot.Traits.Pierce+1
	}
	wait = max(wait, quickestReload) + arms.owed
	gun.Reload, arms.owed = int(wait), wait-math.Floor(wait)
	if o.leaps > 0 && ready(w, &arms.arc, arcEvery) {
		gun.Shot.Traits.Chain = o.leaps
	}
	if o.burst > 0 && ready(w, &arms.flak, flakEvery) {
		gun.Shot.Traits.Blast = o.burst
	}
	if gun.Shot.Sprite == shotFeather {
		gun.FanGap = 0.09 + geom.Mul(0.07, geom.Sin(cycle(w.Tick, 100)))
	}
	return gun
}

// sideGunGap returns the ticks between the side guns' volleys, or 0 with none.
func sideGunGap(level int) int { return [...]int{0, 24, 12}[level] }

// fireSideArms fires what a ship has beside its gun: side guns, and a capsule's missiles.
func (t *campaign2) fireSideArms(w *sim.World) {
	const seekerEvery = 14
	for ship, arms := range armament.Each(w) {
		if !c.Weapon.Of(ship).Trigger {
			continue
		}
		bay, held := BayOf(w, *c.Player.Of(ship)), frame.Held(w)
		if gap := sideGunGap(held(UpgradeSideGuns)); gap > 0 && ready(w, &arms.sides, gap) {
			systems.Volley(w, ship, &c.WeaponData{Fan: 1, FanGap: 0.34, Muzzle: 10, Shot: t.outfit(pilotOf(w, bay.Player), held).bolt}, geom.Up)
		}
		if bay.Weapon == CapsuleSeeker && ready(w, &arms.seeker, seekerEvery) {
			t.fireSeeker(w, ship, geom.Up+float64(w.Tick/seekerEvery%2*2-1))
		}
	}
}

func (t *campaign2) fireSeeker(w *sim.World, ship *sim.Entity, angle float64) {
	seeker := t.seeker
	seeker.Damage = heavier(20, frame.Held(w))
	systems.Volley(w, ship, &c.WeaponData{Muzzle: 10, Shot: seeker}, angle)
}
