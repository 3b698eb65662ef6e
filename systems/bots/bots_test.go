package bots

import (
	"fmt"
	"math"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestLookSeesOnlyTheOtherSideLateAndBlurred(t *testing.T) {
	r := rig.Bare(t, geom.Field{W: 400, H: 300, Wraps: true})
	ship := r.Make(func(w *sim.World) *sim.Entity {
		archetypes.Projectile(w, c.ShotSpec{}, 1, geom.V(20, 50), geom.Vec{})
		archetypes.Enemy(w, archetypes.EnemySpec{Layer: c.LayerEnemy, Points: 1}, archetypes.ThingSpec{At: geom.V(310, 50)})
		return archetypes.Avatar(w, archetypes.AvatarSpec{}, 1, geom.V(10, 50))
	})
	r.Wait(reactionTime - 1)
	rig.Equal(t, "seen too soon", len(Look(nil, r.World, ship)), 0)
	r.Wait(1)
	seen := Look(nil, r.World, ship)
	rig.Equal(t, "seen", len(seen), 1)
	rig.Equal(t, "a danger and a prey", seen[0].Hurts() && seen[0].Prey(), true)
	rig.Within(t, "error across the seam", seen[0].Way.Sub(geom.V(-100, 0)).Len(), 0.01, 100*placeBlur*math.Sqrt2)
}

func TestAHumanBotKeepsItsButtonsDuringALapse(t *testing.T) {
	const ticks = 400 * lapseTime
	r, bot, lapses := rig.Bare(t, geom.Field{}), Human(func(*sim.World, int) sim.Buttons { return sim.Fire }), 0.0
	c.Seat.Of(r.Make(func(w *sim.World) *sim.Entity { return archetypes.Seat(w, 1) })).Held = sim.Left
	for range ticks {
		if r.Wait(1); bot(r.World, 1) == sim.Left {
			lapses++
		}
	}
	rig.Within(t, "share of the time", lapses/ticks, lapseChance-0.06, lapseChance+0.06)
}

func TestInterceptMeetsAMovingTarget(t *testing.T) {
	at, seconds := Intercept(geom.V(400, 0), geom.V(0, 300), 500)
	rig.Within(t, "error", at.Sub(geom.V(400, 300)).Len(), 0, 5)
	rig.Within(t, "seconds", seconds, 0.98, 1)
}

func TestMarkedTellsTheFirstLandingOnceItIsNoticed(t *testing.T) {
	r := rig.Bare(t, geom.Field{W: 400, H: 300})
	r.Apply(func(w *sim.World) {
		w.Spawn(c.Telegraph.With(c.TelegraphData{Radius: 20, Lands: 90}))
		w.Spawn(c.Telegraph.With(c.TelegraphData{Radius: 20, Lands: 60}))
	})
	marked := func(x float64) string { return fmt.Sprint(Marked(r.World, geom.V(x, 0), 5)) }
	rig.Equal(t, "at once", marked(0), "0 false")
	r.Wait(20)
	rig.Equal(t, "inside and outside", marked(24)+", "+marked(26), "40 true, 0 false")
}
