package spaceattack

import (
	"fmt"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func atTier(tier int) sim.Options { return sim.Options{Tier: tier, Invincible: true} }

func TestEachTierAddsItsRule(t *testing.T) {
	t.Parallel()
	for from, rule := range map[int]func(tier int) bool{
		sim.DefaultTier: func(tier int) bool { // lost ships stay lost
			a := skirmishOf(t, campaignV2(), atTier(tier), nil)
			a.Lives = 1
			a.Apply(endWave)
			return a.Lives == 1
		},
		tierElites: func(tier int) bool {
			o := atTier(tier)
			o.Wave = 11
			a := skirmishOf(t, campaignV2(), o, nil)
			a.Until(func() bool { a.Apply(killAll); return a.count(c.EventCleared) > 0 })
			return a.count(cc.EventElite) >= 4
		},
		tierTempers: func(tier int) bool {
			a := newSkirmish(t, atTier(tier))
			a.Wave = 2
			a.perch(drone, 0, 0)
			return a.Await(EventTemper).Tick < 10*sim.Second
		},
		tierSpite: func(tier int) bool {
			a := newSkirmish(t, atTier(tier))
			leader, rest := a.flight(0, 1)
			a.kill(rest[0])
			a.kill(leader)
			return a.hostiles() == 1
		},
		tierRegrowth: func(tier int) bool {
			a, boss := bossFight(t, bossKindMantis, atTier(tier))
			a.kill(a.First("mantis-claw"))
			a.Weaken(boss, c.Boss.Of(boss).Thresholds[0])
			a.Wait(2)
			return len(a.All("mantis-claw")) == 2 && a.Lives == 2
		},
	} {
		for tier := range cc.TopTier + 1 {
			rig.Equal(t, fmt.Sprint("tier ", tier, " has the rule of tier ", from), rule(tier), tier >= from)
		}
	}
}

func TestEachHazardHasItsEffectAndEndsWithItsWave(t *testing.T) {
	t.Parallel()
	effects := map[string]func(skirmish) bool{
		"meteors":   func(a skirmish) bool { return a.announced(AttackMeteor) > 0 },
		"mines":     func(a skirmish) bool { return a.count(EventMineLaid) > 0 },
		"crosswind": func(a skirmish) bool { return a.place().X < 100 },
		"spores":    func(a skirmish) bool { return a.count(EventSoaked) > 0 },
		"flares":    func(a skirmish) bool { return a.announced(AttackFlare) > 0 },
		"cocoons":   func(a skirmish) bool { return len(a.All("cocoon")) > 0 },
	}
	for i, h := range hazards {
		a := skirmishOf(t, campaignV2(), safely(falcon), []string{"flights", "sorties"})
		a.Apply(func(w *sim.World) { c.Spawner.RemoveHolders(w); beginHazard(w, i) })
		a.Hold(sim.Fire, 16*sim.Second+5)
		for id, effect := range effects {
			rig.Equal(t, h.id+" act as "+id, effect(a), id == h.id)
		}
		a.Apply(endWave)
		a.Wait(1)
		rig.Equal(t, h.id+": what is left", c.Bounty.Count(a.World)+c.Force.Count(a.World)+cloud.Count(a.World)+c.Spawner.Count(a.World), 0)
	}
}

func TestEachTwistHasItsEffect(t *testing.T) {
	t.Parallel()
	effects := map[string]func(skirmish) bool{
		twinShips: func(a skirmish) bool { return isTwin(a.ship()) && a.Lives == 1 },
		ironSwarm: func(a skirmish) bool { return len(a.All("shielded")) > 0 },
		powderKeg: func(a skirmish) bool { return len(a.All("blister")) > 0 },
		longWatch: func(a skirmish) bool { return len(a.All("warden")) == Leader.Count(a.World) },
		partingShots: func(a skirmish) bool {
			before := a.hostiles()
			a.kill(a.perch(drone, 0, 0))
			return a.hostiles() > before
		},
		arsenal: func(a skirmish) bool {
			leader, _ := a.flight(4, 1)
			a.kill(leader)
			return c.Pickup.Count(a.World) > 0
		},
	}
	for _, twist := range twistsV2 {
		for name, effect := range effects {
			rules := campaignV2()
			rules.plan.Twists, rules.plan.Designs[0], rules.plan.Harsh = []c.TwistData{twist}, []string{"vanguard"}, nil
			a := skirmishOf(t, rules, sim.Options{Tier: 1, Invincible: true}, []string{"sorties"})
			a.Wait(5 * sim.Second)
			rig.Equal(t, twist.Name+" acts as "+name, effect(a), name == twist.Name)
		}
	}
}
