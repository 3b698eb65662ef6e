package asteroids

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// The events that only the campaign emits.
const (
	EventShieldUp    = "shield-up"    // a ship raised its shield
	EventShieldReady = "shield-ready" // and can again
	EventBump        = "bump"         // something met a shield
	EventPing        = "ping"         // a shot met armour
	EventArm         = "arm"          // a mine woke
	EventSwallow     = "swallow"      // a shot fell into a well
)

// Campaign returns twelve waves of forces, upgrades and bosses.
func Campaign() sim.Game { return campaignV1().game("campaign", 1) }

// Daily returns the campaign with a twist drawn from the seed.
func Daily() sim.Game {
	t := campaignV1()
	t.twists = twistsV1
	return t.game("daily", 1)
}

func (t *campaign) game(mode string, rules int) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: rules, Field: field, Enemies: t.roster.Kinds,
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Picker(bots.Human(t.bot)),
	}
}

func (t *campaign) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	w.Spawn(Sector.With(SectorData{}), Hold.With(HoldData{Price: t.loot.lifePrice}))
}

func (t *campaign) systems() []sim.System {
	attacks := t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		systems.Picking(upgrades),
		{Name: "equipment", Run: t.equipShips},
		{Name: "shields", Run: t.raiseShields},
	}, t.roster.Steering, []sim.System{
		{Name: "boss-movement", Run: moveBosses},
		systems.Guiding(),
		systems.Magnetism(t.loot.pull, t.magnetReach),
		{Name: "zones", Run: t.applyZones},
		{Name: "rock-speed", Run: t.easeRockSpeeds},
		systems.Forces(),
		{Name: "orbits", Run: moveSatellites},
		systems.Movement(),
		systems.Firing(),
		{Name: "rear-guns", Run: t.fireRearGuns},
		systems.Attacking(attacks),
		systems.Campaign(systems.CampaignPlan{
			WavePlan: systems.WavePlan{Begin: t.beginSector, Cleared: sectorClear, End: t.endSector, Rest: t.rest},
			Last:     len(t.sectors), Upgrades: upgrades, Twists: t.twists, Multiplier: t.multiplier, LifeBonus: t.lifeBonus,
			Overtime: t.overtime,
		}),
		{Name: "hurry", Run: hurrySpawns},
		systems.Spawning(systems.SpawnTable{orderEnemy: t.spawnEnemy, orderBoss: t.spawnBoss, orderHurrySaucer: t.spawnHurrySaucer}),
		systems.Collision(t.contacts()...),
		systems.Bosses(attacks, t.bossSpecs()...),
		{Name: "splitting", Run: t.splitRocks},
		{Name: "fuses", Run: t.lightFuses},
		{Name: "followers", Run: killFollowers},
		{Name: "loot", Run: t.dropLoot},
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		systems.Expiry(),
	})
}

// Rocks stop the enemy's shots, and so are cover. Enemies fly clear over them.
func (t *campaign) contacts() []systems.Contact {
	return []systems.Contact{
		{A: c.LayerShot, B: c.LayerEnemy, On: systems.Strike},
		{A: c.LayerShot, B: c.LayerTerrain, On: t.strikeRock},
		{A: c.LayerEnemyShot, B: c.LayerTerrain, On: t.strikeRock},
		{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
		{A: c.LayerPlayer, B: c.LayerEnemy, On: t.collide},
		{A: c.LayerPlayer, B: c.LayerTerrain, On: t.collide},
		{A: c.LayerPlayer, B: c.LayerPickup, On: t.pickups().Collect},
	}
}

// ticks converts seconds, in which the tables are written.
func ticks(seconds float64) int { return int(geom.Mul(seconds, sim.Second)) }
