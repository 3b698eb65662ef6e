package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const orderSaucer = "saucer"

type saucerRules struct {
	large, small     archetypes.EnemySpec
	gun              c.WeaponData
	speed, jinkSpeed float64
	jinkEvery        int

	looseAim, tightAim float64 // how far off the small one may aim
	tightFrom          int     // score

	largeFirst   int // how many
	allSmallFrom int // score

	longGap, shortGap float64
	gapRamp           float64 // saucers, from the one gap to the other
}

var (
	// saucer marks a saucer, and is the tick of its next jink.
	saucer = sim.NewComponent[int]()
	// saucersSent counts the run's saucers.
	saucersSent = sim.NewComponent[int]()
)

// callSaucers orders the next saucer as soon as the last has gone.
func (t *tuning) callSaucers(w *sim.World) {
	r := t.saucers
	if saucer.Count(w) == 0 && systems.Pending(w, orderSaucer) == nil {
		gap := geom.Ramp(r.longGap, r.shortGap, float64(*saucersSent.First(w))/r.gapRamp)
		systems.Order(w, int(gap), c.SpawnerData{What: orderSaucer, Count: 1})
	}
}

func (t *tuning) spawnSaucer(w *sim.World, _ c.SpawnerData) {
	r, sent := t.saucers, saucersSent.First(w)
	*sent++
	spec, gun := r.large, r.gun
	gun.Aim = c.AimRandom
	if w.Score >= r.allSmallFrom || *sent > r.largeFirst && w.Rand.Chance(geom.Ramp(0.25, 1, float64(w.Score)/float64(r.allSmallFrom))) {
		spec, gun.Aim, gun.Spread = r.small, c.AimAtPlayer, r.looseAim
		if w.Score >= r.tightFrom {
			gun.Spread = r.tightAim
		}
	}
	t.launchSaucer(w, spec, gun)
}

// launchSaucer sends a saucer once across the field.
func (t *tuning) launchSaucer(w *sim.World, spec archetypes.EnemySpec, gun c.WeaponData, extra ...sim.Part) {
	r := t.saucers
	gun.Muzzle = spec.Radius
	vel := geom.V(r.speed, 0)
	if w.Rand.Chance(0.5) {
		vel.X = -vel.X
	}
	at := systems.ClearSpot(w, t.clearance, func(along float64) geom.Vec { return geom.V(0, geom.Ramp(0, field.H, along)) })
	archetypes.Enemy(w, spec, archetypes.ThingSpec{At: at, Vel: vel, Edges: wrap}, append(extra,
		passing, saucer.With(w.Tick+r.jinkEvery/2),
		c.Weapon.With(gun), c.Cooldown.With(gun.Reload),
		c.Lifetime.With(int(field.W/r.speed*sim.Second)), // one crossing
	)...)
}

// steerSaucers sends each saucer up, down or level, every so often.
func (t *tuning) steerSaucers(w *sim.World) {
	r := t.saucers
	for e, next := range saucer.Each(w) {
		if w.Tick < *next {
			continue
		}
		vel := c.Velocity.Of(e)
		for was := vel.Y; vel.Y == was; {
			vel.Y = float64(w.Rand.IntN(3)-1) * r.jinkSpeed
		}
		*next = w.Tick + r.jinkEvery*3/4 + w.Rand.IntN(r.jinkEvery/2)
	}
}
