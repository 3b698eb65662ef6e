package towers

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// yard is a run of the campaign into which no spider comes by itself.
type yard struct {
	*rig.Rig
	rules *campaign
}

func newYard(t *testing.T, game sim.Game, o sim.Options, upgrades ...string) yard {
	y := yard{rig.Start(t, rig.Without(game, "spawning"), o), campaignV1()}
	y.DropUpgrades()
	y.Drop(y.All(KindObstacle)...)
	for _, name := range upgrades {
		y.Apply(func(w *sim.World) { y.rules.upgrades().Grant(w, name) })
	}
	return y
}

func plainYard(t *testing.T, upgrades ...string) yard {
	return newYard(t, Campaign(), sim.Options{}, upgrades...)
}

func (y yard) hero() *sim.Entity { return systems.Avatar(y.World, 1) }

func (y yard) hearts() int { return c.Health.Of(y.hero()).HP }

func (y yard) stand(across, down float64) { *c.Position.Of(y.hero()) = geom.V(across, down) }

// build raises a tower on the row that the tests use, and takes the hero far off.
func (y yard) build(d Design, x float64) *sim.Entity {
	Builder.Of(y.hero()).Design = d
	y.stand(x, row)
	y.Wait(1)
	y.Hold(sim.Fire, 1)
	y.stand(1000, 500)
	return nearestTower(y.World, geom.V(x, row))
}

const row = 100

func (y yard) spider(id breedID, at geom.Vec) *sim.Entity {
	return y.Make(func(w *sim.World) *sim.Entity { return y.rules.spawn(w, id, at) })
}

const plenty = 1_000_000

// dummy puts a spider on the row that neither moves nor dies.
func (y yard) dummy(id breedID, x float64) *sim.Entity {
	e := y.spider(id, geom.V(x, row))
	Spider.Of(e).Frozen, c.Health.Of(e).HP = plenty, plenty
	return e
}

func wounds(dummy *sim.Entity) int { return plenty - c.Health.Of(dummy).HP }

func (y yard) kill(e *sim.Entity) {
	y.Apply(func(w *sim.World) { systems.Hurt(w, e, y.hero(), plenty) })
	y.Wait(1)
}

func (y yard) dropSilk(at geom.Vec) {
	y.Apply(func(w *sim.World) { archetypes.Pickup(w, y.rules.silk.PickupSpec, at, geom.Vec{}) })
}

func (y yard) dropWeb(at geom.Vec) {
	y.Apply(func(w *sim.World) { y.rules.layWeb(w, nil, c.TelegraphData{At: at}) })
}

// pace returns how far an entity moves in half a second with some buttons held.
func (y yard) pace(e *sim.Entity, held sim.Buttons) float64 {
	from := *c.Position.Of(e)
	y.Hold(held, sim.Second/2)
	return distance(e, from)
}

func TestAltGoesRoundTheDesigns(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	for _, want := range []Design{Scatter, Frost, Lightning, Mortar, Gun} {
		y.Hold(sim.Alt, 3)
		y.Wait(1)
		rig.Equal(t, "in hand", Builder.Of(y.hero()).Design, want)
	}
}

func TestEachDesignHurtsWhatIsInReachAndNothingElse(t *testing.T) {
	t.Parallel()
	for d := range Designs {
		for gap, hurt := range map[float64]bool{-10: true, 30: false} {
			y := plainYard(t)
			y.build(d, 100)
			target := y.dummy(common, 100+y.rules.designs[d].reach+gap)
			y.Wait(2 * sim.Second)
			rig.Equal(t, fmt.Sprint(d, " hurts at ", gap), wounds(target) > 0, hurt)
		}
	}
}

func TestArmourBluntsShotsAlone(t *testing.T) {
	t.Parallel()
	for d, want := range map[Design]int{Gun: 2, Lightning: 9, Mortar: 16} {
		y := plainYard(t)
		y.build(d, 100)
		target := y.dummy(armoured, 200)
		y.Await(c.EventHit)
		rig.Equal(t, d.String(), wounds(target), want)
	}
}

