package spaceattack

import (
	"cmp"
	"fmt"
	"math"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestALeadersDeathRunsDownItsFlightAndRaisesTheMultiplier(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, falcon)
	leader, _ := a.flight(0, 8)
	other, _ := a.flight(1, 2)
	a.kill(leader)
	a.Wait(sim.Second)
	links := a.Seen(EventLink)
	rig.Equal(t, "links, fliers left, and the other leader's death", fmt.Sprint(len(links), flier.Count(a.World), other.Removed()), "8 3 false")
	for i, link := range links[1:] {
		if link.Tick != links[i].Tick+4 || link.At.X <= links[i].At.X {
			t.Errorf("link %d is at %v on tick %d, after %+v", i+1, link.At, link.Tick, links[i])
		}
	}
	rig.Equal(t, "whole flights, and the multiplier", [2]int{a.count(EventWhole), c.Multiplier.First(a.World).Level}, [2]int{1, 2})
	rig.Equal(t, "score, with the last link doubled", a.Score, 10*50+8*wholeFlight)
}

func TestPlainKillsNeitherRaiseTheMultiplierNorKeepItUpAndSpoilAWholeFlight(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, falcon)
	m := c.Multiplier.First(a.World)
	m.Level, m.Left = 3, m.Window
	leader, rest := a.flight(0, 8)
	for _, e := range rest[:7] {
		a.kill(e)
		a.Wait(45)
	}
	rig.Equal(t, "level and kills", [2]int{m.Level, m.Kills}, [2]int{2, 0})
	a.kill(leader)
	a.Wait(20)
	rig.Equal(t, "links, whole flights and kills", [3]int{a.count(EventLink), a.count(EventWhole), m.Kills}, [3]int{1, 0, 1})
}

func TestCloseKillsPayMoreAndSoDoTheirChains(t *testing.T) {
	t.Parallel()
	for gap, by := range map[float64]int{closeRange: 3, nearRange: 2, 300: 1} {
		a := skirmishOf(t, campaignV2(), falcon, []string{"flights", "spawning", "sorties", "handling"})
		leader, _ := a.flight(4, 1)
		Leader.Of(leader).followers = 2
		*c.Position.Of(a.ship()) = c.Position.Of(leader).Add(geom.V(0, gap))
		a.kill(leader)
		a.Wait(20)
		rig.Equal(t, fmt.Sprint("points at ", gap), a.Score, 2*50*by)
	}
}

func TestAFlierLeftAliveGrowsAngryThenFuriousAndStingsEverMoreOften(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, safely(inWave(2)))
	a.perch(drone, 0, 0)
	var stings []int
	for range 5 {
		before := a.announced(AttackSting)
		a.Wait(11*sim.Second - 1)
		stings = append(stings, a.announced(AttackSting)-before)
	}
	rig.Equal(t, "tempers", fmt.Sprint(a.Seen(EventTemper)[0].Value, a.Seen(EventTemper)[1].Value), "1 2")
	if stings[0] != 0 || stings[1] == 0 || stings[4] < 2*stings[1] {
		t.Error("stings in each 11 seconds:", stings)
	}
	a.Drop(a.All(c.KindEnemyShot)...)
	a.Await(c.EventAttack)
	rig.Equal(t, "shots in a furious sting", a.hostiles(), 3)
}

func TestThoseLeftOfAFormationGoToThePicketAsTheNextComesOn(t *testing.T) {
	t.Parallel()
	o := falcon
	o.Invincible = true
	a := skirmishOf(t, campaignV2(), o, []string{"sorties"})
	first := a.First("drone")
	a.Until(func() bool {
		for e := range flier.Each(a.World) {
			if e != first && !Leader.Has(e) || e.ID > first.ID {
				c.Health.Of(e).HP = 0
			}
		}
		return flier.Of(first).figure == picket && flier.Of(first).phase == resting
	})
	rig.Near(t, "its height", c.Position.Of(first).Y, 38)
	sent, of := Flights(a.World)
	rig.Within(t, "flights sent", sent, 4, of)
}

func TestALeaderDivesWithItsFlightInFileThroughTheShipsPlace(t *testing.T) {
	t.Parallel()
	for _, climb := range []int{0, sim.Second} {
		o := falcon
		o.Invincible = true
		a := newSkirmish(t, o)
		a.Hold(sim.Up|sim.Right, climb)
		a.Wait(1)
		leader, rest := a.flight(2, 3)
		a.Apply(func(w *sim.World) { a.rules.dive(w, leader, rest) })
		nearest := map[sim.ID]float64{}
		for range 4 * sim.Second {
			a.Wait(1)
			for e := range flier.Each(a.World) {
				gap := c.Position.Of(e).Sub(a.place()).Len()
				nearest[e.ID] = min(cmp.Or(nearest[e.ID], gap), gap)
			}
		}
		for _, gap := range nearest {
			rig.Within(t, "how near one came", gap, 0, 18)
		}
	}
}

func TestALeadersFallPutsOutTheShotsRoundItAndOneLeftAliveSoursFirst(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, inWave(cc.ActWaves+1))
	leader, _ := a.flight(2, 2)
	first := a.Await(EventTemper)
	rig.Equal(t, "the first to sour, and the tick", fmt.Sprint(first.At == *c.Position.Of(leader), first.Tick), "true 330")
	c.Shield.Of(a.ship()).Until = math.MaxInt32
	a.Wait(11 * sim.Second)
	rig.Equal(t, "its health after 16.5 seconds", c.Health.Of(leader).HP, 20)
	a.Drop(a.All(c.KindEnemyShot)...)
	at := c.Position.Of(leader).Sub(a.place())
	a.hostile(at.X, at.Y+routReach-10, geom.Vec{})
	a.hostile(at.X, at.Y+routReach+20, geom.Vec{})
	a.kill(leader)
	rig.Equal(t, "shots left", a.hostiles(), 1)
}
