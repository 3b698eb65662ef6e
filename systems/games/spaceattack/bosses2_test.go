package spaceattack

import (
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// bossFight returns a skirmish with a boss in its place, as in the last wave of its act.
func bossFight(t *testing.T, kind string, o sim.Options) (skirmish, *sim.Entity) {
	rules := campaignV2()
	index := rules.bossNamed(kind)
	o.Wave = (index/2 + 1) * cc.ActWaves
	a := skirmishOf(t, rules, o, []string{"flights", "spawning"})
	a.Apply(func(w *sim.World) { rules.spawnBoss(w, c.SpawnerData{Group: index}) })
	a.Wait(80)
	return a, a.First(kind)
}

// toPhase wears a boss down until a phase has just begun.
func (a skirmish) toPhase(boss *sim.Entity, phase int) {
	if phase > 1 {
		a.Weaken(boss, c.Boss.Of(boss).Thresholds[phase-2])
		a.Until(func() bool { return c.Boss.Of(boss).Phase == phase })
	}
}

func TestEachBossHasItsPhases(t *testing.T) {
	t.Parallel()
	want := map[string][]string{
		bossKindMantis:  {"sickles slash spit", "pounce ring sickles slash spit"},
		bossKindStag:    {"charge gore stamp", "charge gore stamp trample"},
		bossKindHive:    {"brood drip ring", "brood burst drip mines spiral", "brood curtain drip ring spiral"},
		bossKindJailer:  {"bars searchlight spit", "bars dragnet searchlight", "bars dragnet portcullis searchlight stamp"},
		bossKindEmpress: {"darts feather lance", "darts feather lance spiral", "crown darts feather lance ring spit"},
		bossKindMonarch: {"petals scales spit", "cocoons petals scales whirl", "bloom cocoons scales spit whirl"},
	}
	for _, kind := range Campaign2().Offers.Bosses {
		var got []string
		for phase := range max(len(want[kind]), 1) {
			a, boss := bossFight(t, kind, atTier(1))
			a.toPhase(boss, phase+1)
			before := a.count(c.EventTelegraph)
			a.Until(func() bool { return c.Boss.Of(boss).Turn > 7 })
			var attacks []string
			for _, e := range a.Seen(c.EventTelegraph)[before:] {
				if e.Cause != AttackSting {
					attacks = append(attacks, e.Cause)
				}
			}
			got = append(got, strings.Join(slices.Compact(slices.Sorted(slices.Values(attacks))), " "))
			rig.Equal(t, kind+" rages", c.Sprite.Of(boss).Name == kind+"-rage", phase+1 == len(want[kind]))
		}
		rig.Equal(t, kind+"'s attacks", strings.Join(got, "; "), strings.Join(want[kind], "; "))
	}
}

func TestTheStagsShellOpensAfterAChargeAndForGoodWithNoHorns(t *testing.T) {
	t.Parallel()
	a, stag := bossFight(t, bossKindStag, atTier(1))
	blow := func() int {
		before := c.Health.Of(stag).HP
		a.Apply(func(w *sim.World) {
			archetypes.Projectile(w, c.ShotSpec{Radius: 1, Damage: 30, Lifetime: 1}, 1, c.Position.Of(stag).Add(c.Velocity.Of(stag).Scale(sim.Dt)), geom.Vec{})
		})
		a.Wait(1)
		return before - c.Health.Of(stag).HP
	}
	rig.Equal(t, "a blow on the shell", blow(), 9)
	a.Until(func() bool { return lunge.Has(stag) })
	a.Wait(2 * sim.Second)
	rig.Equal(t, "after a charge", blow(), 30)
	a.Wait(3 * sim.Second)
	rig.Equal(t, "later", blow(), 9)
	a.kill(a.First(kindHorn))
	a.kill(a.First(kindHorn))
	a.Wait(10 * sim.Second)
	rig.Equal(t, "with no horns", blow(), 30)
}

func TestTheJailersCageHoldsATwinAndItsDragnetHaulsShipsUp(t *testing.T) {
	t.Parallel()
	a, jailer := bossFight(t, bossKindJailer, atTier(1))
	a.kill(a.First(kindCage))
	a.Await(EventDocked)
	rig.Equal(t, "a twin", isTwin(a.ship()), true)
	a.toPhase(jailer, 2)
	a.First("dragnet")
	a.Wait(3 * sim.Second)
	rig.Near(t, "its height", a.place().Y, Ceiling)
}

func TestABossMakesGoodALostShipAndLeavesNoneOfItsEscort(t *testing.T) {
	t.Parallel()
	o := atTier(1)
	o.Wave = cc.ActWaves
	a := skirmishOf(t, campaignV2(), o, nil)
	a.Wait(20 * sim.Second)
	rig.Within(t, "flights", a.count(EventFlight), 3, 8)
	boss, _ := c.Boss.Find(a.World, func(*sim.Entity, *c.BossData) bool { return true })
	a.Lives = 2
	a.kill(boss)
	a.Await(c.EventPickOpen)
	rig.Equal(t, "ships and enemies", [2]int{a.Lives, c.Bounty.Count(a.World)}, [2]int{3, 0})
}
