package hail

import (
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestAStoneThatLandsNearACannonCostsALife(t *testing.T) {
	t.Parallel()
	for distance, lives := range map[float64]int{40: 2, 60: 3} {
		r := rig.Start(t, Classic(), sim.Options{Seed: 1, Players: 1, Wave: 1})
		r.Until(func() bool { return len(r.All("stone")) > 0 })
		*c.Position.Of(r.First("stone")) = c.Position.Of(r.First("cannon")).Add(geom.V(distance, -20))
		r.Await(EventLand)
		rig.Equal(t, "lives", r.Lives, lives)
	}
}
