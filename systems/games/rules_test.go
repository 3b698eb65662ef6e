package games

import (
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// The rules that hold in all games.

func avatar(r *rig.Rig, player int) *sim.Entity { return systems.Avatar(r.World, player) }

func dummy(r *rig.Rig, at geom.Vec) *sim.Entity {
	return r.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Enemy(w, archetypes.EnemySpec{Kind: "dummy", Layer: c.LayerEnemy, Radius: 5, HP: 1}, archetypes.ThingSpec{At: at})
	})
}

// maul steps one tick in which three enemies and three of their shots are on top
// of each player, who has one point of health.
func maul(r *rig.Rig, places ...geom.Vec) {
	var foes []*sim.Entity
	for e := range c.Pilot.Each(r.World) {
		c.Health.Of(e).HP = 1
	}
	for _, at := range slices.Repeat(places, 3) {
		r.Plant(0, at)
		foes = append(foes, dummy(r, at))
	}
	r.Wait(1)
	r.Drop(append(foes, r.All(c.KindEnemyShot)...)...)
}

// placeOf returns where a player can be hit: for a twin, its right half.
func placeOf(r *rig.Rig, player int) geom.Vec {
	e := avatar(r, player)
	return c.Position.Of(e).Add(geom.V(c.Collider.Of(e).Twin, 0))
}

func TestPlayersAreInControlFromTickOneAndOppositesCancel(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		after := func(buttons sim.Buttons) sim.Hash {
			r, input := sim.Start(game, options), sim.Input{}
			input[options.Players-1] = buttons
			r.Step(input)
			return r.Hash()
		}
		rig.Equal(t, "left does nothing", after(sim.Left) == after(0), false)
		rig.Equal(t, "fire does nothing", after(sim.Fire) == after(0), false)
		rig.Equal(t, "all four ways", after(sim.Left|sim.Right|sim.Up|sim.Down), after(0))
	})
}

func TestHeldFireRepeatsAndHeldAltDoesNot(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		options.Invincible = true
		held, tapped := rig.Start(t, game, options), rig.Start(t, game, options)
		held.Hold(sim.Alt, 5*sim.Second)
		tapped.Hold(sim.Alt, 1)
		tapped.Wait(5*sim.Second - 1)
		rig.Equal(t, "hash", held.Hash(), tapped.Hash())
		held.Hold(sim.Fire, 3*sim.Second)
		rig.Within(t, "shots", systems.Seat(held.World, 1).Shots, 3, 200)
	})
}

func TestOneDeathCostsOneLifeAndAWreckCannotBeHit(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		r := rig.Start(t, game, options)
		lives, at := r.Lives, placeOf(r, 1)
		maul(r, at)
		maul(r, at)
		rig.Equal(t, "lives lost, deaths and wrecks", [3]int{lives - r.Lives, len(r.Seen(c.EventDeath)), len(r.All(c.KindWreck))}, [3]int{1, 1, 1})
	})
}

func TestAShotHitsOneTarget(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		r := rig.Start(t, rig.Without(game, "spawning"), options)
		at := geom.V(60, 60)
		for range 3 {
			dummy(r, at)
		}
		r.Plant(1, at)
		r.Wait(1)
		rig.Equal(t, "targets and shots left", [2]int{len(r.All("dummy")), len(r.All(c.KindShot))}, [2]int{2, 0})
	})
}

func TestANewLifeIsShieldedForTwoSeconds(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		r := rig.Start(t, rig.Without(game, "spawning"), options)
		r.Lives += 2
		maul(r, placeOf(r, 1))
		r.Drop(r.All(c.KindWreck)...)
		r.Until(func() bool { return avatar(r, 1) != nil })
		for range 2 * sim.Second {
			maul(r, placeOf(r, 1))
		}
		rig.Equal(t, "deaths behind the shield", len(r.Seen(c.EventDeath)), 1)
		maul(r, placeOf(r, 1))
		rig.Equal(t, "deaths after it", len(r.Seen(c.EventDeath)), 2)
	})
}

