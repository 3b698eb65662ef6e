// Package asteroids is a ship with true inertia among splitting rocks, on a
// field whose edges wrap. Start reading at [tuning.systems]: it is one tick.
// [campaign.systems] is the same for the campaign, which builds on the classic game,
// and [campaign2.systems] for its second rules, which build on the first.
package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// ID is the game's name.
const ID = "asteroids"

// The events that only this game emits.
const (
	EventBeat     = "beat"      // the heartbeat; Value is 0 for the low note and 1 for the high
	EventHyperOut = "hyper-out" // a ship left for hyperspace
	EventHyperIn  = "hyper-in"  // and came back
)

// Classic returns the game as it was in the arcades.
func Classic() sim.Game { return classicV1().game("classic", 1) }

// Forces returns the classic game under gravity, wind and drag.
func Forces() sim.Game { return forcesV1().game("forces", 1) }

func (t *tuning) game(mode string, rules int) sim.Game {
	kinds := []string{t.saucers.large.Kind, t.saucers.small.Kind}
	for _, r := range t.rocks {
		kinds = append(kinds, r.Kind)
	}
	return sim.Game{
		ID: ID, Mode: mode, Rules: rules, Field: field, Enemies: kinds,
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Human(bot),
	}
}

func (t *tuning) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	w.Spawn(saucersSent.With(0), heart.With(heartData{}))
}

func (t *tuning) systems() []sim.System {
	return []sim.System{
		systems.Input(),
		{Name: "saucers", Run: t.steerSaucers},
		systems.Forces(),
		systems.Movement(),
		systems.Firing(),
		{Name: "hyperspace", Run: t.jumpShips},
		systems.Waves(systems.WavePlan{Begin: t.beginWave, Cleared: noRocks, Rest: t.rest}),
		{Name: "saucer-calls", Run: t.callSaucers},
		systems.Spawning(systems.SpawnTable{orderRock: t.spawnRock, orderSaucer: t.spawnSaucer}),
		systems.Collision(contacts...),
		{Name: "splitting", Run: t.splitRocks},
		systems.Kills(),
		systems.Lives(t.lifeRules()),
		{Name: "heartbeat", Run: t.beatHeart},
		systems.Expiry(),
	}
}

// Rocks are terrain: they wreck saucers and stop their shots too.
var contacts = []systems.Contact{
	{A: c.LayerShot, B: c.LayerEnemy, On: systems.Strike},
	{A: c.LayerShot, B: c.LayerTerrain, On: systems.Strike},
	{A: c.LayerEnemyShot, B: c.LayerTerrain, On: systems.Strike},
	{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
	{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Ram},
	{A: c.LayerPlayer, B: c.LayerTerrain, On: systems.Ram},
	{A: c.LayerEnemy, B: c.LayerTerrain, On: systems.Ram},
}

func (t *tuning) beginWave(w *sim.World) {
	systems.Order(w, 0, c.SpawnerData{What: orderRock, Count: t.rocksInWave[min(w.Wave, len(t.rocksInWave))-1]})
	if len(t.weather) > 0 {
		setForces(w, t.weather[(w.Wave-1)%len(t.weather)])
	}
}

// setForces replaces the world's forces.
func setForces(w *sim.World, forces []c.ForceData) {
	c.Force.RemoveHolders(w)
	for _, force := range forces {
		w.Spawn(c.Force.With(force))
	}
}
