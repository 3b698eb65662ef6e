package spaceattack

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/roster"
)

// The events that only the campaign's second rules emit.
const (
	EventFlight    = "flight"     // a leader came on; Value is the size of its flight
	EventChain     = "chain"      // a leader fell and lit its flight; Value is how many
	EventLink      = "link"       // a spark reached one of them; Value counts them from 0
	EventWhole     = "whole"      // a leader fell before any of its flight; a bonus follows
	EventClose     = "close"      // a kill At close range; Value is what it multiplies the points by
	EventTemper    = "temper"     // an enemy grew worse; Value is its [Temper]
	EventHatched   = "hatched"    // a cocoon became a hornet
	EventSpecial   = "special"    // a ship used its special; Kind is the pilot
	EventReflected = "reflected"  // a mirror turned a shot round
	EventTamed     = "tamed"      // a tractor took an enemy for a thrall
	EventEscortHit = "escort-hit" // a thrall stopped a shot, and is gone
	EventDecoy     = "decoy"      // a beam took a decoy in place of a ship
	EventShell     = "shell"      // a shot met the Stag's closed shell
	EventRegrown   = "regrown"    // a boss grew a limb again
	EventSoaked    = "soaked"     // a cloud of spores swallowed a shot
)

// Campaign2 returns the campaign under rules 2: ships, tiers, routes and endless play.
func Campaign2() sim.Game { return campaignV2().game("campaign") }

// Daily2 returns that campaign with a ship and a twist drawn from the seed.
func Daily2() sim.Game {
	t := campaignV2()
	t.plan.Twists = twistsV2
	return t.game("daily")
}

// campaign2 is every number of the campaign's second rules, beside those that it takes
// over from the first. Health and damage are ten times as fine as they are there.
type campaign2 struct {
	*campaign
	plan    frame.Plan
	elites  frame.Elites
	designs []design
}

func campaignV2() *campaign2 {
	t := &campaign2{campaign: campaignV1(), designs: designsV2()}
	t.ship.Radius, t.ship.Edges.Margin = hull, 14
	t.lives.Home.Y, t.lives.Respawn, t.lives.Patience = floor-20, 80, 0
	t.lives.Lives, t.lives.FirstExtra, t.lives.ExtraEvery = fullFleet, 0, 2_000_000
	t.enemyGun.Limit, t.enemyGun.Arc = 0, 0.9
	t.easy = pace{diveSpeed: 165, shotSpeed: 160, reload: 110, sortieGap: 150}
	t.hard = pace{diveSpeed: 225, shotSpeed: 180, reload: 45, sortieGap: 55}
	t.entrySpeed, t.paradeSpeed, t.fileGap, t.paradeFileGap = 290, 190, 7, 9
	t.larva.HP, t.mine.HP, t.mineGap = 5, 20, 32
	t.orb.Speed, t.sickle.Speed, t.needle.Speed = 145, 190, 560
	t.beamTime, t.beamOpening, t.beamRadius, t.captureTime = 200, 45, 34, 110
	t.bomb.reach = []float64{380}
	t.capsule.lasts = []int{7 * sim.Second, 10 * sim.Second, 13 * sim.Second}
	t.perks.magnetReach = []float64{50, 170, 400}

	t.waves, t.bosses = nil, t.bossesV2()
	t.roster = roster.Roster{Attacks: t.attacksV2()}
	t.register(t.breedsV2())
	t.roster.Kinds = append(slices.DeleteFunc(t.roster.Kinds, func(kind string) bool { return kind == kindCaptive }), meteor.Kind)
	t.elites = frame.Elites{Chance: eliteChance, Split: t.splitElite, Avenge: t.avengeElite, Prize: t.dropPrize}
	t.plan = frame.Plan{
		Cards: t.cards(), Rerolls: 3, LifeBonus: 50_000, Rest: 50, Overtime: t.overtime,
		Multiplier: c.MultiplierData{Max: 8, Step: 8, Window: 5 * sim.Second, Picky: true},
		Harsh:      []string{"crosshairs", "fly-past", "shield-wall", "snatchers", "nursery"},
		Begin:      t.beginWave, Cleared: t.waveCleared, End: endWave,
	}
	for _, p := range pilots {
		t.plan.Pilots = append(t.plan.Pilots, p.id)
	}
	for _, h := range hazards {
		t.plan.Hazards = append(t.plan.Hazards, h.id)
	}
	for i, b := range t.bosses {
		t.plan.Bosses[i/2][i%2] = b.Name
	}
	for i := range t.designs {
		d := &t.designs[i]
		if d.flights = t.flightsOf(d.parts, i); t.bossNamed(d.id) < 0 {
			t.plan.Designs[d.act] = append(t.plan.Designs[d.act], d.id)
		}
	}
	return t
}

