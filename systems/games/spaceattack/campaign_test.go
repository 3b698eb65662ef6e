package spaceattack

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// arena starts the campaign with an empty sky that stays so, and these upgrades.
func arena(t *testing.T, names ...string) *rig.Rig {
	r := rig.Start(t, rig.Without(Campaign(), "spawning", "sorties"), sim.Options{})
	for _, name := range names {
		r.Apply(func(w *sim.World) { upgrades.Grant(w, name) })
	}
	return r
}

func shipOf(r *rig.Rig) *sim.Entity { return systems.Avatar(r.World, 1) }

// above returns a point measured from the ship: dx to its right and dy over it.
func above(r *rig.Rig, dx, dy float64) geom.Vec { return c.Position.Of(shipOf(r)).Add(geom.V(dx, -dy)) }

const dummyHealth = 1000

// dummy hangs a target over the ship, and returns a function that tells its wounds.
func dummy(r *rig.Rig, dx, dy float64) (wounds func() int) {
	e := r.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Enemy(w, enemy("dummy", 10, dummyHealth, 1), archetypes.ThingSpec{At: above(r, dx, dy)})
	})
	return func() int { return dummyHealth - c.Health.Of(e).HP }
}

// perch puts one of a breed in a slot. It dives only if it is sent.
func perch(r *rig.Rig, breed breedID) *sim.Entity {
	e := r.Make(func(w *sim.World) *sim.Entity {
		return campaignV1().newFlier(w, flierData{breed: breed, slot: slot{1, 4}, phase: homing, course: flight{enterHook, 1}.courseOf(0, 300)})
	})
	r.Until(func() bool { return flier.Of(e).phase == resting })
	r.Wait(20)
	return e
}

// launchShot plays out a shot that comes at a target from a direction.
func launchShot(r *rig.Rig, spec c.ShotSpec, target *sim.Entity, angle float64) {
	r.Apply(func(w *sim.World) {
		archetypes.Projectile(w, spec, 1, c.Position.Of(target).Sub(geom.Polar(angle, 30)), geom.Polar(angle, spec.Speed))
	})
	r.Wait(6)
}

// whizz sends a hostile shot down past the ship, dx to its right.
func whizz(r *rig.Rig, dx float64) {
	r.Apply(func(w *sim.World) { archetypes.Projectile(w, campaignV1().orb, 0, above(r, dx, 20), geom.V(0, 420)) })
	r.Wait(6)
}

func slay(r *rig.Rig, e *sim.Entity) {
	r.Apply(func(w *sim.World) { systems.Hurt(w, e, shipOf(r), dummyHealth) })
	r.Wait(1)
}

func TestEveryFormationStaysOnTheFieldWithRoomForEachMember(t *testing.T) {
	t.Parallel()
	for _, wave := range campaignV1().waves {
		for n, f := range wave.formations {
			if f.figure == raid {
				rig.Equal(t, wave.name+": raiders outside a whole flight", len(f.members)%flightSize, 0)
				continue
			}
			for tick := 0; tick < 40*sim.Second; tick += 37 {
				for i, m := range f.members {
					at := f.figure.place(m.slot, tick)
					crowded := slices.ContainsFunc(f.members[:i], func(o member) bool { return f.figure.place(o.slot, tick).Sub(at).Len() < 26 })
					if crowded || !field.Holds(at, -14) {
						t.Fatalf("%s, formation %d, tick %d: slot %v is at %v", wave.name, n, tick, m.slot, at)
					}
				}
			}
		}
	}
}

func TestClearingTwelveWavesMeetsThreeBossesAndWins(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Campaign(), sim.Options{Invincible: true})
	var bosses []string
	for !r.Over && r.Tick < 15*60*sim.Second {
		r.Apply(func(w *sim.World) {
			for e := range c.Bounty.Each(w) {
				if w.Age(e) == 5 {
					systems.Hurt(w, e, shipOf(r), dummyHealth)
				}
			}
		})
		r.Hold(sim.Fire*sim.Buttons(c.Pick.Count(r.World)*r.Tick%2), 1)
	}
	for _, e := range r.Seen(c.EventBossDeath) {
		bosses = append(bosses, e.Cause)
	}
	rig.Equal(t, "bosses", fmt.Sprint(bosses), "[Mantis Hive Empress]")
	rig.Equal(t, "wave and picks", [2]int{r.Wave, len(r.Seen(c.EventPickTake))}, [2]int{12, 11})
	rig.Equal(t, "won", r.Won, true)
}

