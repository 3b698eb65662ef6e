package spaceattack

import (
	"fmt"
	"math"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// barrage returns a measure: the wounds that five seconds of fire give the last of
// some dummies.
func barrage(places ...geom.Vec) func(*rig.Rig) int {
	return func(r *rig.Rig) int {
		var wounds func() int
		for _, at := range places {
			wounds = dummy(r, at.X, at.Y)
		}
		r.Hold(sim.Fire, 5*sim.Second)
		return wounds()
	}
}

// Each level of each upgrade must raise its measure above the level before.
func TestEveryLevelOfEveryUpgradeDoesMore(t *testing.T) {
	t.Parallel()
	sum := func(r *rig.Rig, places ...geom.Vec) (total int) {
		barrage(places...)(r)
		for _, e := range r.All("dummy") {
			total += dummyHealth - c.Health.Of(e).HP
		}
		return total
	}
	ahead := geom.V(0, 200)
	measures := map[string]func(*rig.Rig) int{
		UpgradeRapidFire: barrage(ahead),
		UpgradeSideGuns:  barrage(geom.V(32, 200)),
		upgradePiercing:  func(r *rig.Rig) int { return sum(r, ahead, geom.V(0, 250), geom.V(0, 300)) },
		upgradeGuidance: func(r *rig.Rig) int {
			near := barrage(geom.V(25, 200))(r)
			r.Drop(r.All("dummy")...)
			return near + barrage(geom.V(50, 200))(r)
		},
		upgradeArcCoil: func(r *rig.Rig) int { return sum(r, ahead, geom.V(70, 200), geom.V(140, 200)) },
		upgradeFlak:    func(r *rig.Rig) int { return sum(r, ahead, geom.V(35, 200), geom.V(-60, 200)) },
		upgradeRebound: func(r *rig.Rig) int {
			r.Hold(sim.Fire, 1)
			r.Wait(50)
			wounds := dummy(r, 0, 200)
			r.Wait(2 * sim.Second)
			return wounds()
		},
		UpgradeCapacitor: func(r *rig.Rig) int {
			wounds := dummy(r, 0, 200)
			for _, pause := range []int{40, 28, 40, 40} {
				r.Wait(pause)
				r.Hold(sim.Fire, 1)
			}
			return wounds()
		},
		upgradeWingman: func(r *rig.Rig) int { return sum(r, geom.V(-34, 200), geom.V(34, 200)) },
		UpgradeThrusters: func(r *rig.Rig) int {
			r.Hold(sim.Right, 30)
			return int(c.Position.Of(shipOf(r)).X)
		},
		UpgradeRiposte: func(r *rig.Rig) int {
			wounds := dummy(r, 90, 300)
			for _, dx := range []float64{30, 50, 65} {
				whizz(r, dx)
			}
			r.Wait(2 * sim.Second)
			return wounds()
		},
		upgradeNova: func(r *rig.Rig) int {
			wounds := dummy(r, 0, 480)
			r.Hold(sim.Alt, sim.Second)
			return min(wounds(), BayOf(r.World, 1).Bombs)
		},
		upgradeBarrier: func(r *rig.Rig) int {
			whizz(r, 0)
			return r.Lives
		},
		UpgradeMagnet: func(r *rig.Rig) int {
			r.Apply(func(w *sim.World) { campaignV1().dropCapsule(w, CapsuleFan, above(r, 150, 100)) })
			r.Wait(9 * sim.Second)
			return BayOf(r.World, 1).Left
		},
	}
	rig.Equal(t, "upgrades with a measure", len(measures), len(upgrades))
	for _, u := range upgrades {
		last := measures[u.Name](arena(t))
		for level := 1; level <= u.Max; level++ {
			got := measures[u.Name](arena(t, slices.Repeat([]string{u.Name}, level)...))
			rig.Within(t, fmt.Sprint(u.Name, " at level ", level), got, last+1, math.MaxInt)
			last = got
		}
	}
}

func TestABarrierFallsToOneHitAndNearMissesRebuildIt(t *testing.T) {
	t.Parallel()
	r := arena(t, upgradeBarrier)
	whizz(r, 0)
	r.Wait(sim.Second)
	for range campaignV1().perks.barrierGrazes {
		rig.Equal(t, "up too soon", BayOf(r.World, 1).Barrier, false)
		whizz(r, 30)
	}
	for range 2 {
		whizz(r, 0)
		r.Wait(sim.Second)
	}
	rig.Equal(t, "hits absorbed and deaths", [2]int{len(r.Seen(EventAbsorbed)), len(r.Seen(c.EventDeath))}, [2]int{2, 1})
}

func TestAPiercingRocketThrowsLightningFromEachEnemyThatItPasses(t *testing.T) {
	t.Parallel()
	r := arena(t, upgradePiercing, upgradeArcCoil)
	dummy(r, 0, 150)
	dummy(r, 0, 350)
	dummy(r, 60, 150)
	rig.Within(t, "wounds beside the second", barrage(geom.V(60, 350))(r), 4, 5)
}

func TestACapacitorSaysOnceThatItIsFull(t *testing.T) {
	t.Parallel()
	r := arena(t, UpgradeCapacitor)
	r.Await(EventCharged)
	rig.Equal(t, "charge", BayOf(r.World, 1).Charge, 1)
	r.Wait(100)
	rig.Equal(t, "events", len(r.Seen(EventCharged)), 1)
}
