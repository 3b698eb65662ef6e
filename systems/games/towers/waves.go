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

func wavesV1() []wave {
	return []wave{
		{"Towers grow while they stand. Lead the spiders past them.", 100, []pack{
			{common, 6, 0, 3, north}, {common, 20, 6, 28, around}, {common, 12, 27, 30, west},
		}},
		{"Runners! Frost slows them, and scatter shreds them.", 115, []pack{
			{common, 40, 0, 34, around}, {runner, 4, 3, 5, east}, {runner, 8, 16, 19, west}, {runner, 14, 30, 34, around},
		}},
		{"Armour blunts shots. Lightning and mortars go through it.", 135, []pack{
			{armoured, 2, 0, 2, west}, {common, 54, 2, 38, around}, {armoured, 8, 14, 34, around}, {runner, 14, 26, 30, east},
		}},
		{"She lands where the ring is. Keep it off your towers.", 140, []pack{
			{huntress, 1, 2, 2, north}, {common, 40, 6, 46, around},
		}},
		{"Spitters hang back. Take cover, or reach them with a mortar.", 175, []pack{
			{spitter, 3, 2, 5, east}, {common, 80, 3, 42, around}, {spitter, 8, 16, 38, around}, {runner, 18, 28, 32, west}, {common, 30, 38, 41, south},
		}},
		{"A web silences a tower. Walk into it to tear it down.", 190, []pack{
			{weaver, 2, 0, 3, west}, {common, 90, 2, 42, around}, {weaver, 6, 14, 38, around}, {armoured, 10, 18, 24, east}, {runner, 22, 34, 40, around},
		}},
		{"Brood mothers leave eggs. Stand by a sac to smother it.", 250, []pack{
			{broodMother, 1, 0, 0, north}, {common, 110, 2, 44, around}, {broodMother, 7, 12, 36, around}, {spitter, 8, 20, 40, around}, {runner, 24, 38, 42, east},
			{common, 50, 24, 28, west},
		}},
		{"Stand behind a pillar when he charges, and his armour cracks.", 220, []pack{
			{ironback, 1, 2, 2, west}, {common, 70, 6, 54, around}, {weaver, 4, 20, 50, around}, {runner, 24, 24, 60, around}, {common, 50, 40, 44, east},
		}},
		{"They come from one side, and then from another.", 285, []pack{
			{common, 70, 3, 8, west}, {runner, 30, 13, 20, east}, {runner, 30, 38, 48, west}, {common, 90, 19, 24, north}, {armoured, 14, 22, 28, south},
			{spitter, 8, 28, 34, west}, {common, 140, 36, 41, east}, {spiderling, 70, 44, 47, south},
		}},
		{"A wall of iron, with spitters behind it.", 260, []pack{
			{armoured, 20, 0, 5, around}, {common, 150, 3, 46, around}, {spitter, 14, 8, 42, around}, {armoured, 24, 26, 30, around},
			{common, 100, 30, 35, south}, {weaver, 6, 16, 40, around}, {runner, 30, 42, 48, around},
		}},
		{"The whole nest is awake.", 285, []pack{
			{common, 140, 0, 48, around}, {spiderling, 100, 8, 11, west}, {broodMother, 10, 10, 38, around}, {runner, 30, 20, 26, east}, {runner, 24, 40, 48, around},
			{weaver, 6, 14, 40, around}, {spitter, 12, 24, 44, around}, {armoured, 12, 26, 34, north}, {common, 150, 35, 39, north}, {common, 150, 36, 40, east},
			{spiderling, 120, 40, 43, north},
		}},
		{"The mother of them all.", 300, []pack{
			{queen, 1, 2, 2, north}, {common, 150, 5, 70, around}, {armoured, 10, 20, 60, around}, {runner, 36, 20, 66, around},
			{common, 90, 28, 32, west}, {common, 120, 56, 61, east},
		}},
	}
}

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
	radius := t.breeds[p.breed].Radius
	t.spawn(w, p.breed, systems.ClearSpot(w, t.base.clearance+radius, func(along float64) geom.Vec {
		return field.Rim(geom.Ramp(p.side.from, p.side.to, along)/around.to, radius)
	}))
}

func waveCleared(w *sim.World) bool {
	return c.Spawner.Count(w)+c.Bounty.Count(w)+Egg.Count(w) == 0
}

// endWave pays for the hearts that are left, gives one back, and raises the fallen.
func (t *campaign) endWave(w *sim.World) {
	for hero := range Builder.Each(w) {
		systems.Bonus(w, t.heartBonus*c.Health.Of(hero).HP, *c.Position.Of(hero))
		t.heal(w, hero, 1)
	}
	for fallen := range Revival.Each(w) {
		raise(w, t.lifeRules(), fallen)
	}
	removeAll(w, webStrength)
}

func removeAll[T any](w *sim.World, holders *sim.Component[T]) {
	for e := range holders.Each(w) {
		w.Remove(e)
	}
}
