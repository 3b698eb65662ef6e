package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The names of the upgrades that a picture has to ask about.
const (
	UpgradeRoots  = "Deep Roots"
	UpgradeFreeze = "Deep Freeze"
	UpgradeBoots  = "Swift Boots"
)

// The others.
const (
	upgradeMason      = "Mason"
	upgradeVolley     = "Volley"
	upgradePierce     = "Bodkins"
	upgradeRicochet   = "Ricochet"
	upgradeStorm      = "Storm"
	upgradeBurst      = "Blight"
	upgradeSpyglass   = "Spyglass"
	upgradeDemolition = "Demolition"
	upgradeThorns     = "Thorns"
	upgradeWisp       = "Wisp"
	upgradeMagnet     = "Spindle"
	upgradeHeart      = "Stout Heart"
)

func (t *campaign) upgrades() systems.Upgrades {
	return systems.Upgrades{
		{Name: upgradeMason, Icon: "icon-slot", Line: "One more tower can stand.", Max: 3},
		{Name: upgradeVolley, Icon: "icon-spread", Line: "More bolts, pellets and shells with each shot.", Max: 2},
		{Name: upgradePierce, Icon: "icon-pierce", Line: "Shots pass through one spider, armour and all.", Max: 2},
		{Name: upgradeRicochet, Icon: "icon-ricochet", Line: "Shots bounce on to another spider.", Max: 2},
		{Name: upgradeStorm, Icon: "icon-chain", Line: "Lightning leaps three more times, and shots spark.", Max: 2},
		{Name: upgradeBurst, Icon: "icon-blight", Line: "Dead spiders burst and hurt their neighbours.", Max: 2},
		{Name: upgradeSpyglass, Icon: "icon-spyglass", Line: "Towers reach a quarter farther.", Max: 2},
		{Name: UpgradeRoots, Icon: "icon-growth", Line: "Towers grow faster, and one level higher.", Max: len(t.levels) - t.topRank},
		{Name: upgradeDemolition, Icon: "icon-demolition", Line: "A replaced tower explodes and passes on its level.", Max: 2},
		{Name: UpgradeFreeze, Icon: "icon-frost", Line: "Shots chill, then shatter. Frost freezes solid.", Max: 2},
		{Name: upgradeThorns, Icon: "icon-thorns", Line: "A ring of thorns hurts spiders near you.", Max: 2},
		{Name: upgradeWisp, Icon: "icon-wisp", Line: "A wisp circles you and shoots.", Max: 3},
		{Name: upgradeMagnet, Icon: "icon-reel", Line: "Silk flies to you from afar.", Max: 2},
		{Name: UpgradeBoots, Icon: "icon-boots", Line: "Walk faster, and straight through webs.", Max: 2},
		{Name: upgradeHeart, Icon: "icon-heart", Line: "One more heart, and all are filled.", Max: 2, Taken: func(w *sim.World) {
			// A first level does not show until the system ends, so equipHeroes trims this.
			for hero := range Builder.Each(w) {
				c.Health.Of(hero).HP = t.mostHearts(w) + 1
			}
		}},
	}
}

// boost returns a value raised by a share of itself for each level.
func boost(value, share float64, levels int) float64 {
	return geom.Mul(value, 1+geom.Mul(share, float64(levels)))
}

// percent returns a share of n, to the nearest whole number.
func percent(n, share int) int { return (n*share + 50) / 100 }
