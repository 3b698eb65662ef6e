package systems

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

var testUpgrades = Upgrades{
	{Name: "a", Icon: "icon-a", Line: "does a", Max: 2},
	{Name: "b", Max: 1},
	{Name: "c", Max: 1, Offered: func(w *sim.World) bool { return Level(w, "a") > 0 }},
	{Name: "life", Max: 1, Taken: GainLife},
}

const testRest, testOvertime = 10, 60 * sim.Second

// campaignOf starts a campaign whose waves are one enemy each.
func campaignOf(t *testing.T, last int, o sim.Options, twists ...c.TwistData) *rig.Rig {
	plan := CampaignPlan{
		WavePlan: WavePlan{
			Begin: func(w *sim.World) {
				archetypes.Enemy(w, archetypes.EnemySpec{Kind: "goal", Layer: c.LayerEnemy, Radius: 5, HP: 1}, archetypes.ThingSpec{At: geom.V(20, 20)})
			},
			Cleared: func(w *sim.World) bool { return c.Bounty.Count(w) == 0 }, Rest: testRest,
		},
		Last: last, Upgrades: testUpgrades, Twists: twists, LifeBonus: 7, Overtime: testOvertime,
		Multiplier: c.MultiplierData{Max: 3, Step: 2, Window: 20},
	}
	lives := testLives
	lives.FirstExtra, lives.ExtraEvery = 0, 0
	return rig.Start(t, sim.Game{
		Field: walled, Facts: c.Facts,
		Setup: func(w *sim.World) { SeatPlayers(w, lives) },
		Systems: func() []sim.System {
			return []sim.System{
				Input(), Picking(testUpgrades), Magnetism(120, func(*sim.World) float64 { return 50 }), Movement(), Campaign(plan),
				Collision(
					Contact{c.LayerShot, c.LayerEnemy, Strike}, Contact{c.LayerEnemyShot, c.LayerPlayer, Strike},
					Contact{c.LayerPlayer, c.LayerPickup, PickupTable{"coin": func(w *sim.World, _ *sim.Entity, n int) { w.AddScore(n) }}.Collect},
				),
				Kills(), Multiplying(), Lives(lives), Expiry(),
			}
		},
	}, o)
}

func reachPick(r *rig.Rig) *c.PickData {
	r.Shoot(r.First("goal"))
	r.Await(c.EventPickOpen)
	return c.Pick.First(r.World)
}

func TestAPickIgnoresItsFirstTicksAndHeldFire(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 3, sim.Options{})
	pick := reachPick(r)
	for range c.PickDeaf / 2 {
		r.Wait(1)
		r.Hold(sim.Fire|sim.Left, 1)
	}
	r.Hold(sim.Fire|sim.Left, 5*sim.Second)
	rig.Equal(t, "cursor, taken and wave", [3]int{pick.Cursor, pick.Taken, r.Wave}, [3]int{1, 0, 1})
	rig.Equal(t, "place", *c.Position.Of(r.First("hero")), testLives.Home)
	rig.Equal(t, "buttons to play with", Seat(r.World, 1).Held, 0)

	card := pick.Offers[1]
	r.Wait(1)
	r.Hold(sim.Fire, 1)
	rig.Equal(t, "owned", *c.Upgrade.First(r.World), card)
	taken := r.Tick
	rig.Equal(t, "ticks to the next wave", r.Await(c.EventWave).Tick-taken, c.PickLinger)
	rig.Equal(t, "picks and wave", [2]int{c.Pick.Count(r.World), r.Wave}, [2]int{0, 2})
}

func TestEitherPlayerMovesTheCursorWhichStopsAtTheEnds(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 3, sim.Options{Players: 2})
	pick := reachPick(r)
	r.Wait(c.PickDeaf)
	for _, step := range []struct {
		input  sim.Input
		cursor int
	}{
		{sim.Input{0, sim.Left}, 0}, {sim.Input{sim.Left}, 0}, {sim.Input{sim.Right, sim.Right}, 1},
		{sim.Input{sim.Left, sim.Right}, 1}, {sim.Input{sim.Right}, 2}, {sim.Input{sim.Right}, 2}, {sim.Input{0, sim.Fire}, 2},
	} {
		r.Play(step.input)
		r.Wait(1)
		rig.Equal(t, fmt.Sprint("cursor after ", step.input), pick.Cursor, step.cursor)
	}
	rig.Equal(t, "level", Level(r.World, pick.Offers[2].Name), 1)
}

func TestAPickTakesItselfAndThePlayersAreSafeMeanwhile(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 3, sim.Options{})
	opened := reachPick(r).Opened
	r.Plant(0, testLives.Home)
	r.Apply(func(w *sim.World) { Hurt(w, Avatar(w, 1), Avatar(w, 1), 1) })
	rig.Equal(t, "ticks", r.Await(c.EventPickTake).Tick-opened, 30*sim.Second)
	rig.Equal(t, "hits", len(r.Seen(c.EventHit)), 1) // the goal's
}

