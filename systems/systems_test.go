package systems

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

var testLives = LifeRules{
	Lives: 3, FirstExtra: 50, ExtraEvery: 200, Home: geom.V(200, 150), Respawn: 10, Patience: 20, Clearance: 30,
	Spawn: func(w *sim.World, player int, at geom.Vec) *sim.Entity {
		return archetypes.Avatar(w, archetypes.AvatarSpec{Kind: "hero", Radius: 5, Pilot: c.PilotData{Style: c.Walk, Speed: 60}}, player, at)
	},
	Wreck: func(w *sim.World, e *sim.Entity) { archetypes.Wreck(w, e) },
}

func seated(t *testing.T, list ...sim.System) *rig.Rig {
	r := rig.Bare(t, walled, list...)
	r.Apply(func(w *sim.World) { SeatPlayers(w, testLives) })
	return r
}

func foe(r *rig.Rig, at geom.Vec, hp int, extra ...sim.Part) *sim.Entity {
	return r.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Enemy(w, archetypes.EnemySpec{Kind: "foe", Layer: c.LayerEnemy, Radius: 10, HP: hp, Points: 30},
			archetypes.ThingSpec{At: at}, extra...)
	})
}

func TestInputCancelsOppositesAndNoticesFreshPresses(t *testing.T) {
	t.Parallel()
	r := seated(t, Input())
	r.Hold(sim.Left|sim.Right|sim.Up|sim.Alt, 1)
	rig.Equal(t, "velocity", *c.Velocity.Of(r.First("hero")), geom.V(0, -60))
	rig.Equal(t, "pressed", Seat(r.World, 1).Pressed, sim.Up|sim.Alt)
	r.Hold(sim.Alt|sim.Fire, 1)
	rig.Equal(t, "pressed next", Seat(r.World, 1).Pressed, sim.Fire)
}

func TestForcesComeAndGoAndRespectEachBody(t *testing.T) {
	t.Parallel()
	r := rig.Bare(t, walled, Forces())
	body := func(b c.BodyData) *geom.Vec {
		return c.Velocity.Of(ball(r, geom.Vec{}, geom.V(100, 0), c.ColliderData{}, c.Body.With(b)))
	}
	plain, immune, drifting, limited := body(c.BodyData{}), body(c.BodyData{Ignores: c.Wind}), body(c.BodyData{DriftCap: 5}), body(c.BodyData{TopSpeed: 101})
	wind := r.Make(func(w *sim.World) *sim.Entity {
		return w.Spawn(c.Force.With(c.ForceData{Type: c.Wind, Push: geom.V(30, 0)}))
	})
	r.Wait(sim.Second)
	r.Drop(wind)
	r.Wait(sim.Second)
	rig.Near(t, "plain", plain.X, 130)
	rig.Near(t, "immune", immune.X, 100)
	rig.Near(t, "drifting", drifting.X, 105)
	rig.Near(t, "limited", limited.X, 101)
}

func TestMovementAppliesEachEdgeRule(t *testing.T) {
	t.Parallel()
	for rule, want := range map[c.EdgeRule]float64{c.EdgeIgnore: 415, c.EdgeWrap: 15, c.EdgeClamp: 390, c.EdgeRemove: 0} {
		r := rig.Bare(t, walled, Movement())
		*c.Edges.Of(ball(r, geom.V(385, 50), geom.V(600, 0), c.ColliderData{})) = c.EdgesData{Rule: rule, Margin: 10}
		r.Wait(3)
		var got float64
		for _, e := range r.All("ball") {
			got = c.Position.Of(e).X
		}
		rig.Near(t, fmt.Sprint("x under rule ", rule), got, want)
	}
}

func TestFiringKeepsItsCooldownAndItsLimit(t *testing.T) {
	t.Parallel()
	r := seated(t, Firing(), Expiry())
	gun := c.WeaponData{Trigger: true, Reload: 5, Limit: 2, Aim: c.AimAtPlayer, Shot: c.ShotSpec{Speed: 10, Lifetime: 20}}
	foe(r, geom.V(200, 0), 1, c.Weapon.With(gun), c.Cooldown.With(0))
	r.Wait(30)
	var ticks []int
	for _, shot := range r.Seen(c.EventShot) {
		ticks = append(ticks, shot.Tick)
		rig.Near(t, "aim", shot.Vel.Angle(), geom.Down)
	}
	rig.Equal(t, "ticks", fmt.Sprint(ticks), "[1 6 22 27]")
}

func TestSpawningKeepsAFractionalRateAndThenStops(t *testing.T) {
	t.Parallel()
	var ticks []int
	r := rig.Bare(t, walled, Spawning(SpawnTable{"x": func(w *sim.World, _ c.SpawnerData) { ticks = append(ticks, w.Tick) }}))
	r.Apply(func(w *sim.World) { Order(w, 3, c.SpawnerData{What: "x", Count: 4, Every: 1.5}) })
	r.Wait(20)
	rig.Equal(t, "ticks", fmt.Sprint(ticks), "[3 5 6 8]")
	rig.Equal(t, "entities left", len(r.Entities()), 0)
}

