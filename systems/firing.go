package systems

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Firing counts down every cooldown, and fires each weapon that is ready and
// has its trigger held. A reload of N gives shots on ticks t and t+N.
func Firing() sim.System { return sim.System{Name: "firing", Run: fireWeapons} }

func fireWeapons(w *sim.World) {
	for _, left := range c.Cooldown.Each(w) {
		*left = max(*left-1, 0)
	}
	var inFlight [1 + sim.MaxPlayers]int // by player; 0 is the enemy
	for shot := range c.Damage.Each(w) {
		inFlight[c.Player.Value(shot)]++
	}
	for e, weapon := range c.Weapon.Each(w) {
		player := c.Player.Value(e)
		if weapon.Trigger && *c.Cooldown.Of(e) == 0 && (weapon.Limit == 0 || inFlight[player] < weapon.Limit) {
			inFlight[player] += fire(w, e, weapon)
		}
	}
}

// fire shoots if there is something to aim at, and returns how many shots it made.
func fire(w *sim.World, shooter *sim.Entity, weapon *c.WeaponData) int {
	angle, ok := aim(w, shooter, weapon)
	if !ok {
		return 0
	}
	*c.Cooldown.Of(shooter) = weapon.Reload
	return Volley(w, shooter, weapon, angle)
}

// Volley fires a weapon once in a direction, whatever its trigger and cooldown,
// and returns how many shots it made. The weapon need not be the shooter's own.
func Volley(w *sim.World, shooter *sim.Entity, weapon *c.WeaponData, angle float64) int {
	barrels := []float64{0}
	if weapon.Twin > 0 {
		barrels = []float64{-weapon.Twin, weapon.Twin}
	}
	for i := range weapon.Fan + 1 {
		ahead := geom.Polar(angle+geom.Mul(float64(2*i-weapon.Fan), weapon.FanGap/2), 1)
		muzzle := c.Position.Of(shooter).Add(ahead.Scale(weapon.Muzzle))
		vel := ahead.Scale(weapon.Shot.Speed)
		if weapon.Inherit {
			vel = vel.Add(*c.Velocity.Of(shooter))
		}
		for _, side := range barrels {
			shot := archetypes.Projectile(w, weapon.Shot, c.Player.Value(shooter), muzzle.Add(ahead.Perp().Scale(side)), vel)
			event := c.EventAt(c.EventShot, shot)
			event.Cause = c.Kind.Value(shooter)
			w.Emit(event)
		}
	}
	shots := len(barrels) * (weapon.Fan + 1)
	if seat := SeatOf(w, shooter); seat != nil && !w.Over {
		seat.Shots += shots
	}
	return shots
}

func aim(w *sim.World, shooter *sim.Entity, weapon *c.WeaponData) (angle float64, ok bool) {
	switch weapon.Aim {
	case c.AimForward:
		angle = c.Rotation.Of(shooter).Angle
	case c.AimRandom:
		angle = w.Rand.Angle()
	case c.AimAtPlayer:
		target, way := NearestAvatar(w, *c.Position.Of(shooter))
		if target == nil {
			return 0, false
		}
		angle = way.Angle()
	case c.AimAtEnemy:
		target, way := NearestEnemy(w, *c.Position.Of(shooter), weapon.Range)
		if target == nil {
			return 0, false
		}
		angle = way.Add(c.Velocity.Of(target).Scale(way.Len() / weapon.Shot.Speed)).Angle()
	}
	if weapon.Spread > 0 {
		angle += w.Rand.Between(-weapon.Spread, weapon.Spread)
	}
	if weapon.Arc > 0 {
		angle = geom.Down + geom.TurnToward(geom.Down, angle, weapon.Arc)
	}
	return angle, true
}
