package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The upgrades' names.
const (
	UpgradeMason      = "Mason"
	UpgradeVolley     = "Volley"
	UpgradePierce     = "Bodkins"
	UpgradeRicochet   = "Ricochet"
	UpgradeStorm      = "Storm"
	UpgradeBurst      = "Blight"
	UpgradeSpyglass   = "Spyglass"
	UpgradeRoots      = "Deep Roots"
	UpgradeDemolition = "Demolition"
	UpgradeFreeze     = "Deep Freeze"
	UpgradeThorns     = "Thorns"
	UpgradeWisp       = "Wisp"
	UpgradeMagnet     = "Spindle"
	UpgradeBoots      = "Swift Boots"
	UpgradeHeart      = "Stout Heart"
)

func (t *campaign) upgrades() systems.Upgrades {
	return systems.Upgrades{
		{Name: UpgradeMason, Icon: "icon-slot", Line: "One more tower can stand.", Max: 3},
		{Name: UpgradeVolley, Icon: "icon-spread", Line: "More bolts, pellets and shells with each shot.", Max: 2},
		{Name: UpgradePierce, Icon: "icon-pierce", Line: "Shots pass through one spider, armour and all.", Max: 2},
		{Name: UpgradeRicochet, Icon: "icon-ricochet", Line: "Shots bounce on to another spider.", Max: 2},
		{Name: UpgradeStorm, Icon: "icon-chain", Line: "Lightning leaps three more times, and shots spark.", Max: 2},
		{Name: UpgradeBurst, Icon: "icon-blight", Line: "Dead spiders burst and hurt their neighbours.", Max: 2},
		{Name: UpgradeSpyglass, Icon: "icon-spyglass", Line: "Towers reach a quarter farther.", Max: 2},
		{Name: UpgradeRoots, Icon: "icon-growth", Line: "Towers grow faster, and one level higher.", Max: len(t.levels) - t.topRank},
		{Name: UpgradeDemolition, Icon: "icon-demolition", Line: "A replaced tower explodes and passes on its level.", Max: 2},
		{Name: UpgradeFreeze, Icon: "icon-frost", Line: "Shots chill, then shatter. Frost freezes solid.", Max: 2},
		{Name: UpgradeThorns, Icon: "icon-thorns", Line: "A ring of thorns hurts spiders near you.", Max: 2},
		{Name: UpgradeWisp, Icon: "icon-wisp", Line: "A wisp circles you and shoots.", Max: 3},
		{Name: UpgradeMagnet, Icon: "icon-reel", Line: "Silk flies to you from afar.", Max: 2},
		{Name: UpgradeBoots, Icon: "icon-boots", Line: "Walk faster, and straight through webs.", Max: 2},
		{Name: UpgradeHeart, Icon: "icon-heart", Line: "One more heart, and all are filled.", Max: 2, Taken: func(w *sim.World) {
			// A first level does not show until the system ends, so equipping trims this.
			for hero := range Builder.Each(w) {
				c.Health.Of(hero).HP = t.mostHearts(w) + 1
			}
		}},
	}
}

const (
	twistStampede  = "Stampede"
	twistLottery   = "Lottery"
	twistSilkRoad  = "Silk Road"
	twistQuicksand = "Quicksand"
	twistHatchery  = "Hatchery"
	twistGlass     = "Glass Heart"
)

var twists = []c.TwistData{
	{Name: twistGlass, Line: "One heart, and towers hit far harder."},
	{Name: twistStampede, Line: "Spiders are faster, and frailer."},
	{Name: twistLottery, Line: "One more tower, but chance picks each design."},
	{Name: twistSilkRoad, Line: "Only silk makes towers grow."},
	{Name: twistQuicksand, Line: "Towers rise full grown, and soon sink."},
	{Name: twistHatchery, Line: "Any spider may leave an egg sac."},
}

// boost returns a value raised by a share of itself for each level.
func boost(value, share float64, levels int) float64 {
	return geom.Mul(value, 1+geom.Mul(share, float64(levels)))
}

// percent returns a share of n, to the nearest whole number.
func percent(n, share int) int { return (n*share + 50) / 100 }
