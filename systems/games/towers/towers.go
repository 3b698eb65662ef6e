// Package towers is a hero with no weapon, who lives by leading spiders past the
// towers that they drop. Start reading at [tuning.systems]: it is one tick
// of the classic game, [campaign.systems] is one of the campaign, and
// [campaign2.systems] one of its second rules, which build on the first.
package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// ID is the game's name.
const ID = "towers"

// The events that only this game emits.
const (
	EventBuild   = "build"   // a tower rose
	EventCrumble = "crumble" // a tower gave way to a newer one
	EventBlocked = "blocked" // fire was pressed within Value of a tower
)

// Classic returns the endless game.
func Classic() sim.Game {
	t := classicV1()
	return sim.Game{
		ID: ID, Mode: "classic", Rules: 1, Field: field, Enemies: []string{t.spider.Kind},
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Human(t.bot),
	}
}

func (t *tuning) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	systems.Order(w, t.firstSpider, c.SpawnerData{What: orderSpider, Every: sim.Second / t.startRate})
}

func (t *tuning) systems() []sim.System {
	return []sim.System{
		systems.Input(),
		systems.Chasing(),
		systems.Movement(),
		systems.Firing(),
		{Name: "building", Run: t.buildTowers},
		systems.Waves(systems.WavePlan{Cleared: t.waveOver}),
		{Name: "spawn-rate", Run: t.quickenSpawns},
		systems.Spawning(systems.SpawnTable{orderSpider: t.spawnSpider}),
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Bite},
			systems.Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: systems.Jostle},
		),
		systems.Kills(),
		systems.Lives(t.lifeRules()),
		{Name: "reviving", Run: revival{t.lifeRules(), t.reviveReach, t.reviveTime}.reviveHeroes},
	}
}

// emit reports an event that has a value.
func emit(w *sim.World, name string, e *sim.Entity, value int) {
	event := c.EventAt(name, e)
	event.Value = value
	w.Emit(event)
}
