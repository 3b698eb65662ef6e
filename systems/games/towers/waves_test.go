package towers

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestEveryGroundFunnelsAndEverySpiderGetsRoundItsWalls(t *testing.T) {
	t.Parallel()
	grounds := map[string]bool{}
	for seed := range uint64(24) {
		y := yard{rig.Start(t, rig.Without(Campaign2(), "spawning", "nests", "collision"), sim.Options{Seed: seed + 1, Tier: 1, Wave: 4 * (1 + int(seed)%cc.Acts)}), campaignV2().campaign}
		y.DropUpgrades()
		rig.Within(t, "walls", wall.Count(y.World), 3, 6)
		grounds[fmt.Sprint(*wall.First(y.World))] = true
		// The hero hugs a wall, at its end or its side.
		dice, l := sim.NewRand(seed), *wall.First(y.World)
		hide := clearOfWalls(y.World, l.from.Add(l.along.Scale(float64(seed%2)*l.length/2)).Add(geom.Polar(dice.Angle(), 5)), 9)
		y.stand(hide.X, hide.Y)
		var coming []*sim.Entity
		for i := range 16 {
			coming = append(coming, y.spider([]breedID{runner, broodMother}[i%2], field.Rim(dice.Float(), 10)))
		}
		for ; len(coming) > 0 && y.Tick < 40*sim.Second; y.Wait(1) {
			coming = slices.DeleteFunc(coming, func(e *sim.Entity) bool {
				at, radius := *c.Position.Of(e), c.Collider.Of(e).Radius
				rig.Within(t, "depth in a wall", clearOfWalls(y.World, at, radius).Sub(at).Len(), 0, 1e-6)
				return distance(e, hide) < radius+9
			})
		}
		for _, e := range coming {
			t.Errorf("seed %d: a %s is stuck at %v, with the hero at %v by %v", seed+1, *c.Kind.Of(e), *c.Position.Of(e), hide, drawWalls(y.World, cc.ActOf(y.Wave)))
		}
	}
	rig.Equal(t, "different grounds", len(grounds), 24)
}

func TestNewGroundKeepsTowersOrPaysThemBack(t *testing.T) {
	t.Parallel()
	y := newCamp(t, Campaign2(), sim.Options{Tier: 1, Wave: cc.ActWaves})
	covered, clear := y.raise(Gun, Trunk, 2, 100), y.raise(Gun, Trunk, 1, 300)
	*c.Position.Of(covered), *c.Position.Of(clear) = drawWalls(y.World, 1)[0].from, field.Centre()
	worth := y.silk() + Works.Of(covered).Spent
	y.Apply(func(w *sim.World) { w.Wave++; layWalls(w) })
	rig.Equal(t, "towers and silk", [2]int{Works.Count(y.World), y.silk()}, [2]int{1, worth})
}

func TestNoRunOpensWithASpiderThatNeedsItsOwnAnswer(t *testing.T) {
	t.Parallel()
	met := map[string]bool{}
	for seed := range uint64(40) {
		for _, order := range c.Spawner.Each(rig.Start(t, Campaign2(), sim.Options{Seed: seed + 1, Tier: 1}).World) {
			met[campaignV2().breeds[order.Group/len(sides)].Kind] = true
		}
	}
	rig.Equal(t, "first waves' spiders", fmt.Sprint(slices.Sorted(maps.Keys(met))), "[runner spider spitter thief]")
}

func TestALateStartHasTowersThatSuitItsWave(t *testing.T) {
	t.Parallel()
	for wave, want := range map[int][2]int{1: {0, 0}, 4: {5, 10}, 12: {8, 32}} {
		r, levels := rig.Start(t, Campaign2(), sim.Options{Tier: 1, Wave: wave}), 0
		for _, g := range Growth.Each(r.World) {
			levels += g.Level
		}
		rig.Equal(t, fmt.Sprint("towers and levels on wave ", wave), [2]int{Works.Count(r.World), levels}, want)
	}
}