func TestAPlateStopsThreeShotsAtTheTailAndNoneAtTheHead(t *testing.T) {
	t.Parallel()
	r, rocket := arena(t), classicV1().cannon.Shot
	e := perch(r, shielded)
	for range 3 {
		launchShot(r, rocket, e, geom.Up)
	}
	rig.Equal(t, "deflections and kills", [2]int{len(r.Seen(EventDeflected)), len(r.Seen(c.EventKill))}, [2]int{3, 0})
	launchShot(r, rocket, e, geom.Up)
	rig.Equal(t, "dead once bare", e.Removed(), true)

	e = perch(r, shielded)
	launchShot(r, rocket, e, geom.Down)
	rig.Equal(t, "dead of a shot to the head", e.Removed(), true)

	e, rocket.Traits.Pierce = perch(r, shielded), 1
	launchShot(r, rocket, e, geom.Up)
	rig.Equal(t, "dead of a piercing shot", e.Removed(), true)
}

func TestASniperHitsAShipThatStaysOnItsLine(t *testing.T) {
	t.Parallel()
	for held, deaths := range map[sim.Buttons]int{0: 1, sim.Left: 0} {
		r := arena(t)
		perch(r, sniper)
		r.Await(c.EventTelegraph)
		r.Hold(held, 15)
		r.Wait(85)
		rig.Equal(t, "deaths", len(r.Seen(c.EventDeath)), deaths)
	}
}

func TestACarriersLarvaeHuntAndRunOut(t *testing.T) {
	t.Parallel()
	r := arena(t)
	r.Lives = 99
	perch(r, carrier)
	r.Hold(sim.Right, 30)
	rig.Equal(t, "killer", r.Await(c.EventDeath).Cause, "larva")
	r.Wait(30 * sim.Second)
	rig.Equal(t, "broods and larvae left", [2]int{len(r.Seen(c.EventAttack)), larva.Count(r.World)}, [2]int{5, 0})
}

func TestALayerSowsMinesAcrossTheField(t *testing.T) {
	t.Parallel()
	r := arena(t)
	e := perch(r, mineLayer)
	r.Apply(func(w *sim.World) { campaignV1().launch(w, e, nil, 200) })
	r.Until(func() bool { return flier.Of(e).phase == resting })
	mines := r.Seen(EventMineLaid)
	rig.Within(t, "width sown", math.Abs(mines[0].At.X-mines[len(mines)-1].At.X), 200, field.W)
}

func TestAMineBurstsOnTheShipsRowUnlessItIsShot(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		dx     float64
		shot   bool
		deaths int
	}{{40, false, 1}, {60, false, 0}, {40, true, 0}} {
		r := arena(t)
		r.Apply(func(w *sim.World) { campaignV1().layMine(w, above(r, test.dx, 100)) })
		if r.Await(c.EventTelegraph); test.shot {
			r.Shoot(r.First("space-mine"))
		}
		r.Wait(mineFuse + 1)
		rig.Equal(t, fmt.Sprint(test, ": deaths and mines"), [2]int{len(r.Seen(c.EventDeath)), mine.Count(r.World)}, [2]int{test.deaths, 0})
	}
}

func TestTenNearMissesEarnABombUpToThree(t *testing.T) {
	t.Parallel()
	r := arena(t)
	bay := BayOf(r.World, 1)
	for range 9 {
		whizz(r, 30)
		whizz(r, 60)
	}
	rig.Equal(t, "grazes and bombs", [2]int{len(r.Seen(EventGraze)), bay.Bombs}, [2]int{9, 1})
	whizz(r, -30)
	rig.Equal(t, "bombs", bay.Bombs, 2)
	for range 30 {
		whizz(r, 30)
	}
	rig.Equal(t, "bombs", bay.Bombs, 3)
}

