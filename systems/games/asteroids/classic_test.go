package asteroids

import (
	"fmt"
	"math"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// alone starts a run with nothing on the field but the ship.
func alone(t *testing.T) (*rig.Rig, *sim.Entity) {
	r := rig.Start(t, rig.Without(Classic(), "waves", "saucer-calls", "heartbeat"), sim.Options{})
	return r, r.First("ship")
}

func TestTheShipTurnsThrustsCoastsAndBrakes(t *testing.T) {
	t.Parallel()
	r, ship := alone(t)
	vel, rotation := c.Velocity.Of(ship), c.Rotation.Of(ship)
	rig.Equal(t, "field", r.Field, geom.Field{W: 1024, H: 576, Wraps: true})
	rig.Equal(t, "start", *c.Position.Of(ship), geom.V(512, 288))
	r.Hold(sim.Up, 1)
	rig.Near(t, "thrust", vel.Y, -4*0.996)
	r.Hold(sim.Right, 5)
	rig.Near(t, "turn", rotation.Angle, -math.Pi/2+5*math.Pi/30)
	rig.Near(t, "course after turning", vel.Angle(), -math.Pi/2)
	before := vel.Len()
	r.Hold(sim.Down, 1)
	rig.Near(t, "brake", vel.Len()/before, 0.97)
	r.Hold(sim.Up, 600)
	rig.Near(t, "top speed", vel.Len(), 480)
}

func TestFourShotsAtOnceForEachPlayer(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "collision"), sim.Options{Players: 2})
	for range 70 {
		r.Play(sim.Input{sim.Fire, sim.Fire})
	}
	shots := r.Seen(c.EventShot)
	rig.Equal(t, "shots", len(shots), 8)
	rig.Equal(t, "gap", shots[2].Tick-shots[0].Tick, 8)
	r.Wait(1)
	rig.Equal(t, "left after 70 ticks", len(r.All(c.KindShot)), 6)
}

func TestWavesBringMoreRocksFromTheEdges(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "collision"), sim.Options{})
	for _, want := range []int{4, 6, 8, 10, 11, 11} {
		rocks := r.All("rock-large")
		rig.Equal(t, "rocks", len(rocks), want)
		for _, e := range rocks {
			at := c.Position.Of(e)
			rig.Near(t, "distance from an edge", min(at.X, at.Y), 0)
		}
		r.Drop(rocks...)
		cleared := r.Tick
		rig.Equal(t, "rest", r.Await(c.EventWave).Tick-cleared, 2*sim.Second)
	}
}

func TestRocksSplitAndScore(t *testing.T) {
	t.Parallel()
	r, _ := alone(t)
	r.Apply(func(w *sim.World) { classicV1().newRock(w, rockLarge, geom.V(100, 100), 0) })
	for _, step := range []struct {
		kind, piece string
		points      int
	}{{"rock-large", "rock-medium", 20}, {"rock-medium", "rock-small", 50}, {"rock-small", "", 100}} {
		r.Score = 0
		r.Shoot(r.First(step.kind))
		rig.Equal(t, step.kind+" points", r.Score, step.points)
		if step.piece != "" {
			rig.Equal(t, step.piece, len(r.All(step.piece)), 2)
			r.Drop(r.First(step.piece))
		}
	}
	rig.Equal(t, "rocks left", rock.Count(r.World), 0)
}

func TestRammingScoresAndASaucersKillDoesNot(t *testing.T) {
	t.Parallel()
	r, ship := alone(t)
	r.Apply(func(w *sim.World) { classicV1().newRock(w, rockSmall, geom.V(100, 100), 0) })
	r.Plant(0, geom.V(100, 100))
	r.Wait(1)
	rig.Equal(t, "rocks and score", [2]int{rock.Count(r.World), r.Score}, [2]int{})
	r.Apply(func(w *sim.World) { classicV1().newRock(w, rockSmall, *c.Position.Of(ship), 0) })
	r.Wait(1)
	rig.Equal(t, "lives and score", [2]int{r.Lives, r.Score}, [2]int{2, 100})
}

func saucersOnly(t *testing.T, score int) *rig.Rig {
	r := rig.Start(t, rig.Without(Classic(), "waves", "heartbeat"), sim.Options{Invincible: true})
	r.Score = score
	return r
}

func TestSaucersComeLargeThenSmall(t *testing.T) {
	t.Parallel()
	r := saucersOnly(t, 29_000)
	for range 3 {
		r.Shoot(r.First("saucer-large"))
		rig.Equal(t, "small ones so far", len(r.All("saucer-small")), 0)
	}
	rig.Equal(t, "score", r.Score, 29_000+3*200)
	r = saucersOnly(t, 30_000)
	r.Shoot(r.First("saucer-small"))
	rig.Equal(t, "score", r.Score, 30_000+1000)
}

func TestTheSmallSaucerAimsBetterLater(t *testing.T) {
	t.Parallel()
	for score, limit := range map[int]float64{30_000: 22, 35_000: 11} {
		r, worst := saucersOnly(t, score), 0.0
		for range 150 {
			shot := r.Await(c.EventShot)
			from := shot.At.Sub(shot.Vel.WithLen(classicV1().saucers.small.Radius))
			worst = max(worst, math.Abs(geom.WrapAngle(shot.Angle-field.Delta(from, field.Centre()).Angle())))
		}
		rig.Within(t, "worst aim", worst*180/math.Pi, limit-1, limit)
	}
}

