package spaceattack

import (
	"math"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// wounding returns a measure of the damage to a post in some ticks of fire.
func wounding(x, y float64, ticks int, extra ...sim.Part) func(skirmish) int {
	return func(a skirmish) int {
		post := a.post(x, y, extra...)
		a.Hold(sim.Fire, ticks)
		a.Wait(3 * sim.Second)
		return wounds(post)
	}
}

// behind returns a measure of the damage to a post that is a way from one in the line of fire.
func behind(x, y float64) func(skirmish) int {
	return func(a skirmish) int {
		a.post(0, -300)
		return wounding(x, y-300, 1)(a)
	}
}

func shooting(sprite string) func(skirmish) int {
	return func(a skirmish) int {
		a.Hold(sim.Fire, 4*sim.Second)
		return a.fired(sprite)
	}
}

// chaining returns a measure that is taken once a leader's one follower has gone up.
func chaining(prepare func(a skirmish, follower geom.Vec) func() int) func(skirmish) int {
	return func(a skirmish) int {
		leader, rest := a.flight(2, 1)
		measure := prepare(a, c.Position.Of(rest[0]).Sub(a.place()))
		a.kill(leader)
		a.Wait(20)
		return measure()
	}
}

func shipsAfterAShot(x float64) func(skirmish) int {
	return func(a skirmish) int {
		a.hostile(x, 0, geom.Vec{})
		a.Wait(1)
		return a.Lives
	}
}

var cardEffects = map[string]struct {
	measure       func(skirmish) int
	without, with int
}{
	UpgradeRapidFire: {shooting("rocket"), 27, 34},
	UpgradeSideGuns:  {shooting("bolt"), 0, 20},
	upgradePiercing:  {behind(0, -50), 0, 14},
	UpgradeThrusters: {func(a skirmish) int { a.Hold(sim.Left, 1); return int(c.Velocity.Of(a.ship()).Len()) }, 230, 262},
	UpgradeMagnet: {func(a skirmish) int {
		a.Apply(func(w *sim.World) { a.rules.dropCapsule(w, CapsuleFan, a.place().Add(geom.V(120, -100))) })
		a.Wait(2 * sim.Second)
		return a.count(c.EventPickup)
	}, 0, 1},
	UpgradeRiposte: {func(a skirmish) int {
		a.hostile(38, -60, geom.V(0, 200))
		a.Wait(sim.Second)
		return a.fired("seeker")
	}, 0, 1},
	upgradePointBlank: {func(a skirmish) int { return 100*wounding(0, -400, 1)(a) + wounding(0, -200, 1)(a) }, 1414, 1422},
	upgradeHeadhunter: {func(a skirmish) int {
		return 100*wounding(0, -400, 1)(a) + wounding(0, -200, 1, Leader.With(LeaderData{}))(a)
	}, 1414, 1422},
	upgradeWildfire: {chaining(func(a skirmish, at geom.Vec) func() int {
		post := a.post(at.X, at.Y+32)
		return func() int { return wounds(post) }
	}), 0, 12},
	UpgradeCapacitor: {func(a skirmish) int { return a.Await(EventBombReady).Tick / sim.Second }, 40, 26},
	upgradeRebound:   {func(a skirmish) int { a.Hold(sim.Fire, 1); a.Wait(40); return wounding(0, -200, 0)(a) }, 0, 14},
	UpgradeWarhead:   {wounding(0, -300, 1), 14, 19},
	upgradeGuidance:  {wounding(40, -300, 1), 0, 14},
	upgradeArcCoil:   {func(a skirmish) int { a.post(100, -300); return behind(200, 0)(a) }, 0, 18},
	upgradeFlak:      {behind(40, 0), 0, 18},
	upgradeWingman:   {shooting("bolt"), 0, 15},
	upgradeDecoy:     {func(a skirmish) int { a.beamed(); return a.Lives }, 3, 4},
	upgradeTwinLink:  {shooting("rocket"), 27, 72},
	upgradeSpare:     {func(a skirmish) int { return a.Lives }, 4, 5},
	upgradeOverclock: {shooting("rocket"), 27, 40},
	upgradeBarrier:   {shipsAfterAShot(0), 3, 4},
	upgradeSweep: {chaining(func(a skirmish, at geom.Vec) func() int {
		a.hostile(at.X, at.Y+180, geom.Vec{})
		return a.hostiles
	}), 1, 0},
	upgradeGlass: {wounding(0, -300, 1), 14, 24},
	upgradePressGang: {func(a skirmish) int {
		a.Wait(1)
		c.Health.Of(a.ship()).HP = 0
		a.Await(c.EventRespawn)
		a.Hold(sim.Fire, 1)
		return a.fired("rocket")
	}, 1, 2},
}

func TestEachUpgradeHasItsEffect(t *testing.T) {
	t.Parallel()
	for _, name := range Campaign2().Offers.Upgrades {
		effect, ok := cardEffects[name]
		if !ok {
			t.Fatal(name, "has no test")
		}
		got := [2]int{effect.measure(newSkirmish(t, falcon)), effect.measure(newSkirmish(t, falcon, name))}
		rig.Equal(t, name+", without and with", got, [2]int{effect.without, effect.with})
	}
}

func TestEachBargainHasItsCost(t *testing.T) {
	t.Parallel()
	for name, cost := range map[string]struct {
		measure       func(skirmish) int
		without, with int
	}{
		upgradeOverclock: {func(a skirmish) int { a.perch(drone, 0, 0); return a.Await(EventTemper).Tick / sim.Second }, 22, 15},
		upgradeGlass:     {shipsAfterAShot(13), 4, 3},
		upgradePressGang: {func(a skirmish) int { a.Score = 2_000_000; a.Wait(1); return a.Lives }, 5, 4},
	} {
		got := [2]int{cost.measure(newSkirmish(t, falcon)), cost.measure(newSkirmish(t, falcon, name))}
		rig.Equal(t, name+", without and with", got, [2]int{cost.without, cost.with})
	}
}

func TestEveryLevelOfACardChangesItsFigureForEveryShip(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		a := newSkirmish(t, flying(p.id))
		for _, card := range a.rules.plan.Cards {
			at := func(level int) float64 {
				return card.Figure(a.World, 1, func(name string) int { return map[string]int{card.Name: level}[name] })
			}
			for level := range card.Max {
				if at(level) == at(level+1) {
					t.Errorf("%s's %s shows %v at levels %d and %d", p.id, card.Name, at(level), level, level+1)
				}
			}
		}
	}
}

