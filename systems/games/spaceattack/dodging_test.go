package spaceattack

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/internal/rig"
)

// dodges reports whether some buttons keep a ship alive for a time, with fire held. It
// tries them depth first, in strides too long to be superhuman, and tries no place twice.
func (a skirmish) dodges(ticks int) bool {
	const stride, cell = 12, 10
	ways := []sim.Buttons{0, sim.Left, sim.Right, sim.Down, sim.Up, sim.Left | sim.Down, sim.Right | sim.Down, sim.Left | sim.Up, sim.Right | sim.Up}
	end, lives, tried := a.Tick+ticks, a.Lives, map[[3]int]bool{}
	var search func() bool
	search = func() bool {
		if a.Lives < lives {
			return false
		}
		key := [3]int{a.Tick, int(a.place().X / cell), int(a.place().Y / cell)}
		if a.Tick >= end || tried[key] {
			return a.Tick >= end
		}
		tried[key] = true
		here := a.Snapshot()
		for _, way := range ways {
			for range stride {
				a.Step(sim.Input{way | sim.Fire})
			}
			if search() {
				return true
			}
			a.Restore(here)
		}
		return false
	}
	return search()
}

// unarmed makes a run's ship the slowest, which is the Prism as it fires, with shots that go nowhere
// and a hull 3 px larger than the truth.
func unarmed(game sim.Game) sim.Game {
	all := game.Systems
	game.Systems = func() []sim.System {
		list := all()
		i := slices.IndexFunc(list, func(s sim.System) bool { return s.Name == "equipment" })
		return slices.Insert(list, i+1, sim.System{Name: "unarming", Run: func(w *sim.World) {
			for ship := range c.Pilot.Each(w) {
				c.Weapon.Of(ship).Trigger, c.Collider.Of(ship).Radius = false, hull+3
			}
		}})
	}
	return game
}

var corners = []geom.Vec{{X: 14, Y: Ceiling}, {X: 224, Y: Ceiling}, {X: 434, Y: floor}, {X: 224, Y: floor}}

func slowest(t *testing.T, wave int, at geom.Vec) skirmish {
	rules := campaignV2()
	game := unarmed(rig.Without(rules.game("campaign"), "flights", "spawning"))
	a := skirmish{rig.Start(t, game, sim.Options{Tier: cc.TopTier, Wave: wave, Pilots: sim.Pilots{PilotPrism}}), rules}
	a.DropUpgrades()
	*BayOf(a.World, 1) = BayData{Player: 1}
	*c.Position.Of(a.ship()) = at
	for _, p := range pilots {
		rig.Within(t, p.id+"'s least speed", cmp.Or(p.firing, p.speed), pilotOf(a.World, 1).firing, math.MaxFloat64)
	}
	return a
}

// Each attack is made by itself on a ship in each of four places, and then each phase goes
// once through its list, with every limb.
func TestTheSlowestShipCanDodgeEveryPatternOfEveryBossAtTheTopTier(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	for index, b := range campaignV2().bosses {
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			meet := func(at geom.Vec) (skirmish, *sim.Entity) {
				a := slowest(t, cc.LastWave, at)
				a.Apply(func(w *sim.World) { a.rules.spawnBoss(w, c.SpawnerData{Group: index}) })
				a.Wait(1)
				c.Boss.First(a.World).Next = math.MaxInt32
				a.Wait(arrival)
				return a, a.First(b.Name)
			}
			for i, phase := range b.Phases {
				cycle := 0
				for _, name := range phase.Attacks {
					for _, at := range corners {
						a, boss := meet(at)
						a.Apply(func(w *sim.World) { a.rules.roster.Attacks.Announce(w, boss, name) })
						rig.Equal(t, fmt.Sprint(name, " is dodged from ", at), a.dodges(7*sim.Second), true)
					}
					attack := campaignV2().roster.Attacks[name]
					cycle += attack.Warn + attack.Rest
				}
				a, boss := meet(corners[i])
				a.toPhase(boss, i+1)
				c.Boss.Of(boss).Next = 0
				rig.Equal(t, fmt.Sprint("phase ", i+1, " is dodged"), a.dodges(cycle+3*sim.Second), true)
			}
		})
	}
}

func TestTheSlowestShipCanDodgeEveryFlierAndHazardAtTheTopTier(t *testing.T) {
	t.Parallel()
	for _, at := range corners {
		for id, b := range campaignV2().breeds {
			if breedID(id) != splitter { // the Empress has those
				a := slowest(t, cc.LastWave-1, at)
				leader := a.perch(breedID(id), 2, 4, Leader.With(LeaderData{}))
				a.perch(breedID(id), 4, 7, Follower.With(leader.ID))
				rig.Equal(t, fmt.Sprint("two of ", b.Kind, " are dodged from ", at), a.dodges(25*sim.Second), true)
			}
		}
		for _, attack := range []string{AttackFlare, AttackMeteor, AttackParting} {
			a := slowest(t, cc.LastWave-1, at)
			a.Apply(func(w *sim.World) { a.rules.announceFrom(w, attack, geom.V(at.X, Ceiling-closeRange)) })
			rig.Equal(t, fmt.Sprint(attack, " is dodged from ", at), a.dodges(5*sim.Second), true)
		}
	}
}

func TestTheSearchFindsNoWayThroughAWallWithNoGap(t *testing.T) {
	t.Parallel()
	a := slowest(t, cc.LastWave, corners[1])
	for x := -224.0; x <= 224; x += 22 {
		a.hostile(x, -100, geom.V(0, 200))
	}
	rig.Equal(t, "dodged", a.dodges(2*sim.Second), false)
}
