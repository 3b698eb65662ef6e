package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
)

type hunterRules struct {
	speed, standOff float64
	reload, warn    int
	gun             c.WeaponData
}

// circling marks a hunter, and is the way that it circles: 1 or -1.
var circling = sim.NewComponent[float64]()

func (t *campaign) spawnHunter(w *sim.World, _ enemyID) *sim.Entity {
	return t.newHunter(w, t.edgeSpot(w))
}

func (t *campaign) newHunter(w *sim.World, at geom.Vec) *sim.Entity {
	return archetypes.Enemy(w, t.enemies[hunter].EnemySpec, archetypes.ThingSpec{At: at, Edges: wrap},
		circling.With(float64(2*w.Rand.IntN(2)-1)), cargo.With(0.35), c.Cooldown.With(t.hunters.reload/2))
}

// steerHunters flies each hunter round the nearest ship. It stops to aim, which is the
// time to shoot it, and then circles the other way.
func (t *campaign) steerHunters(w *sim.World) {
	const grip, turnRate = 0.05, 0.12
	r := t.hunters
	for e, side := range circling.Each(w) {
		vel, rotation, cooldown := c.Velocity.Of(e), c.Rotation.Of(e), c.Cooldown.Of(e)
		ship, way := systems.NearestAvatar(w, *c.Position.Of(e))
		rotation.Spin = 0
		switch {
		case *cooldown > r.reload-r.warn:
			*vel = geom.Vec{}
		case ship == nil:
		case *cooldown == 0 && way.Len() < r.standOff*1.5:
			*cooldown, *side, *vel, rotation.Angle = r.reload, -*side, geom.Vec{}, way.Angle()
			t.roster.Attacks.Announce(w, e, AttackSnipe)
		default:
			closing := way.WithLen(geom.Clamp((way.Len()-r.standOff)/60, -1, 1))
			*vel = vel.Lerp(closing.Add(way.Perp().WithLen(*side)).WithLen(r.speed*t.version.haste(w, e)), grip)
			rotation.Spin = geom.TurnToward(rotation.Angle, way.Angle(), turnRate)
		}
	}
}

func (t *campaign) snipe() systems.Attack {
	gun := t.hunters.gun
	reach := geom.Mul(gun.Shot.Speed*sim.Dt, float64(gun.Shot.Lifetime))
	return systems.Attack{
		Warn:  t.hunters.warn,
		Marks: attack.Aimed(c.TelegraphData{Shape: c.MarkLine, Length: reach, Radius: gun.Shot.Radius}, 0, 0),
		Land:  attack.Volley(gun),
	}
}
