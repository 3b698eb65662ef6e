package asteroids

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func (h hangar) setGoal(g goal) *sim.Entity {
	h.Apply(cc.Goal.RemoveHolders)
	h.Apply(func(w *sim.World) { setGoal(w, g) })
	return h.First(g.kind)
}

func TestEachGoalIsMetOnlyByGoingToItAndThenSweepsTheField(t *testing.T) {
	t.Parallel()
	for _, g := range []goal{beacons, gates, convoy, storm} {
		h := newHangar(t, sim.Options{Tier: 1, Invincible: true})
		start := *c.Position.Of(h.setGoal(g))
		h.Wait(60 * sim.Second)
		rig.Equal(t, g.kind+": steps done from the centre", cc.Goal.First(h.World).Done, 0)
		rig.Equal(t, g.kind+" moves with nobody there", *c.Position.Of(h.First(g.kind)) != start, g.storms)
		rig.Equal(t, g.kind+" brings lightning", h.count(c.EventAttack) > 0, g.storms)

		began, strikes := h.Tick, h.count(c.EventTelegraph)
		for cc.Marker.Count(h.World) > 0 {
			*c.Position.Of(h.ship()) = *c.Position.Of(h.First(g.kind))
			h.Wait(1)
		}
		rig.Equal(t, g.kind+": ticks, steps and strikes", [3]int{h.Tick - began, h.count(cc.EventGoalStep), h.count(c.EventTelegraph)}, [3]int{g.steps * g.stay, g.steps, strikes})
		h.stillRock(rockLarge, 0, 0)
		h.Await(c.EventCleared)
		paid := 0
		for _, kill := range h.Seen(c.EventKill) {
			paid += kill.Value
		}
		rig.Equal(t, "points for the rock and its pieces", paid, 20+2*50+4*100)
	}
}

func TestEachHazardComesWithItsWaveAndEndsWithIt(t *testing.T) {
	t.Parallel()
	want := map[string]string{"wells": "well", "winds": "wind-lane", "nebulae": "nebula", "comets": "comet", "mines": "mine", "gravity": ""}
	for _, hazard := range hazards {
		r := rig.Start(t, Campaign2(), sim.Options{Tier: 1, Invincible: true})
		present := func() bool {
			return len(r.All(want[hazard.id])) > 0 && want[hazard.id] != "" || c.Force.Count(r.World) > 0
		}
		r.Apply(cc.Goal.RemoveHolders)
		r.Apply(cc.Marker.RemoveHolders)
		r.Apply(func(w *sim.World) { campaignV2().beginWave(w, "first-light", hazard.id) })
		r.Until(present)
		cc.Goal.First(r.World).Need = 0
		r.Await(c.EventCleared)
		rig.Equal(t, hazard.id+" after the wave", present(), false)
	}
}

func TestEachNewCraftWarnsBeforeItKillsAShipThatStaysAndNotOneThatLeaves(t *testing.T) {
	t.Parallel()
	for row, killer := range map[enemyID]string{darter: "darter", sentry: "sentry-shot", tug: "rock-medium"} {
		for _, leaves := range []bool{false, true} {
			h := flying(t, "scout")
			h.place(row, 260, 0)
			h.stillRock(rockMedium, 260, 60)
			warned := h.Await(c.EventTelegraph).Tick
			if leaves {
				h.Wait(20)
				h.Hold(sim.Up, 50)
				h.Wait(warned + 150 - h.Tick)
				rig.Equal(t, killer+": deaths of a ship that leaves", h.count(c.EventDeath), 0)
				continue
			}
			rig.Within(t, killer+": ticks of warning", h.Await(c.EventDeath).Tick-warned, 60, 200)
			rig.Equal(t, "killer", cc.Ledger.First(h.World).LastHurt, killer)
		}
	}
}

func TestShootingATugsRockCallsItsThrowOff(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout")
	h.place(tug, 260, 0)
	load := h.stillRock(rockSmall, 260, 60)
	h.Await(c.EventTelegraph)
	h.Shoot(load)
	h.Wait(1)
	rig.Equal(t, "marks", c.Telegraph.Count(h.World), 0)
}

func TestGnatsFindAShipAndDieOnItsShield(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout")
	h.place(gnat, 300, 100)
	rig.Equal(t, "cause", h.Await(c.EventDeath).Cause, "gnat")
	h = flying(t, "scout")
	h.place(gnat, 40, 0)
	h.Hold(sim.Alt, 75)
	rig.Equal(t, "kills and deaths", [2]int{h.count(c.EventKill), h.count(c.EventDeath)}, [2]int{1, 0})
}

func bossFight(t *testing.T, row int) (hangar, *sim.Entity) {
	h := newHangar(t, sim.Options{Tier: 1, Invincible: true})
	h.Apply(func(w *sim.World) { h.second.spawnBoss(w, c.SpawnerData{Group: row}) })
	h.Await(c.EventBoss)
	return h, h.First(h.second.bosses[row].Kind)
}

