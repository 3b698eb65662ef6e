package asteroids

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// pilot is a row of the table of pilots.
type pilot struct {
	id           string
	radius       float64
	turn, thrust float64
	gun          c.WeaponData

	alt      func(w *sim.World, ship *sim.Entity)
	safe     int // ticks for which alt keeps the ship from harm
	recharge int
	rams     bool // all that time
}

// The pictures of the pilots' shots, which are their names in the results too.
const (
	shotBlaster = "blaster"
	shotOrb     = "orb"
	shotRail    = "rail"
	shotPellet  = "pellet"
)

// cannon returns a ship's gun that throws one shot as far as reach.
func cannon(sprite string, reload, damage int, speed, reach, radius float64) c.WeaponData {
	return c.WeaponData{Reload: reload, Muzzle: 12, Inherit: true, FanGap: 0.11, Shot: c.ShotSpec{
		Sprite: sprite, Speed: speed, Radius: radius, Damage: damage, Lifetime: ticks(reach / speed), Edges: wrap, Ignores: c.Damping,
	}}
}

func fanned(gun c.WeaponData, shots int, gap float64) c.WeaponData {
	gun.Fan, gun.FanGap = shots-1, gap
	return gun
}

func gifted(gun c.WeaponData, traits c.TraitsData) c.WeaponData {
	gun.Shot.Traits = traits
	return gun
}

var pilots = []pilot{
	{
		id: "scout", radius: 9, turn: math.Pi / 30, thrust: 400,
		gun: cannon(shotBlaster, 10, 1, 580, 350, 2),
		alt: raiseShield, safe: 80, recharge: 8 * sim.Second,
	}, {
		id: "shepherd", radius: 9, turn: math.Pi / 30, thrust: 370,
		gun: gifted(cannon(shotOrb, 19, 3, 320, 420, 8), c.TraitsData{Pierce: 1}),
		alt: throwSnare, recharge: 6 * sim.Second,
	}, {
		id: "lancer", radius: 8, turn: math.Pi / 30, thrust: 420,
		gun: gifted(cannon(shotRail, 30, 4, 1400, 620, 4), c.TraitsData{Pierce: 2}),
		alt: blink, safe: 35, recharge: 4 * sim.Second,
	}, {
		id: "bull", radius: 11.5, turn: math.Pi / 34, thrust: 440,
		gun: fanned(cannon(shotPellet, 22, 1, 640, 240, 3), 5, 0.12),
		alt: charge, safe: dashTime + 24, recharge: 4 * sim.Second, rams: true,
	},
}

func pilotOf(w *sim.World, player int) *pilot {
	return &pilots[slices.IndexFunc(pilots, func(p pilot) bool { return p.id == w.Options.Pilots[player-1] })]
}

func (t *campaign2) lifeRules() systems.LifeRules {
	rules := t.lives
	rules.Spawn, rules.Wreck = t.launchShip, t.wreckShip
	return rules
}

func (t *campaign2) launchShip(w *sim.World, player int, at geom.Vec) *sim.Entity {
	p := pilotOf(w, player)
	ship := t.newShip(w, player, at, Deflector.With(DeflectorData{Ready: true}), repulsorReady.With(0))
	c.Sprite.Of(ship).Name, c.Collider.Of(ship).Radius, *c.Weapon.Of(ship) = "ship-"+p.id, p.radius, p.gun
	handling := c.Pilot.Of(ship)
	handling.Turn, handling.Thrust, handling.Ease = p.turn, p.thrust, true
	if w.Tick > 0 { // a new ship clears the air round it, so that one death does not bring another
		nova(w, ship, 130, t.shield.novaDamage)
	}
	return ship
}

// recoil pushes back a ship that has just fired a rail gun. It comes after Firing.
func recoil(w *sim.World) {
	const kick = 38 // px/s, at the gun's own rate of fire
	for ship := range c.Pilot.Each(w) {
		if gun := c.Weapon.Of(ship); gun.Shot.Sprite == shotRail && *c.Cooldown.Of(ship) == gun.Reload {
			vel, share := c.Velocity.Of(ship), float64(gun.Reload)/float64(pilotOf(w, *c.Player.Of(ship)).gun.Reload)
			*vel = vel.Sub(geom.Polar(c.Rotation.Of(ship).Angle, kick*share))
		}
	}
}
