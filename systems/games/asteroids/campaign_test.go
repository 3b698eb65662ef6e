package asteroids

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

// arena is the campaign with nothing arriving, so that a test can place its own.
type arena struct {
	*rig.Rig
	rules *campaign
}

func newArena(t *testing.T, owned ...string) arena {
	a := arena{rig.Start(t, rig.Without(Campaign(), "spawning"), sim.Options{}), campaignV1()}
	for _, name := range owned {
		a.Apply(func(w *sim.World) { upgrades.Grant(w, name) })
	}
	a.Wait(1)
	return a
}

func (a arena) ship() *sim.Entity { return systems.Avatar(a.World, 1) }

// near returns a place relative to the ship's start, from which it points up.
func near(x, y float64) geom.Vec { return field.Centre().Add(geom.V(x, y)) }

const dummyHP = 1000

// dummy places a target that stands still and takes a long time to kill.
func (a arena) dummy(x, y float64) *sim.Entity {
	return a.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Enemy(w, archetypes.EnemySpec{Kind: "dummy", Layer: c.LayerEnemy, Radius: 8, HP: dummyHP, Points: 1}, archetypes.ThingSpec{At: near(x, y)})
	})
}

// stillRock places a rock at rest, from which it gathers no speed.
func (a arena) stillRock(row enemyID, x, y float64) *sim.Entity {
	e := a.Make(func(w *sim.World) *sim.Entity { return a.rules.newRock(w, row, near(x, y), 0) })
	*c.Velocity.Of(e), c.Rotation.Of(e).Spin = geom.Vec{}, 0
	return e
}

func (a arena) zone(x, y float64, zone ZoneData) {
	a.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Thing(w, archetypes.ThingSpec{Kind: zoneKinds[zone.Type], At: near(x, y)}, Zone.With(zone))
	})
}

func (a arena) give(spec archetypes.PickupSpec, x float64) {
	a.Make(func(w *sim.World) *sim.Entity { return archetypes.Pickup(w, spec, near(x, 0), geom.Vec{}) })
}

func (a arena) count(event string) int { return len(a.Seen(event)) }

func TestTheShieldTurnsRocksAwayAndMustRecharge(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	e := a.stillRock(rockLarge, 60, 0)
	*c.Velocity.Of(e) = geom.V(-60, 0)
	a.Hold(sim.Alt, sim.Second)
	rig.Equal(t, "hits", a.count(c.EventHit), 0)
	rig.Within(t, "the rock's speed away", c.Velocity.Of(e).X, 45, 200)
	a.Drop(e)
	a.Wait(1)
	a.Hold(sim.Alt, 1)
	rig.Equal(t, "times raised", a.count(EventShieldUp), 1)
	rig.Equal(t, "recharge", a.Await(EventShieldReady).Tick-a.Seen(EventShieldUp)[0].Tick, 9*sim.Second)
}

func TestAWellBendsShotsAndItsCoreKills(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	a.zone(70, -210, ZoneData{Type: Well, Radius: 210})
	a.Wait(100)
	a.Hold(sim.Fire, 1)
	a.Wait(40)
	rig.Within(t, "the shot's bend", c.Velocity.Of(a.First(c.KindShot)).Angle()-geom.Up, 0.3, 1.5)

	a.zone(-100, 0, ZoneData{Type: Well, Radius: 210})
	rig.Equal(t, "cause of death", a.Await(c.EventDeath).Cause, "well")
}

func TestLanesPushAndNebulaeDragOnlyWithinThemselves(t *testing.T) {
	t.Parallel()
	speedAfter := func(y float64, zone ZoneData) float64 {
		a := newArena(t)
		a.zone(0, y, zone)
		a.Wait(90)
		*c.Velocity.Of(a.ship()) = geom.V(50, 0)
		a.Wait(30)
		return c.Velocity.Of(a.ship()).X
	}
	lane, nebula := ZoneData{Type: Lane, Radius: 50, Way: 1}, ZoneData{Type: Nebula, Radius: 100}
	free := speedAfter(60, lane)
	rig.Within(t, "beside a lane", free, 38, 40)
	rig.Within(t, "in a lane", speedAfter(40, lane), 100, 130)
	rig.Near(t, "beside a nebula", speedAfter(110, nebula), free)
	rig.Within(t, "in a nebula", speedAfter(0, nebula), 10, 20)
}

