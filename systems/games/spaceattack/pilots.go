package spaceattack

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Ships fly between these heights, which are the lower third of the field.
const (
	Ceiling = 392
	floor   = 548
)

// hull is the radius of a ship's hit shape, which is only its cockpit.
const hull = 5

// pilot is a row of the table of ships.
type pilot struct {
	id     string
	speed  float64
	firing float64 // its speed while fire is held, if that is less
	gun    c.WeaponData
	// An evolution keeps the ship's ways: style makes its gun over, and share is of its
	// firepower, since some have more guns than one.
	style func(c.WeaponData) c.WeaponData
	share float64
	pods  int

	special  func(t *campaign2, w *sim.World, ship *sim.Entity)
	recharge int // ticks to earn one, with no near miss or close kill
}

// The ships.
const (
	PilotFalcon  = "falcon"
	PilotTrident = "trident"
	PilotAngler  = "angler"
	PilotPrism   = "prism"
)

// cannon returns a gun that throws one shot as far as reach.
func cannon(sprite string, reload, damage int, speed, reach, radius float64) c.WeaponData {
	return c.WeaponData{Reload: reload, Muzzle: 14, FanGap: 0.1, Shot: c.ShotSpec{
		Sprite: sprite, Speed: speed, Radius: radius, Damage: damage, Lifetime: int(reach / speed * sim.Second), Edges: offField,
	}}
}

// far is the reach of a shot that crosses the field, and can come back.
const far = 1100

func fanned(gun c.WeaponData, shots int, gap float64) c.WeaponData {
	gun.Fan, gun.FanGap = shots-1, gap
	return gun
}

func piercing(gun c.WeaponData, targets int) c.WeaponData {
	gun.Shot.Traits.Pierce = targets - 1
	return gun
}

// asSpray makes a gun a wider fan that does not reach so far.
func asSpray(gun c.WeaponData) c.WeaponData {
	gun.Fan, gun.FanGap = gun.Fan+2, max(gun.FanGap, 0.12)
	if gun.Shot.Sprite != shotDisc { // which has to come back
		gun.Shot.Lifetime = min(gun.Shot.Lifetime, int(sprayReach/gun.Shot.Speed*sim.Second))
	}
	return gun
}

const sprayReach = 400

// asStream makes a gun a quick stream that pierces.
func asStream(gun c.WeaponData) c.WeaponData {
	gun.Reload /= 3
	gun.Shot.Traits.Pierce++
	return gun
}

var pilots = []pilot{
	{
		id: PilotFalcon, speed: 230, gun: cannon("rocket", 9, 14, 640, far, 4), share: 1,
		special: (*campaign2).dropBomb, recharge: 40 * sim.Second,
	}, {
		id: PilotTrident, speed: 215, gun: cannon("tine", 13, 6, 600, far, 3), share: 0.45, pods: 2,
		special: (*campaign2).dropAnchors, recharge: 24 * sim.Second,
	}, {
		id: PilotAngler, speed: 235, gun: fanned(cannon("barb", 12, 5, 620, sprayReach, 3), 3, 0.09), style: asSpray, share: 0.75,
		special: (*campaign2).castTractor, recharge: 30 * sim.Second,
	}, {
		id: PilotPrism, speed: 230, firing: 150, gun: piercing(cannon("ray", 4, 5, 1100, far, 3), 2), style: asStream, share: 0.9,
		special: (*campaign2).raiseMirror, recharge: 30 * sim.Second,
	},
}

func pilotOf(w *sim.World, player int) *pilot {
	return &pilots[slices.IndexFunc(pilots, func(p pilot) bool { return p.id == w.Options.Pilots[player-1] })]
}

func (t *campaign2) lifeRules() systems.LifeRules {
	rules := t.tuning.lifeRules()
	rules.Spawn = t.launchShip
	return rules
}

func (t *campaign2) launchShip(w *sim.World, player int, at geom.Vec) *sim.Entity {
	p := pilotOf(w, player)
	ship := archetypes.Avatar(w, t.ship, player, at, c.Weapon.With(p.gun), c.Cooldown.With(0), armament.With(armamentData{}))
	c.Sprite.Of(ship).Name = "ship-" + p.id
	if bay := BayOf(w, player); bay != nil { // so that one death does not bring another
		bay.Bombs = max(bay.Bombs, 1)
		bay.spareTwin = bay.spareTwin || systems.Level(w, upgradePressGang) > 0
	}
	return ship
}

// flyShips moves each ship eight ways within the lower third, and lets the wind and
// a dragnet carry it.
func flyShips(w *sim.World) {
	const windShare = 0.4 // seconds of its push
	wind, _ := systems.NetForce(w, 0)
	for ship, handling := range c.Pilot.Each(w) {
		at, vel := *c.Position.Of(ship), systems.Direction(systems.SeatOf(w, ship).Held).WithLen(handling.Speed)
		if c.Wave.First(w).Cleared == 0 {
			vel = vel.Add(wind.Scale(windShare)).Add(haul(w, at))
		}
		vel.Y = geom.Clamp(vel.Y, (Ceiling-at.Y)*sim.Second, (floor-at.Y)*sim.Second)
		*c.Velocity.Of(ship) = vel
	}
}