func (t *campaign2) game(mode string) sim.Game {
	return sim.Game{
		ID: ID, Mode: mode, Rules: 2, Field: field, Enemies: t.roster.Kinds, Offers: t.plan.Offers(),
		Setup: t.setup, Systems: t.systems, Facts: frame.Facts, Bot: t.bots(sim.Regular, false), Bots: t.bots,
		Lazy: t.lazyScripts(), Counters: counters,
	}
}

func (t *campaign2) setup(w *sim.World) {
	systems.SeatPlayers(w, t.lifeRules())
	switch w.Options.Tier {
	case tierGentle:
		w.Lives = gentleShips(w)
	case tierRegrowth:
		w.Lives -= 2
		w.Commit()
		endAwards(w)
	}
	w.Spawn(stage.With(stageData{}), progress.With(progressData{}), muster.With(musterData{}))
	for i := range w.Options.Players {
		w.Spawn(Bay.With(BayData{Player: i + 1, Bombs: 1}))
	}
}

func counters(w *sim.World) map[string]int {
	return map[string]int{"multiplier": c.Multiplier.First(w).Level, "specials": BayOf(w, 1).Bombs}
}

func (t *campaign2) systems() []sim.System {
	attacks := t.roster.Attacks
	return slices.Concat([]sim.System{
		systems.Input(),
		t.plan.Picking(),
		{Name: "specials", Run: t.useSpecials},
		{Name: "equipment", Run: t.equipShips},
		{Name: "handling", Run: flyShips},
		{Name: "sorties", Run: t.sendSorties},
		{Name: "peeling", Run: peelOff},
		{Name: "flight", Run: t.steerFliers},
		{Name: "point-blank", Run: holdFireUpClose},
		{Name: "captives", Run: t.towCaptives},
	}, t.roster.Steering, []sim.System{
		{Name: "boss-movement", Run: t.moveBosses},
		{Name: "shells", Run: openShells},
		{Name: "escorts", Run: t.moveEscorts},
		systems.Magnetism(t.capsule.pull, t.magnetReach),
		systems.Guiding(),
		{Name: "curves", Run: curveShots},
		{Name: "evolved-shots", Run: workEvolvedShots},
		systems.Forces(),
		systems.Movement(),
		{Name: "side-arms", Run: t.fireSideArms},
		systems.Firing(),
		{Name: "ranged-attacks", Run: t.startRangedAttacks},
		{Name: "tempers", Run: t.sourTempers},
		{Name: "sowing", Run: t.sowMines},
		{Name: "mines", Run: t.lightMines},
		systems.Attacking(attacks),
		{Name: "shot-pace", Run: t.paceShots},
		{Name: "flights", Run: t.sendFlights},
		t.plan.Waves(),
		{Name: "tractor-beams", Run: t.moveBeams},
		systems.Spawning(systems.SpawnTable{orderFlight: t.spawnFlier, orderBoss: t.spawnBoss, orderHazard: t.spawnHazard}),
		frame.Guarding(),
		{Name: "shock-waves", Run: spreadShockWaves},
		{Name: "mirrors", Run: t.turnShots},
		{Name: "tractors", Run: tameFliers},
		{Name: "screens", Run: stopShots},
		systems.Collision(
			systems.Contact{A: c.LayerShot, B: c.LayerEnemy, On: strike},
			systems.Contact{A: c.LayerShot, B: c.LayerHarmless, On: soak},
			systems.Contact{A: c.LayerEnemyShot, B: c.LayerPlayer, On: systems.Strike},
			systems.Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: ramOrBite},
			systems.Contact{A: c.LayerPlayer, B: c.LayerPickup, On: t.capsules().Collect},
		),
		{Name: "captures", Run: t.catchShips},
		{Name: "barriers", Run: absorbHits},
		{Name: "grazes", Run: t.grazeShips},
		{Name: "twins", Run: t.splitTwins},
		{Name: "sparks", Run: burnSparks},
		{Name: "close-kills", Run: t.payCloseKills},
		{Name: "chains", Run: t.lightChains},
		{Name: "blisters", Run: popBlisters},
		t.elites.Dying(),
		{Name: "cages", Run: t.openCages},
		{Name: "limbs", Run: t.breakLimbs},
		{Name: "rescues", Run: freeCaptives},
		frame.Bracing(),
		systems.Bosses(attacks, t.bossSpecs()...),
		{Name: "spoils", Run: takeSpoils},
		systems.Kills(),
		systems.Multiplying(),
		systems.Lives(t.lifeRules()),
		systems.Expiry(),
	})
}