func TestASecondPlayerDoublesASpidersHealth(t *testing.T) {
	t.Parallel()
	for players, health := range map[int]int{1: 10, 2: 20} {
		y := newYard(t, Campaign(), sim.Options{Players: players})
		rig.Equal(t, "health", c.Health.Of(y.spider(common, geom.V(100, 100))).HP, health)
	}
}

func TestFrostSlows(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	y.build(Frost, 100)
	target := y.spider(armoured, geom.V(120, row))
	y.Await(EventChill)
	rig.Near(t, "pace", y.pace(target, 0), 42*0.45/2)
}

func TestASpiderLeftAliveGrowsHungryAndRuns(t *testing.T) {
	t.Parallel()
	y := newYard(t, Campaign(), sim.Options{Invincible: true})
	y.stand(1000, row)
	target := y.spider(common, geom.V(0, row))
	y.Wait(11 * sim.Second)
	rig.Near(t, "pace", y.pace(target, 0), 55.0/2)
	y.Wait(sim.Second)
	rig.Near(t, "hungry pace", y.pace(target, 0), 55*1.6/2)
}

func TestTowersGrowWhileTheyStand(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	tower := y.build(Gun, 100)
	for _, seconds := range []int{8, 25, 60} {
		rig.Equal(t, "age", y.Await(EventGrow).Tick-tower.Born, seconds*sim.Second)
	}
	y.Wait(200 * sim.Second)
	target := y.dummy(common, 200)
	y.Await(c.EventHit)
	rig.Equal(t, "level and damage", [2]int{Growth.Of(tower).Level, wounds(target)}, [2]int{4, 24})
}

func TestAFourthTowerReplacesTheOldestAndARefitKeepsHalfItsGrowth(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	oldest, second := y.build(Gun, 100), y.build(Gun, 200)
	y.build(Gun, 300)
	rig.Equal(t, "doomed", doomed(y.World, 1), oldest)
	y.build(Gun, 400)
	rig.Equal(t, "doomed next", doomed(y.World, 1), second)
	y.Wait(20 * sim.Second)
	y.build(Gun, 210)
	rig.Equal(t, "refusals", len(y.Seen(EventBlocked)), 1)
	y.build(Mortar, 210)
	rig.Equal(t, "towers", Tower.Count(y.World), 3)
	rig.Equal(t, "design", Growth.Of(second).Design, Mortar)
	rig.Within(t, "growth", Growth.Of(second).Ticks, 10*sim.Second, 11*sim.Second)
}

func TestSilkFeedsAndQuickensTheTowers(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	tower := y.build(Gun, 100)
	y.dropSilk(*c.Position.Of(y.hero()))
	y.Wait(2)
	rig.Equal(t, "growth", Growth.Of(tower).Ticks, sim.Second+2)
	rig.Equal(t, "reload in the surge", c.Weapon.Of(tower).Reload, 16)
	y.Wait(2 * sim.Second)
	rig.Equal(t, "reload after it", c.Weapon.Of(tower).Reload, 26)
}

func TestThreeBitesFellAHeroAndEachEndsTheMultiplier(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	c.Multiplier.First(y.World).Level = 5
	y.spider(common, field.Centre())
	y.Wait(1)
	rig.Equal(t, "hearts and multiplier", [2]int{y.hearts(), c.Multiplier.First(y.World).Level}, [2]int{2, 1})
	rig.Within(t, "end", y.Await(c.EventGameOver).Tick, 4*sim.Second, 4*sim.Second+5)
}

