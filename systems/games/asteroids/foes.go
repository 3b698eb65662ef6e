package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type mineRules struct {
	archetypes.EnemySpec
	drift         float64 // its speed while asleep
	sense         float64 // how near a ship wakes it
	wake          int     // from then until it moves
	thrust, speed float64
}

// Mine marks a mine, and is the tick on which it woke, or 0.
var Mine = sim.NewComponent[int]()

func (t *campaign) spawnMine(w *sim.World, _ c.SpawnerData) {
	at := t.edgeSpot(w)
	t.newMine(w, at, field.Centre().Sub(at).Angle()+w.Rand.Between(-0.5, 0.5))
}

func (t *campaign) newMine(w *sim.World, at geom.Vec, heading float64) {
	r := t.mines
	archetypes.Enemy(w, r.EnemySpec, archetypes.ThingSpec{At: at, Vel: geom.Polar(heading, r.drift), Rotation: c.RotationData{Spin: 0.01}, Edges: wrap},
		Mine.With(0), c.Body.With(c.BodyData{TopSpeed: r.speed}))
}

// stalking wakes the mines that a ship comes near, and flies them at it. They
// have inertia, so one that is sidestepped sails past.
//
//go:noinline
func (t *campaign) stalking() sim.System {
	r := t.mines
	return sim.System{Name: "stalking", Run: func(w *sim.World) {
		for e, woke := range Mine.Each(w) {
			body := c.Body.Of(e)
			body.Thrust = geom.Vec{}
			switch ship, way := systems.NearestAvatar(w, *c.Position.Of(e)); {
			case ship == nil:
				*woke, body.Damping, c.Rotation.Of(e).Spin = 0, 0, 0.01
			case *woke == 0 && way.Len() < r.sense:
				*woke, body.Damping, c.Rotation.Of(e).Spin = w.Tick, 0.99, 0.12
				w.Emit(c.EventAt(EventArm, e))
			case *woke > 0 && w.Tick >= *woke+r.wake:
				body.Thrust = way.WithLen(r.thrust)
			}
		}
	}}
}

type hunterRules struct {
	archetypes.EnemySpec
	speed, standOff float64
	reload, warn    int
	gun             c.WeaponData
}

// hunter marks a hunter, and is the way that it circles: 1 or -1.
var hunter = sim.NewComponent[float64]()

func (t *campaign) spawnHunter(w *sim.World, _ c.SpawnerData) { t.newHunter(w, t.edgeSpot(w)) }

func (t *campaign) newHunter(w *sim.World, at geom.Vec) {
	archetypes.Enemy(w, t.hunters.EnemySpec, archetypes.ThingSpec{At: at, Edges: wrap},
		hunter.With(float64(2*w.Rand.IntN(2)-1)), cargo.With(0.35), c.Cooldown.With(t.hunters.reload/2))
}

// hunting flies each hunter round the nearest ship. It stops to aim, which is the
// time to shoot it, and then circles the other way.
//
//go:noinline
func (t *campaign) hunting(attacks systems.Attacks) sim.System {
	const grip, turnRate = 0.05, 0.12
	r := t.hunters
	return sim.System{Name: "hunting", Run: func(w *sim.World) {
		for e, side := range hunter.Each(w) {
			vel, rotation, cooldown := c.Velocity.Of(e), c.Rotation.Of(e), c.Cooldown.Of(e)
			ship, way := systems.NearestAvatar(w, *c.Position.Of(e))
			rotation.Spin = 0
			switch {
			case *cooldown > r.reload-r.warn:
				*vel = geom.Vec{}
			case ship == nil:
			case *cooldown == 0 && way.Len() < r.standOff*1.5:
				*cooldown, *side, *vel, rotation.Angle = r.reload, -*side, geom.Vec{}, way.Angle()
				attacks.Announce(w, e, AttackSnipe)
			default:
				closing := way.WithLen(geom.Clamp((way.Len()-r.standOff)/60, -1, 1))
				*vel = vel.Lerp(closing.Add(way.Perp().WithLen(*side)).WithLen(r.speed), grip)
				rotation.Spin = geom.TurnToward(rotation.Angle, way.Angle(), turnRate)
			}
		}
	}}
}

func (t *campaign) snipe() systems.Attack {
	gun := t.hunters.gun
	reach := geom.Mul(gun.Shot.Speed*sim.Dt, float64(gun.Shot.Lifetime))
	return systems.Attack{
		Warn:  t.hunters.warn,
		Marks: aimed(c.TelegraphData{Shape: c.MarkLine, Length: reach, Radius: gun.Shot.Radius}, 0, 0),
		Land:  firing(gun),
	}
}
