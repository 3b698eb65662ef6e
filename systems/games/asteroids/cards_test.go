package asteroids

import (
	"fmt"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// Each measure is taken with and without a card.
var effects = map[string]func(h hangar) float64{
	UpgradeSpread: func(h hangar) float64 { h.volley(); return float64(h.count(c.EventShot)) },
	UpgradeRapid:  rateOfFire,
	upgradeHair:   rateOfFire,
	UpgradeHeavy:  harmAt(0, -100),
	upgradeSiege:  harmAt(0, -100),
	UpgradeRear:   harmAt(0, 100),
	upgradeHoming: harmAt(40, -200),
	upgradeBarrel: func(h hangar) float64 { c.Rotation.Of(h.ship()).Angle = 0; return harmAt(480, 0)(h) },

	upgradePierce:   beside(0, -200),
	upgradeRicochet: beside(100, -100),
	upgradeChain:    beside(100, -100),
	upgradeBlast:    beside(35, -100),

	upgradeDrone: unaimedHarm,
	upgradeWing:  unaimedHarm,
	upgradeBurner: func(h hangar) float64 {
		target := h.dummy(0, 60)
		h.Hold(sim.Up, 20)
		return float64(harm(target))
	},
	upgradeSlipstream: func(h hangar) float64 { h.Hold(sim.Up|sim.Fire, 3*sim.Second); return float64(h.count(c.EventShot)) },
	UpgradeCapacitor: func(h hangar) float64 {
		for range 20 * sim.Second / 2 {
			h.Hold(sim.Alt, 1)
			h.Wait(1)
		}
		return float64(h.count(EventShieldUp))
	},
	UpgradeRam: func(h hangar) float64 {
		target := h.dummy(0, -40)
		h.Hold(sim.Alt|sim.Up, 40)
		return float64(harm(target))
	},
	UpgradeNova: func(h hangar) float64 {
		target := h.dummy(100, 0)
		h.Hold(sim.Alt, 1)
		return float64(harm(target))
	},
	UpgradeMagnet: func(h hangar) float64 {
		h.give(h.rules.loot.crystal, 130)
		h.Wait(sim.Second)
		return float64(Hold.First(h.World).Crystals)
	},
	upgradeLife: func(h hangar) float64 { return float64(h.Lives) },
	upgradeCue: func(h hangar) float64 {
		target := h.dummy(200, -150)
		h.Shoot(h.stillRock(rockLarge, 0, -150))
		h.Wait(40)
		return float64(harm(target))
	},
	upgradeTractor: func(h hangar) float64 {
		target := h.dummy(-200, 0)
		*c.Velocity.Of(h.stillRock(rockSmall, 150, 0)) = geom.V(-100, 0)
		h.Wait(4 * sim.Second)
		return float64(harm(target) * (1 - h.count(c.EventDeath)) / 6)
	},
	upgradeRepulsor: func(h hangar) float64 {
		h.hostileShot(100, 0, geom.V(-150, 0))
		h.Wait(sim.Second)
		return float64(1 - h.count(c.EventDeath))
	},
}

func rateOfFire(h hangar) float64 {
	h.Hold(sim.Fire, 3*sim.Second)
	return float64(h.count(c.EventShot))
}

func harmAt(x, y float64) func(hangar) float64 {
	return func(h hangar) float64 {
		target := h.dummy(x, y)
		h.volley()
		return float64(harm(target))
	}
}

// beside measures the harm to a second target, of a shot that meets another first.
func beside(x, y float64) func(hangar) float64 {
	return func(h hangar) float64 {
		h.dummy(0, -100)
		return harmAt(x, y)(h)
	}
}

func unaimedHarm(h hangar) float64 {
	target := h.dummy(150, 0)
	h.Wait(3 * sim.Second)
	return float64(harm(target))
}

func TestEachUpgradeHasItsEffect(t *testing.T) {
	t.Parallel()
	want := map[string][2]float64{
		UpgradeSpread: {1, 2}, UpgradeRapid: {18, 23}, upgradeHair: {18, 30}, UpgradeHeavy: {1, 2}, upgradeSiege: {1, 3},
		UpgradeRear: {0, 1}, upgradeHoming: {0, 1}, upgradeBarrel: {0, 1}, upgradePierce: {0, 1}, upgradeRicochet: {0, 1},
		upgradeChain: {0, 1}, upgradeBlast: {0, 1}, upgradeDrone: {0, 3}, upgradeWing: {0, 6}, upgradeBurner: {0, 6},
		upgradeSlipstream: {18, 26}, UpgradeCapacitor: {3, 5}, UpgradeRam: {0, 6}, UpgradeNova: {0, 3}, UpgradeMagnet: {0, 1},
		upgradeLife: {3, 4}, upgradeCue: {0, 3}, upgradeTractor: {0, 1}, upgradeRepulsor: {0, 1},
	}
	for _, name := range Campaign2().Offers.Upgrades {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			measure := effects[name]
			rig.Equal(t, "without and with", [2]float64{measure(flying(t, "scout")), measure(flying(t, "scout", name))}, want[name])
		})
	}
}

