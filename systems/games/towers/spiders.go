package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const orderSpider = "spider"

func (t *tuning) waveOver(w *sim.World) bool { return w.Tick-c.Wave.First(w).Began >= t.waveTime }

// quickenSpawns quickens the spiders' order, smoothly, for as long as the run lasts.
func (t *tuning) quickenSpawns(w *sim.World) {
	ticks := (w.Wave-1)*t.waveTime + min(w.Tick-c.Wave.First(w).Began, t.waveTime)
	rate := t.startRate + geom.Mul(t.rateRise, float64(ticks)/(60*sim.Second))
	// One a tick at most, so that the count that spawnSpider checks is never stale.
	systems.Pending(w, orderSpider).Every = max(sim.Second/rate, 1)
}

func (t *tuning) spawnSpider(w *sim.World, _ c.SpawnerData) {
	if w.Over || c.Chase.Count(w) >= t.mostSpiders {
		return
	}
	at := systems.ClearSpot(w, t.clearance, func(along float64) geom.Vec { return field.Rim(along, t.spider.Radius) })
	archetypes.Enemy(w, t.spider,
		archetypes.ThingSpec{At: at, Rotation: c.RotationData{Angle: field.Centre().Sub(at).Angle()}},
		c.Chase.With(c.ChaseData{Speed: t.spiderSpeed}))
}
