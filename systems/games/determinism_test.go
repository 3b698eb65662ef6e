package games

import (
	"fmt"
	"math"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/hail"
	"github.com/arcade/arcade/systems/internal/rig"
)

// everyGame runs a test for each game and mode, with one player and with two.
// A new game inherits these tests by being in [All], as the example does by name.
func everyGame(t *testing.T, test func(t *testing.T, game sim.Game, options sim.Options)) {
	for _, game := range append(All(), hail.Classic()) {
		for players := 1; players <= sim.MaxPlayers; players++ {
			t.Run(fmt.Sprintf("%s/%dp", folderOf(game), players), func(t *testing.T) {
				t.Parallel()
				test(t, game, sim.Options{Seed: uint64(players), Players: players, Wave: 1, Tier: usualTier(game)})
			})
		}
	}
}

// usualTier returns the tier that a player who chooses none has.
func usualTier(game sim.Game) int {
	if len(game.Offers.Tiers) > 0 {
		return sim.DefaultTier
	}
	return 0
}

func TestTheSeedDecidesTheRun(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		a, b := sim.Start(game, options), sim.Start(game, options)
		options.Seed += 100
		other, differs := sim.Start(game, options), false
		for range 30 * sim.Second {
			input := a.BotInput() // only one is looked at, so this also shows that looking changes nothing
			a.Step(input)
			b.Step(input)
			other.Step(input)
			if a.Hash() != b.Hash() {
				t.Fatalf("the runs part at tick %d", a.Tick)
			}
			differs = differs || entitiesHash(a) != entitiesHash(other)
		}
		if !differs {
			t.Error("another seed gave the same run")
		}
	})
}

// entitiesHash leaves out the random source, which differs with the seed even in a
// game that never draws from it.
func entitiesHash(r *sim.Run) (h sim.Hash) {
	for _, e := range r.Entities() {
		r.Game.Facts(&h, e)
	}
	return h
}

// Two runs take turns, so state that hides in a system cannot go unnoticed.
func TestRestoringOnEveryTickChangesNothing(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		options.Wave = 4 * options.Players
		straight := sim.Start(game, options)
		turns := [2]*sim.Run{sim.Start(game, options), sim.Start(game, options)}
		for tick := range 25 * sim.Second {
			input, next := straight.BotInput(), turns[(tick+1)%2]
			next.Restore(turns[tick%2].Snapshot())
			if !slices.Equal(next.Step(input), straight.Step(input)) || next.Hash() != straight.Hash() {
				t.Fatalf("the runs part at tick %d", straight.Tick)
			}
		}
	})
}

// mostEntities is the most that any run may hold.
const mostEntities = 700

// checkSane fails if a run holds a NaN, too much, or anything far off the field.
func checkSane(t testing.TB, r *sim.Run) {
	if len(r.Entities()) > mostEntities || r.Lives < 0 {
		t.Fatalf("seed %d, tick %d: %d entities, %d lives", r.Options.Seed, r.Tick, len(r.Entities()), r.Lives)
	}
	for e, at := range c.Position.Each(r.World) {
		margin := 200.0
		if c.Kind.Value(e) == "mantis-claw" { // it thrusts as far as the ships' row, which on a slant is well to one side, and comes back
			margin = r.Field.W
		}
		if !r.Field.Holds(*at, margin) || !(c.Velocity.Value(e).Len() < 3000) || math.IsNaN(c.Rotation.Value(e).Angle) {
			t.Fatalf("seed %d, tick %d: %s at %v going %v", r.Options.Seed, r.Tick, c.Kind.Value(e), *at, c.Velocity.Value(e))
		}
	}
}

func TestTenMinutesOfRandomButtons(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		r, masher := sim.Start(game, options), rig.Masher{Rand: sim.NewRand(options.Seed)}
		for range 10 * 60 * sim.Second {
			r.Step(masher.Next())
			if checkSane(t, r); r.Over {
				options.Seed += 2
				options.Wave = 1 + masher.Rand.IntN(12)
				r = sim.Start(game, options)
			}
		}
	})
}

func TestTheLastStartingWaveIsPlayable(t *testing.T) {
	t.Parallel()
	everyGame(t, func(t *testing.T, game sim.Game, options sim.Options) {
		options.Wave = sim.MaxWave
		r := sim.Start(game, options)
		for range 10 * sim.Second {
			r.Step(r.BotInput())
			checkSane(t, r)
		}
	})
}
