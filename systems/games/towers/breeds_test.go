package towers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestADrifterFliesOverAWallThatASpiderGoesRound(t *testing.T) {
	t.Parallel()
	for id, want := range map[breedID]bool{drifter: true, burrower: true, common: false} {
		y := camping(t, "mason")
		y.Apply(func(w *sim.World) {
			l := wallData{geom.V(350, 160), geom.V(0, 1), 200}
			w.Spawn(wall.With(l), paths.With(chart([]wallData{l})))
		})
		e := y.spider(id, geom.V(200, 260))
		y.Until(func() bool { return c.Position.Of(e).X > 350 })
		rig.Equal(t, *c.Kind.Of(e)+" went straight", c.Position.Of(e).Y == 260, want)
	}
}

func TestABurrowerComesUpOnAMarkAndGoesUnderWhenLeftBehind(t *testing.T) {
	t.Parallel()
	y := camping(t, "mason")
	e := y.spider(burrower, geom.V(700, 260))
	marked := y.Await(c.EventTelegraph)
	y.stand(marked.At.X, marked.At.Y)
	rig.Equal(t, "ticks of warning", y.Await(c.EventHit).Tick-marked.Tick, 48)
	rig.Equal(t, "below", Plight.Of(e).Below(), false)
	y.stand(100, row)
	y.Await(EventBurrow)
	rig.Equal(t, "below again", Plight.Of(e).Below(), true)
}

func TestAThiefGoesForSilkAndGivesItBackWhenItDies(t *testing.T) {
	t.Parallel()
	y := camping(t, "mason")
	y.fund(0)
	y.dropSilk(geom.V(100, row))
	y.dropSilk(geom.V(100, 300))
	e := y.spider(thief, geom.V(300, row))
	y.Until(func() bool { return c.Pickup.Count(y.World) == 0 })
	rig.Equal(t, "its hoard", *Hoard.Of(e), 2*reelWorth)
	y.kill(e)
	y.stand(100, 290)
	y.Wait(sim.Second)
	rig.Equal(t, "silk", y.silk(), 2*reelWorth)
}

func TestEveryCommonSpiderCanBeEachSortOfElite(t *testing.T) {
	t.Parallel()
	for id, b := range campaignV2().breeds {
		for _, trait := range cc.Traits {
			if b.boss != nil {
				continue
			}
			y := camping(t, "mason")
			elite, ward := y.spider(breedID(id), geom.V(100, row)), y.dummy(common, 150)
			pace := y.pace(elite, 0)
			y.Apply(func(w *sim.World) { frame.Promote(w, elite, trait) })
			swift := y.pace(elite, 0) > 1.5*pace
			y.Shoot(ward)
			y.Drop(ward)
			y.kill(elite)
			got := map[cc.Trait]bool{cc.Swift: swift, cc.Guardian: y.count(cc.EventGuarded) == 1, cc.Splitting: len(y.All(b.Kind)) == 2, cc.Vengeful: len(y.All(KindVenom)) == 1}
			for _, other := range cc.Traits {
				rig.Equal(t, fmt.Sprint("a ", trait, " ", b.Kind, " is ", other), got[other], other == trait)
			}
			rig.Within(t, "reels", c.Pickup.Count(y.World), 2, 3)
		}
	}
}

func bossFight(t *testing.T, id breedID) (camp, *sim.Entity) {
	y := newCamp(t, Campaign2(), sim.Options{Tier: 1, Invincible: true})
	y.raise(Frost, Trunk, 1, 900)
	y.stand(512, 260)
	return y, y.spider(id, geom.V(200, 260))
}

func TestEachBossLandsEachPhasesAttacksAndTakesItsBroodWithIt(t *testing.T) {
	t.Parallel()
	for id, phases := range map[breedID][]string{
		huntress: {"howl leap", "howl leap pounce"},
		trapdoor: {"breach dive fan", "breach dig dive quake"},
		ironback: {"charge", "charge nova quake"},
		miser:    {"fan largesse tithe", "call largesse nova tithe", "fan largesse nova tithe"},
		queen:    {"eggs fan", "eggs fan net nova", "eggs fan leap net nova"},
		gossamer: {"rain swoop", "fan kites rain swoop", "kites net nova rain swoop"},
	} {
		y, boss := bossFight(t, id)
		y.raise(Frost, Trunk, 1, 980)
		y.stand(512, 260)
		for phase, want := range phases {
			if phase > 0 {
				y.Weaken(boss, c.Boss.Of(boss).Thresholds[phase-1])
				y.Wait(3 * sim.Second)
			}
			from := y.count(c.EventAttack)
			y.Wait(30 * sim.Second)
			var landed []string
			for _, e := range y.Seen(c.EventAttack)[from:] {
				if e.Kind == *c.Kind.Of(boss) {
					landed = append(landed, e.Cause)
				}
			}
			rig.Equal(t, fmt.Sprint(*c.Kind.Of(boss), " in phase ", phase+1), strings.Join(slices.Compact(slices.Sorted(slices.Values(landed))), " "), want)
		}
		y.kill(boss)
		y.Wait(1)
		rig.Equal(t, "spiders left, and waves cleared", [2]int{Spider.Count(y.World), y.count(c.EventCleared)}, [2]int{0, 1})
	}
}

func (y camp) awaitAttack(name string) {
	for y.Await(c.EventAttack).Cause != name {
		continue
	}
}

func TestTheTrapdoorBreachesUnderTheHeroAndCracksTowers(t *testing.T) {
	t.Parallel()
	y, boss := bossFight(t, trapdoor)
	y.awaitAttack(AttackDive)
	rig.Equal(t, "below", Plight.Of(boss).Below(), true)
	y.stand(900, row+50)
	y.awaitAttack(AttackBreach)
	rig.Within(t, "its distance", distance(boss, geom.V(900, row+50)), 0, 1)
	rig.Equal(t, "below, and towers cracked", fmt.Sprint(Plight.Of(boss).Below(), y.count(EventSmash)), "false 1")
}

func TestTheMiserIsHealedByWhatHeTakesAndThrowsItBack(t *testing.T) {
	t.Parallel()
	y, boss := bossFight(t, miser)
	full := c.Health.Of(boss).HP
	y.fund(100)
	y.dropSilk(geom.V(100, row))
	c.Health.Of(boss).HP = full - 1000
	y.awaitAttack(AttackTithe)
	rig.Equal(t, "purse, reels, hoard and health", [4]int{y.silk(), c.Pickup.Count(y.World), *Hoard.Of(boss), c.Health.Of(boss).HP}, [4]int{70, 0, 35, full - 1000 + 35*full/1000})
	y.awaitAttack(AttackLargesse)
	rig.Equal(t, "reels", c.Pickup.Count(y.World), 1)
}

func TestTheGossamerLiesBrittleAfterEachSwoop(t *testing.T) {
	t.Parallel()
	y, boss := bossFight(t, gossamer)
	blasted := func() int {
		before := c.Health.Of(boss).HP
		y.Apply(func(w *sim.World) { blast(w, y.hero(), field.W, 10) })
		return before - c.Health.Of(boss).HP
	}
	aloft := blasted()
	y.Await(EventStun)
	down := blasted()
	y.Wait(swoopRest + 2)
	rig.Equal(t, "a blast's harm: aloft, down and aloft again", [3]int{aloft, down, blasted()}, [3]int{0, 15, 0})
}
