package towers

import (
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// trial measures something that an upgrade or a twist should raise.
type trial func(y yard) float64

// harm is the damage in three seconds to the last of a row of spiders.
func harm(d Design, id breedID, places ...float64) trial {
	return func(y yard) float64 {
		y.build(d, 100)
		var last *sim.Entity
		for _, x := range places {
			last = y.dummy(id, x)
		}
		y.Wait(3 * sim.Second)
		return float64(wounds(last))
	}
}

func towersStanding(y yard) float64 {
	for i := range 8 {
		y.build(Gun, float64(100*(i+1)))
	}
	return float64(Tower.Count(y.World))
}

func levelAfter(seconds int) trial {
	return func(y yard) float64 {
		tower := y.build(Gun, 100)
		y.Wait(seconds * sim.Second)
		return float64(Growth.Of(tower).Level)
	}
}

func harmNearTheHero(y yard) float64 {
	y.stand(150, row)
	target := y.dummy(common, 200)
	y.Wait(2 * sim.Second)
	return float64(wounds(target))
}

// replace lets a tower grow, and then builds until it goes.
func replace(y yard) (neighbour, heir *sim.Entity) {
	y.build(Frost, 100)
	y.Wait(30 * sim.Second)
	y.build(Frost, 500)
	y.build(Frost, 600)
	neighbour = y.dummy(common, 240)
	return neighbour, y.build(Frost, 700)
}

func spiderPace(y yard) float64 { return y.pace(y.spider(common, geom.V(100, 400)), 0) }

func slownessAfter(d Design, event string) trial {
	return func(y yard) float64 {
		y.build(d, 100)
		target := y.spider(broodMother, geom.V(150, row))
		y.Await(event)
		return -y.pace(target, 0)
	}
}

func TestEachUpgradeHasItsEffects(t *testing.T) {
	t.Parallel()
	trials := map[string][]trial{
		upgradeMason:    {towersStanding},
		upgradeVolley:   {harm(Gun, common, 200), harm(Scatter, common, 120), harm(Mortar, common, 300)},
		upgradePierce:   {harm(Gun, common, 200, 260), harm(Gun, armoured, 200)},
		upgradeRicochet: {harm(Gun, common, 310, 390)},
		upgradeStorm:    {harm(Lightning, common, 200, 280, 360, 440), harm(Gun, common, 310, 410)},
		upgradeBurst: {func(y yard) float64 {
			neighbour := y.dummy(common, 240)
			y.kill(y.spider(common, geom.V(200, row)))
			return float64(wounds(neighbour))
		}},
		upgradeSpyglass: {harm(Gun, common, 360), harm(Lightning, common, 265)},
		UpgradeRoots:    {levelAfter(5), levelAfter(100)},
		upgradeDemolition: {
			func(y yard) float64 { neighbour, _ := replace(y); return float64(wounds(neighbour)) },
			func(y yard) float64 { _, heir := replace(y); return float64(Growth.Of(heir).Level) },
		},
		UpgradeFreeze: {harm(Gun, common, 200), slownessAfter(Gun, c.EventHit), slownessAfter(Frost, EventChill)},
		upgradeThorns: {harmNearTheHero},
		upgradeWisp:   {harmNearTheHero},
		upgradeMagnet: {func(y yard) float64 {
			y.dropSilk(field.Centre().Add(geom.V(140, 0)))
			y.Wait(sim.Second)
			return float64(y.Score)
		}},
		UpgradeBoots: {
			func(y yard) float64 { return y.pace(y.hero(), sim.Left) },
			func(y yard) float64 { y.dropWeb(field.Centre()); y.Wait(1); return float64(len(y.Seen(EventTear))) },
		},
		upgradeHeart: {func(y yard) float64 { y.Wait(1); return float64(y.hearts()) }},
	}
	for _, u := range campaignV1().upgrades() {
		rig.Within(t, u.Name+"'s trials", len(trials[u.Name]), 1, 9)
		for i, measure := range trials[u.Name] {
			if with, without := measure(plainYard(t, u.Name)), measure(plainYard(t)); with <= without {
				t.Errorf("%s, trial %d: %v with it, and %v without", u.Name, i, with, without)
			}
		}
	}
}

func TestEachTwistHasItsEffects(t *testing.T) {
	t.Parallel()
	lower := func(measure trial) trial { return func(y yard) float64 { return -measure(y) } }
	trials := map[string][]trial{
		twistGlass:    {harm(Gun, common, 200), lower(func(y yard) float64 { y.Wait(1); return float64(y.hearts()) })},
		twistStampede: {spiderPace, lower(func(y yard) float64 { return float64(c.Health.Of(y.spider(common, geom.Vec{})).HP) })},
		twistLottery:  {func(y yard) float64 { towersStanding(y); return float64(len(y.Seen(EventSwitch))) }},
		twistSilkRoad: {lower(levelAfter(30)), func(y yard) float64 {
			tower := y.build(Gun, 100)
			y.dropSilk(*c.Position.Of(y.hero()))
			y.Wait(1)
			return float64(Growth.Of(tower).Ticks)
		}},
		twistQuicksand: {levelAfter(1), func(y yard) float64 {
			y.build(Gun, 100)
			y.Wait(30 * sim.Second)
			return float64(len(y.Seen(EventCrumble)))
		}},
		twistHatchery: {func(y yard) float64 {
			for range 99 {
				y.kill(y.spider(common, geom.V(100, row)))
			}
			return float64(Egg.Count(y.World))
		}},
	}
	for i, twist := range twists {
		o := sim.Options{Seed: uint64(len(twists) + i)}
		rig.Within(t, twist.Name+"'s trials", len(trials[twist.Name]), 1, 9)
		for i, measure := range trials[twist.Name] {
			if with, without := measure(newYard(t, Daily(), o)), measure(newYard(t, Campaign(), o)); with <= without {
				t.Errorf("%s, trial %d: %v with it, and %v without", twist.Name, i, with, without)
			}
		}
	}
}

// The hardest waves, with every upgrade at its highest and with no defence at all.
func TestTheFieldNeverOverflows(t *testing.T) {
	t.Parallel()
	for _, armed := range []bool{true, false} {
		r, upgrades := rig.Start(t, Campaign(), sim.Options{Players: 2, Wave: 11, Invincible: true}), campaignV1().upgrades()
		for _, u := range upgrades {
			for armed && systems.Level(r.World, u.Name) < u.Max {
				r.Apply(func(w *sim.World) { upgrades.Grant(w, u.Name) })
			}
		}
		most := 0
		for range 46 * sim.Second {
			var input sim.Input
			if armed {
				input = r.BotInput()
			}
			r.Step(input)
			most = max(most, len(r.Entities()))
		}
		rig.Within(t, "entities", most, 100, 700)
	}
}
