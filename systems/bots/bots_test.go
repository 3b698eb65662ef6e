package bots

import (
	"fmt"
	"math"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestLookSeesOnlyTheOtherSideLateAndBlurred(t *testing.T) {
	t.Parallel()
	r := rig.Bare(t, geom.Field{W: 400, H: 300, Wraps: true})
	ship := r.Make(func(w *sim.World) *sim.Entity {
		archetypes.Projectile(w, c.ShotSpec{}, 1, geom.V(20, 50), geom.Vec{})
		archetypes.Enemy(w, archetypes.EnemySpec{Layer: c.LayerEnemy, Points: 1}, archetypes.ThingSpec{At: geom.V(310, 50), Vel: geom.V(100, 0)})
		return archetypes.Avatar(w, archetypes.AvatarSpec{}, 1, geom.V(10, 50))
	})
	r.Wait(sim.Second/4 - 1)
	rig.Equal(t, "seen too soon", len(Look(nil, r.World, ship)), 0)
	r.Wait(1)
	seen := Look(nil, r.World, ship)
	rig.Equal(t, "seen", len(seen), 1)
	rig.Equal(t, "a danger and a prey", seen[0].Hurts() && seen[0].Prey(), true)

	var place, speed geom.Vec // the worst errors, along and across
	worsen := func(worst *geom.Vec, off geom.Vec) {
		*worst = geom.V(max(worst.X, math.Abs(off.X)), max(worst.Y, math.Abs(off.Y)))
	}
	for range 200 {
		r.Wait(sim.Second) // for a new guess
		guess := Look(nil, r.World, ship)[0]
		worsen(&place, guess.Way.Sub(geom.V(-100, 0)))
		worsen(&speed, guess.Vel.Sub(geom.V(100, 0)))
	}
	rig.Within(t, "worst error of place, along the way across the seam", place.X, 11.5, 12)
	rig.Within(t, "and across it", place.Y, 11.5, 12)
	rig.Within(t, "worst error of velocity, along it", speed.X, 24, 25)
	rig.Within(t, "and across it", speed.Y, 24, 25)
}

func TestAHumanBotKeepsItsButtonsDuringALapse(t *testing.T) {
	const ticks = 10 * 60 * sim.Second
	r, bot := rig.Bare(t, geom.Field{}), Human(func(*sim.World, int) sim.Buttons { return sim.Fire })
	c.Seat.Of(r.Make(func(w *sim.World) *sim.Entity { return archetypes.Seat(w, 1) })).Held = sim.Left
	pressed, lapse, shortest := map[sim.Buttons]float64{}, 0, ticks
	for range ticks {
		buttons := bot(r.World, 1)
		if pressed[buttons]++; buttons == sim.Left {
			lapse++
		} else if lapse > 0 {
			lapse, shortest = 0, min(shortest, lapse)
		}
		r.Wait(1)
	}
	rig.Equal(t, "ticks with its old buttons or its new", pressed[sim.Left]+pressed[sim.Fire], ticks)
	rig.Within(t, "share of the time", pressed[sim.Left]/ticks, 0.23, 0.27)
	rig.Equal(t, "shortest lapse", shortest, sim.Second/5)
}

func TestAPickerTakesEachCardAsOftenAndOnlyForPlayer1(t *testing.T) {
	table := systems.Upgrades{{Name: "a", Max: 999}, {Name: "b", Max: 999}, {Name: "c", Max: 999}}
	r, bot := rig.Bare(t, geom.Field{}, systems.Input(), systems.Picking(table)), Picker(func(*sim.World, int) sim.Buttons { return sim.Up })
	r.Make(func(w *sim.World) *sim.Entity { return archetypes.Seat(w, 1) })
	rig.Equal(t, "with no pick", bot(r.World, 1), sim.Up)
	for range 300 {
		pick := c.PickData{Offers: [3]c.UpgradeData{{Name: "a"}, {Name: "b"}, {Name: "c"}}, Cursor: 1, Opened: r.Tick}
		r.Apply(func(w *sim.World) { w.Spawn(c.Pick.With(pick)) })
		for c.Pick.Count(r.World) > 0 {
			rig.Equal(t, "player 2's buttons", bot(r.World, 2), 0)
			r.Hold(bot(r.World, 1), 1)
		}
		rig.Within(t, "ticks to choose", r.Tick-c.PickLinger-pick.Opened, sim.Second, 5*sim.Second/2)
	}
	for _, card := range table {
		rig.Within(t, "times that it took "+card.Name, systems.Level(r.World, card.Name), 80, 120)
	}
}

func TestInterceptMeetsAMovingTarget(t *testing.T) {
	t.Parallel()
	at, seconds := Intercept(geom.V(400, 0), geom.V(0, 300), 500)
	rig.Within(t, "error", at.Sub(geom.V(400, 300)).Len(), 0, 5)
	rig.Within(t, "seconds", seconds, 0.98, 1)
}

func TestMarkedTellsTheFirstLandingOnceItIsNoticed(t *testing.T) {
	t.Parallel()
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
