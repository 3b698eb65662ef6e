package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// wave is one wave of the campaign.
type wave struct {
	lesson string // what it teaches, for its banner
	health int    // percent of each breed's
	packs  []pack
}

// pack is some spiders of one breed, who enter at an even rate.
type pack struct {
	breed       breedID
	count       int
	from, until int // seconds into the wave
	side        side
}

// side is a stretch of the field's rim, in pixels clockwise from the top left.
type side struct{ from, to float64 }

var (
	north  = side{0, field.W}
	east   = side{north.to, north.to + field.H}
	south  = side{east.to, east.to + field.W}
	west   = side{south.to, south.to + field.H}
	around = side{0, west.to}
)

// Lesson returns a line of advice for a wave of the campaign.
func Lesson(wave int) string { return wavesV1()[wave-1].lesson }

func (t *campaign) beginWave(w *sim.World) {
	t.layGround(w)
	for i, p := range t.waves[w.Wave-1].packs {
		every := float64((p.until-p.from)*sim.Second) / float64(p.count)
		systems.Order(w, p.from*sim.Second, c.SpawnerData{What: orderSpider, Group: i, Count: p.count, Every: every})
	}
}

func (t *campaign) spawnPack(w *sim.World, order c.SpawnerData) {
	p := t.waves[w.Wave-1].packs[order.Group]
	if w.Over || Spider.Count(w) >= t.mostSpiders {
		return
	}
	t.enter(w, p.breed, p.side)
}

// enter brings a spider in at a side, clear of the heroes.
func (t *campaign) enter(w *sim.World, id breedID, from side) *sim.Entity {
	radius := t.breeds[id].Radius
	return t.spawn(w, id, systems.ClearSpot(w, t.base.clearance+radius, func(along float64) geom.Vec {
		return field.Rim(geom.Ramp(from.from, from.to, along)/around.to, radius)
	}))
}

func waveCleared(w *sim.World) bool {
	return c.Spawner.Count(w)+c.Bounty.Count(w)+Egg.Count(w) == 0
}

// endWave pays for the hearts that are left, gives one back, and raises the fallen.
func (t *campaign) endWave(w *sim.World) {
	for hero := range Builder.Each(w) {
		systems.Bonus(w, t.heartBonus*c.Health.Of(hero).HP, *c.Position.Of(hero))
		heal(w, hero, 1, t.mostHearts(w))
	}
	for fallen := range Revival.Each(w) {
		raise(w, t.lifeRules(), fallen)
	}
	webStrength.RemoveHolders(w)
}
