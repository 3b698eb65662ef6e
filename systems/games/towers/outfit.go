package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// outfit is a hero and their towers as a build makes them. Both the rules and the
// figures on the cards are read from it, so a card cannot promise what it does not give.
type outfit struct {
	speed            float64
	hearts, recharge int
	thorns           float64 // radius

	damage, reload, reach, price, silk int // percent
	banner                             int // percent more damage in earshot of a hero
	firstLevel                         int
	volley, leaps, pierce, ricochet    int
}

// compound returns 100, after so many levels have each left a percentage of it.
func compound(share, levels int) int {
	n := 100
	for range levels {
		n = percent(n, share)
	}
	return n
}

func outfitOf(w *sim.World, h *hero, level frame.Build) outfit {
	o := outfit{
		speed:      boost(h.speed, 0.12, level(UpgradeBoots)),
		hearts:     h.hearts,
		recharge:   percent(h.recharge, compound(65, level(upgradeWind))),
		damage:     100 + 20*level(upgradeWhetstone) + 70*level(upgradeOvercharge),
		reload:     compound(86, level(upgradeClockwork)),
		reach:      100 + 18*level(upgradeSpyglass) - 25*level(upgradeOvercharge),
		price:      compound(85, level(upgradeThrift)),
		silk:       100 + 20*level(upgradeThread) + 60*level(upgradeGreed),
		banner:     40 * level(UpgradeBanner),
		firstLevel: 1 + level(UpgradeRoots),
		volley:     level(upgradeVolley), leaps: 2 * level(upgradeStorm), pierce: level(upgradePierce), ricochet: level(upgradeRicochet),
	}
	if n := level(upgradeThorns); n > 0 {
		o.thorns = boost(62, 0.25, n-1)
	}
	if w.Options.Tier == tierGentle {
		o.hearts += 2
	}
	switch {
	case systems.Twisted(w, twistGlass):
		o.hearts, o.damage = 1, percent(o.damage, 350)
	case systems.Twisted(w, twistLottery):
		o.price = percent(o.price, 85)
	case systems.Twisted(w, twistLegacy):
		o.silk = percent(o.silk, 60)
	}
	o.hearts = max(o.hearts+level(upgradeHeart)-level(upgradePawn), 1)
	return o
}

// reachOf returns an arm's reach at a level, in this weather.
func (o *outfit) reachOf(w *sim.World, a *arm, level int) float64 {
	const step, fogged = 3, 85 // percent
	share := o.reach + step*(level-1)
	if Weather.Count(w) > 0 && Weather.First(w).Hazard == HazardFog {
		share = percent(share, fogged)
	}
	return a.reach * float64(share) / 100
}

// leap is how far lightning and ricochets look for their next target.
const leap = 110

// gift gives a weapon's shots the traits that the upgrades say, and the time to fly a little past its range.
func (o *outfit) gift(weapon *c.WeaponData) {
	shot := &weapon.Shot
	shot.Traits = c.TraitsData{Pierce: shot.Traits.Pierce + o.pierce, Ricochet: o.ricochet, Reach: leap}
	shot.Lifetime = int((weapon.Range + float64(20+o.ricochet*leap/2)) / shot.Speed * sim.Second)
}

// might returns the damage of something that is no tower. It keeps pace with the best of them.
func might(w *sim.World, damage int) int {
	best := 1
	for _, g := range Growth.Each(w) {
		best = max(best, g.Level)
	}
	return percent(damage*best, outfitOf(w, heroOf(w, 1), frame.Held(w)).damage)
}
