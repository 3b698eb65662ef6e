package towers

import (
	"slices"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/roster"
)

// The events that only the campaign's second rules emit.
const (
	EventSell    = "sell"    // a tower was sold, or gave way to new ground; Value is the silk
	EventMend    = "mend"    // a cracked tower is back at work
	EventShove   = "shove"   // a hero threw the spiders back; Value is the radius
	EventDecoy   = "decoy"   // a hero set up a scarecrow
	EventHoist   = "hoist"   // a tower was picked up
	EventSetDown = "setdown" // and put down
	EventRoll    = "roll"    // a hero began to roll
	EventFlood   = "flood"   // a flood of Value spiders was announced
	EventSteal   = "steal"   // a spider took Value silk
	EventYield   = "yield"   // the purse earned Value in interest
	EventBurrow  = "burrow"  // a spider went under
	EventShatter = "shatter" // a chilled spider broke into shards
	EventLey     = "ley"     // a ley line hurt a spider
)

// Campaign2 returns the campaign under rules 2: heroes, silk as money, and towers that branch.
func Campaign2() sim.Game { return campaignV2().game("campaign") }

// Daily2 returns that campaign with a hero and a twist drawn from the seed.
func Daily2() sim.Game {
	t := campaignV2()
	t.plan.Twists = twistsV2
	return t.game("daily")
}

// campaign2 is every number of the campaign's second rules, beside those that it
// takes over from the first.
type campaign2 struct {
	*campaign
	plan   frame.Plan
	elites frame.Elites
}

func campaignV2() *campaign2 {
	t := &campaign2{campaign: campaignV1()}
	t.toughness, t.flatten, t.mostSpiders = toughness, crack, 300
	t.silk.Lifetime, t.silk.Value = 10*sim.Second, reelWorth
	t.roster = roster.Roster{Attacks: t.attacksV2()}
	t.register(t.breedsV2())
	t.elites = frame.Elites{Chance: eliteChance, Split: t.splitElite, Avenge: t.avengeElite, Prize: t.dropPrize}
	t.plan = frame.Plan{
		Cards: t.cards(), Hazards: hazards, Rerolls: 3, Multiplier: t.multiplier, LifeBonus: 10_000,
		Rest: 3 * sim.Second, Overtime: patience * sim.Second,
		Begin: t.beginWave, Cleared: waveAndNestsCleared, End: t.endWave,
	}
	for _, h := range heroes {
		t.plan.Pilots = append(t.plan.Pilots, h.id)
	}
	for act, pair := range actBosses {
		t.plan.Bosses[act] = [2]string{t.breeds[pair[0]].Kind, t.breeds[pair[1]].Kind}
		for _, d := range waveDesigns[act] {
			if t.plan.Designs[act] = append(t.plan.Designs[act], d.id); d.needsAnAnswer() {
				t.plan.Harsh = append(t.plan.Harsh, d.id)
			}
		}
	}
	return t
}

func (t *campaign2) game(mode string) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: 2, Field: field, Enemies: t.roster.Kinds, Offers: t.plan.Offers(),
		Setup: t.setup, Systems: t.systems, Facts: facts2, Bot: t.bots(sim.Regular, false), Bots: t.bots, Lazy: t.lazyScripts(), Counters: counters,
	}
}

func (t *campaign2) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	w.Spawn(Purse.With(PurseData{Silk: startingSilk(w)}))
}

func (t *campaign2) systems() []sim.System {
	attacks := t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		t.plan.Picking(),
		{Name: "equipment", Run: t.equipHeroes},
		{Name: "alts", Run: useAlts},
		{Name: "webs", Run: t.snareHeroes},
		{Name: "pools", Run: workPools},
		{Name: "rolls", Run: carryRolls},
		{Name: "spider-speed", Run: t.setSpiderSpeeds},
		{Name: "pursuit", Run: pursue},
		{Name: "wind-up", Run: windUpAttacks},
	}, t.roster.Steering, []sim.System{
		{Name: "wisps", Run: t.moveWisps},
		{Name: "weather", Run: t.workWeather},
		systems.Magnetism(t.silk.pull, t.silkReach),
		systems.Guiding(),
		systems.Movement(),
		{Name: "walls", Run: keepOutOfWalls},
		{Name: "carrying", Run: carryTowers},
		{Name: "tower-weapons", Run: t.armTowers},
		systems.Firing(),
		{Name: "tower-fire", Run: t.fireTowers},
		{Name: "shells", Run: landShells},
		{Name: "thorns", Run: t.applyThorns},
		{Name: "evolutions", Run: workEvolutions},
		{Name: "ranged-attacks", Run: t.startRangedAttacks},
		systems.Attacking(attacks),
		{Name: "building", Run: workHands},
		{Name: "nests", Run: t.workNests},
		t.plan.Waves(),
		{Name: "budget", Run: t.holdSpawns},
		systems.Spawning(systems.SpawnTable{orderSpider: t.spawnPack, orderWarning: t.warnOfFlood}),
		{Name: "eggs", Run: t.hatchEggs},
		frame.Guarding(),
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: t.strike},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerTerrain, On: absorb},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: systems.Bite},
			systems.Contact{A: c.LayerPlayer, B: c.LayerPickup, On: systems.PickupTable{KindSilk: takeReel}.Collect},
			systems.Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: systems.Jostle},
		),
		{Name: "streak", Run: breakStreak},
		{Name: "flinching", Run: flinch},
		{Name: "blight", Run: t.burst},
		{Name: "shattering", Run: shatterChilled},
		{Name: "boss-death", Run: routBrood},
		{Name: "loot", Run: t.dropLoot},
		t.elites.Dying(),
		frame.Bracing(),
		systems.Bosses(attacks, t.bossSpecs()...),
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		{Name: "returning", Run: clearReturns},
		{Name: "reviving", Run: revival{t.lifeRules(), t.base.reviveReach, t.base.reviveTime}.reviveHeroes},
		systems.Expiry(),
	})
}

func counters(w *sim.World) map[string]int {
	all := map[string]int{"silk": Purse.First(w).Silk}
	for hero, hand := range Hand.Each(w) {
		player := strconv.Itoa(*c.Player.Of(hero))
		all["hearts"+player], all["option"+player], all["price"+player] = c.Health.Of(hero).HP, hand.Chosen, hand.Options[hand.Chosen].Price
	}
	return all
}

func facts2(h *sim.Hash, e *sim.Entity) {
	frame.Facts(h, e)
	if purse := Purse.Of(e); purse != nil {
		h.Int(purse.Silk)
	} else if works := Works.Of(e); works != nil {
		h.Int(works.Spent)
		h.Int(int(works.Branch))
	} else if hand := Hand.Of(e); hand != nil {
		h.Int(hand.Chosen)
		h.Int(hand.Held)
	}
}
