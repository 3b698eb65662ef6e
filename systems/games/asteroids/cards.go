package asteroids

import (
	"math"

	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The upgrades that rules 2 adds. The last three are bargains.
const (
	upgradeCue        = "Cue Ball"
	upgradeRepulsor   = "Repulsor"
	upgradeTractor    = "Tractor"
	upgradeSlipstream = "Slipstream"
	upgradeBarrel     = "Long Barrel"

	upgradeHair  = "Hair Trigger"
	upgradeSiege = "Siege Guns"
	upgradeWing  = "Escort Wing"
)

type figure = func(w *sim.World, player int, build frame.Build) float64

// cards returns the table of upgrades and evolutions.
func (t *campaign2) cards() []frame.Card {
	of := func(read func(outfit) float64) figure {
		return func(w *sim.World, player int, build frame.Build) float64 {
			return read(t.outfit(pilotOf(w, player), build))
		}
	}
	byLevel := func(name string, read func(level int) float64) figure {
		return func(_ *sim.World, _ int, build frame.Build) float64 { return read(build(name)) }
	}
	seconds := func(ticks int) float64 { return float64(ticks) / sim.Second }
	var (
		shots    = of(func(o outfit) float64 { return float64(o.gun.Fan + 1) })
		rate     = of(func(o outfit) float64 { return sim.Second / float64(o.gun.Reload) })
		damage   = of(func(o outfit) float64 { return float64(o.gun.Shot.Damage) })
		reach    = of(func(o outfit) float64 { return math.Round(o.gun.Shot.Speed * seconds(o.gun.Shot.Lifetime)) })
		pierced  = of(func(o outfit) float64 { return float64(o.gun.Shot.Traits.Pierce + 1) })
		degrees  = of(func(o outfit) float64 { return math.Round(o.gun.Shot.Traits.Homing * (sim.Second * 360 / geom.Turn)) })
		leaps    = of(func(o outfit) float64 { return float64(o.gun.Shot.Traits.Chain) })
		burst    = of(func(o outfit) float64 { return o.gun.Shot.Traits.Blast })
		glances  = of(func(o outfit) float64 { return float64(o.gun.Shot.Traits.Ricochet) })
		drones   = of(func(o outfit) float64 { return float64(o.drones) })
		thrust   = of(func(o outfit) float64 { return o.thrust })
		recharge = of(func(o outfit) float64 { return seconds(o.recharge) })
		safe     = of(func(o outfit) float64 { return seconds(o.safe) })
		wave     = of(func(o outfit) float64 { return o.nova })
		power    = of(func(o outfit) float64 { return firepower(o.gun) })
		astern   = byLevel(UpgradeRear, func(n int) float64 { return float64(max(2*n-1, 0)) })
		magnet   = byLevel(UpgradeMagnet, func(n int) float64 { return t.loot.reach + geom.Mul(t.loot.magnet, float64(n)) })
		thrown   = byLevel(upgradeCue, func(n int) float64 { return float64(cueBalls(n)) })
		pulses   = byLevel(upgradeRepulsor, func(n int) float64 { return float64(repulsesAMinute(n)) })
		caught   = byLevel(upgradeTractor, func(n int) float64 { return float64(n * tractorHolds) })
		percent  = byLevel(upgradeSlipstream, func(n int) float64 { return 100 * slipstream(n) })
		ships    = func(w *sim.World, _ int, build frame.Build) float64 {
			return float64(w.Lives + build(upgradeLife) - systems.Level(w, upgradeLife))
		}
	)
	card := func(name, icon string, most int, rarity cc.Rarity, worth int, f figure) frame.Card {
		return frame.Card{Upgrade: systems.Upgrade{Name: name, Icon: "icon-" + icon, Max: most}, Rarity: rarity, Worth: worth, Figure: f}
	}
	bargain := func(card frame.Card) frame.Card {
		card.Bargain = true
		return card
	}
	spare := card(upgradeLife, "life", 2, cc.Rare, 6, ships)
	spare.Taken = systems.GainLife
	pierce := card(upgradePierce, "pierce", 2, cc.Common, 5, pierced)
	glance := card(upgradeRicochet, "ricochet", 2, cc.Common, 5, glances)
	pierce.Offered, glance.Offered = shotsStop, shotsStop
	cards := []frame.Card{
		card(UpgradeSpread, "spread", 3, cc.Common, 8, shots),
		card(UpgradeRapid, "rapid", 3, cc.Common, 6, rate),
		card(UpgradeRear, "rear", 2, cc.Common, 4, astern),
		card(upgradeBarrel, "barrel", 2, cc.Common, 4, reach),
		card(upgradeBurner, "thrusters", 2, cc.Common, 3, thrust),
		card(UpgradeCapacitor, "capacitor", 2, cc.Common, 4, recharge),
		card(UpgradeMagnet, "magnet", 2, cc.Common, 4, magnet),
		card(upgradeCue, "cue", 2, cc.Common, 5, thrown),
		card(upgradeSlipstream, "slipstream", 2, cc.Common, 3, percent),
		pierce, glance,
		card(UpgradeHeavy, "heavy", 2, cc.Rare, 7, damage),
		card(upgradeHoming, "homing", 2, cc.Rare, 6, degrees),
		card(upgradeBlast, "blast", 2, cc.Rare, 7, burst),
		card(upgradeDrone, "drone", 3, cc.Rare, 7, drones),
		card(UpgradeNova, "nova", 2, cc.Rare, 5, wave),
		card(upgradeTractor, "tractor", 2, cc.Rare, 6, caught),
		card(upgradeChain, "chain", 2, cc.Rare, 8, leaps),
		spare,
		bargain(card(upgradeHair, "hair", 1, cc.Rare, 6, rate)),
		card(UpgradeRam, "ram", 1, cc.Epic, 5, safe),
		card(upgradeRepulsor, "repulsor", 2, cc.Epic, 8, pulses),
		bargain(card(upgradeSiege, "siege", 1, cc.Epic, 6, damage)),
		bargain(card(upgradeWing, "wing", 1, cc.Epic, 7, drones)),
	}
	for _, e := range evolutions {
		evolution := card(e.name, e.gun.Shot.Sprite, 1, cc.Evolution, 0, power)
		evolution.Needs = e.needs
		cards = append(cards, evolution)
	}
	return cards
}

// shotsStop reports whether the players' shots still end at what they hit, so that
// piercing and glancing off would be of use.
func shotsStop(w *sim.World) bool {
	e := evolutionIn(frame.Held(w))
	return e == nil || e.gun.Shot.Traits.Pierce < everything && e.gun.Shot.Sprite != shotStarshell
}
