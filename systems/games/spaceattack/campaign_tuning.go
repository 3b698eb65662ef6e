package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/roster"
)

// campaign is every number of one version of the campaign's rules.
type campaign struct {
	tuning
	roster     roster.Roster
	waves      []wave
	bosses     []boss
	twists     []c.TwistData
	multiplier c.MultiplierData
	lifeBonus  int
	overtime   int // how long a wave pays for its lesser enemies
	actLength  int // waves; in each act after the first, all but drones take one more hit

	larva, mine            archetypes.EnemySpec
	larvaSpeed             float64
	mineSpeed              float64
	mineBlast              float64 // radius
	mineGap                int     // between a layer's mines
	firstRanged            int     // from a formation's order to its first attack from a slot
	slowRanged, fastRanged float64 // between such attacks, in the first wave and the last
	orb, needle, sickle    c.ShotSpec

	bossWait   int // from the last formation to the boss
	coopHealth int // percent, of a boss and its limbs against two players
	limbShock  int // percent of a boss's health that goes with a limb

	bolt, seeker, lance c.ShotSpec
	perks               perks
	bomb                bombTuning
	capsule             capsuleTuning
}

// perks is what each level of an upgrade gives. A list is indexed by level.
type perks struct {
	reload        []int
	speed         []float64
	sideEvery     []int // volleys
	sideAngle     float64
	homing        []float64
	reach         float64 // of homing and lightning
	arcEvery      int     // volleys
	arcLeaps      []int
	flakEvery     int // volleys
	flakRadius    []float64
	chargeTime    []int
	wingReload    int
	barrierGrazes int       // that raise a fallen barrier
	grazeReach    []float64 // from the edge of a ship's hit shape to that of what passes
	magnetReach   []float64
}

type bombTuning struct {
	first  int
	grazes int // that earn one
	shield int
	speed  float64
	reach  []float64 // by level of Nova
	damage []int
}

type capsuleTuning struct {
	every      int // kills
	fall, pull float64
	lasts      []int // by level of Magnet
	fanGap     float64
	laser      c.ShotSpec
}

func campaignV1() *campaign {
	t := classicV1()
	t.ship.Radius, t.twin = 7, 12
	t.lives.FirstExtra, t.lives.ExtraEvery = 50_000, 200_000
	t.lives.Patience = sim.Second
	t.enemyGun.Limit = 14
	t.easy = pace{diveSpeed: 175, shotSpeed: 175, reload: 60, sortieGap: 80}
	t.hard = pace{diveSpeed: 255, shotSpeed: 255, reload: 40, sortieGap: 34, armedEntrants: 0.25}
	t.rampStages, t.rest = 11, 150
	t.firstFlight, t.flightGap, t.entrySpeed, t.eager = 80, 50, 330, true
	t.paradeSpeed, t.paradeGap, t.paradeFileGap = 205, 200, 12

	shot := func(sprite string, speed, radius float64, damage int) c.ShotSpec {
		return c.ShotSpec{Sprite: sprite, Speed: speed, Radius: radius, Damage: damage, Edges: offField}
	}
	// Wind would blow an announced shot off its mark.
	announced := func(sprite string, speed, radius float64) c.ShotSpec {
		s := shot(sprite, speed, radius, 1)
		s.Ignores = c.Wind
		return s
	}
	seeker, lance, laser := shot("seeker", 400, 4, 1), shot("lance", 900, 9, 4), shot("laser", 820, 4, 1)
	seeker.Traits, seeker.Lifetime = c.TraitsData{Homing: 0.09, Reach: 400}, 2*sim.Second
	lance.Traits.Pierce, laser.Traits.Pierce = 3, 2

	rules := &campaign{
		tuning: *t, waves: wavesV1(), bosses: bossesV1(),
		multiplier: c.MultiplierData{Max: 5, Step: 12, Window: 150},
		lifeBonus:  20_000, overtime: 180 * sim.Second, actLength: 4,

		larva: enemy("larva", 8, 1, 20), larvaSpeed: 125,
		mine: enemy("space-mine", 10, 1, 30), mineSpeed: 60, mineBlast: 44, mineGap: 24,
		firstRanged: 3 * sim.Second, slowRanged: 120, fastRanged: 55,
		orb: announced("boss-orb", 165, 6), needle: announced("needle", 720, 4), sickle: announced("sickle", 230, 7),

		bossWait: 100, coopHealth: 170, limbShock: 5,

		bolt: shot("bolt", 520, 3, 1), seeker: seeker, lance: lance,
		perks: perks{
			reload:    []int{18, 14, 11, 9},
			speed:     []float64{210, 260, 310},
			sideEvery: []int{0, 3, 1}, sideAngle: 0.16,
			homing: []float64{0, 0.04, 0.09}, reach: 110,
			arcEvery: 3, arcLeaps: []int{0, 1, 3},
			flakEvery: 4, flakRadius: []float64{0, 36, 58},
			chargeTime:    []int{0, 34, 24},
			wingReload:    36,
			barrierGrazes: 80,
			grazeReach:    []float64{30, 44, 58},
			magnetReach:   []float64{36, 260},
		},
		bomb: bombTuning{first: 1, grazes: 10, shield: sim.Second, speed: 800, reach: []float64{340, 680}, damage: []int{3, 6}},
		capsule: capsuleTuning{
			every: 45, fall: 110, pull: 320, lasts: []int{7 * sim.Second, 12 * sim.Second}, fanGap: 0.13, laser: laser,
		},
	}
	rules.roster.Attacks = rules.bossAttacks()
	rules.register(rules.breedsV1())
	return rules
}