func TestArmourStopsAllButShotsThroughItsGapAndHeavyOrBurstingOnes(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		facing float64
		owned  []string
		pings  int
	}{{geom.Up, nil, 1}, {geom.Right, nil, 1}, {geom.Down, nil, 0}, {geom.Up, []string{UpgradeHeavy}, 0}, {geom.Up, []string{upgradeBlast}, 0}} {
		a := newArena(t, test.owned...)
		c.Rotation.Of(a.stillRock(rockArmoured, 0, -150)).Angle = test.facing
		a.Hold(sim.Fire, 1)
		a.Wait(30)
		rig.Equal(t, fmt.Sprint("pings and hits ", test), [2]int{a.count(EventPing), a.count(c.EventHit)}, [2]int{test.pings, 1 - test.pings})
	}
}

func TestExplosiveRocksSetEachOtherOffAndScoreForWhoeverBeganIt(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	first := a.stillRock(rockExplosive, 190, 0)
	a.stillRock(rockExplosive, 90, 0)
	a.Shoot(first)
	lit := a.Tick
	death := a.Await(c.EventDeath)
	rig.Equal(t, "ticks to the second blast, and score", [2]int{death.Tick - lit, a.Score}, [2]int{2 * a.rules.hazards.fuse, 160})
}

func TestAMineSleepsUntilAShipIsNear(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	a.Apply(func(w *sim.World) { a.rules.newMine(w, near(-300, -150), geom.Right) })
	woke := a.Await(EventArm)
	rig.Within(t, "distance on waking", woke.At.Sub(field.Centre()).Len(), 229, 230)
	rig.Equal(t, "cause of death", a.Await(c.EventDeath).Cause, "mine")
}

func TestHuntersAndCometsKillOnlyAShipThatStaysOnTheirLine(t *testing.T) {
	t.Parallel()
	for name, send := range map[string]func(*campaign, *sim.World){
		"hunter": func(t *campaign, w *sim.World) { t.newHunter(w, near(250, 0)) },
		"comet":  func(t *campaign, w *sim.World) { t.callComet(w, comet) },
	} {
		for step, deaths := range map[float64]int{0: 1, 50: 0} {
			a := newArena(t)
			a.Apply(func(w *sim.World) { send(a.rules, w) })
			a.Until(func() bool { return c.Telegraph.Count(a.World) > 0 })
			*c.Position.Of(a.ship()) = field.Centre().Add(geom.Polar(c.Telegraph.First(a.World).Angle, step).Perp())
			a.Wait(160)
			rig.Equal(t, fmt.Sprint("deaths by a ", name, " after a step of ", step), a.count(c.EventDeath), deaths)
		}
	}
}

func TestWhatEachPickupGives(t *testing.T) {
	t.Parallel()
	a := newArena(t)
	loot := a.rules.loot
	a.Hold(sim.Alt, 1)
	Hold.First(a.World).Crystals = loot.lifePrice - 1
	a.give(loot.crystal, 0)
	a.give(loot.life, 0)
	ready := a.Await(EventShieldReady).Tick - a.Seen(EventShieldUp)[0].Tick
	rig.Equal(t, "score, lives and recharge", [3]int{a.Score, a.Lives, ready}, [3]int{50, 5, 9*sim.Second - loot.crystalCharge})

	inside, outside := a.dummy(200, 0), a.dummy(260, 0)
	a.Plant(0, near(100, 0))
	*c.Lifetime.Of(a.First(c.KindEnemyShot)) = 0
	a.give(loot.bomb, 0)
	a.give(loot.overdrive, 0)
	a.Wait(1)
	rig.Equal(t, "a bomb's damage, and shots left", [3]int{harm(inside), harm(outside), len(a.All(c.KindEnemyShot))}, [3]int{6, 0, 0})
	a.Hold(sim.Fire, sim.Second)
	rig.Equal(t, "shots in a second of overdrive", a.count(c.EventShot), 10)
}

func harm(dummy *sim.Entity) int { return dummyHP - c.Health.Of(dummy).HP }

// wipe steps one tick in which player 1 kills every enemy.
func wipe(r *rig.Rig) {
	for e := range c.Bounty.Each(r.World) {
		*c.Health.Of(e) = c.HealthData{Last: c.Blow{Player: 1}}
	}
	r.Wait(1)
}

func TestTwelveWavesWithThreeBossesLeadToTheEnding(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Campaign(), sim.Options{Invincible: true})
	var bosses []int
	for !r.Over && r.Tick < 20*60*sim.Second {
		if c.Boss.Count(r.World) > 0 {
			bosses = append(bosses, r.Wave)
		}
		if wipe(r); c.Pick.Count(r.World) > 0 {
			rig.Equal(t, "enemies and zones during a pick", c.Bounty.Count(r.World)+Zone.Count(r.World), 0)
			r.Hold(sim.Fire, 1)
		}
	}
	rig.Equal(t, "waves with bosses", fmt.Sprint(bosses), "[4 8 12]")
	rig.Equal(t, "picks", len(r.Seen(c.EventPickTake)), 11)
	rig.Equal(t, "won", r.Won, true)
}

