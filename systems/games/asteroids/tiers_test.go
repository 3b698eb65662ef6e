package asteroids

import (
	"fmt"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/rig"
)

// atTiers returns a measure of a wave at each tier.
func atTiers(t *testing.T, wave int, measure func(*rig.Rig) int) (all [cc.TopTier + 1]int) {
	for tier := range all {
		all[tier] = measure(rig.Start(t, Campaign2(), sim.Options{Tier: tier, Wave: wave, Invincible: true}))
	}
	return all
}

func TestTheGentleTierHasMoreShipsAndMakesThemGood(t *testing.T) {
	t.Parallel()
	rig.Equal(t, "ships", atTiers(t, 1, func(r *rig.Rig) int { return r.Lives }), [...]int{6, 3, 3, 3, 3, 2})
	rig.Equal(t, "after a wave", atTiers(t, 1, func(r *rig.Rig) int {
		r.Lives, cc.Goal.First(r.World).Need = 2, 0
		r.Await(c.EventCleared)
		return r.Lives
	}), [...]int{6, 2, 2, 2, 2, 2})
}

func TestEachTierIsQuickerAndMoreCrowdedThanTheLast(t *testing.T) {
	t.Parallel()
	var shots, gnats []float64
	for tier := range cc.TopTier + 1 {
		h := newHangar(t, sim.Options{Tier: tier})
		h.Drop(crosswind.Rows(h.World)...)
		h.place(sentry, 300, 0)
		shots = append(shots, c.Velocity.Of(h.First(c.KindEnemyShot)).Len())
		e := h.place(gnat, -400, 0)
		h.Wait(sim.Second)
		gnats = append(gnats, c.Velocity.Of(e).Len())
	}
	ordered := atTiers(t, 11, func(r *rig.Rig) (n int) {
		for _, order := range c.Spawner.Each(r.World) {
			n += order.Count
		}
		return n
	})
	for tier := range cc.TopTier {
		if shots[tier] >= shots[tier+1] || gnats[tier] >= gnats[tier+1] || ordered[tier] >= ordered[tier+1] {
			t.Errorf("tier %d: shots' speeds %v, gnats' %v, enemies %v", tier+1, shots, gnats, ordered)
		}
	}
}

func TestElitesComeFromTier1AndFarMoreFromTier2(t *testing.T) {
	t.Parallel()
	for tier, want := range map[int][2]int{0: {0, 0}, 1: {40, 80}, 2: {130, 190}} {
		h := newHangar(t, sim.Options{Tier: tier, Wave: 5})
		h.Apply(func(w *sim.World) {
			for made := range 1000 {
				h.second.spawnEnemy(w, c.SpawnerData{Group: int(mine), Made: made})
			}
		})
		rig.Within(t, fmt.Sprint("elites in 1,000 at tier ", tier), cc.Elite.Count(h.World), want[0], want[1])
	}
}

func TestFromTier3AWindPushesTheShipAndTurns(t *testing.T) {
	t.Parallel()
	for tier := range cc.TopTier + 1 {
		h := newHangar(t, sim.Options{Tier: tier})
		h.Wait(2 * sim.Second)
		first := *c.Velocity.Of(h.ship())
		h.Wait(25 * sim.Second)
		rig.Equal(t, fmt.Sprint("blown there and back at tier ", tier), first.Dot(*c.Velocity.Of(h.ship())) < -1000, tier >= 3)
	}
}

func TestFromTier4ALargeRockThrowsShrapnelThatSparesAStillShip(t *testing.T) {
	t.Parallel()
	for tier, want := range [...]int{0, 0, 0, 0, 3, 3} {
		h := newHangar(t, sim.Options{Tier: tier})
		h.Drop(crosswind.Rows(h.World)...)
		h.Shoot(h.stillRock(rockSmall, 300, 0))
		h.Shoot(h.stillRock(rockLarge, 0, -70))
		rig.Equal(t, "splinters", len(h.All(c.KindEnemyShot)), want)
		h.Drop(h.All("rock-medium")...)
		h.Wait(2 * sim.Second)
		rig.Equal(t, "deaths", h.count(c.EventDeath), 0)
	}
}

