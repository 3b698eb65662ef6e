package spaceattack

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// The events that only the campaign emits.
const (
	EventDeflected = "deflected"  // a plate stopped a shot; Value is the hits that it has left
	EventMineLaid  = "mine-laid"  // a mine began to sink
	EventBroken    = "broken"     // a limb came off a boss; a kill follows
	EventGraze     = "graze"      // something just missed a ship
	EventCharged   = "charged"    // a capacitor filled
	EventBombReady = "bomb-ready" // near misses earned a bomb
	EventBomb      = "bomb"       // a ship let one off
	EventErased    = "erased"     // its shock wave put out a shot
	EventAbsorbed  = "absorbed"   // a barrier took a hit, and fell
)

// Campaign returns the game of twelve waves, three bosses and an ending.
func Campaign() sim.Game { return campaignV1().game("campaign") }

// Daily returns the campaign with one twist, which the seed chooses.
func Daily() sim.Game {
	t := campaignV1()
	t.twists = twists
	return t.game("daily")
}

func (t *campaign) game(mode string) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: 1, Field: field, Enemies: t.roster.Kinds,
		Setup: t.setup, Systems: t.systems, Facts: c.Facts, Bot: bots.Picker(bots.Human(bot)),
	}
}

func (t *campaign) setup(w *sim.World) {
	t.tuning.setup(w)
	w.Spawn(progress.With(progressData{}))
	for i := range w.Options.Players {
		w.Spawn(Bay.With(BayData{Player: i + 1, Bombs: t.bomb.first}))
	}
}

func (t *campaign) systems() []sim.System {
	attacks := t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		systems.Picking(upgrades),
		{Name: "bombs", Run: t.detonateBombs},
		{Name: "sorties", Run: t.launchSorties},
		{Name: "flight", Run: t.steerFliers},
		{Name: "captives", Run: t.towCaptives},
	}, t.roster.Steering, []sim.System{
		{Name: "boss-movement", Run: t.moveBosses},
		{Name: "wingmen", Run: t.moveWingmen},
		systems.Magnetism(t.capsule.pull, t.magnetReach),
		systems.Guiding(),
		systems.Forces(),
		systems.Movement(),
		{Name: "weapons", Run: t.armShips},
		systems.Firing(),
		{Name: "ranged-attacks", Run: t.startRangedAttacks},
		{Name: "mines", Run: t.updateMines},
		systems.Attacking(attacks),
		{Name: "formations", Run: t.advanceWave},
		systems.Campaign(systems.CampaignPlan{
			WavePlan: systems.WavePlan{Begin: t.beginWave, Cleared: t.waveCleared, End: killAll, Rest: t.rest},
			Last:     len(t.waves), Upgrades: upgrades, Twists: t.twists, Multiplier: t.multiplier, LifeBonus: t.lifeBonus,
			Overtime: t.overtime,
		}),
		{Name: "tractor-beams", Run: t.moveBeams},
		systems.Spawning(systems.SpawnTable{orderFlight: t.spawnMember, orderBoss: t.spawnBoss}),
		{Name: "shock-waves", Run: spreadShockWaves},
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: strikePlated},
			systems.Contact{A: c.LayerShot, B: c.LayerHarmless, On: systems.Strike},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: ramOrBite},
			systems.Contact{A: c.LayerPlayer, B: c.LayerTerrain, On: t.catch},
			systems.Contact{A: c.LayerPlayer, B: c.LayerPickup, On: t.capsules().Collect},
		),
		{Name: "barriers", Run: absorbHits},
		{Name: "grazes", Run: t.countGrazes},
		{Name: "twins", Run: t.splitTwins},
		{Name: "rescues", Run: releaseCaptives},
		{Name: "squads", Run: t.paySquads},
		{Name: "capsules", Run: t.dropCapsules},
		{Name: "parting-shots", Run: t.firePartingShots},
		{Name: "limbs", Run: t.breakLimbs},
		systems.Bosses(attacks, t.bossSpecs()...),
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		systems.Expiry(),
	})
}
