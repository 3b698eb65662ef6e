package frame

import (
	"github.com/yohamta/donburi/filter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Elites is a game's account of what its elites do.
type Elites struct {
	// Chance returns that of a common enemy's being one.
	Chance func(*sim.World) float64
	// These are called as one dies: the first two for those traits, and Prize for any that a player kills.
	Split, Avenge, Prize func(w *sim.World, elite *sim.Entity)
}

// Draw may make an enemy that has just been ordered an elite, by the seed and the order alone.
func (t Elites) Draw(w *sim.World, e *sim.Entity, order c.SpawnerData) {
	if luck := Stream(w, "elite", w.Wave, order.Group, order.Count, order.Made); luck.Chance(t.Chance(w)) {
		Promote(w, e, campaign.Traits[luck.IntN(len(campaign.Traits))])
	}
}

// Promote gives an enemy a trait, with the health and points of an elite.
func Promote(w *sim.World, e *sim.Entity, trait campaign.Trait) {
	const tougher, least, dearer = 3, 3, 4
	health := c.Health.Of(e)
	health.HP = health.HP*tougher + least
	*c.Bounty.Of(e) *= dearer
	campaign.Elite.Add(w, e, trait)
	event := c.EventAt(campaign.EventElite, e)
	event.Cause = string(trait)
	w.Emit(event)
}

// Haste returns what an enemy's speed is multiplied by. A game's steering asks it.
func Haste(e *sim.Entity) float64 {
	if campaign.Elite.Value(e) == campaign.Swift {
		return 1.6
	}
	return 1
}

// Guarding keeps the common enemies near a guardian from shots. List it before
// [systems.Collision], whose contacts must ask [Deflected].
func Guarding() sim.System { return sim.System{Name: "guarding", Run: guardNeighbours} }

var guardable = sim.NewQuery(filter.And(filter.Contains(c.Bounty), filter.Not(filter.Or(filter.Contains(campaign.Elite), filter.Contains(c.Boss)))))

func guardNeighbours(w *sim.World) {
	if campaign.Elite.Count(w)+campaign.Guarded.Count(w) == 0 {
		return
	}
	for _, e := range guardable.Rows(w) {
		guard, _ := campaign.Elite.Find(w, func(elite *sim.Entity, trait *campaign.Trait) bool {
			return *trait == campaign.Guardian && w.Field.Delta(*c.Position.Of(e), *c.Position.Of(elite)).Len() < campaign.GuardReach
		})
		if by := campaign.Guarded.Of(e); guard == nil && by != nil {
			campaign.Guarded.Remove(w, e)
		} else if by != nil {
			*by = guard.ID
		} else if guard != nil {
			campaign.Guarded.Add(w, e, guard.ID)
		}
	}
}

// Deflected reports whether a target is guarded, and if so spends the shot.
func Deflected(w *sim.World, shot, target *sim.Entity) bool {
	if !campaign.Guarded.Has(target) {
		return false
	}
	if systems.CanStrike(shot, target) {
		w.Emit(c.EventAt(campaign.EventGuarded, shot))
		w.Remove(shot)
	}
	return true
}

// Dying plays out the deaths of elites. List it before [systems.Kills].
func (t Elites) Dying() sim.System { return sim.System{Name: "elites", Run: t.die} }

func (t Elites) die(w *sim.World) {
	for e, trait := range campaign.Elite.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		if fighting := c.Wave.First(w).Cleared == 0; fighting && *trait == campaign.Splitting {
			t.Split(w, e)
		} else if fighting && *trait == campaign.Vengeful {
			t.Avenge(w, e)
		}
		if c.Health.Of(e).Last.Player > 0 && systems.Pays(w, e) {
			t.Prize(w, e)
		}
	}
}