func TestEachBossGoesThroughItsPhasesAndTakesItsFollowersWithIt(t *testing.T) {
	t.Parallel()
	for row, spec := range campaignV1().bossSpecs() {
		t.Run(spec.Name, func(t *testing.T) {
			r := rig.Start(t, Campaign(), sim.Options{Wave: 4 * (row + 1), Invincible: true})
			r.DropUpgrades()
			boss := r.First(r.Await(c.EventBoss).Kind)
			for i, phase := range spec.Phases {
				if i > 0 {
					c.Health.Of(boss).HP = c.Boss.Of(boss).Thresholds[i-1] + 1
					r.Shoot(boss)
				}
				rig.Equal(t, "phase and picture", [2]int{c.Boss.Of(boss).Phase, c.Sprite.Of(boss).Variant}, [2]int{i + 1, i})
				for _, name := range phase.Attacks {
					for e := range c.Bounty.Each(r.World) {
						if e != boss {
							c.Health.Of(e).HP = 0 // so that there is room for more
						}
					}
					warned := r.Await(c.EventTelegraph)
					for warned.Kind != c.Kind.Value(boss) {
						warned = r.Await(c.EventTelegraph)
					}
					rig.Equal(t, "attack", warned.Cause, name)
					rig.Within(t, "warning of "+name, r.Await(c.EventAttack).Tick-warned.Tick, 45, 120)
				}
			}
			lives := r.Lives
			c.Health.Of(boss).HP = 1
			r.Shoot(boss)
			rig.Equal(t, "boss deaths and enemies left", [2]int{len(r.Seen(c.EventBossDeath)), c.Bounty.Count(r.World)}, [2]int{1, 0})
			r.Wait(2*sim.Second + 1)
			rig.Equal(t, "lives gained", r.Lives-lives, 1)
			rig.Equal(t, "won", r.Won, row == bossMaw)
		})
	}
}

func TestEachTwistChangesTheRunAsItSays(t *testing.T) {
	t.Parallel()
	meets := func(kind string) func(*rig.Rig) bool {
		return func(r *rig.Rig) bool {
			for r.Tick < 10*sim.Second && len(r.All(kind)) == 0 {
				r.Wait(1)
			}
			return len(r.All(kind)) > 0
		}
	}
	shows := map[string]func(*rig.Rig) bool{
		twistFalling: func(r *rig.Rig) bool { r.Wait(10); return c.Velocity.Of(r.First("ship")).Y > 5 },
		twistPowder:  meets("rock-explosive"),
		twistComets:  meets("comet"),
		twistMines:   func(r *rig.Rig) bool { return meets("mine")(r) && meets("drone")(r) },
		twistGlass: func(r *rig.Rig) bool {
			r.Hold(sim.Fire, 1)
			return r.Lives == 1 && len(r.All(c.KindShot)) == 2 && *c.Damage.Of(r.First(c.KindShot)) == 2
		},
		twistRush: func(r *rig.Rig) bool {
			e := r.First("rock-large")
			*c.Position.Of(e), *c.Velocity.Of(e) = geom.Vec{}, geom.V(300, 0)
			r.Wait(5 * sim.Second)
			return c.Velocity.Of(e).Len() > 110
		},
	}
	for i := range twistsV1 {
		options := sim.Options{Seed: uint64(i + 1), Invincible: true}
		daily := rig.Start(t, Daily(), options)
		name := c.Twist.First(daily.World).Name
		rig.Equal(t, name+" in the daily, and in the campaign",
			[2]bool{shows[name](daily), shows[name](rig.Start(t, Campaign(), options))}, [2]bool{true, false})
	}
}

func TestTwoTwistsBringMoreUnderTheSecondRules(t *testing.T) {
	t.Parallel()
	ordered := func(game sim.Game, seed uint64) (r *rig.Rig, count int) {
		r = rig.Start(t, game, sim.Options{Seed: seed, Tier: sim.DefaultTier})
		for _, order := range c.Spawner.Each(r.World) {
			count += order.Count
		}
		return r, count
	}
	more := map[string]int{}
	for seed := range uint64(len(twistsV1)) {
		daily, with := ordered(Daily2(), seed+1)
		_, without := ordered(Campaign2(), seed+1)
		more[c.Twist.First(daily.World).Name] = with - without
	}
	rig.Equal(t, "more rocks, mines, and anything in a gold rush", [3]int{more[twistFalling], more[twistMines], more[twistRush]}, [3]int{2, 22, 0})
}
