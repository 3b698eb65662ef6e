package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// The events that only the campaign emits.
const (
	EventSwitch  = "switch"  // a hero took another design in hand; Value is the design
	EventGrow    = "grow"    // a tower reached level Value
	EventSmash   = "smash"   // a boss flattened a tower
	EventChill   = "chill"   // a frost tower pulsed; Value is the radius
	EventPrick   = "prick"   // a hero's thorns drew blood; Value is the radius
	EventGlance  = "glance"  // armour blunted a shot
	EventAbsorb  = "absorb"  // an obstacle stopped an enemy's shot
	EventTear    = "tear"    // a hero tore a web down
	EventHatch   = "hatch"   // an egg sac opened
	EventSmother = "smother" // one died, with a hero standing by
	EventStun    = "stun"    // a charging boss ran into an obstacle
	EventHeal    = "heal"    // a hero got hearts back; Value is how many they have
)

// Campaign returns the game of twelve waves, five towers and three bosses.
func Campaign() sim.Game { return campaignV1().game("campaign", nil) }

// Daily returns the campaign with one twist, which the seed chooses.
func Daily() sim.Game { return campaignV1().game("daily", twists) }

func (t *campaign) game(mode string, twists []c.TwistData) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: 1, Field: field, Enemies: t.roster.Kinds,
		Setup:   t.setup,
		Systems: func() []sim.System { return t.systems(twists) },
		Facts:   campaignFacts,
		Bot:     bots.Picker(bots.Human(t.bot)),
	}
}

func (t *campaign) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	w.Spawn(Surge.With(SurgeData{Most: t.silk.mostSurge}))
}

func (t *campaign) systems(twists []c.TwistData) []sim.System {
	upgrades, attacks := t.upgrades(), t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		systems.Picking(upgrades),
		{Name: "equipment", Run: t.equipHeroes},
		{Name: "webs", Run: t.snareHeroes},
		{Name: "spider-speed", Run: t.setSpiderSpeeds},
		systems.Chasing(),
		{Name: "wind-up", Run: windUpAttacks},
	}, t.roster.Steering, []sim.System{
		{Name: "wisps", Run: t.moveWisps},
		systems.Magnetism(t.silk.pull, t.silkReach),
		systems.Movement(),
		{Name: "tower-growth", Run: t.growTowers},
		{Name: "tower-weapons", Run: t.armTowers},
		systems.Firing(),
		{Name: "special-towers", Run: t.fireSpecialTowers},
		{Name: "shells", Run: burstShells},
		{Name: "thorns", Run: t.applyThorns},
		{Name: "ranged-attacks", Run: t.startRangedAttacks},
		systems.Attacking(attacks),
		{Name: "building", Run: t.placeTowers},
		systems.Campaign(systems.CampaignPlan{
			WavePlan: systems.WavePlan{Begin: t.beginWave, Cleared: waveCleared, End: t.endWave, Rest: t.rest},
			Last:     len(t.waves), Upgrades: upgrades, Twists: twists, Multiplier: t.multiplier,
		}),
		systems.Spawning(systems.SpawnTable{orderSpider: t.spawnPack}),
		{Name: "eggs", Run: t.hatchEggs},
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: t.strike},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerTerrain, On: absorb},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Bite},
			systems.Contact{A: c.LayerPlayer, B: c.LayerPickup, On: systems.PickupTable{KindSilk: t.takeSilk}.Collect},
			systems.Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: systems.Jostle},
			systems.Contact{A: c.LayerEnemy, B: c.LayerTerrain, On: block},
			systems.Contact{A: c.LayerPlayer, B: c.LayerTerrain, On: block},
		),
		{Name: "streak", Run: breakStreak},
		{Name: "loot", Run: t.dropLoot},
		systems.Bosses(attacks, t.bossSpecs()...),
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		{Name: "reviving", Run: revival{t.lifeRules(), t.base.reviveReach, t.base.reviveTime}.reviveHeroes},
		systems.Expiry(),
	})
}

func campaignFacts(h *sim.Hash, e *sim.Entity) {
	c.Facts(h, e)
	h.Int(Growth.Value(e).Ticks)
}