func TestAtTier5BossesHaveEscortsAndShipsAreScarce(t *testing.T) {
	t.Parallel()
	rig.Equal(t, "escorts", atTiers(t, 4, func(r *rig.Rig) int {
		r.Wait(20 * sim.Second)
		return len(r.All("darter")) + len(r.All("hunter"))
	}), [...]int{0, 0, 0, 0, 0, 2})
	rig.Equal(t, "ships left by a boss", atTiers(t, 4, func(r *rig.Rig) int {
		boss := r.First(cc.Course.First(r.World).Design)
		c.Health.Of(boss).HP = 1
		r.Shoot(boss)
		return len(r.All(KindLife))
	}), [...]int{1, 1, 1, 1, 1, 0})
	rig.Equal(t, "price", atTiers(t, 1, func(r *rig.Rig) int { return Hold.First(r.World).Price }), [...]int{65, 65, 65, 65, 65, 195})
}

func TestEndlessPlayToughensEveryEnemy(t *testing.T) {
	t.Parallel()
	for wave, want := range map[int]int{1: 1, 9: 3, 17: 9, 39: 1538} {
		r := rig.Start(t, Campaign2(), sim.Options{Tier: 1, Wave: wave, Invincible: true})
		plain := slices.DeleteFunc(r.All("rock-large"), cc.Elite.Has)
		rig.Equal(t, fmt.Sprint("a large rock's health on wave ", wave), c.Health.Of(plain[0]).HP, want)
	}
}

func (h hangar) elite(row enemyID, trait cc.Trait, x, y float64) *sim.Entity {
	e := h.place(row, x, y)
	h.Apply(func(w *sim.World) { frame.Promote(w, e, trait) })
	return e
}

func (h hangar) kill(e *sim.Entity) {
	c.Health.Of(e).HP = 1
	h.Shoot(e)
}

func TestAGuardianKeepsShotsFromItsNeighboursUntilItDies(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout")
	guardian, within, beyond := h.elite(rockSmall, cc.Guardian, 300, 0), h.dummy(300, 100), h.dummy(300, -160)
	h.Wait(1)
	h.Shoot(within)
	h.Shoot(beyond)
	rig.Equal(t, "harm within and beyond, and shots turned", [3]int{harm(within), harm(beyond), h.count(cc.EventGuarded)}, [3]int{0, 1, 1})
	h.kill(guardian)
	h.Shoot(within)
	rig.Equal(t, "harm after", harm(within), 1)
	rig.Within(t, "prizes", c.Pickup.Count(h.World), 3, 4)
}

func TestEveryCommonEnemyCanSplitAvengeAndBeSwift(t *testing.T) {
	t.Parallel()
	for _, row := range []enemyID{rockLarge, rockMedium, rockSmall, rockArmoured, rockExplosive, mine, hunter, darter, sentry, tug} {
		h := flying(t, "scout")
		kind := h.second.enemies[row].Kind
		e := h.elite(row, cc.Splitting, 300, 0)
		*c.Health.Of(e) = c.HealthData{}
		h.Wait(1)
		rig.Equal(t, "pieces of a "+kind, len(h.All(kind)), 2)

		h = flying(t, "scout")
		*c.Health.Of(h.elite(row, cc.Vengeful, 300, 0)) = c.HealthData{}
		h.Wait(45)
		rig.Equal(t, "parting shots before the warning ends", h.count(c.EventShot), 0)
		h.Wait(10)
		rig.Equal(t, "parting shots of a "+kind, h.count(c.EventShot), 8)

		// How far it goes, or for a sentry how often it fires.
		activity := func(trait cc.Trait) (sum float64) {
			h := newHangar(t, sim.Options{Tier: 1, Invincible: true})
			e := h.elite(row, trait, 220, 0)
			c.Health.Of(e).HP, *c.Velocity.Of(e) = dummyHP, geom.V(0, 1)
			for range map[bool]int{true: 20 * sim.Second, false: 85}[row == sentry] {
				h.Wait(1)
				sum += c.Velocity.Of(e).Len()
			}
			return sum + float64(1000*h.count(c.EventShot))
		}
		rig.Within(t, "a swift "+kind, activity(cc.Swift)/activity(cc.Guardian), 1.25, 1.8)
	}
}