func TestEachFloodIsAnnouncedByItsSideAndKind(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		tier := []int{1, tierPincer}[seed%2]
		r := rig.Start(t, rig.Without(Campaign2(), "nests"), sim.Options{Seed: seed + 1, Tier: tier, Wave: []int{1, 6, 11}[seed%3], Invincible: true})
		flooded := 0
		for c.Spawner.Count(r.World) > 0 {
			made := map[int]int{}
			for _, order := range c.Spawner.Each(r.World) {
				if order.What == orderSpider && order.Group%len(sides) != anySide && order.Next <= float64(r.Tick+1) {
					made[order.Group]++
				}
			}
			r.Wait(1)
			for group := range made {
				kind := campaignV2().breeds[group/len(sides)].Kind
				warning, _ := Flood.Find(r.World, func(e *sim.Entity, f *FloodData) bool {
					return c.Sprite.Of(e).Name == kind && r.Age(e) >= FloodWarning && slices.ContainsFunc(r.All(kind), func(spider *sim.Entity) bool {
						return f.From.Sub(*c.Position.Of(spider)).Closest(f.To.Sub(f.From)).Len() < 30
					})
				})
				if warning == nil {
					t.Fatalf("seed %d, tick %d: a %s came unannounced", seed+1, r.Tick, kind)
				}
				flooded++
			}
			r.Apply(Spider.RemoveHolders)
		}
		rig.Within(t, "spiders of floods", flooded, 4, plenty)
		for _, e := range r.Seen(EventFlood) {
			rig.Equal(t, "a flood opposite", slices.ContainsFunc(r.Seen(EventFlood), func(other rig.Logged) bool {
				return other.Tick == e.Tick && other.At.Lerp(e.At, 0.5).Sub(field.Centre()).Len() < 1
			}), tier == tierPincer)
		}
	}
}

func TestOnlyAHeroBurnsANestWhichBreedsUntilThenAndHoldsTheWave(t *testing.T) {
	t.Parallel()
	y := newCamp(t, Campaign2(), sim.Options{Tier: 1, Invincible: true})
	y.Apply(cc.Goal.RemoveHolders)
	y.Apply(func(w *sim.World) { raiseNests(w, 1); c.Spawner.RemoveHolders(w) })
	nest := y.First(KindNest)
	*c.Position.Of(nest) = geom.V(200, row)
	y.raise(Mortar, FirstBranch, 4, 300)
	y.Wait(40 * sim.Second)
	rig.Equal(t, "clutches, nests and waves cleared", [3]int{y.count(EventHatch), cc.Marker.Count(y.World), y.count(c.EventCleared)}, [3]int{4, 1, 0})
	y.stand(200, row+50)
	began := y.Tick
	rig.Equal(t, "ticks to burn", y.Await(cc.EventGoalStep).Tick-began, burnTime(0))
	y.Until(func() bool { return y.count(c.EventCleared) == 1 })
}

func TestEachHazardHasItsEffectAndEndsWithItsWave(t *testing.T) {
	t.Parallel()
	measures := map[string]func(camp) float64{
		HazardFog: func(y camp) float64 { return y.chosen().Reach },
		HazardGale: func(y camp) float64 {
			y.dropSilk(geom.V(500, row))
			y.Wait(sim.Second)
			return math.Round(c.Velocity.Of(y.First(KindSilk)).Len())
		},
		HazardRockfall: func(y camp) float64 { y.Wait(30 * sim.Second); return float64(min(y.count(c.EventHit), 1)) },
		HazardCobwebs: func(y camp) float64 {
			tower := y.raise(Gun, Trunk, 1, 100)
			y.Wait(11 * sim.Second)
			return map[bool]float64{true: 1}[working(tower)]
		},
		HazardBogs: func(y camp) float64 {
			for e := range Pool.Each(y.World) {
				*c.Position.Of(y.hero()) = *c.Position.Of(e)
			}
			return y.pace(y.hero(), sim.Left)
		},
		HazardBroods: func(y camp) float64 { return float64(cc.Marker.Count(y.World)) },
	}
	want := map[string][2]float64{HazardFog: {200, 170}, HazardGale: {0, 34}, HazardRockfall: {0, 1}, HazardCobwebs: {1, 0}, HazardBogs: {146, 95}, HazardBroods: {0, 1}}
	for _, hazard := range hazards {
		var got [2]float64
		for i, id := range []string{"", hazard} {
			y := camping(t, "mason")
			y.Apply(func(w *sim.World) { y.second.beginWave(w, "four-winds", id); wall.RemoveHolders(w) })
			y.Wait(1)
			got[i] = measures[hazard](y)
			y.Apply(y.second.endWave)
			rig.Equal(t, "what is left of "+hazard, Weather.Count(y.World)+Pool.Count(y.World), 0)
		}
		rig.Equal(t, hazard+", without and with", got, want[hazard])
	}
}