func TestOffersDifferAndRunOutWithoutStoppingTheRun(t *testing.T) {
	t.Parallel()
	for seed := range uint64(10) {
		r := campaignOf(t, 8, sim.Options{Seed: seed + 1})
		first := reachPick(r).Offers
		names := []string{first[0].Name, first[1].Name, first[2].Name}
		slices.Sort(names)
		rig.Equal(t, "first offers", strings.Join(names, " "), "a b life")
		for !r.Over {
			r.Plant(1, geom.V(20, 20))
			r.Hold(sim.Fire, 1)
			r.Wait(1)
		}
		for _, u := range testUpgrades {
			rig.Equal(t, "level of "+u.Name, Level(r.World, u.Name), u.Max)
		}
		rig.Equal(t, "lives", r.Lives, 4)
	}
}

func TestTheLastWaveEndsTheRunAsWon(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 2, sim.Options{Wave: sim.MaxWave})
	rig.Equal(t, "wave, and upgrades for the one skipped", [2]int{r.Wave, c.Upgrade.Count(r.World)}, [2]int{2, 1})
	r.Shoot(r.First("goal"))
	r.Wait(10 * sim.Second)
	rig.Equal(t, "status", r.Status, sim.Status{Tick: r.Tick, Score: 7 * r.Lives, Lives: r.Lives, Wave: 2, Over: true, Won: true})
	rig.Equal(t, "victories, picks and game overs",
		[3]int{len(r.Seen(c.EventVictory)), len(r.Seen(c.EventPickOpen)), len(r.Seen(c.EventGameOver))}, [3]int{1, 0, 0})
}

func TestEachDayHasAnotherTwistThanTheLast(t *testing.T) {
	t.Parallel()
	twists := []c.TwistData{{Name: "x"}, {Name: "y"}, {Name: "z"}}
	var names string
	for day := range uint64(4) {
		r := campaignOf(t, 2, sim.Options{Seed: 20261225 + day}, twists...)
		name := c.Twist.First(r.World).Name
		rig.Equal(t, "twisted", [2]bool{Twisted(r.World, name), Twisted(r.World, "other")}, [2]bool{true, false})
		names += name
	}
	rig.Equal(t, "twists", names, "zxyz")
	rig.Equal(t, "twists with no table", c.Twist.Count(campaignOf(t, 2, sim.Options{}).World), 0)
}

func TestQuickKillsMultiplyUntilTheyStopOrALifeIsLost(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 2, sim.Options{})
	m := c.Multiplier.First(r.World)
	for range 7 {
		r.Shoot(foe(r, geom.V(100, 40), 1))
	}
	rig.Equal(t, "score", r.Score, 30*(1+1+2+2+3+3+3))
	r.Wait(18)
	rig.Equal(t, "level inside the window", m.Level, 3)
	r.Wait(1)
	rig.Equal(t, "level after it", m.Level, 2)
	r.Plant(0, testLives.Home)
	r.Wait(1)
	rig.Equal(t, "level after a death", m.Level, 1)
}

func TestPickupsComeFromWithinReachOrExpireAndAllComeBetweenWaves(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 2, sim.Options{})
	coin := func(off float64, value, lifetime int) {
		r.Make(func(w *sim.World) *sim.Entity {
			return archetypes.Pickup(w, archetypes.PickupSpec{Kind: "coin", Radius: 4, Value: value, Lifetime: lifetime}, testLives.Home.Add(geom.V(off, 0)), geom.Vec{})
		})
	}
	coin(45, 1, 0)
	coin(55, 10, 0)
	coin(55, 100, 30)
	r.Wait(sim.Second)
	rig.Equal(t, "score and coins left", [2]int{r.Score, len(r.All("coin"))}, [2]int{1, 1})
	reachPick(r)
	r.Wait(sim.Second)
	rig.Equal(t, "score after the wave", r.Score, 11)
}

func TestInOvertimeOnlyABossPaysUntilTheNextWave(t *testing.T) {
	t.Parallel()
	r := campaignOf(t, 3, sim.Options{})
	worth := func(extra ...sim.Part) int {
		r.Shoot(foe(r, geom.V(300, 50), 1, extra...))
		kills := r.Seen(c.EventKill)
		return kills[len(kills)-1].Value
	}
	r.Wait(testOvertime - 2)
	rig.Equal(t, "just in time", worth(), 30)
	rig.Equal(t, "too late", worth(), 0)
	rig.Equal(t, "a boss", worth(c.Boss.With(c.BossData{})), 30)
	rig.Equal(t, "score and notices", [2]int{r.Score, len(r.Seen(c.EventOvertime))}, [2]int{60, 1})
	reachPick(r)
	r.Await(c.EventWave)
	rig.Within(t, "in the next wave", worth(), 30, 60)
}
