package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// beginWave lays the ground, and orders all that a design or a boss brings, with the hazard of its route.
func (t *campaign2) beginWave(w *sim.World, id, hazard string) {
	if w.Tick == 0 && systems.Twisted(w, twistLegacy) {
		Purse.First(w).Silk += legacy
	}
	if layWalls(w); w.Tick == 0 && w.Wave > 1 {
		pitchCamp(w)
	}
	beginHazard(w, hazard)
	var design waveDesign
	if boss := slices.IndexFunc(t.breeds, func(b breed) bool { return b.Kind == id }); boss >= 0 {
		design.packs = broods[cc.ActOf(w.Wave)]
		systems.Order(w, 2*sim.Second, c.SpawnerData{What: orderSpider, Group: boss*len(sides) + anySide, Count: 1})
		if w.Options.Tier >= tierLastStand {
			design.nests = 2
		}
	} else {
		designs := slices.Concat(waveDesigns[:]...)
		design = designs[slices.IndexFunc(designs, func(d waveDesign) bool { return d.id == id })]
	}
	if orderPacks(w, design.packs); hazard == HazardBroods {
		design.nests++
	}
	if design.nests > 0 {
		raiseNests(w, design.nests)
	}
}

func waveAndNestsCleared(w *sim.World) bool { return waveCleared(w) && cc.Marker.Count(w) == 0 }

// endWave pays for the time saved and the hearts that are left, gives one back, and raises the fallen.
func (t *campaign2) endWave(w *sim.World) {
	const par, perSecond = 90, 50
	systems.Bonus(w, perSecond*w.Wave*(par-(w.Tick-c.Wave.First(w).Began)/sim.Second), field.Centre())
	for hero, b := range Builder.Each(w) {
		systems.Bonus(w, t.heartBonus*c.Health.Of(hero).HP, *c.Position.Of(hero))
		if w.Options.Tier == tierGentle {
			heal(w, hero, b.Hearts, b.Hearts)
		} else if w.Options.Tier < tierLastStand || w.Wave%cc.ActWaves == 0 {
			heal(w, hero, 1, b.Hearts)
		}
	}
	for fallen := range Revival.Each(w) {
		raise(w, t.lifeRules(), fallen)
	}
	payInterest(w)
	webStrength.RemoveHolders(w)
	Weather.RemoveHolders(w)
	Pool.RemoveHolders(w)
	Flood.RemoveHolders(w)
	cc.Goal.RemoveHolders(w)
}
