package asteroids

import (
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/roster"
)

// The events that only the campaign's second rules emit.
const (
	EventBlink   = "blink"   // a ship jumped from At to a point Vel away
	EventDash    = "dash"    // a ship began to charge
	EventSnare   = "snare"   // a ship threw a well
	EventRepulse = "repulse" // a ship's repulsor went off; Value is the radius
	EventCatch   = "catch"   // a tractor caught a rock
	EventSling   = "sling"   // a rock was thrown at an enemy
)

// Campaign2 returns the campaign under rules 2: pilots, tiers, routes and endless play.
func Campaign2() sim.Game { return campaignV2().game("campaign", 2) }

// Daily2 returns that campaign with a pilot and a twist drawn from the seed.
func Daily2() sim.Game {
	t := campaignV2()
	t.plan.Twists = twistsV1
	return t.game("daily", 2)
}

// campaign2 is every number of the campaign's second rules, beside those that it
// takes over from the first.
type campaign2 struct {
	*campaign
	plan    frame.Plan
	elites  frame.Elites
	designs [cc.Acts][]design
	fights  []systems.BossSpec // by row of the bosses
}

func campaignV2() *campaign2 {
	t := &campaign2{campaign: campaignV1(), designs: designsV2()}
	t.version = t
	t.saucers.gun.Shot.Sprite = "saucer-shot"
	t.hunters.warn, t.hunters.reload = 70, 180
	t.par, t.overstay = 80, 30*sim.Second
	t.zones.wellPull, t.arms.burner.Shot.Damage, t.loot.lifePrice = 125, 3, 65
	t.zones.fastest = 2800
	t.bosses, t.fights = t.bossesV2()
	t.roster = roster.Roster{Attacks: t.attacksV2()}
	t.enemies[hunter].attacks = systems.Attacks{AttackSnipe: t.snipe()}
	t.register(append(t.enemies, t.enemiesV2()...))
	t.roster.Kinds = append(t.roster.Kinds, segment.Kind, pylon.Kind)
	t.elites = frame.Elites{Chance: eliteChance, Split: t.splitElite, Avenge: t.avengeElite, Prize: t.dropPrize}
	t.plan = frame.Plan{
		Cards: t.cards(), Rerolls: 3, Multiplier: t.multiplier, LifeBonus: t.lifeBonus, Rest: t.rest, Overtime: t.overtime,
		Begin: t.beginWave, Cleared: waveClear, End: t.endWave,
	}
	for _, p := range pilots {
		t.plan.Pilots = append(t.plan.Pilots, p.id)
	}
	for _, h := range hazards {
		t.plan.Hazards = append(t.plan.Hazards, h.id)
	}
	for act, pair := range [...][2]int{{bossColossus, bossWyrm}, {bossMothership, bossMagnetar}, {bossMaw, bossCitadel}} {
		t.plan.Bosses[act] = [2]string{t.bosses[pair[0]].Kind, t.bosses[pair[1]].Kind}
		for _, d := range t.designs[act] {
			if t.plan.Designs[act] = append(t.plan.Designs[act], d.id); d.goal.storms {
				t.plan.Harsh = append(t.plan.Harsh, d.id)
			}
		}
	}
	return t
}

func (t *campaign2) game(mode string, rules int) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: rules, Field: field, Enemies: t.roster.Kinds, Offers: t.plan.Offers(),
		Setup: t.setup, Systems: t.systems, Facts: frame.Facts, Bot: t.bots(sim.Regular, false), Bots: t.bots,
	}
}

func (t *campaign2) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	hold := HoldData{Price: t.loot.lifePrice}
	switch w.Options.Tier {
	case tierGentle:
		w.Lives = gentleShips(w)
	case tierLastStand:
		w.Lives, hold.Price = w.Lives-1, 3*hold.Price
	}
	w.Spawn(Hold.With(hold))
}

func (t *campaign2) systems() []sim.System {
	attacks := t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		t.plan.Picking(),
		{Name: "alts", Run: t.raiseShields},
		{Name: "equipment", Run: t.equipShips},
		{Name: "dashes", Run: t.carryDashes},
	}, t.roster.Steering, []sim.System{
		{Name: "boss-movement", Run: moveBosses},
		{Name: "wyrm", Run: t.steerWyrms},
		{Name: "magnetar", Run: pushAndPull},
		{Name: "citadel", Run: guardCitadel},
		{Name: "goals", Run: t.pursueGoal},
		systems.Guiding(),
		systems.Magnetism(t.loot.pull, t.magnetReach),
		{Name: "zones", Run: t.applyZones},
		{Name: "rock-speed", Run: t.easeRockSpeeds},
		{Name: "snares", Run: tightenSnares},
		{Name: "repulsors", Run: fireRepulsors},
		{Name: "crosswind", Run: turnCrosswind},
		systems.Forces(),
		{Name: "orbits", Run: moveSatellites},
		systems.Movement(),
		systems.Firing(),
		{Name: "rear-guns", Run: t.fireRearGuns},
		{Name: "recoil", Run: recoil},
		{Name: "evolved-shots", Run: workEvolvedShots},
		systems.Attacking(attacks),
		t.plan.Waves(),
		{Name: "hurry", Run: hurrySpawns},
		{Name: "budget", Run: holdSpawns},
		systems.Spawning(systems.SpawnTable{orderEnemy: t.spawnEnemy, orderBoss: t.spawnBoss, orderEscort: t.spawnEscort, orderHurrySaucer: t.spawnHurrySaucer}),
		frame.Guarding(),
		{Name: "tractors", Run: workTractors},
		systems.Collision(t.contacts()...),
		{Name: "wounds", Run: woundWyrms},
		frame.Bracing(),
		systems.Bosses(attacks, t.fights...),
		t.elites.Dying(),
		{Name: "splitting", Run: t.splitRocks},
		{Name: "cue-balls", Run: t.throwCueBalls},
		{Name: "shrapnel", Run: t.throwShrapnel},
		{Name: "fuses", Run: t.lightFuses},
		{Name: "hardening", Start: hardenArrivals, Run: hardenArrivals},
		{Name: "followers", Run: killFollowers},
		{Name: "loot", Run: t.dropLoot},
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		systems.Expiry(),
	})
}

// contacts are those of the first rules, but that a player's shot can be turned or burst.
func (t *campaign2) contacts() []systems.Contact {
	contacts := t.campaign.contacts()
	for i, contact := range contacts {
		if contact.A == c.LayerShot {
			contacts[i].On = t.strike
		}
	}
	return contacts
}

func (t *campaign2) strike(w *sim.World, shot, target *sim.Entity) {
	switch {
	case c.Sprite.Of(shot).Name == shotStarshell:
		burstStarshell(w, shot)
	case !frame.Deflected(w, shot, target):
		t.strikeRock(w, shot, target)
	}
}
