package spaceattack

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Under rules 2 a boss's name is its kind.
const (
	bossKindMantis  = "mantis"
	bossKindStag    = "stag"
	bossKindHive    = "hive"
	bossKindJailer  = "jailer"
	bossKindEmpress = "empress"
	bossKindMonarch = "monarch"
)

// Limbs that the rules ask about.
const (
	kindHorn = "stag-horn"
	kindLamp = "jailer-lamp"
	kindCage = "jailer-cage"
	kindWing = "monarch-wing"
)

// bossesV2 returns two for each act, in order.
func (t *campaign2) bossesV2() []boss {
	phases := func(kind string, attacks ...[]string) systems.BossSpec {
		spec := systems.BossSpec{Name: kind}
		for i, list := range attacks {
			spec.Phases = append(spec.Phases, systems.Phase{From: 100 - 100*i/len(attacks), Attacks: list, Begin: t.regrowLimbs})
		}
		rage := become(kind + "-rage")
		spec.Phases[len(attacks)-1].Begin = func(w *sim.World, e *sim.Entity) {
			t.regrowLimbs(w, e)
			rage(w, e)
		}
		return spec
	}
	type list = []string
	return []boss{{
		BossSpec: phases(bossKindMantis,
			list{orderSickles, AttackSpit, orderSlash},
			list{AttackPounce, orderSickles, AttackRing, orderSlash, AttackSpit}),
		body: enemy(bossKindMantis, 30, 1700, 20_000), height: 130, sweep: geom.V(120, 16), period: 520,
		limbs: pair(enemy("mantis-claw", 18, 180, 3000), 47, 36),
	}, {
		BossSpec: phases(bossKindStag,
			list{orderGores, AttackCharge, AttackStamp},
			list{AttackTrample, AttackCharge, orderGores, AttackStamp, AttackCharge}),
		body: enemy(bossKindStag, 36, 1300, 20_000), height: 120, sweep: geom.V(110, 10), period: 640,
		limbs: pair(enemy(kindHorn, 18, 240, 3000), 36, 52),
	}, {
		BossSpec: phases(bossKindHive,
			list{orderDrips, AttackBrood, AttackRing},
			list{AttackSpiral, AttackMines, orderDrips, AttackBrood},
			list{AttackCurtain, AttackRing, AttackBrood, AttackSpiral, orderDrips}),
		body: enemy(bossKindHive, 46, 8500, 40_000), height: 150, sweep: geom.V(90, 20), period: 760,
		limbs: pods(enemy("hive-pod", 16, 400, 2000)),
	}, {
		BossSpec: phases(bossKindJailer,
			list{AttackBars, orderSearchlights, AttackSpit},
			list{AttackDragnet, AttackBars, orderSearchlights},
			list{AttackPortcullis, AttackDragnet, orderSearchlights, AttackBars, AttackStamp}),
		body: enemy(bossKindJailer, 38, 7000, 40_000), height: 124, sweep: geom.V(70, 12), period: 700,
		limbs: append(pair(enemy(kindLamp, 16, 700, 4000), 66, 20), limb{EnemySpec: enemy(kindCage, 20, 1200, 5000), joint: geom.V(0, 66)}),
	}, {
		BossSpec: phases(bossKindEmpress,
			list{orderLances, orderFeathers, AttackDarts},
			list{AttackSpiral, orderLances, orderFeathers, AttackDarts, orderFeathers},
			list{AttackCrown, AttackRing, AttackDarts, orderFeathers, orderLances, AttackSpit}),
		body: enemy(bossKindEmpress, 34, 15_000, 100_000), height: 128, sweep: geom.V(96, 14), period: 600,
		limbs: append(pair(enemy("empress-wing", 32, 1800, 8000), 62, -12), pair(enemy("empress-cannon", 15, 1300, 6000), 48, 44)...),
	}, {
		BossSpec: phases(bossKindMonarch,
			list{AttackPetals, orderScales, AttackSpit},
			list{AttackWhirl, orderScales, AttackCocoons, AttackPetals},
			list{AttackBloom, AttackCocoons, AttackWhirl, orderScales, AttackSpit}),
		body: enemy(bossKindMonarch, 28, 13_000, 100_000), height: 150, sweep: geom.V(70, 26), period: 680,
		limbs: pair(enemy(kindWing, 38, 2400, 10_000), 62, -6),
	}}
}

// bossHealth returns the percentage of their health that a boss and its limbs come with.
func bossHealth(w *sim.World) int {
	return int(frame.Grown(frame.Grown(100*frame.ByTier(w, 0.6, 0.18), 1.6, w.Options.Players-1), 1.18, frame.Overrun(w)))
}

func (t *campaign2) spawnBoss(w *sim.World, order c.SpawnerData) {
	t.placeBoss(w, order.Group, bossHealth(w))
}

// regrowLimbs gives a boss back the limbs that it has lost, at the top tier.
func (t *campaign2) regrowLimbs(w *sim.World, body *sim.Entity) {
	if w.Options.Tier < tierRegrowth || c.Boss.Of(body).Phase == 1 {
		return
	}
	for part := range Limb.Each(w) {
		if *c.Kind.Of(part) != kindCage && !systems.Dead(part) {
			w.Remove(part)
		}
	}
	for _, l := range t.bosses[patrol.Of(body).boss].limbs {
		if l.Kind != kindCage {
			w.Emit(c.EventAt(EventRegrown, l.grow(w, body, bossHealth(w))))
		}
	}
}

// Open is on the Stag while its shell is, and is the tick on which that shuts.
var Open = sim.NewComponent[int]()

// shut reports whether an enemy is the Stag with its shell shut.
func shut(e *sim.Entity) bool { return *c.Kind.Of(e) == bossKindStag && !Open.Has(e) }

// openShells opens the Stag's shell for a while after a charge, and for as long as it has no horns.
func openShells(w *sim.World) {
	const winded = 3 * sim.Second
	for e := range c.Boss.Each(w) {
		until := Open.Of(e)
		switch {
		case *c.Kind.Of(e) != bossKindStag:
		case !lunge.Has(e) && Limb.Count(w) > 0:
			if until != nil && w.Tick >= *until {
				Open.Remove(w, e)
			}
		case until != nil:
			*until = w.Tick + winded
		default:
			Open.Add(w, e, w.Tick+winded)
		}
	}
}

// takeSpoils clears the air as a boss dies. It makes good a lost ship, unless ships are scarce or it is the last.
func takeSpoils(w *sim.World) {
	for e := range c.Boss.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		muster.First(w).fell = w.Tick
		eraseShots(w, field.Centre(), field.H)
		c.Spawner.RemoveHolders(w)
		if !w.Over && w.Lives < fullFleet+w.Options.Players-1 && w.Wave < cc.LastWave && w.Options.Tier < tierRegrowth && !systems.Twisted(w, twinShips) {
			systems.GainLife(w)
		}
	}
}
