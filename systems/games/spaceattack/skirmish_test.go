package spaceattack

import (
	"slices"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// skirmish is a run of rules 2 in which nothing comes unless a test puts it there.
type skirmish struct {
	*rig.Rig
	rules *campaign2
}

func newSkirmish(t *testing.T, o sim.Options, cards ...string) skirmish {
	return skirmishOf(t, campaignV2(), o, []string{"flights", "spawning", "sorties"}, cards...)
}

func skirmishOf(t *testing.T, rules *campaign2, o sim.Options, without []string, cards ...string) skirmish {
	a := skirmish{rig.Start(t, rig.Without(rules.game("campaign"), without...), o), rules}
	a.DropUpgrades()
	for _, name := range cards {
		a.Apply(func(w *sim.World) { rules.plan.Grant(w, name) })
	}
	return a
}

func flying(pilot string) sim.Options { return sim.Options{Tier: 1, Pilots: sim.Pilots{pilot}} }

var falcon = flying(PilotFalcon)

// inWave returns the Falcon in a later wave. The first has long tempers, and no capture.
func inWave(wave int) sim.Options {
	o := falcon
	o.Wave = wave
	return o
}

func (a skirmish) ship() *sim.Entity { return systems.Avatar(a.World, 1) }

func (a skirmish) place() geom.Vec { return *c.Position.Of(a.ship()) }

const sturdy = 100_000

// post stands a sturdy target at a way from the ship.
func (a skirmish) post(x, y float64, extra ...sim.Part) *sim.Entity {
	return a.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Enemy(w, enemy("post", 12, sturdy, 10), archetypes.ThingSpec{At: a.place().Add(geom.V(x, y))}, extra...)
	})
}

func wounds(post *sim.Entity) int { return sturdy - c.Health.Of(post).HP }

// perch puts a flier at rest in a slot of a block.
func (a skirmish) perch(breed breedID, row, column int, extra ...sim.Part) *sim.Entity {
	return a.Make(func(w *sim.World) *sim.Entity {
		s := slot{row, column}
		e := a.rules.newFlier(w, flierData{breed: breed, slot: s, phase: resting, course: course{side: 1, speed: 200}}, extra...)
		*c.Position.Of(e), c.Rotation.Of(e).Angle = block.place(s, w.Tick), geom.Up
		return e
	})
}

// flight perches a leader at the left of a row, and its followers.
func (a skirmish) flight(row, followers int) (leader *sim.Entity, rest []*sim.Entity) {
	leader = a.perch(drone, row, 1, Leader.With(LeaderData{followers: followers}))
	for i := range followers {
		rest = append(rest, a.perch(drone, row, 2+i, Follower.With(leader.ID)))
	}
	return leader, rest
}

// kill steps one tick, in which player 1 shoots an enemy dead.
func (a skirmish) kill(e *sim.Entity) {
	c.Health.Of(e).HP = 1
	a.Shoot(e)
}

// hostile leaves an enemy's shot at a way from the ship.
func (a skirmish) hostile(x, y float64, vel geom.Vec) {
	a.Apply(func(w *sim.World) { archetypes.Projectile(w, a.rules.orb, 0, a.place().Add(geom.V(x, y)), vel) })
}

func (a skirmish) count(event string) int { return len(a.Seen(event)) }

func (a skirmish) hostiles() int { return len(a.All(c.KindEnemyShot)) }

// fired counts the shots so far that have a sprite.
func (a skirmish) fired(sprite string) int {
	return len(slices.DeleteFunc(a.Seen(c.EventShot), func(e rig.Logged) bool { return e.Sprite != sprite }))
}

// announced counts the attacks so far that have a name.
func (a skirmish) announced(attack string) int {
	return len(slices.DeleteFunc(a.Seen(c.EventTelegraph), func(e rig.Logged) bool { return e.Cause != attack }))
}
