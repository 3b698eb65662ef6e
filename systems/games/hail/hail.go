// Package hail is the worked example of docs/fourth-game.md: a cannon on the
// ground, under stones that fall and burst. It is not in the menu, but it takes
// the tests that every game takes.
package hail

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// ID is the game's name.
const ID = "hail"

// EventLand is a stone that reached the ground.
const EventLand = "land"

const orderStone = "stone"

var field = geom.Field{W: 1024, H: 576}

// tuning is every number of one version of the rules.
type tuning struct {
	ground, gravity float64
	cannon          archetypes.AvatarSpec
	gun             c.WeaponData
	stone           archetypes.EnemySpec
	stones, gap     int     // more in each wave, and the ticks between two
	burst           float64 // how far a landing stone hurts
}

// Classic returns the game.
func Classic() sim.Game {
	t := tuning{
		ground: 540, gravity: 60, stones: 8, gap: 40, burst: 48,
		cannon: archetypes.AvatarSpec{
			Kind: "cannon", Angle: geom.Up, Radius: 10,
			Edges: c.EdgesData{Rule: c.EdgeClamp, Margin: 16},
			Pilot: c.PilotData{Style: c.Slide, Speed: 300},
		},
		gun: c.WeaponData{Reload: 12, Muzzle: 14, Shot: c.ShotSpec{
			Speed: 600, Radius: 4, Damage: 1, Edges: c.EdgesData{Rule: c.EdgeRemove},
		}},
		stone: archetypes.EnemySpec{Kind: "stone", Layer: c.LayerEnemy, Radius: 16, HP: 1, Points: 50},
	}
	return sim.Game{
		ID: ID, Mode: "classic", Rules: 1, Field: field, Enemies: []string{t.stone.Kind},
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Human(bot),
	}
}

func (t tuning) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lives())
	w.Spawn(c.Force.With(c.ForceData{Name: "gravity", Type: c.Acceleration, Push: geom.V(0, t.gravity)}))
}

// systems is one tick. Only landing is this game's own.
func (t tuning) systems() []sim.System {
	return []sim.System{
		systems.Input(),
		systems.Forces(),
		systems.Movement(),
		systems.Firing(),
		systems.Waves(systems.WavePlan{Begin: t.beginWave, Cleared: skyIsClear, Rest: sim.Second}),
		systems.Spawning(systems.SpawnTable{orderStone: t.dropStone}),
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Ram},
		),
		{Name: "landing", Run: t.land},
		systems.Kills(),
		systems.Lives(t.lives()),
		systems.Expiry(),
	}
}

func (t tuning) lives() systems.LifeRules {
	return systems.LifeRules{
		Lives: 3, Home: geom.V(field.W/2, t.ground), Respawn: sim.Second,
		Spawn: func(w *sim.World, player int, at geom.Vec) *sim.Entity {
			return archetypes.Avatar(w, t.cannon, player, at, c.Weapon.With(t.gun), c.Cooldown.With(0))
		},
		Wreck: func(w *sim.World, cannon *sim.Entity) { archetypes.Wreck(w, cannon, c.Lifetime.With(30)) },
	}
}

func (t tuning) beginWave(w *sim.World) {
	systems.Order(w, t.gap, c.SpawnerData{What: orderStone, Count: t.stones * w.Wave, Every: float64(t.gap)})
}

func skyIsClear(w *sim.World) bool {
	return c.Bounty.Count(w) == 0 && systems.Pending(w, orderStone) == nil
}

func (t tuning) dropStone(w *sim.World, _ c.SpawnerData) {
	at := geom.V(w.Rand.Between(0, field.W), -t.stone.Radius)
	archetypes.Enemy(w, t.stone, archetypes.ThingSpec{At: at}, c.Body.With(c.BodyData{}))
}

// land bursts each stone that has reached the ground, and hurts the cannons near it.
func (t tuning) land(w *sim.World) {
	for stone := range c.Bounty.Each(w) {
		at := *c.Position.Of(stone)
		if at.Y < t.ground || systems.Dead(stone) {
			continue
		}
		for cannon := range c.Pilot.Each(w) {
			if c.Position.Of(cannon).Sub(at).Len() < t.burst {
				systems.Hurt(w, cannon, stone, 1)
			}
		}
		w.Emit(c.EventAt(EventLand, stone))
		w.Remove(stone)
	}
}

// bot fires all the time, and moves under the oldest stone.
func bot(w *sim.World, player int) sim.Buttons {
	cannon := systems.Avatar(w, player)
	if cannon == nil {
		return 0
	}
	switch seen := bots.Look(nil, w, cannon); {
	case len(seen) > 0 && seen[0].Way.X < -8:
		return sim.Fire | sim.Left
	case len(seen) > 0 && seen[0].Way.X > 8:
		return sim.Fire | sim.Right
	}
	return sim.Fire
}
