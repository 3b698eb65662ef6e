// Package spaceattack is a ship under a formation of insects that fly in, dive
// and take prisoners. Start reading at [tuning.systems]: it is one tick of the
// classic game. [campaign.systems] is the same with bosses, bombs and upgrades,
// and [campaign2.systems] with the ships and chains of the second rules.
package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// ID is the game's name.
const ID = "space-attack"

// The events that only this game emits.
const (
	EventDive       = "dive"        // a sortie left the formation
	EventSplit      = "split"       // a drone became three splitters
	EventRescued    = "rescued"     // a captive's warden was shot in flight
	EventDocked     = "docked"      // a captive joined a ship as its twin
	EventLost       = "lost"        // a captive's warden was shot at rest
	EventHalfLost   = "half-lost"   // a twin lost one ship
	EventBonusStage = "bonus-stage" // one began
	EventTally      = "tally"       // one ended; Value is how many were destroyed
)

// Classic returns the endless game.
func Classic() sim.Game {
	t := classicV1()
	kinds := []string{kindCaptive}
	for _, b := range t.breeds {
		kinds = append(kinds, b.Kind)
	}
	return sim.Game{
		ID: ID, Mode: "classic", Rules: 1, Field: field, Enemies: kinds,
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Human(bot),
	}
}

func (t *tuning) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	w.Spawn(stage.With(stageData{}))
}

func (t *tuning) systems() []sim.System {
	return []sim.System{
		systems.Input(),
		{Name: "sorties", Run: t.launchSorties},
		{Name: "flight", Run: t.steerFliers},
		{Name: "captives", Run: t.towCaptives},
		systems.Movement(),
		systems.Firing(),
		systems.Waves(systems.WavePlan{Begin: t.beginStage, Cleared: stageCleared, End: t.endStage, Rest: t.rest}),
		{Name: "splitting", Run: t.splitDrone},
		{Name: "tractor-beams", Run: t.moveBeams},
		systems.Spawning(systems.SpawnTable{orderFlight: t.spawnEntrant, orderParade: t.spawnParader}),
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: systems.Strike},
			systems.Contact{A: c.LayerShot, B: c.LayerHarmless, On: systems.Strike},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Ram},
			systems.Contact{A: c.LayerPlayer, B: c.LayerTerrain, On: t.catch},
		),
		{Name: "twins", Run: t.splitTwins},
		{Name: "rescues", Run: releaseCaptives},
		{Name: "squads", Run: t.paySquads},
		systems.Kills(),
		systems.Lives(t.lifeRules()),
		systems.Expiry(),
	}
}
