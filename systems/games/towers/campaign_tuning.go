package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/roster"
)

// campaign is every number of one version of the campaign's rules. Speeds are
// px/s and durations are ticks.
type campaign struct {
	base tuning // the hero, and the spacing and number of towers

	hearts     int
	heartBonus int // points for each heart left at the end of a wave
	rest       int
	multiplier c.MultiplierData

	designs [Designs]design
	levels  []level
	warmUp  int // from building to the first shot
	topRank int // the highest level that a tower reaches with no upgrade
	frost   frostTuning
	leap    float64 // how far lightning and ricochets look for their next target
	wisp    c.WeaponData

	breeds      []breed
	roster      roster.Roster
	toughness   func(*sim.World, *breed) int  // the percentage of its health that a spider comes with
	flatten     func(*sim.World, *sim.Entity) // what a boss does to a tower
	mostSpiders int
	armour      int // a shot's damage is divided by this
	hunger      int // the age at which a spider starts to run
	hungerPace  float64
	spit        c.WeaponData
	web         webTuning
	egg         eggTuning
	silk        silkTuning

	waves   []wave
	grounds []ground
	moves   moveTuning
	perks   perkTuning
	twist   twistTuning
}

// design is a type of tower, at level 1.
type design struct {
	reload int
	reach  float64
	damage int
	count  int     // shots in a volley, or leaps of lightning
	gap    float64 // the angle between shots
	shot   c.ShotSpec
}

// level is a stage of a tower's growth.
type level struct {
	from   int // ticks of growth
	damage int // percent
}

type frostTuning struct {
	lasts    int
	pace     float64 // a chilled spider's share of its speed
	bossPace float64
}

type webTuning struct {
	radius   float64
	lasts    int
	pace     float64 // a snared hero's share of their speed
	strength int     // how long a hero takes to tear it
}

type eggTuning struct {
	hatch   int
	brood   int
	smother float64 // it dies if a hero is this near when it is due
}

type silkTuning struct {
	archetypes.PickupSpec
	reach, pull      float64
	growth           int // what one reel gives every tower
	surge, mostSurge int
	surgeReload      int // percent
	most             int // reels on the ground
}

// moveTuning is the bosses' attacks.
type moveTuning struct {
	leapRadius float64
	rushSpeed  float64
	stun       int
	lastBrood  int // a boss calls no help after this turn of a phase, so that it cannot be milked
}

// perkTuning is what one level of each upgrade gives.
type perkTuning struct {
	reach, speed, magnet float64
	leaps, pierce        int
	freeze               int
	brittle              int // percent more damage from a shot to a chilled spider
	burstRadius          float64
	burstShare           int // percent of the dead spider's full health
	ruinRadius           float64
	ruinDamage           int // for each level that the tower had grown
	ruinAge              int
	thornRadius          float64
	thornDamage          int
	thornReload          int
}

type twistTuning struct {
	stampedePace   float64
	stampedeHealth int // percent
	glassDamage    int // percent
	sinkTime       int
	hatchChance    float64
	silkRoadGrowth int // times the usual
}

func campaignV1() *campaign {
	base := classicV1()
	base.hero.Grace = 2 * sim.Second
	offField := c.EdgesData{Rule: c.EdgeRemove, Margin: 12}
	t := &campaign{
		base:   *base,
		hearts: 3, heartBonus: 500,
		rest:       2 * sim.Second,
		multiplier: c.MultiplierData{Max: 8, Step: 15, Window: 2 * sim.Second},

		designs: [Designs]design{
			Gun:       {reload: 26, reach: 220, damage: 10, count: 1, gap: 0.09, shot: c.ShotSpec{Sprite: "bolt", Speed: 520, Radius: 5, Edges: offField}},
			Scatter:   {reload: 44, reach: 135, damage: 7, count: 5, gap: 0.2, shot: c.ShotSpec{Sprite: "pellet", Speed: 420, Radius: 5, Edges: offField}},
			Frost:     {reload: 60, reach: 125, damage: 3},
			Lightning: {reload: 62, reach: 150, damage: 9, count: 3},
			Mortar:    {reload: 130, reach: 360, damage: 16, count: 1, shot: c.ShotSpec{Sprite: "shell", Radius: 44, Lifetime: 50}},
		},
		levels: []level{
			{0, 100}, {8 * sim.Second, 145}, {25 * sim.Second, 190}, {60 * sim.Second, 240},
			{120 * sim.Second, 310}, {200 * sim.Second, 380},
		},
		topRank: 4, warmUp: 45,
		frost: frostTuning{lasts: 100, pace: 0.45, bossPace: 0.75},
		leap:  110,
		wisp: c.WeaponData{
			Trigger: true, Reload: 30, Aim: c.AimAtEnemy, Range: 170,
			Shot: c.ShotSpec{Sprite: "spark", Speed: 480, Radius: 5, Damage: 10, Edges: offField},
		},

		mostSpiders: 360,
		armour:      4,
		hunger:      12 * sim.Second, hungerPace: 1.6,
		spit: c.WeaponData{Muzzle: 16, Shot: c.ShotSpec{Sprite: "spit", Speed: 170, Radius: 6, Damage: 1, Edges: offField}},
		web:  webTuning{radius: 32, lasts: 10 * sim.Second, pace: 0.5, strength: 30},
		egg:  eggTuning{hatch: 100, brood: 8, smother: 110},
		silk: silkTuning{
			PickupSpec: archetypes.PickupSpec{Kind: KindSilk, Radius: 12, Value: 25, Lifetime: 9 * sim.Second, Edges: c.EdgesData{Rule: c.EdgeClamp, Margin: 20}},
			reach:      44, pull: 320,
			growth: sim.Second,
			surge:  90, mostSurge: 8 * sim.Second, surgeReload: 60,
			most: 40,
		},

		waves:   wavesV1(),
		grounds: groundsV1(),
		moves:   moveTuning{leapRadius: 66, rushSpeed: 480, stun: 4 * sim.Second, lastBrood: 30},
		perks: perkTuning{
			reach: 0.25, speed: 0.14, magnet: 110,
			leaps: 3, pierce: 1, freeze: 18, brittle: 30,
			burstRadius: 34, burstShare: 40,
			ruinRadius: 130, ruinDamage: 25, ruinAge: 8 * sim.Second,
			thornRadius: 62, thornDamage: 8, thornReload: 30,
		},
		twist: twistTuning{
			stampedePace: 1.22, stampedeHealth: 75, glassDamage: 175,
			sinkTime: 25 * sim.Second, hatchChance: 0.04, silkRoadGrowth: 6,
		},
	}
	// A second player brings their own towers, so the spiders are twice as tough.
	t.toughness = func(w *sim.World, _ *breed) int { return t.waves[w.Wave-1].health * w.Options.Players }
	t.flatten = func(w *sim.World, tower *sim.Entity) { t.demolish(w, tower, EventSmash) }
	t.roster.Attacks = t.bossAttacks()
	t.register(t.breedsV1())
	return t
}