func TestEachEvolutionHasItsEffect(t *testing.T) {
	t.Parallel()
	effects := map[string]func(skirmish) bool{
		"Peacock": func(a skirmish) bool { // its fan opens and shuts
			var widths []float64
			for range 8 {
				a.Hold(sim.Fire, 18)
				widths = append(widths, c.Weapon.Of(a.ship()).FanGap)
			}
			return a.fired(shotFeather) == 40 && slices.Max(widths) > 4*slices.Min(widths)
		},
		"Scythe": func(a skirmish) bool { // it is broad, and cuts shots
			a.hostile(-22, -150, geom.Vec{})
			return wounding(34, -200, 1)(a) == 40 && a.hostiles() == 0
		},
		"Boomerang": func(a skirmish) bool { // out through a column, and back through it
			a.post(0, -150)
			return wounding(0, -300, 1)(a) == 2*24
		},
		"Brimstone": func(a skirmish) bool { // a kill lights two neighbours
			for column := 3; column < 7; column++ {
				a.perch(drone, 4, column)
			}
			a.Until(func() bool { return math.Abs(block.place(slot{4, 4}, a.Tick+36).X-a.place().X) < 4 })
			a.Hold(sim.Fire, 1)
			a.Wait(sim.Second)
			return flier.Count(a.World) == 1 && c.Multiplier.First(a.World).Kills == 2
		},
		evolutionGemini: func(a skirmish) bool { // an image fires from the other side
			a.Hold(sim.Left, 30)
			a.Wait(sim.Second)
			return wounding(2*(field.W/2-a.place().X), -200, 1)(a) == 2*11
		},
		"Kingslayer": func(a skirmish) bool { // past the followers, and round to the leader
			leader := a.post(120, -400, Leader.With(LeaderData{}))
			follower := a.post(5, -60, Follower.With(leader.ID))
			return wounding(0, 100, 1)(a) == 0 && wounds(follower) == 0 && wounds(leader) == 16
		},
	}
	for _, name := range Campaign2().Offers.Evolutions {
		if effect := effects[name]; effect == nil || !effect(newSkirmish(t, falcon, name)) || effect(newSkirmish(t, falcon)) {
			t.Error(name, "lacks its effect, or the plain gun has it")
		}
	}
}

func TestAnEvolutionKeepsEachShipsWays(t *testing.T) {
	t.Parallel()
	rules := campaignV2()
	for _, e := range evolutions {
		build := func(name string) int { return map[string]int{e.name: 1}[name] }
		heavy, spray, stream := rules.outfit(&pilots[0], build), rules.outfit(&pilots[2], build), rules.outfit(&pilots[3], build)
		rig.Equal(t, e.name+": the Angler's extra shots", spray.gun.Fan-heavy.gun.Fan, 2)
		rig.Equal(t, e.name+": the Prism's extra targets", stream.gun.Shot.Traits.Pierce-heavy.gun.Shot.Traits.Pierce, 1)
		rig.Within(t, e.name+": the Prism's reload", stream.gun.Reload, 1, heavy.gun.Reload/3)
		for share, o := range map[float64]outfit{pilots[2].share: spray, pilots[3].share: stream} {
			rig.Within(t, e.name+": firepower beside its share of the Falcon's", firepower(o, build)/firepower(heavy, build)/share, 0.85, 1.15)
		}
	}
}