func TestWavesRestAndGoOn(t *testing.T) {
	t.Parallel()
	var ends int
	r := rig.Bare(t, walled, Waves(WavePlan{
		Cleared: func(w *sim.World) bool { return w.Tick >= 5 }, End: func(*sim.World) { ends++ }, Rest: 10,
	}))
	next := r.Await(c.EventWave)
	rig.Equal(t, "tick, wave and ends", [3]int{next.Tick, next.Value, ends}, [3]int{15, 2, 1})
}

func TestAShotHitsOneTargetAndOnlyAPlayersKillScores(t *testing.T) {
	t.Parallel()
	r := seated(t, Collision(
		Contact{A: c.LayerShot, B: c.LayerEnemy, On: Strike}, Contact{A: c.LayerEnemyShot, B: c.LayerEnemy, On: Strike},
	), Kills())
	at := geom.V(50, 50)
	foe(r, at, 1)
	foe(r, at, 1)
	r.Plant(1, at)
	r.Wait(1)
	rig.Equal(t, "foes and score", [2]int{len(r.All("foe")), r.Score}, [2]int{1, 30})
	r.Plant(0, at)
	r.Wait(1)
	rig.Equal(t, "foes and score", [2]int{len(r.All("foe")), r.Score}, [2]int{0, 30})
}

func TestANewLifeWaitsForRoomButNotForEver(t *testing.T) {
	t.Parallel()
	r := seated(t, Collision(Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: Bite}), Lives(testLives))
	foe(r, testLives.Home, 1)
	died, back := r.Await(c.EventDeath), r.Await(c.EventRespawn)
	rig.Equal(t, "wait", back.Tick-died.Tick, testLives.Respawn+testLives.Patience)
	rig.Equal(t, "shield", r.Await(c.EventDeath).Tick-back.Tick, 2*sim.Second+1)
}

func TestPointsWonInDyingCanSaveTheRun(t *testing.T) {
	t.Parallel()
	r := seated(t, Collision(Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: Ram}), Kills(), Lives(testLives))
	r.Lives, r.Score = 1, 40
	foe(r, testLives.Home, 5)
	r.Await(c.EventRespawn)
	rig.Equal(t, "lives", r.Lives, 1)
}

func TestChasersCloseInAndSpreadOut(t *testing.T) {
	t.Parallel()
	r := seated(t, Chasing(), Movement(), Collision(Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: Jostle}))
	a := foe(r, geom.V(200, 0), 1, c.Chase.With(c.ChaseData{Speed: 50}))
	b := foe(r, geom.V(200, 0), 1, c.Chase.With(c.ChaseData{Speed: 50}))
	r.Wait(sim.Second)
	rig.Within(t, "ground gained", c.Position.Of(a).Y, 35, 50)
	rig.Within(t, "gap", c.Position.Of(a).Sub(*c.Position.Of(b)).Len(), 12, 22)
}

func TestExpiryRemovesAtAnAgeUnlessItIsZero(t *testing.T) {
	t.Parallel()
	r := rig.Bare(t, walled, Expiry())
	r.Wait(5)
	mortal, lasting := foe(r, geom.Vec{}, 1, c.Lifetime.With(3)), foe(r, geom.Vec{}, 1, c.Lifetime.With(0))
	r.Until(mortal.Removed)
	rig.Equal(t, "tick", r.Tick, 8)
	rig.Equal(t, "the other has gone", lasting.Removed(), false)
}

func TestClearSpotKeepsItsDistanceOrDoesItsBest(t *testing.T) {
	t.Parallel()
	r := seated(t)
	row := func(along float64) geom.Vec { return geom.V(150+200*along, 150) } // the hero is a quarter along
	for range 50 {
		rig.Within(t, "x with room", ClearSpot(r.World, 100, row).X, 300, 350)
		rig.Within(t, "x with none", ClearSpot(r.World, 500, row).X, 344, 350)
	}
}

func TestChasersDoNotHeapUpOnAnInvinciblePlayer(t *testing.T) {
	t.Parallel()
	const chasers = 100
	var contacts int
	r := seated(t, Chasing(), Movement(), Collision(Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: func(w *sim.World, a, b *sim.Entity) {
		contacts++
		Jostle(w, a, b)
	}}))
	r.Options.Invincible = true
	for i := range chasers {
		foe(r, walled.Rim(float64(i)/chasers, 0), 1, c.Chase.With(c.ChaseData{Speed: 50}))
	}
	r.Wait(10 * sim.Second)
	contacts = 0
	r.Wait(1)
	rig.Within(t, "contacts", contacts, chasers, 8*chasers)
}
