package asteroids

import (
	"fmt"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// damageTo returns a measure: the harm that one volley, straight up, does to the
// last of some dummies.
func damageTo(places ...geom.Vec) func(arena) int {
	return func(a arena) int {
		var last *sim.Entity
		for _, at := range places {
			last = a.dummy(at.X, at.Y)
		}
		a.Hold(sim.Fire, 1)
		a.Wait(sim.Second)
		return harm(last)
	}
}

// damageBy returns a measure: the harm that holding some buttons does to a dummy.
func damageBy(buttons sim.Buttons, x, y float64) func(arena) int {
	return func(a arena) int {
		dummy := a.dummy(x, y)
		*c.Velocity.Of(a.ship()) = geom.V(1, 0)
		a.Hold(buttons, sim.Second)
		return harm(dummy)
	}
}

func shotsIn(ticks int) func(arena) int {
	return func(a arena) int {
		a.Hold(sim.Fire, ticks)
		return a.count(c.EventShot)
	}
}

func TestEachLevelOfEachUpgradeHasItsEffect(t *testing.T) {
	t.Parallel()
	v := geom.V
	effects := map[string]struct {
		measure func(arena) int
		byLevel []int // from none
	}{
		UpgradeSpread:   {shotsIn(1), []int{1, 2, 3, 4}},
		UpgradeRapid:    {shotsIn(120), []int{10, 12, 15, 20}},
		UpgradeHeavy:    {damageTo(v(0, -100)), []int{1, 2, 3}},
		UpgradeRear:     {func(a arena) int { return 10*damageTo(v(0, 100))(a) + a.count(c.EventShot) }, []int{1, 12, 14}},
		upgradePierce:   {hitsOn(v(0, -100), v(0, -200), v(0, -250)), []int{1, 2, 3}},
		upgradeChain:    {hitsOn(v(0, -100), v(100, -100), v(200, -100)), []int{1, 2, 3}},
		upgradeRicochet: {hitsOn(v(0, -100), v(100, -100), v(200, -100)), []int{1, 2, 3}},
		upgradeBlast:    {hitsOn(v(0, -100), v(45, -100), v(68, -100)), []int{1, 2, 3}},
		upgradeHoming:   {hitsOn(v(25, -200)), []int{0, 1, 1}},
		upgradeDrone:    {func(a arena) int { dummy := a.dummy(100, 0); a.Wait(4*50 + 25); return harm(dummy) }, []int{0, 4, 8, 12}},
		upgradeBurner:   {func(a arena) int { return min(damageBy(sim.Up, 0, 30)(a), 1)*1000 + int(c.Pilot.Of(a.ship()).Thrust) }, []int{380, 1490, 1600}},
		UpgradeRam:      {func(a arena) int { return min(damageBy(sim.Alt, 10, 0)(a), 1) }, []int{0, 1}},
		UpgradeNova:     {func(a arena) int { far := a.dummy(170, 0); return damageBy(sim.Alt, 110, 0)(a) + harm(far) }, []int{0, 3, 6}},
		upgradeLife:     {func(a arena) int { return a.Lives }, []int{3, 4, 5}},
		UpgradeCapacitor: {func(a arena) int {
			a.Hold(sim.Alt, 1)
			a.Until(func() bool { return !systems.Shielded(a.World, a.ship()) })
			down := a.Tick
			return a.Await(EventShieldReady).Tick - down
		}, []int{469, 304, 139}},
		UpgradeMagnet: {func(a arena) int {
			for _, x := range []float64{50, 140, 240} {
				a.give(a.rules.loot.crystal, x)
			}
			a.Wait(2 * sim.Second)
			return Hold.First(a.World).Crystals
		}, []int{1, 2, 3}},
	}
	for _, u := range upgrades {
		effect := effects[u.Name]
		rig.Equal(t, "levels of "+u.Name, len(effect.byLevel), u.Max+1)
		for level, want := range effect.byLevel {
			a := newArena(t, slices.Repeat([]string{u.Name}, level)...)
			rig.Equal(t, fmt.Sprint(u.Name, " ", level), effect.measure(a), want)
		}
	}
}

// hitsOn returns a measure: how many of some dummies one volley hurts.
func hitsOn(places ...geom.Vec) func(arena) int {
	return func(a arena) int {
		damageTo(places...)(a)
		return a.count(c.EventHit)
	}
}

func TestDronesShareTheMainGunsTraitsAndFallWithTheirShip(t *testing.T) {
	t.Parallel()
	a := newArena(t, upgradeDrone, upgradeChain)
	a.dummy(150, 0)
	a.dummy(250, 0)
	rig.Equal(t, "whose lightning", a.Await(c.EventZap).Sprite, "drone-shot")
	a.Plant(0, field.Centre())
	a.Wait(2)
	rig.Equal(t, "drones after a death", len(a.All("drone")), 0)
	a.Await(c.EventRespawn)
	a.Wait(1)
	rig.Equal(t, "drones of the next ship", len(a.All("drone")), 1)
}