func TestEachBossLandsEachPhasesAttacksAndTakesItsFollowersWithIt(t *testing.T) {
	t.Parallel()
	for row, phases := range map[int][]string{
		bossColossus:   {"calve shards", "calve charge shards"},
		bossWyrm:       {"spit strike", "shed spit strike"},
		bossMothership: {"beam fan mines", "escort fan mines trident", "bombard escort fan trident"},
		bossMagnetar:   {"fling gather repel", "fling gather repel sweep", "fling gather repel sweep"},
		bossMaw:        {"fan inhale spiral", "collapse inhale shower spiral", "collapse inhale shower spiral wheel"},
		bossCitadel:    {"beam broadside", "bombard broadside sortie", "bombard broadside sortie trident"},
	} {
		h, boss := bossFight(t, row)
		for phase, want := range phases {
			if phase > 0 {
				h.Weaken(boss, c.Boss.Of(boss).Thresholds[phase-1])
				rig.Equal(t, "phase", c.Boss.Of(boss).Phase, phase+1)
				h.Wait(3 * sim.Second)
			}
			from := len(h.Seen(c.EventAttack))
			for range 40 {
				h.Wait(sim.Second)
				h.Drop(slices.DeleteFunc(slices.Clone(loose.Rows(h.World)), orbit.Has)...) // so that it has room to call more
			}
			var landed []string
			for _, e := range h.Seen(c.EventAttack)[from:] {
				if e.Kind == *c.Kind.Of(boss) {
					landed = append(landed, e.Cause)
				}
			}
			rig.Equal(t, fmt.Sprint(*c.Kind.Of(boss), " in phase ", phase+1), strings.Join(slices.Compact(slices.Sorted(slices.Values(landed))), " "), want)
		}
		*c.Health.Of(boss) = c.HealthData{}
		h.Wait(1)
		rig.Equal(t, "enemies left", c.Bounty.Count(h.World), 0)
	}
}

func TestTheWyrmsTailFollowsWoundsItAndGrowsAgain(t *testing.T) {
	t.Parallel()
	h, wyrm := bossFight(t, bossWyrm)
	h.Wait(10 * sim.Second)
	h.kill(trailing.Rows(h.World)[3])
	h.Wait(sim.Second)
	rig.Equal(t, "health lost, and segments", [2]int{c.Boss.Of(wyrm).Full - c.Health.Of(wyrm).HP, trailing.Count(h.World)}, [2]int{c.Boss.Of(wyrm).Full / 30, 7})
	leader := wyrm
	for _, e := range trailing.Rows(h.World) {
		rig.Within(t, "gap", field.Delta(*c.Position.Of(e), *c.Position.Of(leader)).Len(), 0, 40)
		leader = e
	}
	h.Weaken(wyrm, c.Boss.Of(wyrm).Thresholds[0])
	h.Wait(1)
	rig.Equal(t, "segments in phase 2", trailing.Count(h.World), 10)
}

func TestTheMagnetarPullsThrowsItsRingAndPushes(t *testing.T) {
	t.Parallel()
	h, boss := bossFight(t, bossMagnetar)
	closing := func() float64 {
		*c.Velocity.Of(h.ship()) = geom.Vec{}
		h.Wait(20)
		return c.Velocity.Of(h.ship()).Dot(field.Delta(*c.Position.Of(h.ship()), *c.Position.Of(boss)).WithLen(1))
	}
	rig.Equal(t, "first", h.Await(c.EventAttack).Cause, attackGather)
	rig.Within(t, "pull", closing(), 40, 70)
	for range 4 {
		ring := orbit.Count(h.World)
		rig.Equal(t, "then", h.Await(c.EventAttack).Cause, attackFling)
		rig.Equal(t, "rocks in the ring", orbit.Count(h.World), ring-1)
	}
	rig.Equal(t, "last", h.Await(c.EventAttack).Cause, attackRepel)
	rig.Within(t, "push", closing(), -70, -40)
}

func TestTheCitadelTurnsShotsWhileAPylonStands(t *testing.T) {
	t.Parallel()
	h, boss := bossFight(t, bossCitadel)
	for phase := range 3 {
		rig.Equal(t, "pylons", powering.Count(h.World), 2+phase)
		health := c.Health.Of(boss).HP
		for powering.Count(h.World) > 0 {
			h.Shoot(boss)
			rig.Equal(t, "health behind a pylon", c.Health.Of(boss).HP, health)
			h.Drop(powering.Rows(h.World)[0])
		}
		h.Shoot(boss)
		rig.Equal(t, "health with none", c.Health.Of(boss).HP, health-1)
		h.Weaken(boss, max(c.Boss.Of(boss).Thresholds[phase], 1))
		h.Wait(10)
	}
}

func TestNoRunOpensWithAStormAndOneSparesANewShip(t *testing.T) {
	t.Parallel()
	storms := 0
	for seed := range uint64(40) {
		for wave := 1; wave <= 2; wave++ {
			r := rig.Start(t, rig.Without(Campaign2(), "spawning"), sim.Options{Seed: seed + 1, Wave: wave, Tier: 1})
			if cc.Goal.First(r.World).Kind != storm.kind {
				continue
			}
			storms++
			r.Drop(slices.Concat(fleeting.Rows(r.World), fixedZones.Rows(r.World))...) // so that the ship stays
			rig.Equal(t, "the wave of a storm", wave, 2)
			rig.Within(t, "the first death", r.Await(c.EventDeath).Tick, 8*sim.Second, 15*sim.Second)
			back := r.Await(c.EventRespawn).Tick
			rig.Within(t, "the next life", r.Await(c.EventDeath).Tick-back, 7*sim.Second, 15*sim.Second)
		}
	}
	rig.Within(t, "storms", storms, 5, 20)
}
