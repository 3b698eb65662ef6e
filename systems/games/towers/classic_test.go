package towers

import (
	"fmt"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// peaceful starts a run into which no spider comes by itself.
func peaceful(t *testing.T, players int) *rig.Rig {
	return rig.Start(t, rig.Without(Classic(), "spawning"), sim.Options{Players: players})
}

func spiderAt(r *rig.Rig, at geom.Vec) *sim.Entity {
	r.Apply(func(w *sim.World) { classicV1().spawnSpider(w, c.SpawnerData{}) })
	spiders := r.All("spider")
	*c.Position.Of(spiders[len(spiders)-1]) = at
	return spiders[len(spiders)-1]
}

// buildAt moves the hero, presses fire, and reports whether a tower rose.
func buildAt(r *rig.Rig, at geom.Vec) bool {
	before := len(r.Seen(EventBuild))
	*c.Position.Of(r.First("hero")) = at
	r.Hold(sim.Fire, 1)
	return len(r.Seen(EventBuild)) > before
}

func TestTheHeroWalksAtOneSpeedAndStaysOnTheField(t *testing.T) {
	t.Parallel()
	for _, walk := range walks[1:] {
		r := peaceful(t, 1)
		rig.Equal(t, "field", r.Field, geom.Field{W: 1024, H: 520})
		at := c.Position.Of(r.First("hero"))
		r.Hold(walk, sim.Second)
		rig.Near(t, "distance", at.Sub(geom.V(512, 260)).Len(), 150)
		r.Hold(walk, 10*sim.Second)
		rig.Equal(t, "on the field", field.Holds(*at, -9), true)
	}
}

func TestOneTouchEndsTheRunEvenFromDeadCentre(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 1)
	spider := spiderAt(r, field.Centre())
	r.Wait(1)
	rig.Equal(t, "over", r.Over, true)
	rig.Equal(t, "spider's place", *c.Position.Of(spider), field.Centre())
}

func TestTowersKeepFiftyApartOnOneAxis(t *testing.T) {
	t.Parallel()
	for offset, want := range map[geom.Vec]bool{{}: false, {X: 49.9, Y: -49.9}: false, {X: 50}: true, {Y: -50}: true} {
		r := peaceful(t, 1)
		buildAt(r, geom.V(300, 300))
		rig.Equal(t, fmt.Sprint("built at ", offset), buildAt(r, geom.V(300, 300).Add(offset)), want)
	}
	r := peaceful(t, 2)
	*c.Position.Of(r.All("hero")[1]) = *c.Position.Of(r.All("hero")[0])
	r.Play(sim.Input{sim.Fire, sim.Fire})
	rig.Equal(t, "towers from two heroes on one spot", len(r.All("tower")), 1)
}

func TestAFourthTowerReplacesTheMarkedOldest(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 1)
	for i := range 4 {
		buildAt(r, geom.V(float64(100+100*i), 100))
	}
	var got []string
	for _, e := range r.All("tower") {
		got = append(got, fmt.Sprint(c.Position.Of(e).X, Tower.Of(e).Doomed))
	}
	rig.Equal(t, "towers", strings.Join(got, ", "), "200 true, 300 false, 400 false")
}

func TestATowerFiresEveryThirtyTicksAnyWay(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 1)
	buildAt(r, field.Centre())
	r.Wait(30 * 100)
	quarters := map[[2]bool]bool{}
	for i, shot := range r.Seen(c.EventShot) {
		rig.Equal(t, "tick", shot.Tick, 1+30*(i+1))
		rig.Near(t, "speed", shot.Vel.Len(), 350)
		quarters[[2]bool{shot.Vel.X > 0, shot.Vel.Y > 0}] = true
	}
	rig.Equal(t, "quarters fired into", len(quarters), 4)
	rig.Within(t, "shots still in the world", len(r.All(c.KindShot)), 1, 4)
}

func TestSpidersEnterFromEveryEdgeUpToTheCap(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "chasing", "collision"), sim.Options{Wave: 200})
	*c.Position.Of(r.First("hero")) = geom.V(20, 20)
	r.Wait(20 * sim.Second)
	edges := map[[4]bool]bool{}
	for _, e := range r.All("spider") {
		at := c.Position.Of(e)
		edges[[4]bool{at.X < 0, at.Y < 0, at.X > field.W, at.Y > field.H}] = true
		rig.Within(t, "room", at.Sub(geom.V(20, 20)).Len(), 150, 2000)
	}
	rig.Equal(t, "edges and spiders", [2]int{len(edges), len(r.All("spider"))}, [2]int{4, 400})
}

func TestASpiderWalksAtTheNearestHeroAndIsWorthAHundred(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 2)
	spider := spiderAt(r, geom.V(552, 60))
	r.Wait(sim.Second)
	rig.Near(t, "error", c.Position.Of(spider).Sub(geom.V(552, 110)).Len(), 0)
	r.Shoot(spider)
	rig.Equal(t, "spiders and score", [2]int{len(r.All("spider")), r.Score}, [2]int{0, 100})
	rig.Equal(t, "second wave", r.Await(c.EventWave).Tick, 30*sim.Second)
}

func TestAFallenHeroIsRaisedInTwoSeconds(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 2)
	fallen := *c.Position.Of(r.First("hero"))
	spider := spiderAt(r, fallen)
	r.Wait(1)
	r.Drop(spider)
	r.Wait(5 * sim.Second)
	rig.Equal(t, "standing", r.Lives, 1)
	*c.Position.Of(r.First("hero")) = fallen
	from := r.Tick
	rig.Equal(t, "time", r.Await(c.EventRespawn).Tick-from, 2*sim.Second)
	rig.Equal(t, "standing", r.Lives, 2)
}

func TestTowersKeepTheBotAliveFarLonger(t *testing.T) {
	t.Parallel()
	lasts := func(buttons sim.Buttons) int {
		r := sim.Start(Classic(), sim.Options{Seed: 1, Players: 1, Wave: 1})
		for !r.Over {
			r.Step(sim.Input{r.BotInput()[0] & buttons})
		}
		return r.Tick
	}
	with, without := lasts(sim.AllButtons), lasts(sim.AllButtons&^sim.Fire)
	rig.Within(t, "ticks without towers", without, 1, with/2)
}

func TestEachPlayerHasThreeTowers(t *testing.T) {
	t.Parallel()
	r := peaceful(t, 2)
	for range 2 * sim.Second {
		r.Play(sim.Input{sim.Left | sim.Fire, sim.Right | sim.Fire})
	}
	var owned [1 + sim.MaxPlayers]int
	for _, e := range r.All("tower") {
		owned[*c.Player.Of(e)]++
	}
	rig.Equal(t, "towers", owned, [...]int{0, 3, 3})
}

func TestPressureRisesWithNoStepBetweenWaves(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "chasing", "collision"), sim.Options{})
	for gap := systems.Pending(r.World, orderSpider).Every; r.Wave < 4; {
		r.Wait(1)
		next := systems.Pending(r.World, orderSpider).Every
		if next >= gap || next < gap*0.999 {
			t.Fatalf("tick %d: the gap between spiders went from %v to %v", r.Tick, gap, next)
		}
		gap = next
	}
}
