package spaceattack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/rig"
)

func safely(o sim.Options) sim.Options {
	o.Invincible = true
	return o
}

// sortie perches a flier, and sends it down.
func (a skirmish) sortie(breed breedID) *sim.Entity {
	e := a.perch(breed, 1, 3)
	a.Apply(func(w *sim.World) { a.rules.dive(w, e, nil) })
	return e
}

func TestEachEnemyHasItsEffect(t *testing.T) {
	t.Parallel()
	killer := func(a skirmish) string {
		a.Await(c.EventDeath)
		return cc.Ledger.First(a.World).LastHurt
	}
	rams := func(breed breedID) func(skirmish) bool {
		return func(a skirmish) bool {
			e := a.sortie(breed)
			kind := *c.Kind.Of(e)
			flier.Of(e).armed = false
			return killer(a) == kind
		}
	}
	effects := map[string]func(skirmish) bool{
		"drone":  rams(drone),
		"guard":  func(a skirmish) bool { a.sortie(guard); return a.Await(c.EventShot).Cause == "guard" },
		"warden": func(a skirmish) bool { a.Wave = 2; a.sortie(warden); return killer(a) == "beam" },
		"splitter": func(a skirmish) bool {
			a.Apply(func(w *sim.World) { a.rules.dart(w, a.post(0, -400), c.TelegraphData{At: geom.V(224, 150)}) })
			return killer(a) == "splitter"
		},
		"shielded": func(a skirmish) bool {
			e := a.perch(shielded, 4, 4)
			for ; !e.Removed(); a.Wait(10) {
				a.Apply(func(w *sim.World) {
					archetypes.Projectile(w, pilots[0].gun.Shot, 1, c.Position.Of(e).Add(geom.V(0, 30)), geom.V(0, -600))
				})
			}
			return a.count(EventDeflected) == 3
		},
		"sniper": func(a skirmish) bool {
			a.perch(sniper, 0, 1)
			return killer(a) == "needle" && a.announced(AttackSnipe) == 1
		},
		"mine-layer": func(a skirmish) bool { a.sortie(mineLayer); a.Wait(5 * sim.Second); return a.count(EventMineLaid) >= 3 },
		"space-mine": func(a skirmish) bool {
			a.Apply(func(w *sim.World) { a.rules.layMine(w, a.place().Add(geom.V(30, -200))) })
			return killer(a) == "space-mine" && a.announced(AttackBurst) == 1
		},
		"carrier": func(a skirmish) bool { a.perch(carrier, 0, 4); a.First("larva"); return len(a.All("larva")) == 3 },
		"larva":   func(a skirmish) bool { a.perch(carrier, 0, 1); return killer(a) == "larva" },
		"blister": func(a skirmish) bool {
			near, far := a.perch(warden, 2, 5), a.perch(drone, 2, 7)
			a.kill(a.perch(blister, 2, 4))
			a.Wait(10)
			return near.Removed() && !far.Removed()
		},
		"cocoon": func(a skirmish) bool {
			a.perch(cocoon, 0, 4)
			a.First("hornet")
			return a.Tick == Ripe && len(a.All("cocoon")) == 0
		},
		"hornet": func(a skirmish) bool { a.perch(hornet, 0, 4); return killer(a) == "sting" && a.Tick < 8*sim.Second },
		"moth":   func(a skirmish) bool { a.perch(moth, 2, 4); a.Await(c.EventAttack); return a.hostiles() == 16 },
		"dragonfly": func(a skirmish) bool {
			a.Hold(sim.Up, 20)
			a.perch(dragonfly, 0, 2)
			return killer(a) == "dragonfly" && a.announced(AttackSkim) == 1
		},
		"meteor": func(a skirmish) bool {
			a.Apply(func(w *sim.World) { announcing(AttackMeteor)(a.rules, w, a.place().X) })
			return c.Telegraph.Count(a.World) == 1 && killer(a) == "meteor"
		},
	}
	for _, kind := range Campaign2().Enemies {
		if ofBoss := slices.ContainsFunc(Campaign2().Offers.Bosses, func(boss string) bool { return strings.HasPrefix(kind, boss) }); ofBoss {
			continue
		}
		t.Run(kind, func(t *testing.T) {
			if effect := effects[kind]; effect == nil || !effect(newSkirmish(t, falcon)) {
				t.Error("it lacks its effect")
			}
		})
	}
}

func TestADragonflyCrossesTheShipsAirOnlyAlongItsMark(t *testing.T) {
	t.Parallel()
	for column := range 10 {
		a := newSkirmish(t, safely(falcon))
		e := a.perch(dragonfly, column%5, column)
		for a.announced(AttackSkim) < 2 {
			a.Wait(1)
			if at := *c.Position.Of(e); at.Y > Ceiling-30 && field.Holds(at, 0) {
				rig.Near(t, "its height", at.Y, a.place().Y)
			}
		}
	}
}

// One of each breed is left alive, and the ship waits at each of 15 places.
func TestNoPlaceIsSafeForEver(t *testing.T) {
	t.Parallel()
	rules := campaignV2()
	for id, b := range rules.breeds {
		for i := range 15 {
			a := skirmishOf(t, rules, sim.Options{Tier: tierGentle, Seed: uint64(i)}, []string{"flights", "spawning"})
			*c.Position.Of(a.ship()) = geom.V(14+float64(i%5)*105, Ceiling+float64(i/5)*78)
			if breedID(id) == splitter { // it never settles
				continue
			}
			a.perch(breedID(id), i%5, i%10)
			rig.Within(t, fmt.Sprint("seconds under a ", b.Kind, " at ", a.place()), a.Await(c.EventDeath).Tick/sim.Second, 0, 45)
		}
	}
}

func TestEachTraitOfAnEliteHasItsEffect(t *testing.T) {
	t.Parallel()
	for trait, effect := range map[cc.Trait]func(a skirmish, elite *sim.Entity) bool{
		cc.Guardian: func(a skirmish, _ *sim.Entity) bool {
			e := a.perch(drone, 2, 4)
			a.Wait(1)
			a.kill(e)
			return !e.Removed()
		},
		cc.Splitting: func(a skirmish, e *sim.Entity) bool { a.kill(e); return len(a.All("guard")) == 2 },
		cc.Swift: func(a skirmish, e *sim.Entity) bool {
			a.Apply(func(w *sim.World) { a.rules.dive(w, e, nil) })
			return flier.Of(e).speed > 1.5*a.rules.easy.diveSpeed
		},
		cc.Vengeful: func(a skirmish, e *sim.Entity) bool { a.kill(e); a.Wait(52); return a.hostiles() == 14 },
	} {
		for _, given := range cc.Traits {
			a := newSkirmish(t, falcon)
			e := a.perch(guard, 1, 4)
			a.Apply(func(w *sim.World) { frame.Promote(w, e, given) })
			rig.Equal(t, fmt.Sprint("a ", given, " elite acts as a ", trait), effect(a, e), given == trait)
		}
	}
	a := newSkirmish(t, falcon)
	e := a.perch(guard, 1, 4)
	a.Apply(func(w *sim.World) { frame.Promote(w, e, cc.Swift) })
	a.kill(e)
	rig.Equal(t, "points and prizes", [2]int{a.Score, c.Pickup.Count(a.World)}, [2]int{4 * 80, 1})
}
