package towers

import (
	"math"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestEachBossAnnouncesTheAttacksOfEachPhaseAndItsDeathEndsTheWave(t *testing.T) {
	t.Parallel()
	for i, spec := range bossesV1() {
		y := newYard(t, Campaign(), sim.Options{Wave: 4 * (i + 1), Invincible: true})
		boss := y.spider(huntress+breedID(i), geom.V(300, 300))
		y.build(Frost, 100) // the net lands on one of these
		y.build(Frost, 200)
		for phase, p := range spec.Phases {
			if phase > 0 {
				c.Health.Of(boss).HP = c.Boss.Of(boss).Full * p.From / 100

				rig.Equal(t, spec.Name+"'s phase", y.Await(c.EventBossPhase).Value, phase+1)
			}
			for _, attack := range p.Attacks {
				*c.Position.Of(boss) = geom.V(300, 300)
				warning := y.Await(c.EventTelegraph)
				landing := y.Await(c.EventAttack)
				rig.Equal(t, spec.Name+"'s attack", [2]string{warning.Cause, landing.Cause}, [2]string{attack, attack})
				rig.Within(t, attack+"'s warning", landing.Tick-warning.Tick, 45, 90)
				y.Until(func() bool { return c.Telegraph.Count(y.World) == 0 })
			}
		}
		y.kill(boss)
		rig.Equal(t, "boss deaths", len(y.Seen(c.EventBossDeath)), 1)
		y.Apply(func(w *sim.World) { Spider.RemoveHolders(w); Egg.RemoveHolders(w) })
		y.finishWave()
	}
}

func TestALeapLandsOnItsMarkAndFlattensWhatStaysThere(t *testing.T) {
	t.Parallel()
	for dodge, hearts := range map[sim.Buttons]int{0: 2, sim.Down: 3} {
		y := plainYard(t)
		y.build(Frost, 500)
		y.stand(500, row)
		boss := y.spider(huntress, geom.V(900, row))
		y.Await(c.EventTelegraph)
		y.Wait(20)
		y.Hold(dodge, 35)
		rig.Near(t, "way through the leap", Airborne(y.World, boss), 0.5)
		y.Await(c.EventAttack)
		rig.Near(t, "miss", distance(boss, geom.V(500, row)), 0)
		rig.Equal(t, "hearts and towers", [2]int{y.hearts(), Tower.Count(y.World)}, [2]int{hearts, 0})
	}
}

func TestAChargeIntoAPillarOpensIronbacksArmour(t *testing.T) {
	t.Parallel()
	y := yard{rig.Start(t, rig.Without(Campaign(), "spawning"), sim.Options{Wave: 8}), campaignV1()}
	y.DropUpgrades()
	y.stand(100, 260)
	boss := y.spider(ironback, geom.V(700, 260))
	damage := func() int {
		before := c.Health.Of(boss).HP
		y.Apply(func(w *sim.World) {
			archetypes.Projectile(w, c.ShotSpec{Radius: 1, Damage: 40, Lifetime: 1}, 1, *c.Position.Of(boss), geom.Vec{})
		})
		y.Wait(1)
		return before - c.Health.Of(boss).HP
	}
	rig.Equal(t, "damage through armour", damage(), 10)
	y.Await(EventStun)
	rig.Equal(t, "damage when stunned", damage(), 40)
	rig.Near(t, "pace", y.pace(boss, 0), 0)
	rig.Equal(t, "hearts", y.hearts(), 3)
}

func TestABossCannotBeMilkedForEver(t *testing.T) {
	t.Parallel()
	y := newYard(t, Campaign(), sim.Options{Invincible: true})
	y.spider(huntress, geom.V(300, 300))
	y.Wait(200 * sim.Second)
	rig.Equal(t, "runners", len(y.All("runner")), 30)
}

// Every way from it to the hero is then the zero vector.
func TestNoSpiderExactlyOnTheHeroMakesANaN(t *testing.T) {
	t.Parallel()
	for id := range breedID(len(campaignV1().breeds)) {
		r := rig.Start(t, rig.Without(Campaign(), "spawning"), sim.Options{Invincible: true})
		spider := r.Make(func(w *sim.World) *sim.Entity { return campaignV1().spawn(w, id, field.Centre()) })
		c.Health.Of(spider).HP = 1 // a boss goes to its last phase, which has the most attacks
		for range 20 * sim.Second {
			*c.Position.Of(spider) = field.Centre()
			r.Wait(1)
			for e, at := range c.Position.Each(r.World) {
				if math.IsNaN(at.Len() + c.Velocity.Of(e).Len() + c.Rotation.Of(e).Angle) {
					t.Fatalf("tick %d, under a %s: a %s has a NaN", r.Tick, c.Kind.Value(spider), c.Kind.Value(e))
				}
			}
		}
	}
}