func TestEachTierAddsItsRule(t *testing.T) {
	t.Parallel()
	var got []string
	for tier := range cc.TopTier + 1 {
		y := newCamp(t, Campaign2(), sim.Options{Tier: tier, Wave: 2})
		y.Apply(func(w *sim.World) { y.second.dropSilk(w, geom.V(100, row), reelWorth) })
		reel, spider := *c.Lifetime.Of(y.First(KindSilk))/sim.Second, y.spider(broodMother, geom.V(100, row))
		health, pace := c.Health.Of(spider).HP, y.pace(spider, 0)
		c.Health.Of(y.hero()).HP = 1
		y.Apply(y.second.endWave)
		guarded := rig.Start(t, Campaign2(), sim.Options{Tier: tier, Wave: cc.ActWaves})
		busy := rig.Start(t, Campaign2(), sim.Options{Tier: tier, Wave: 10, Invincible: true})
		busy.Until(func() bool { busy.Apply(Spider.RemoveHolders); return c.Spawner.Count(busy.World) == 0 })
		got = append(got, fmt.Sprint(health, pace, len(busy.Seen(cc.EventElite)), reel, y.hearts(), cc.Marker.Count(guarded.World)))
	}
	// A brood mother's health and pace, a wave's elites, a reel's seconds, hearts after a wave, and a boss's nests.
	rig.Equal(t, "tiers", strings.Join(got, ", "), "76 29 0 10 5 0, 108 36 4 10 2 0, 122 38 8 10 2 0, 138 40 8 6 2 0, 153 42 9 6 2 0, 168 44 9 6 1 2")
}

func TestEachTwistChangesTheDay(t *testing.T) {
	t.Parallel()
	measures := map[string]func(camp) float64{
		twistGlass:    heartsOf,
		twistStampede: func(y camp) float64 { return y.pace(y.spider(common, geom.V(100, row)), 0) },
		twistLottery:  func(y camp) float64 { return float64(y.hand().Count) },
		twistLegacy:   func(y camp) float64 { return float64(y.silk()) },
		twistHatchery: func(y camp) float64 { silkFromAHundred(y); return float64(min(y.count(EventSmother), 1)) },
		twistBalloons: func(y camp) float64 {
			y.Apply(func(w *sim.World) { y.second.spawnPack(w, c.SpawnerData{Group: anySide}) })
			return float64(len(y.All("drifter")))
		},
	}
	want := map[string][2]float64{twistGlass: {3, 1}, twistStampede: {55, 67}, twistLottery: {5, 1}, twistLegacy: {100, 100 + legacy}, twistHatchery: {0, 1}, twistBalloons: {0, 1}}
	for seed := range uint64(len(twistsV2)) {
		day := newCamp(t, Daily2(), sim.Options{Seed: seed + 1})
		name := c.Twist.First(day.World).Name
		rig.Equal(t, name, [2]float64{measures[name](camping(t, day.Options.Pilots[0])), measures[name](day)}, want[name])
		delete(want, name)
	}
}

// Under the first rules it cleared three waves, and so this test can tell the two apart.
func TestThreeTowersAndStandingStillNeverClearTheSecondWave(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		reached := func(game sim.Game, press int) int {
			r, script := sim.Start(game, sim.Options{Seed: seed + 1, Players: 1, Wave: 1, Tier: game.Rules - 1}), threeTowers(press)
			for !r.Over && r.Wave < 4 && r.Tick < 6*60*sim.Second {
				r.Step(sim.Input{script(r.World, 1)})
			}
			rig.Equal(t, "still going", !r.Over && r.Wave < 4, false)
			return r.Wave
		}
		rig.Equal(t, "waves reached", [3]int{reached(Campaign(), 1), reached(Campaign2(), 1), reached(Campaign2(), Build.HoldTime())}, [3]int{4, 1, 1})
	}
}
