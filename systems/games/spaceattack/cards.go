package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// UpgradeWarhead is the one upgrade of rules 2 that a picture has to ask about.
const UpgradeWarhead = "Warhead"

// The others that rules 2 adds. The last three are bargains.
const (
	upgradePointBlank = "Point blank"
	upgradeHeadhunter = "Headhunter"
	upgradeWildfire   = "Wildfire"
	upgradeSweep      = "Clean sweep"
	upgradeDecoy      = "Decoy"
	upgradeTwinLink   = "Twin link"
	upgradeSpare      = "Spare ship"

	upgradeOverclock = "Overclock"
	upgradeGlass     = "Glass hull"
	upgradePressGang = "Press gang"
)

type cardFigure = func(w *sim.World, player int, build frame.Build) float64

// cards returns the table of upgrades and evolutions.
func (t *campaign2) cards() []frame.Card {
	of := func(read func(outfit, frame.Build) float64) cardFigure {
		return func(w *sim.World, player int, build frame.Build) float64 {
			return read(t.outfit(pilotOf(w, player), build), build)
		}
	}
	var (
		rate     = of(func(o outfit, b frame.Build) float64 { return sim.Second / reload(o.gun, b) })
		twinRate = of(func(o outfit, b frame.Build) float64 {
			return sim.Second / max(reload(o.gun, b)*o.twinReload, quickestReload)
		})
		power   = of(firepower)
		damage  = of(func(o outfit, _ frame.Build) float64 { return float64(o.gun.Shot.Damage) })
		pierced = of(func(o outfit, _ frame.Build) float64 { return float64(o.gun.Shot.Traits.Pierce + 1) })
		degrees = of(func(o outfit, _ frame.Build) float64 {
			return math.Round(o.bolt.Traits.Homing * (sim.Second * 360 / geom.Turn))
		})
		speed    = of(func(o outfit, _ frame.Build) float64 { return math.Round(o.speed) })
		grazed   = of(func(o outfit, _ frame.Build) float64 { return o.grazeReach })
		recharge = of(func(o outfit, _ frame.Build) float64 { return math.Round(float64(o.recharge) / sim.Second) })
		leaps    = of(func(o outfit, _ frame.Build) float64 { return float64(o.leaps) })
		burst    = of(func(o outfit, _ frame.Build) float64 { return o.burst })
		ships    = func(w *sim.World, _ int, build frame.Build) float64 {
			return float64(w.Lives + build(upgradeSpare) - systems.Level(w, upgradeSpare))
		}
	)
	card := func(name, icon string, most int, rarity cc.Rarity, worth int, f cardFigure) frame.Card {
		return frame.Card{Upgrade: systems.Upgrade{Name: name, Icon: "icon-" + icon, Max: most}, Rarity: rarity, Worth: worth, Figure: f}
	}
	// listed makes a card that has a figure for each level, from 0.
	listed := func(name, icon string, rarity cc.Rarity, worth int, figures ...float64) frame.Card {
		return card(name, icon, len(figures)-1, rarity, worth, func(_ *sim.World, _ int, build frame.Build) float64 { return figures[build(name)] })
	}
	bargain := func(card frame.Card) frame.Card {
		card.Bargain = true
		return card
	}
	taking := func(card frame.Card, taken func(*sim.World)) frame.Card {
		card.Taken = taken
		return card
	}
	bonuses := []float64{0, float64(bonusOf(1)), float64(bonusOf(2))}
	pierce := card(upgradePiercing, "pierce", 2, cc.Common, 7, pierced)
	pierce.Offered = shotsStop
	cards := []frame.Card{
		card(UpgradeRapidFire, "rapid", 3, cc.Common, 8, rate),
		listed(UpgradeSideGuns, "spread", cc.Common, 6, 0, 2.0*sim.Second/float64(sideGunGap(1)), 2.0*sim.Second/float64(sideGunGap(2))),
		pierce,
		card(UpgradeThrusters, "thrusters", 2, cc.Common, 5, speed),
		listed(UpgradeMagnet, "magnet", cc.Common, 3, t.perks.magnetReach...),
		card(UpgradeRiposte, "graze", 2, cc.Common, 4, grazed),
		listed(upgradePointBlank, "point-blank", cc.Common, 6, bonuses...),
		listed(upgradeHeadhunter, "headhunter", cc.Common, 7, bonuses...),
		listed(upgradeWildfire, "wildfire", cc.Common, 5, wildfireReach[:]...),
		card(UpgradeCapacitor, "capacitor", 2, cc.Common, 5, recharge),
		listed(upgradeRebound, "ricochet", cc.Common, 4, 0, 1),

		card(UpgradeWarhead, "heavy", 2, cc.Rare, 8, damage),
		card(upgradeGuidance, "homing", 2, cc.Rare, 7, degrees),
		card(upgradeArcCoil, "chain", 2, cc.Rare, 6, leaps),
		card(upgradeFlak, "blast", 2, cc.Rare, 6, burst),
		listed(upgradeWingman, "drone", cc.Rare, 6, 0, 1, 2),
		listed(upgradeDecoy, "decoy", cc.Rare, 7, 1, 0),
		taking(card(upgradeTwinLink, "twin-link", 2, cc.Rare, 7, twinRate), oweTwins),
		taking(card(upgradeSpare, "life", 2, cc.Rare, 6, ships), systems.GainLife),
		bargain(card(upgradeOverclock, "hair", 1, cc.Rare, 7, rate)),

		taking(listed(upgradeBarrier, "barrier", cc.Epic, 8, 0, 1), raiseBarriers),
		listed(upgradeSweep, "sweep", cc.Epic, 7, sweepReach[:]...),
		bargain(card(upgradeGlass, "glass", 1, cc.Epic, 4, damage)),
		bargain(taking(listed(upgradePressGang, "press-gang", cc.Epic, 8, 1, 2), pressGang)),
	}
	for _, e := range evolutions {
		evolution := card(e.name, e.gun.Shot.Sprite, 1, cc.Evolution, 0, power)
		evolution.Needs = e.needs
		cards = append(cards, evolution)
	}
	return cards
}

// firepower returns the damage that a ship's own gun deals in a second, if every shot hits once.
func firepower(o outfit, build frame.Build) float64 {
	return math.Round(float64((o.gun.Fan+1)*o.gun.Shot.Damage*sim.Second) / reload(o.gun, build))
}

// shotsStop reports whether piercing would still be of use.
func shotsStop(w *sim.World) bool {
	e := evolutionIn(frame.Held(w))
	return e == nil || e.gun.Shot.Traits.Pierce < everything-1
}

func pressGang(w *sim.World) {
	oweTwins(w)
	endAwards(w)
}

// endAwards stops points from earning ships.
func endAwards(w *sim.World) { *c.Awards.First(w) = math.MaxInt32 }