func TestEachBargainHasItsCost(t *testing.T) {
	t.Parallel()
	costs := map[string]func(hangar) float64{
		upgradeHair: func(h hangar) float64 { // the share of shots that hit
			target := h.dummy(0, -250)
			h.Hold(sim.Fire, 5*sim.Second)
			h.Wait(sim.Second)
			return float64(harm(target)) / float64(h.count(c.EventShot))
		},
		upgradeSiege: func(h hangar) float64 { h.Hold(sim.Up, 20); return c.Velocity.Of(h.ship()).Len() },
		upgradeWing:  rateOfFire,
	}
	for _, card := range campaignV2().plan.Cards {
		measure, costs := costs[card.Name]
		if rig.Equal(t, card.Name+" is a bargain", card.Bargain, costs); costs {
			rig.Within(t, card.Name, measure(flying(t, "scout", card.Name))/measure(flying(t, "scout")), 0.1, 0.85)
		}
	}
}

func TestEveryLevelOfEveryCardChangesItsFigureForEveryPilot(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		w := flying(t, p.id).World
		for _, card := range campaignV2().plan.Cards {
			figure := func(level int) float64 {
				return card.Figure(w, 1, func(name string) int {
					return map[string]int{card.Name: level, card.Needs[0]: 1, card.Needs[1]: 1}[name]
				})
			}
			for level := range card.Max {
				if better := figure(level+1) > figure(level); figure(level+1) == figure(level) || better == (card.Name == UpgradeCapacitor) {
					t.Errorf("%s, %s %d: from %v to %v", p.id, card.Name, level+1, figure(level), figure(level+1))
				}
			}
		}
	}
}

func TestEachEvolutionTurnsEveryPilotsGunIntoItsOwn(t *testing.T) {
	t.Parallel()
	// Where targets stand that one volley must all hurt, and that no pilot's own gun could with the same upgrades.
	targets := map[string][]geom.Vec{
		"Starburst":      {{Y: -120}, {X: 120}, {X: -120}, {X: 40, Y: 120}},
		"Sunlance":       {{Y: -50}, {Y: -100}, {Y: -150}, {Y: -200}, {Y: -250}, {Y: 270}},
		"Ball Lightning": {{X: 70, Y: 35}, {X: 120, Y: 90}},
		"Starshell":      {{Y: -200}, {X: 60, Y: -200}, {X: -60, Y: -180}},
		"Hornets":        {{X: 290, Y: -60}, {X: -290, Y: -60}},
		"Avalanche":      {{Y: -100}, {X: 150, Y: -100}, {X: 150, Y: 60}, {X: 300, Y: 60}},
	}
	for _, e := range evolutions {
		for _, p := range pilots {
			hurtsAll := func(owned ...string) bool {
				h, all := flying(t, p.id, owned...), []*sim.Entity{}
				for _, at := range targets[e.name] {
					all = append(all, h.dummy(at.X, at.Y))
				}
				h.volley()
				return !slices.ContainsFunc(all, func(target *sim.Entity) bool { return harm(target) == 0 })
			}
			rig.Equal(t, p.id+" without and with "+e.name, [2]bool{hurtsAll(e.needs[:]...), hurtsAll(e.needs[0], e.needs[1], e.name)}, [2]bool{false, true})
		}
	}
}

func TestAStarshellBurstsAtTheEndOfItsFlightAndWipesShots(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout", upgradeBlast, "Starshell")
	c.Rotation.Of(h.ship()).Angle = 0
	shot := h.hostileShot(340, 50, geom.Vec{})
	h.volley()
	rig.Equal(t, "bursts, and the shot is gone", fmt.Sprint(h.count(c.EventBlast), shot.Removed()), "1 true")
}
