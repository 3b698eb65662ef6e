package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	crosswind    = "Crosswind"
	twinShips    = "Twin ships"
	ironSwarm    = "Iron swarm"
	partingShots = "Spite"
	strayMines   = "Stray mines"
	arsenal      = "Arsenal"
)

var twists = []c.TwistData{
	{Name: crosswind, Line: "A wind bends rockets and stray shots"},
	{Name: twinShips, Line: "A twin in every wave, but no spare ships"},
	{Name: ironSwarm, Line: "Whole rows of drones wear plates"},
	{Name: partingShots, Line: "Enemies shot in formation fire back"},
	{Name: strayMines, Line: "Mines drift in from above"},
	{Name: arsenal, Line: "Three times the capsules"},
}

// twistWave does what a twist does as a wave begins: the wind turns round, and
// ships become twins.
func (t *campaign) twistWave(w *sim.World) {
	const push = 110 // px/s²
	if systems.Twisted(w, twinShips) {
		for ship := range c.Pilot.Each(w) {
			t.setTwin(ship, t.twin, 0)
		}
		if w.Tick == 0 {
			w.Lives = w.Options.Players
		}
	}
	if wind := c.Force.First(w); wind != nil {
		wind.Push.X = -wind.Push.X
	} else if systems.Twisted(w, crosswind) {
		w.Spawn(c.Force.With(c.ForceData{Name: "wind", Type: c.Wind, Push: geom.V(push, 0)}))
	}
}

// firePartingShots has each enemy that dies in its slot fire a parting shot, on that twist.
func (t *campaign) firePartingShots(w *sim.World) {
	if !systems.Twisted(w, partingShots) {
		return
	}
	for e, f := range flier.Each(w) {
		if f.phase == resting && systems.Dead(e) {
			systems.Volley(w, e, &c.WeaponData{Shot: t.orb}, toShip(w, e).Angle())
		}
	}
}
