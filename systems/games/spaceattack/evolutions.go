package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The pictures of the evolutions' shots, which are their names in the results too.
const (
	shotFeather = "feather"
	shotScythe  = "scythe"
	shotDisc    = "disc"
	shotEmber   = "ember"
	shotHelix   = "helix"
	shotDagger  = "dagger"
)

const evolutionGemini = "Gemini"

// everything is more targets than a shot can meet.
const everything = 50

// evolution is a row of the table of what a gun can turn into.
type evolution struct {
	name  string
	needs [2]string
	gun   c.WeaponData
}

var evolutions = []evolution{
	{"Peacock", [2]string{UpgradeRapidFire, UpgradeSideGuns}, fanned(cannon(shotFeather, 18, 10, 560, far, 4), 5, 0.09)},
	{"Scythe", [2]string{upgradePointBlank, UpgradeThrusters}, piercing(cannon(shotScythe, 26, 40, 520, 380, 26), 4)},
	{"Boomerang", [2]string{upgradeRebound, upgradePiercing}, piercing(cannon(shotDisc, 22, 24, discSpeed, 2*discSpeed, 13), everything)},
	{"Brimstone", [2]string{upgradeFlak, upgradeWildfire}, cannon(shotEmber, 13, 24, 520, far, 8)},
	{evolutionGemini, [2]string{upgradeDecoy, upgradeTwinLink}, fanned(cannon(shotHelix, 12, 11, 600, far, 4), 2, 0)},
	{"Kingslayer", [2]string{upgradeGuidance, upgradeHeadhunter}, cannon(shotDagger, 10, 16, 560, far, 4)},
}

// evolutionIn returns the evolution that a build has, or nil.
func evolutionIn(level frame.Build) *evolution {
	for i := range evolutions {
		if level(evolutions[i].name) > 0 {
			return &evolutions[i]
		}
	}
	return nil
}

// A disc leaves at this speed, and slows so that from the floor it just reaches the picket.
const discSpeed, discPull = 1000, 1000

// workEvolvedShots does what the shots of evolutions do in flight.
func workEvolvedShots(w *sim.World) {
	const daggerTurn = 0.1
	for shot := range c.Damage.Each(w) {
		at, vel := *c.Position.Of(shot), c.Velocity.Of(shot)
		switch c.Sprite.Of(shot).Name {
		case shotScythe:
			eraseShots(w, at, c.Collider.Of(shot).Radius)
		case shotDisc:
			c.Edges.Of(shot).Margin = field.H / 3 // it may turn above the field
			if vel.Y += discPull * sim.Dt; vel.Y > 0 && vel.Y <= discPull*sim.Dt {
				c.Traits.Of(shot).Struck = [4]sim.ID{}
			}
			c.Traits.Of(shot).Homing = 0
		case shotHelix:
			vel.X += helixSway(shot, w.Age(shot)) - helixSway(shot, w.Age(shot)-1)
		case shotDagger:
			if way, ok := nearestChief(w, at); ok && c.Traits.Of(shot).Struck[0] == 0 {
				c.Traits.Of(shot).Homing = 0
				*vel = vel.Rotate(geom.TurnToward(vel.Angle(), way.Angle(), daggerTurn))
				c.Rotation.Of(shot).Angle = vel.Angle()
			}
		}
	}
}

// helixSway returns how fast a strand of a helix swings across its course at an age.
func helixSway(shot *sim.Entity, age int) float64 {
	const period, fastest = 24, 170
	if age == 0 {
		return 0
	}
	return geom.Mul(float64(fastest*(1-2*int(shot.ID%2))), geom.Cos(cycle(age-1, period)))
}

func nearestChief(w *sim.World, from geom.Vec) (way geom.Vec, found bool) {
	for e := range c.Bounty.Each(w) {
		if at := *c.Position.Of(e); chief(e) && field.Holds(at, 0) && (!found || at.Sub(from).Len2() < way.Len2()) {
			way, found = at.Sub(from), true
		}
	}
	return way, found
}

// passesBy reports whether a shot is a dagger, and its target one whose leader it is after.
func passesBy(shot, target *sim.Entity) bool {
	return c.Sprite.Of(shot).Name == shotDagger && Follower.Has(target) && !chief(target)
}

// kindle lights the neighbours of an enemy that an ember has killed, as if it had led them.
func kindle(w *sim.World, shot, dead *sim.Entity) {
	const most, reach = 2, 60
	at, lit := *c.Position.Of(dead), make([]sim.ID, 0, most)
	for i := range most {
		if next, _ := systems.NearestEnemy(w, at, reach, lit...); next != nil {
			light(w, *c.Player.Of(shot), at, SparkData{Target: next.ID, Place: i, closeness: 1})
			lit = append(lit, next.ID)
		}
	}
}