func TestHyperspaceIsAGambleWithACooldown(t *testing.T) {
	t.Parallel()
	r, _ := alone(t)
	r.Hold(sim.Up, 20)
	r.Hold(sim.Alt, 48)
	rig.Equal(t, "ships while away", len(r.All("ship")), 0)
	r.Hold(sim.Alt, 1)
	ship := r.All("ship")[0]
	rig.Equal(t, "velocity", *c.Velocity.Of(ship), geom.Vec{})
	rig.Equal(t, "shielded", systems.Shielded(r.World, ship), false)
	r.Wait(1)
	r.Hold(sim.Alt, 200) // pressed too soon, then held past the cooldown
	rig.Equal(t, "jumps", len(r.Seen(EventHyperOut)), 1)
	r.Wait(1)
	r.Hold(sim.Alt, 1)
	rig.Equal(t, "jumps and lives", [2]int{len(r.Seen(EventHyperOut)), r.Lives}, [2]int{2, 3})
}

func TestAnExtraLifeEveryTenThousand(t *testing.T) {
	t.Parallel()
	r, _ := alone(t)
	for _, step := range [][2]int{{0, 3}, {9_999, 3}, {10_000, 4}, {19_999, 4}, {30_000, 6}} {
		r.Score = step[0]
		r.Wait(1)
		rig.Equal(t, fmt.Sprint("lives at ", step[0]), r.Lives, step[1])
	}
}

func TestTheHeartbeatQuickens(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "collision"), sim.Options{})
	r.Wait(44 * sim.Second)
	beats := r.Seen(EventBeat)
	last := len(beats) - 1
	rig.Equal(t, "gaps", [2]int{beats[1].Tick - beats[0].Tick, beats[last].Tick - beats[last-1].Tick}, [2]int{48, 8})
	rig.Equal(t, "notes", [3]int{beats[0].Value, beats[1].Value, beats[2].Value}, [3]int{0, 1, 0})
}

func TestEachWaveHasItsForces(t *testing.T) {
	t.Parallel()
	const coast = 0.996
	gravity, wind := geom.V(0, 9.82/60), geom.V(30.0/60, 0)
	start := geom.V(10, 10)
	for wave, want := range map[int]geom.Vec{
		1: start.Add(gravity), 2: start.Add(wind), 3: start.Scale(0.97),
		4: start.Add(gravity).Add(wind).Scale(0.97), 5: start.Add(gravity),
	} {
		r := rig.Start(t, Forces(), sim.Options{Wave: wave})
		vel := c.Velocity.Of(r.First("ship"))
		*vel = start
		r.Wait(1)
		rig.Near(t, fmt.Sprint("error in wave ", wave), vel.Sub(want.Scale(coast)).Len(), 0)
	}
}

func TestForcesSpareSaucersAndOnlyNudgeRocks(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Forces(), "collision", "saucers"), sim.Options{Wave: 2})
	vel := c.Velocity.Of(r.First("rock-large"))
	own := *vel
	saucer := r.First("saucer-large")
	r.Wait(sim.Second)
	rig.Near(t, "drift", vel.Sub(own).X, 60)
	rig.Near(t, "saucer's speed", c.Velocity.Of(saucer).Len(), 120)

	r = rig.Start(t, Forces(), sim.Options{Wave: 3})
	r.Hold(sim.Fire, 5)
	rig.Near(t, "shot's speed under drag", c.Velocity.Of(r.First(c.KindShot)).Len(), 480)
}

func TestAShotHasTheShipsVelocityAndItsOwn(t *testing.T) {
	t.Parallel()
	r, ship := alone(t)
	*c.Velocity.Of(ship) = geom.V(100, 0)
	r.Hold(sim.Fire, 1)
	rig.Near(t, "error", r.Seen(c.EventShot)[0].Vel.Sub(*c.Velocity.Of(ship)).Sub(geom.V(0, -480)).Len(), 0)
}

func TestRocksComeClearOfTheShipAndKeepTheirSizesAndSpeeds(t *testing.T) {
	t.Parallel()
	radii := map[string]float64{"rock-large": 36, "rock-medium": 20, "rock-small": 10}
	r := rig.Start(t, rig.Without(Classic(), "saucer-calls"), sim.Options{Invincible: true})
	corner := geom.V(5, 5)
	*c.Position.Of(r.First("ship")) = corner
	for r.Wait(1); r.Wave < 4; r.Wait(1) {
		for e := range rock.Each(r.World) {
			kind := c.Kind.Value(e)
			rig.Equal(t, kind+" radius", c.Collider.Of(e).Radius, radii[kind])
			rig.Within(t, kind+" speed", c.Velocity.Of(e).Len(), 45, 230)
			if kind == "rock-large" && r.Age(e) == 0 {
				rig.Within(t, "room", field.Delta(corner, *c.Position.Of(e)).Len(), 150, field.W)
			}
			c.Health.Of(e).HP = 0
		}
	}
}

func TestASaucerCrossesOnceFiringAndTheNextComesSooner(t *testing.T) {
	t.Parallel()
	r := saucersOnly(t, 0)
	first := r.First("saucer-large")
	rig.Near(t, "speed", math.Abs(c.Velocity.Of(first).X), 120)
	r.Until(first.Removed)
	rig.Equal(t, "ticks to cross", r.Tick-first.Born, 1024*60/120)
	for i, shot := range r.Seen(c.EventShot) {
		rig.Equal(t, "tick of a shot", shot.Tick, first.Born+40*(i+1))
	}
	gap := 0
	for range 30 {
		r.Until(func() bool { return saucer.Count(r.World) == 0 })
		gone := r.Tick
		r.Until(func() bool { return saucer.Count(r.World) > 0 })
		gap = r.Tick - gone - 1
	}
	rig.Equal(t, "first and last gaps", [2]int{first.Born - 1, gap}, [2]int{9 * sim.Second, 2 * sim.Second})
}
