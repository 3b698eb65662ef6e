package systems

import (
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func shootingRange(t *testing.T) *rig.Rig {
	return seated(t, Guiding(), Movement(), Firing(), Collision(Contact{c.LayerShot, c.LayerEnemy, Strike}), Expiry())
}

func loose(r *rig.Rig, traits c.TraitsData) *sim.Entity {
	return r.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Projectile(w, c.ShotSpec{Radius: 2, Damage: 2, Lifetime: 120, Traits: traits}, 1, geom.V(10, 50), geom.V(240, 0))
	})
}

func TestWhomAShotWithEachTraitHurts(t *testing.T) {
	t.Parallel()
	// Two stand in its line, one beside the first, and one beyond that.
	places := [4]geom.Vec{geom.V(100, 50), geom.V(200, 50), geom.V(100, 85), geom.V(100, 140)}
	for name, test := range map[string]struct {
		traits c.TraitsData
		want   [4]int
	}{
		"none":                {c.TraitsData{}, [4]int{2, 0, 0, 0}},
		"pierce":              {c.TraitsData{Pierce: 1}, [4]int{2, 2, 0, 0}},
		"ricochet":            {c.TraitsData{Ricochet: 1, Reach: 70}, [4]int{2, 0, 2, 0}},
		"two ricochets":       {c.TraitsData{Ricochet: 2, Reach: 80}, [4]int{2, 0, 2, 2}},
		"chain":               {c.TraitsData{Chain: 1, Reach: 60}, [4]int{2, 0, 1, 0}},
		"chain out of reach":  {c.TraitsData{Chain: 5, Reach: 60, Splash: 3}, [4]int{2, 0, 3, 3}},
		"blast":               {c.TraitsData{Blast: 35}, [4]int{2, 0, 1, 0}},
		"pierce, chain twice": {c.TraitsData{Pierce: 1, Chain: 1, Reach: 101}, [4]int{3, 2, 1, 0}},
	} {
		r := shootingRange(t)
		var foes [4]*sim.Entity
		for i, at := range places {
			foes[i] = foe(r, at, 10)
		}
		loose(r, test.traits)
		r.Wait(120)
		var got [4]int
		for i, e := range foes {
			got[i] = 10 - c.Health.Of(e).HP
		}
		rig.Equal(t, name, got, test.want)
		rig.Equal(t, name+": hits toward accuracy", Seat(r.World, 1).Hits, 1)
	}
}

func TestAHomingShotTurnsOnlyToWhatIsInReach(t *testing.T) {
	t.Parallel()
	for reach, hits := range map[float64]int{40: 0, 100: 1} {
		r := shootingRange(t)
		foe(r, geom.V(150, 100), 10)
		loose(r, c.TraitsData{Homing: 0.1, Reach: reach})
		r.Wait(120)
		rig.Equal(t, "hits", len(r.Seen(c.EventHit)), hits)
	}
}

func TestAShotBouncesOffTheEdgesOnlySoOften(t *testing.T) {
	t.Parallel()
	r := shootingRange(t)
	shot := loose(r, c.TraitsData{Bounces: 1})
	*c.Lifetime.Of(shot) = 0
	r.Wait(10 * sim.Second)
	rig.Equal(t, "velocity", *c.Velocity.Of(shot), geom.V(-240, 0))
	rig.Equal(t, "bounces", len(r.Seen(c.EventRicochet)), 1)
}

func TestAFanIsEvenAboutTheNearestEnemyInRange(t *testing.T) {
	t.Parallel()
	r := shootingRange(t)
	r.Make(func(w *sim.World) *sim.Entity {
		gun := c.WeaponData{Reload: 10, Aim: c.AimAtEnemy, Range: 100, Fan: 2, FanGap: 0.2, Shot: c.ShotSpec{Speed: 100}}
		return archetypes.Turret(w, archetypes.TurretSpec{Kind: "gun", Weapon: gun}, 1, geom.V(50, 50))
	})
	foe(r, geom.V(160, 50), 1)
	r.Wait(30)
	rig.Equal(t, "shots with nothing in range", len(r.Seen(c.EventShot)), 0)
	foe(r, geom.V(140, 50), 1)
	foe(r, geom.V(50, 130), 1)
	r.Wait(1)
	rig.Equal(t, "shots", Seat(r.World, 1).Shots, 3)
	for i, shot := range r.Seen(c.EventShot) {
		rig.Near(t, "angle", shot.Angle, geom.Down+0.2*float64(i-1))
	}
}
