package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// UpgradeBanner is the one of rules 2 that a picture has to ask about.
const UpgradeBanner = "Banner"

// The others that it adds. The last three are bargains.
const (
	upgradeWhetstone = "Whetstone"
	upgradeClockwork = "Clockwork"
	upgradeThrift    = "Thrift"
	upgradeThread    = "Fine Thread"
	upgradeWind      = "Second Wind"
	upgradeTorch     = "Torch"
	upgradeLoom      = "Loom"

	upgradePawn       = "Pawned Heart"
	upgradeOvercharge = "Overcharge"
	upgradeGreed      = "Greed"
)

const pawnSilk = 200

// cards returns the table of upgrades and evolutions.
func (t *campaign2) cards() []frame.Card {
	type figure = func(w *sim.World, player int, build frame.Build) float64
	of := func(read func(outfit) int) figure {
		return func(w *sim.World, player int, build frame.Build) float64 {
			return float64(read(outfitOf(w, heroOf(w, player), build)))
		}
	}
	byLevel := func(name string, read func(level int) int) figure {
		return func(_ *sim.World, _ int, build frame.Build) float64 { return float64(read(build(name))) }
	}
	times := func(name string, each int) figure { return byLevel(name, func(n int) int { return n * each }) }
	inSeconds := func(ticks figure) figure {
		return func(w *sim.World, player int, build frame.Build) float64 { return ticks(w, player, build) / sim.Second }
	}
	card := func(name, icon string, most int, rarity cc.Rarity, worth int, f figure) frame.Card {
		return frame.Card{Upgrade: systems.Upgrade{Name: name, Icon: "icon-" + icon, Max: most}, Rarity: rarity, Worth: worth, Figure: f}
	}
	bargain := func(card frame.Card) frame.Card {
		card.Bargain = true
		return card
	}
	damage, silk := of(func(o outfit) int { return o.damage }), of(func(o outfit) int { return o.silk })

	heart := card(upgradeHeart, "heart", 2, cc.Rare, 7, of(func(o outfit) int { return o.hearts }))
	heart.Taken = func(w *sim.World) {
		for hero, b := range Builder.Each(w) {
			c.Health.Of(hero).HP = b.Hearts + 1 // which equipHeroes trims
		}
	}
	pawn := bargain(card(upgradePawn, "pawn", 1, cc.Rare, 4, func(w *sim.World, _ int, build frame.Build) float64 {
		return float64(Purse.First(w).Silk + pawnSilk*(build(upgradePawn)-systems.Level(w, upgradePawn)))
	}))
	pawn.Taken = func(w *sim.World) { Purse.First(w).Silk += pawnSilk }
	pawn.Offered = func(w *sim.World) bool { return !systems.Twisted(w, twistGlass) }
	roots := card(UpgradeRoots, "growth", 1, cc.Epic, 6, of(func(o outfit) int { return o.firstLevel }))
	roots.Taken = raiseSaplings

	cards := []frame.Card{
		card(upgradeWhetstone, "whetstone", 3, cc.Common, 7, damage),
		card(upgradeClockwork, "clockwork", 3, cc.Common, 7, of(func(o outfit) int { return 100 * 100 / o.reload })),
		card(upgradeSpyglass, "spyglass", 2, cc.Common, 6, of(func(o outfit) int { return o.reach })),
		card(upgradePierce, "pierce", 2, cc.Common, 6, of(func(o outfit) int { return 1 + o.pierce })),
		card(upgradeRicochet, "ricochet", 2, cc.Common, 5, of(func(o outfit) int { return o.ricochet })),
		card(upgradeMagnet, "reel", 2, cc.Common, 6, byLevel(upgradeMagnet, func(n int) int { return int(t.silk.reach) + n*int(t.perks.magnet) })),
		card(UpgradeBoots, "boots", 2, cc.Common, 6, of(func(o outfit) int { return int(o.speed) })),
		card(upgradeThrift, "thrift", 2, cc.Common, 5, of(func(o outfit) int { return o.price })),
		card(upgradeThread, "thread", 2, cc.Common, 5, silk),
		card(upgradeWind, "wind", 2, cc.Common, 4, inSeconds(of(func(o outfit) int { return o.recharge }))),
		card(upgradeTorch, "torch", 2, cc.Common, 4, inSeconds(byLevel(upgradeTorch, burnTime))),
		card(upgradeVolley, "spread", 2, cc.Rare, 8, of(func(o outfit) int { return 1 + o.volley })),
		card(upgradeStorm, "chain", 2, cc.Rare, 6, of(func(o outfit) int { return arms[Lightning][Trunk].count + o.leaps })),
		card(upgradeBurst, "blight", 2, cc.Rare, 8, times(upgradeBurst, t.perks.burstShare)),
		card(UpgradeFreeze, "frost", 1, cc.Rare, 7, times(UpgradeFreeze, int(math.Round(100*(1-t.frost.pace))))),
		card(upgradeThorns, "thorns", 2, cc.Rare, 6, of(func(o outfit) int { return int(o.thorns) })),
		card(upgradeWisp, "wisp", 3, cc.Rare, 7, times(upgradeWisp, 1)),
		card(upgradeLoom, "loom", 2, cc.Rare, 4, byLevel(upgradeLoom, interest)),
		heart, pawn, roots,
		card(UpgradeBanner, "banner", 2, cc.Epic, 7, of(func(o outfit) int { return o.banner })),
		bargain(card(upgradeOvercharge, "overcharge", 1, cc.Epic, 6, damage)),
		bargain(card(upgradeGreed, "greed", 1, cc.Epic, 5, silk)),
	}
	for _, e := range evolutions {
		evolved := card(e.name, e.icon, 1, cc.Evolution, 0, func(w *sim.World, _ int, build frame.Build) float64 {
			return float64(build(e.name) * might(w, e.damage))
		})
		evolved.Needs = e.needs
		cards = append(cards, evolved)
	}
	return cards
}

// raiseSaplings gives every tower of the first level its second.
func raiseSaplings(w *sim.World) {
	for tower, g := range Growth.Each(w) {
		if g.Level == 1 {
			g.Level++
			emit(w, EventGrow, tower, g.Level)
		}
	}
}
