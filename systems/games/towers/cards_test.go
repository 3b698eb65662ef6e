package towers

import (
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func assaultBy(d Design, places ...float64) func(camp) float64 {
	return func(y camp) float64 {
		harm, _ := y.assault(d, Trunk, common, places...)
		return float64(harm[len(harm)-1])
	}
}

func silkFromAHundred(y camp) float64 {
	y.fund(0)
	for range 100 {
		y.kill(y.spider(common, geom.V(560, 260)))
	}
	y.Hold(sim.Right, 30)
	return float64(y.silk())
}

func harmBesideTheHero(y camp) float64 {
	y.stand(500, row)
	target := y.dummy(common, 560)
	y.Wait(3 * sim.Second)
	return float64(wounds(target))
}

func heartsOf(y camp) float64 { return float64(y.hearts()) }

// Each measure is taken with and without a card.
var effects = map[string]func(camp) float64{
	upgradeWhetstone: assaultBy(Gun, 100), upgradeOvercharge: assaultBy(Gun, 100), upgradeClockwork: assaultBy(Gun, 100),
	upgradeSpyglass: assaultBy(Gun, 235), upgradePierce: assaultBy(Gun, 100, 140), upgradeVolley: assaultBy(Mortar, 100),
	upgradeStorm: assaultBy(Lightning, 60, 120, 180, 240, 300), upgradeRicochet: assaultBy(Gun, 100, 180),
	upgradeThread: silkFromAHundred, upgradeGreed: silkFromAHundred,
	upgradeThorns: harmBesideTheHero, upgradeWisp: harmBesideTheHero,
	upgradeHeart: heartsOf,
	upgradePawn:  func(y camp) float64 { return float64(y.silk()) },
	UpgradeBoots: func(y camp) float64 { return y.pace(y.hero(), sim.Left) },
	UpgradeRoots: func(y camp) float64 { return float64(Growth.Of(y.raise(Gun, Trunk, 1, 100)).Level) },
	upgradeThrift: func(y camp) float64 {
		y.buy(0)
		return float64(y.silk())
	},
	upgradeMagnet: func(y camp) float64 {
		y.dropSilk(geom.V(640, 260))
		y.Wait(sim.Second)
		return float64(y.count(c.EventPickup))
	},
	upgradeWind: func(y camp) float64 {
		for range 20 * sim.Second / 2 {
			y.Hold(sim.Alt, 1)
			y.Wait(1)
		}
		return float64(y.count(EventShove))
	},
	upgradeTorch: func(y camp) float64 {
		y.Apply(func(w *sim.World) { raiseNests(w, 1) })
		*c.Position.Of(y.First(KindNest)) = geom.V(500, row)
		y.stand(500, row)
		target := y.dummy(common, 650)
		y.Wait(70)
		return float64(wounds(target))
	},
	upgradeBurst: func(y camp) float64 {
		target := y.dummy(common, 130)
		y.kill(y.dummy(common, 100))
		return float64(wounds(target))
	},
	UpgradeFreeze: func(y camp) float64 {
		y.raise(Gun, Trunk, 1, 100)
		e := y.spider(broodMother, geom.V(200, row))
		y.Await(c.EventHit)
		return y.pace(e, 0)
	},
	upgradeLoom: func(y camp) float64 {
		y.Apply(c.Spawner.RemoveHolders)
		y.Await(c.EventCleared)
		return float64(y.silk())
	},
	UpgradeBanner: func(y camp) float64 {
		y.raise(Gun, Trunk, 1, 100)
		y.stand(100, 200)
		target := y.dummy(common, 200)
		y.Await(c.EventHit)
		return float64(wounds(target))
	},
}

func TestEachCardHasItsEffect(t *testing.T) {
	t.Parallel()
	want := map[string][2]float64{
		upgradeWhetstone: {210, 252}, upgradeClockwork: {210, 240}, upgradeOvercharge: {210, 357}, upgradeSpyglass: {0, 200},
		upgradePierce: {0, 210}, upgradeRicochet: {0, 210}, upgradeVolley: {90, 180}, upgradeStorm: {0, 110}, UpgradeBanner: {10, 14},
		upgradeBurst: {0, 4}, UpgradeFreeze: {36, 16}, upgradeThorns: {0, 30}, upgradeWisp: {0, 35}, upgradeTorch: {0, 25},
		upgradeThrift: {80, 83}, upgradeThread: {110, 130}, upgradeGreed: {110, 175}, upgradeLoom: {100, 130}, upgradePawn: {100, 300},
		upgradeMagnet: {0, 1}, UpgradeBoots: {146, 164}, upgradeWind: {3, 4}, upgradeHeart: {3, 4}, UpgradeRoots: {1, 2},
	}
	for _, name := range Campaign2().Offers.Upgrades {
		measure := effects[name]
		rig.Equal(t, name+", without and with", [2]float64{measure(camping(t, "mason")), measure(camping(t, "mason", name))}, want[name])
	}
}

func TestEachBargainHasItsCost(t *testing.T) {
	t.Parallel()
	costs := map[string]func(camp) float64{
		upgradePawn:       heartsOf,
		upgradeOvercharge: func(y camp) float64 { return y.chosen().Reach },
		upgradeGreed:      func(y camp) float64 { return 1 / y.pace(y.spider(common, geom.V(100, row)), 0) },
	}
	for _, card := range campaignV2().plan.Cards {
		measure, costs := costs[card.Name]
		if rig.Equal(t, card.Name+" is a bargain", card.Bargain, costs); costs {
			rig.Within(t, card.Name, measure(camping(t, "mason", card.Name))/measure(camping(t, "mason")), 0.6, 0.9)
		}
	}
}

func TestEveryLevelOfEveryCardImprovesItsFigureForEveryHero(t *testing.T) {
	t.Parallel()
	for _, h := range heroes {
		w := camping(t, h.id).World
		for _, card := range campaignV2().plan.Cards {
			figure := func(level int) float64 {
				return card.Figure(w, 1, func(name string) int { return map[string]int{card.Name: level}[name] })
			}
			falls := slices.Contains([]string{upgradeThrift, upgradeWind, upgradeTorch}, card.Name)
			for level := range card.Max {
				if before, after := figure(level), figure(level+1); before == after || after < before != falls {
					t.Errorf("%s, %s %d: from %v to %v", h.id, card.Name, level+1, before, after)
				}
			}
		}
	}
}

func TestEachEvolutionBringsAWeaponOfItsOwn(t *testing.T) {
	t.Parallel()
	sources := map[string]string{
		EvolutionLey: kindLey, evolutionStarfall: KindStar, evolutionSawmill: shotSaw,
		evolutionWinter: shotShard, evolutionBriars: KindBriar, evolutionFireflies: shotFirefly,
	}
	for _, e := range evolutions {
		// A spider stands between two towers and another dies beside it, while the hero walks by and takes a reel.
		harm := func(owned ...string) (damage int) {
			y := camping(t, "mason", owned...)
			y.raise(Frost, Trunk, 1, 100)
			y.raise(Frost, Trunk, 1, 300)
			y.dummy(common, 200)
			Spider.Of(y.spider(spiderling, geom.V(225, row))).Frozen = plenty
			y.dropSilk(geom.V(200, row+32))
			y.stand(140, row+32)
			y.Hold(sim.Right, sim.Second)
			y.Wait(6 * sim.Second)
			for _, dealt := range cc.Ledger.First(y.World).Damage {
				if dealt.Source == sources[e.name] {
					damage = dealt.Damage
				}
			}
			return damage
		}
		rig.Equal(t, "harm without "+e.name, harm(e.needs[:]...), 0)
		rig.Within(t, "harm with "+e.name, harm(e.needs[0], e.needs[1], e.name), e.damage, plenty)
	}
}