func TestNothingAppearsOnTopOfAPlayer(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		// With no collisions, and on a tick with no kill to leave pieces, all that is
		// new has come from outside.
		options.Wave, options.Invincible = 5, true
		r, masher := sim.Start(rig.Without(game, "collision"), options), rig.Masher{Rand: sim.NewRand(7)}
		for range 60 * sim.Second {
			if slices.ContainsFunc(r.Step(masher.Next()), func(e sim.Event) bool { return e.Name == c.EventKill }) {
				continue
			}
			for e := range c.Bounty.Each(r.World) {
				near, way := systems.NearestAvatar(r.World, *c.Position.Of(e))
				if r.Age(e) == 0 && near != nil && way.Len() < 80 {
					t.Fatalf("tick %d: a %s appeared %.0f px from a player", r.Tick, c.Kind.Value(e), way.Len())
				}
			}
		}
	})
}

func TestAStalledRunEndsAndItsScoreThenStands(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		r := rig.Start(t, game, options)
		r.Hold(sim.Fire, sim.Second)
		r.Await(c.EventGameOver)
		final := r.Status
		for range 10 * sim.Second {
			for e := range c.Bounty.Each(r.World) {
				r.Plant(1, *c.Position.Of(e))
			}
			r.Hold(sim.Fire, 1)
			r.Drop(r.All(c.KindShot)...)
			checkSane(t, r.Run)
		}
		final.Tick = r.Tick
		rig.Equal(t, "status", r.Status, final)
		rig.Equal(t, "game overs", len(r.Seen(c.EventGameOver)), 1)
		rig.Equal(t, "players on the field", c.Pilot.Count(r.World), 0)
	})
}

func TestTheLastLivesAndTheLastEnemyCanGoOnOneTick(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		for reserve, over := range []bool{true, false} {
			r := rig.Start(t, game, options)
			r.Wait(100)
			r.Lives = options.Players + reserve
			var places []geom.Vec
			for e := range c.Pilot.Each(r.World) {
				places = append(places, placeOf(r, *c.Player.Of(e)))
			}
			for e := range c.Bounty.Each(r.World) {
				r.Plant(1, *c.Position.Of(e))
			}
			maul(r, places...)
			rig.Equal(t, "over", r.Over, over)
			if !over {
				r.Await(c.EventRespawn)
			}
		}
	})
}

func TestTwoPlayersShareTheirLivesAndCannotHurtEachOther(t *testing.T) {
	t.Parallel()
	for _, game := range All() {
		game = rig.Without(game, "spawning")
		r := rig.Start(t, game, sim.Options{Players: 2})
		rig.Equal(t, "gap", placeOf(r, 2).Sub(placeOf(r, 1)), geom.V(80, 0))
		rig.Equal(t, "lives", r.Lives, rig.Start(t, game, sim.Options{}).Lives+1)
		r.Lives = 2
		r.Plant(1, placeOf(r, 2))
		r.Wait(1)
		rig.Equal(t, "hits from a friend", len(r.Seen(c.EventHit)), 0)

		maul(r, placeOf(r, 2))
		r.Wait(10 * sim.Second)
		rig.Equal(t, "on the field with no reserve", c.Pilot.Count(r.World), 1)
		r.Apply(systems.GainLife)
		rig.Equal(t, "who returns", r.Await(c.EventRespawn).Player, 2)
	}
}

func TestAnInvinciblePlayerCannotBeHurt(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		options.Invincible = true
		r := rig.Start(t, game, options)
		maul(r, placeOf(r, 1))
		rig.Equal(t, "deaths", len(r.Seen(c.EventDeath)), 0)
	})
}

func TestFindIgnoresCaseAndNamesTheChoices(t *testing.T) {
	t.Parallel()
	if game, err := Find("Space-Attack", "CLASSIC"); err != nil || game.ID != "space-attack" {
		t.Errorf("got %q, %v", game.ID, err)
	}
	for want, query := range map[string][2]string{"asteroids, towers, space-attack": {"pong", "classic"}, "from classic": {"Towers", "forces"}} {
		if _, err := Find(query[0], query[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", query, err)
		}
	}
}
