package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	crosswind  = "Crosswind"
	twinShips  = "Twin ships"
	ironSwarm  = "Iron swarm"
	spite      = "Spite"
	strayMines = "Stray mines"
	arsenal    = "Arsenal"
)

var twists = []c.TwistData{
	{Name: crosswind, Line: "A wind bends rockets and stray shots"},
	{Name: twinShips, Line: "Every ship is a twin"},
	{Name: ironSwarm, Line: "Whole rows of drones wear plates"},
	{Name: spite, Line: "Enemies shot in formation fire back"},
	{Name: strayMines, Line: "Mines drift in from above"},
	{Name: arsenal, Line: "Three times the capsules"},
}

// turnWind starts the crosswind, and turns it round for each wave.
func turnWind(w *sim.World) {
	const push = 110 // px/s²
	if wind := c.Force.First(w); wind != nil {
		wind.Push.X = -wind.Push.X
	} else if systems.Twisted(w, crosswind) {
		w.Spawn(c.Force.With(c.ForceData{Name: "wind", Type: c.Wind, Push: geom.V(push, 0)}))
	}
}

// spiting has each enemy that dies in its slot fire a parting shot, on that twist.
func (t *campaign) spiting() sim.System {
	return sim.System{Name: "spiting", Run: func(w *sim.World) {
		if !systems.Twisted(w, spite) {
			return
		}
		for e, f := range flier.Each(w) {
			if f.phase == resting && systems.Dead(e) {
				systems.Volley(w, e, &c.WeaponData{Shot: t.orb}, toShip(w, e).Angle())
			}
		}
	}}
}
