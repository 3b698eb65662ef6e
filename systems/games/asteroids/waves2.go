package asteroids

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// beginWave orders all that a design or a boss brings, with the hazard of its route.
func (t *campaign2) beginWave(w *sim.World, id, hazardID string) {
	var h hazard
	if i := slices.IndexFunc(hazards, func(h hazard) bool { return h.id == hazardID }); i >= 0 {
		h = hazards[i]
	}
	s := h.sector
	if boss := slices.IndexFunc(t.bosses, func(b bossRules) bool { return b.Kind == id }); boss >= 0 {
		s.bosses = []int{boss}
		if w.Options.Tier >= tierLastStand || frame.Overrun(w) > 0 {
			systems.Order(w, 8*sim.Second, c.SpawnerData{What: orderEscort, Every: 9 * sim.Second / frame.Endlessly(w, 0.1)})
		}
	} else {
		designs := slices.Concat(t.designs[:]...)
		d := designs[slices.IndexFunc(designs, func(d design) bool { return d.id == id })]
		if s.arrivals = slices.Concat(s.arrivals, crowded(d.arrivals, crowd(w))); d.goal.steps > 0 {
			setGoal(w, d.goal)
		}
	}
	if w.Tick == 0 {
		twistTheStart(w)
		if w.Options.Tier >= tierCrosswind {
			w.Spawn(crosswind, c.Force.With(c.ForceData{Name: "wind", Type: c.Wind}))
		}
	}
	for _, force := range h.forces {
		w.Spawn(fleeting, c.Force.With(force))
	}
	t.placeOrders(w, twisted(w, twistedFurther(w, s)))
}

// fleeting marks a force that ends with its wave.
var fleeting = sim.NewTag("fleeting")

// crowded returns arrivals that bring more or fewer in the same time.
func crowded(arrivals []arrival, by float64) []arrival {
	arrivals = slices.Clone(arrivals)
	for i := range arrivals {
		a := &arrivals[i]
		a.count, a.every = max(int(math.Round(geom.Mul(float64(a.count), by))), 1), a.every/by
	}
	return arrivals
}

// holdSpawns keeps arrivals waiting while the field is full, which bounds the entities.
func holdSpawns(w *sim.World) {
	const mostTargets, mostEntities = 60, 320
	if targets.Count(w) > mostTargets || len(w.Entities()) > mostEntities {
		for _, order := range c.Spawner.Each(w) {
			order.Next++
		}
	}
}

func waveClear(w *sim.World) bool {
	goal := cc.Goal.First(w)
	return (goal == nil || goal.Done == goal.Need) && sectorClear(w)
}

// endWave pays for speed, clears the goal and the forces away, and on the gentle tier makes good lost ships.
func (t *campaign2) endWave(w *sim.World) {
	t.endSector(w)
	cc.Goal.RemoveHolders(w)
	if hold := Hold.First(w); frame.Overrun(w) > 0 {
		hold.Price += t.loot.lifePrice / 2 // or the growing crowds would pay for every death
	} else if w.Options.Tier == tierGentle && w.Lives < gentleShips(w) {
		w.Lives = gentleShips(w) - 1
		systems.GainLife(w)
	}
	for _, e := range fleeting.Rows(w) {
		w.Remove(e)
	}
}
