// Package rig sets up runs for tests, and steps them through the real systems.
package rig

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Rig is a run that remembers its events.
type Rig struct {
	*sim.Run
	t   testing.TB
	log []Logged
}

// Logged is an event with its tick.
type Logged struct {
	sim.Event
	Tick int
}

// Start begins a game. Options left at zero are taken as 1.
func Start(t testing.TB, game sim.Game, o sim.Options) *Rig {
	o.Seed, o.Players, o.Wave = max(o.Seed, 1), max(o.Players, 1), max(o.Wave, 1)
	return &Rig{Run: sim.Start(game, o), t: t}
}

// Bare begins a game of only the given systems, with an empty field.
func Bare(t testing.TB, field geom.Field, list ...sim.System) *Rig {
	return Start(t, sim.Game{
		Field: field, Facts: c.Facts,
		Setup:   func(*sim.World) {},
		Systems: func() []sim.System { return list },
	}, sim.Options{})
}

// Without returns a game that lacks the named systems.
func Without(game sim.Game, names ...string) sim.Game {
	all := game.Systems
	game.Systems = func() []sim.System {
		list := all()
		want := len(list) - len(names)
		if list = slices.DeleteFunc(list, func(s sim.System) bool { return slices.Contains(names, s.Name) }); len(list) != want {
			panic(fmt.Sprintf("rig: %s lacks one of the systems %q", game.ID, names))
		}
		return list
	}
	return game
}

// Play steps one tick.
func (r *Rig) Play(input sim.Input) {
	for _, e := range r.Step(input) {
		r.log = append(r.log, Logged{e, r.Tick})
	}
}

// Hold steps some ticks with player 1's buttons held.
func (r *Rig) Hold(buttons sim.Buttons, ticks int) {
	for range ticks {
		r.Play(sim.Input{buttons})
	}
}

// Wait steps some ticks with nothing held.
func (r *Rig) Wait(ticks int) { r.Hold(0, ticks) }

// Until steps with nothing held until done, and fails if that takes ten minutes.
func (r *Rig) Until(done func() bool) {
	r.t.Helper()
	for limit := r.Tick + 600*sim.Second; !done(); r.Wait(1) {
		if r.Tick > limit {
			r.t.Fatalf("still waiting at tick %d", r.Tick)
		}
	}
}

// Await steps until the next event with a name, and returns it.
func (r *Rig) Await(name string) Logged {
	r.t.Helper()
	seen := len(r.log)
	r.Until(func() bool {
		for ; seen < len(r.log); seen++ {
			if r.log[seen].Name == name {
				return true
			}
		}
		return false
	})
	return r.log[seen]
}

// Seen returns the events so far that have a name.
func (r *Rig) Seen(name string) []Logged {
	return slices.DeleteFunc(slices.Clone(r.log), func(e Logged) bool { return e.Name != name })
}

// All returns the entities of a kind.
func (r *Rig) All(kind string) []*sim.Entity {
	return slices.DeleteFunc(slices.Clone(r.Entities()), func(e *sim.Entity) bool { return c.Kind.Value(e) != kind })
}

// First steps until there is an entity of a kind, and returns the oldest.
func (r *Rig) First(kind string) *sim.Entity {
	r.t.Helper()
	r.Until(func() bool { return len(r.All(kind)) > 0 })
	return r.All(kind)[0]
}

// Make runs a constructor between ticks.
func (r *Rig) Make(spawn func(*sim.World) *sim.Entity) (e *sim.Entity) {
	r.Apply(func(w *sim.World) { e = spawn(w) })
	return e
}

// Drop takes entities out of the world.
func (r *Rig) Drop(entities ...*sim.Entity) {
	r.Apply(func(w *sim.World) {
		for _, e := range entities {
			w.Remove(e)
		}
	})
}

// DropUpgrades takes away all that the players own, such as the random upgrades and the
// turrets of a campaign that starts on a late wave.
func (r *Rig) DropUpgrades() {
	r.Drop(slices.DeleteFunc(slices.Clone(r.Entities()), func(e *sim.Entity) bool {
		return !c.Upgrade.Has(e) && (!c.Weapon.Has(e) || c.Pilot.Has(e) || c.Player.Value(e) == 0)
	})...)
}

// Plant leaves a still shot that lasts one tick: a player's, or for 0 an enemy's.
func (r *Rig) Plant(player int, at geom.Vec) {
	r.Apply(func(w *sim.World) {
		archetypes.Projectile(w, c.ShotSpec{Radius: 1, Damage: 1, Lifetime: 1}, player, at, geom.Vec{})
	})
}

// Shoot steps one tick, in which a shot of player 1 meets the target.
func (r *Rig) Shoot(target *sim.Entity) {
	r.Plant(1, c.Position.Of(target).Add(c.Velocity.Of(target).Scale(sim.Dt)))
	r.Wait(1)
}

// Weaken steps with nothing held, and wears a boss down to a health, however it braces.
func (r *Rig) Weaken(boss *sim.Entity, health int) {
	r.t.Helper()
	r.Until(func() bool {
		left := c.Health.Of(boss)
		done := left.HP <= health
		left.HP = min(left.HP, health)
		return done
	})
}

// Equal fails the test, and goes on, unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Within fails the test, and goes on, unless got is from lo to hi.
func Within[T cmp.Ordered](t testing.TB, what string, got, lo, hi T) {
	t.Helper()
	if got >= lo && got <= hi {
		return
	}
	t.Errorf("%s: got %v, want %v to %v", what, got, lo, hi)
}

// Near fails the test, and goes on, unless got is want but for rounding.
func Near(t testing.TB, what string, got, want float64) {
	t.Helper()
	Within(t, what, got, want-1e-6, want+1e-6)
}