func TestAWeaverSilencesATowerUntilTheHeroTearsTheWeb(t *testing.T) {
	t.Parallel()
	y := plainYard(t)
	tower := y.build(Gun, 300)
	y.stand(300, 300)
	spider := y.dummy(weaver, 400)
	y.Await(c.EventAttack)
	y.Wait(20)
	before := wounds(spider)
	y.Wait(2 * sim.Second)
	rig.Equal(t, "damage from under a web", wounds(spider), before)
	y.stand(280, row)
	rig.Within(t, "pace in a web", y.pace(y.hero(), sim.Right), 37, 40)
	rig.Equal(t, "still webbed", Growth.Of(tower).Webbed, false)
}

func TestSpitHurtsUnlessAnObstacleIsInTheWay(t *testing.T) {
	t.Parallel()
	for cover, hearts := range map[bool]int{false: 2, true: 3} {
		y := yard{rig.Start(t, rig.Without(Campaign(), "spawning"), sim.Options{}), campaignV1()}
		if !cover {
			y.Drop(y.All(KindObstacle)...)
		}
		y.stand(160, 150)
		y.spider(spitter, geom.V(400, 150))
		y.Wait(3 * sim.Second)
		rig.Equal(t, "hearts", y.hearts(), hearts)
	}
}

func TestEggsHatchUnlessAHeroStandsBy(t *testing.T) {
	t.Parallel()
	for gap, brood := range map[float64]int{100: 0, 200: 8} {
		y := plainYard(t)
		y.kill(y.spider(broodMother, field.Centre().Add(geom.V(gap, 0))))
		y.Wait(y.rules.egg.hatch)
		rig.Equal(t, "eggs and spiderlings", [2]int{Egg.Count(y.World), len(y.All("spiderling"))}, [2]int{0, brood})
	}
}

func TestEveryBreedFindsItsWayRoundEveryObstacle(t *testing.T) {
	t.Parallel()
	for i, g := range groundsV1() {
		for _, place := range g.places {
			for id := range breedID(len(campaignV1().breeds)) {
				y := yard{rig.Start(t, rig.Without(Campaign(), "spawning", "bosses", "ranged-attacks"), sim.Options{Wave: 1 + i*wavesPerGround}), campaignV1()}
				y.DropUpgrades()
				y.stand(place.X-30, place.Y)
				y.spider(id, place.Add(geom.V(70, 0)))
				rig.Within(t, "first bite", y.Await(c.EventHit).Tick, 1, 20*sim.Second)
				rig.Within(t, "the hero's distance", distance(y.hero(), place), obstacleRadius+9-1e-6, 40)
			}
		}
	}
}

// finishWave ends the wave that is on.
func (y yard) finishWave() {
	y.Apply(func(w *sim.World) { c.Spawner.RemoveHolders(w) })
	y.Await(c.EventCleared)
}

func TestAWaveEndsWithAHeartBackAndTheFallenRaised(t *testing.T) {
	t.Parallel()
	y := newYard(t, Campaign(), sim.Options{Players: 2})
	c.Health.Of(y.hero()).HP, c.Health.Of(systems.Avatar(y.World, 2)).HP = 1, 0
	y.Wait(1)
	y.finishWave()
	rig.Equal(t, "hearts, heroes and lives", [3]int{y.hearts(), Builder.Count(y.World), y.Lives}, [3]int{2, 2, 2})
}

func TestTowersLastUntilTheGroundChangesAndTheTwelfthWaveWins(t *testing.T) {
	t.Parallel()
	y := yard{rig.Start(t, rig.Without(Campaign(), "spawning"), sim.Options{}), campaignV1()}
	for wave := 1; wave < 12; wave++ {
		y.build(Gun, 512)
		y.finishWave()
		y.Await(c.EventWave)
		rig.Equal(t, "towers left behind", Tower.Count(y.World) == 0, wave%4 == 0)
		rig.Equal(t, "obstacle", c.Sprite.Of(y.First(KindObstacle)).Name, []string{"boulder", "pillar", "pine"}[wave/4])
	}
	y.finishWave()
	y.Await(c.EventVictory)
	rig.Equal(t, "won and over", y.Won && y.Over, true)
}