func TestABombPutsOutShotsAndHurtsWhatIsNearOnce(t *testing.T) {
	t.Parallel()
	r := arena(t)
	near, far := dummy(r, 100, 200), dummy(r, 0, 450)
	r.Apply(func(w *sim.World) { archetypes.Projectile(w, campaignV1().orb, 0, above(r, 0, 150), geom.V(0, 200)) })
	for range 2 { // the second press finds the bay empty
		r.Hold(sim.Alt, 1)
		r.Wait(sim.Second)
	}
	rig.Equal(t, "wounds near and far, shots erased, shock waves",
		[4]int{near(), far(), len(r.Seen(EventErased)), Shock.Count(r.World)}, [4]int{3, 0, 1, 0})
}

func TestCapsulesChangeTheCannonForATime(t *testing.T) {
	t.Parallel()
	volley := func(r *rig.Rig) (sprites []string) {
		r.Wait(20)
		before := len(r.Seen(c.EventShot))
		r.Hold(sim.Fire, 1)
		for _, e := range r.Seen(c.EventShot)[before:] {
			sprites = append(sprites, e.Sprite)
		}
		return sprites
	}
	for kind, want := range map[string]string{
		CapsuleFan: "[rocket rocket rocket] 1", CapsuleLaser: "[laser] 1", CapsuleSeeker: "[seeker rocket] 1", CapsuleBomb: "[rocket] 2",
	} {
		r := arena(t)
		r.Apply(func(w *sim.World) { campaignV1().dropCapsule(w, kind, above(r, 0, 80)) })
		r.Await(c.EventPickup)
		rig.Equal(t, kind+": volley and bombs", fmt.Sprint(volley(r), BayOf(r.World, 1).Bombs), want)
		r.Wait(7 * sim.Second)
		rig.Equal(t, kind+": later volley", fmt.Sprint(volley(r)), "[rocket]")
	}
}

// Each twist must raise a measure above what the plain campaign gives.
func TestTwists(t *testing.T) {
	t.Parallel()
	count := func(event string) func(*rig.Rig) int { return func(r *rig.Rig) int { return len(r.Seen(event)) } }
	measures := map[string]func(*rig.Rig) int{
		crosswind: func(r *rig.Rig) int {
			r.Hold(sim.Fire, 30)
			return int(c.Velocity.Of(r.First(c.KindShot)).X)
		},
		twinShips:  func(r *rig.Rig) int { return c.Health.Of(shipOf(r)).HP },
		ironSwarm:  func(r *rig.Rig) int { return len(r.All("shielded")) },
		strayMines: count(EventMineLaid),
		partingShots: func(r *rig.Rig) int {
			slay(r, inPhase(r, resting)[0])
			return count(c.EventShot)(r)
		},
		arsenal: func(r *rig.Rig) int {
			for _, e := range inPhase(r, resting) {
				slay(r, e)
			}
			return c.Pickup.Count(r.World)
		},
	}
	for seed := range uint64(len(twists)) {
		daily := rig.Start(t, rig.Without(Daily(), "sorties"), sim.Options{Seed: seed + 1})
		plain := rig.Start(t, rig.Without(Campaign(), "sorties"), sim.Options{Seed: seed + 1})
		name := c.Twist.First(daily.World).Name
		daily.Wait(10 * sim.Second)
		plain.Wait(10 * sim.Second)
		rig.Within(t, name, measures[name](daily), measures[name](plain)+1, math.MaxInt)
		delete(measures, name)
	}
	rig.Equal(t, "twists never drawn", len(measures), 0)
}

func TestTwinShipsStartWithNoReserve(t *testing.T) {
	t.Parallel()
	for players := 1; players <= sim.MaxPlayers; players++ {
		r := rig.Start(t, Daily(), sim.Options{Seed: 1, Players: players})
		rig.Equal(t, "twist", c.Twist.First(r.World).Name, twinShips)
		rig.Equal(t, "lives", r.Lives, players)
	}
}

func TestAWholeFlightOfARaidPays1000(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Campaign(), sim.Options{Invincible: true})
	for len(r.Seen(c.EventCleared)) == 0 {
		r.Apply(killAll)
		r.Wait(1)
	}
	var paid []int
	for _, e := range r.Seen(c.EventBonus) {
		paid = append(paid, e.Value)
	}
	rig.Equal(t, "bonuses for the first wave's two flights", fmt.Sprint(paid), "[1000 1000]")
}
