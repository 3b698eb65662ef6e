package asteroids

import (
	"github.com/arcade/arcade/internal/geom"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type enemyID int

// The rows of the campaign's table of enemies. Rocks come first, since they are
// rows of [tuning.rocks] too; the classic game has the first three.
const (
	rockLarge enemyID = iota
	rockMedium
	rockSmall
	rockArmoured
	rockExplosive
	saucerLarge
	saucerSmall
	comet
	mine
	hunter

	// Since rules 2.
	gnat
	darter
	sentry
	tug
)

// enemy is a row of that table: all that the rules say of one kind.
type enemy struct {
	archetypes.EnemySpec
	spawn   func(*sim.World, enemyID) *sim.Entity // brings one on, for a wave; nil for one that only passes
	steer   sim.System
	attacks systems.Attacks
}

func body(kind string, layer c.Layer, radius float64, hp, points int) archetypes.EnemySpec {
	return archetypes.EnemySpec{Kind: kind, Layer: layer, Radius: radius, HP: hp, Points: points}
}

// enemiesV1 returns the table, and sets the numbers that its behaviours read.
func (t *campaign) enemiesV1() []enemy {
	t.rocks = append(t.rocks,
		rockSpec{EnemySpec: body("rock-armoured", c.LayerTerrain, 30, 3, 150), slow: 40, fast: 70, piece: rockMedium, pieces: 2},
		rockSpec{EnemySpec: body("rock-explosive", c.LayerTerrain, 22, 1, 80), slow: 45, fast: 80},
	)
	t.mines = mineRules{drift: 45, sense: 230, wake: 30, thrust: 240, speed: 165}
	t.hunters = hunterRules{
		speed: 125, standOff: 250, reload: 140, warn: 50,
		gun: c.WeaponData{Muzzle: 16, Shot: c.ShotSpec{Sprite: "bolt", Speed: 620, Radius: 4, Damage: 1, Lifetime: 48, Edges: wrap}},
	}
	return []enemy{
		rockLarge:    {EnemySpec: t.rocks[rockLarge].EnemySpec, spawn: t.spawnSectorRock},
		rockMedium:   {EnemySpec: t.rocks[rockMedium].EnemySpec, spawn: t.spawnSectorRock},
		rockSmall:    {EnemySpec: t.rocks[rockSmall].EnemySpec, spawn: t.spawnSectorRock},
		rockArmoured: {EnemySpec: t.rocks[rockArmoured].EnemySpec, spawn: t.spawnSectorRock},
		rockExplosive: {
			EnemySpec: t.rocks[rockExplosive].EnemySpec, spawn: t.spawnSectorRock,
			attacks: systems.Attacks{AttackDetonate: t.detonation()},
		},
		saucerLarge: {EnemySpec: t.saucers.large, spawn: t.spawnCourier, steer: sim.System{Name: "saucers", Run: t.steerSaucers}},
		saucerSmall: {EnemySpec: t.saucers.small, spawn: t.spawnCourier},
		comet:       {EnemySpec: body("comet", c.LayerEnemy, 14, 1, 500), spawn: t.callComet, attacks: systems.Attacks{AttackComet: t.comets(1)}},
		mine:        {EnemySpec: body("mine", c.LayerEnemy, 11, 1, 150), spawn: t.spawnMine, steer: sim.System{Name: "mines", Run: t.steerMines}},
		hunter: {
			EnemySpec: body("hunter", c.LayerEnemy, 15, 6, 600), spawn: t.spawnHunter, steer: sim.System{Name: "hunters", Run: t.steerHunters},
			attacks: systems.Attacks{AttackSnipe: t.snipe()},
		},
	}
}

// register makes a table the campaign's.
func (t *campaign) register(enemies []enemy) {
	t.enemies = enemies
	for _, e := range enemies {
		t.roster.Add(e.Kind, e.attacks, e.steer)
	}
	for _, b := range t.bosses {
		t.roster.Kinds = append(t.roster.Kinds, b.Kind)
	}
	t.roster.Kinds = append(t.roster.Kinds, tooth.Kind)
}

// sector is one wave of the campaign.
type sector struct {
	SectorData
	zones    []placedZone
	arrivals []arrival
	bosses   []int   // rows of the bosses
	comets   float64 // seconds between them; 0 for none
}

// arrival is a number of one enemy, the first after some seconds.
type arrival struct {
	enemy        enemyID
	count        int
	after, every float64
}

func well(x, y float64) placedZone {
	return placedZone{geom.V(x, y), ZoneData{Type: Well, Radius: 210}}
}

func lane(y, way float64) placedZone {
	return placedZone{geom.V(field.W/2, y), ZoneData{Type: Lane, Radius: 56, Way: way}}
}

func nebula(x, y float64) placedZone {
	return placedZone{geom.V(x, y), ZoneData{Type: Nebula, Radius: 135}}
}

func sectorsV1() []sector {
	return []sector{
		{
			SectorData: SectorData{"The Shallows", "Crystals charge your shield and buy ships"},
			arrivals:   []arrival{{rockLarge, 3, 0, 0}, {rockLarge, 3, 14, 6}, {saucerLarge, 1, 12, 18}},
		}, {
			SectorData: SectorData{"Trade Winds", "Red rocks explode: shoot them from afar"},
			zones:      []placedZone{lane(130, 1), lane(446, -1)},
			arrivals:   []arrival{{rockLarge, 3, 0, 0}, {rockExplosive, 5, 0, 6}, {rockLarge, 4, 10, 6}},
		}, {
			SectorData: SectorData{"The Drain", "Wells bend shots. Armour has one gap"},
			zones:      []placedZone{well(250, 200)},
			arrivals:   []arrival{{rockArmoured, 4, 0, 8}, {rockLarge, 2, 0, 0}, {rockLarge, 3, 12, 8}, {rockExplosive, 2, 10, 14}, {saucerLarge, 1, 20, 18}},
		}, {
			SectorData: SectorData{"The Colossus", "Keep out of its path"},
			bosses:     []int{bossColossus},
		}, {
			SectorData: SectorData{"The Murk", "Nebulae drag. Mines wake when you are near"},
			zones:      []placedZone{nebula(240, 170), nebula(790, 410)},
			arrivals:   []arrival{{rockLarge, 4, 0, 0}, {mine, 3, 0, 0}, {mine, 9, 10, 3.5}, {rockLarge, 5, 8, 6}, {saucerSmall, 1, 24, 18}},
		}, {
			SectorData: SectorData{"Comet Alley", "Comets keep to their lines, and carry cargo"},
			zones:      []placedZone{lane(160, -1)},
			arrivals:   []arrival{{rockLarge, 4, 0, 0}, {rockLarge, 8, 6, 5}, {rockArmoured, 3, 8, 13}, {rockExplosive, 4, 4, 10}},
			comets:     5,
		}, {
			SectorData: SectorData{"The Ambush", "Hunters aim before they fire: move"},
			zones:      []placedZone{well(800, 180), nebula(220, 400)},
			arrivals:   []arrival{{hunter, 1, 2, 0}, {hunter, 8, 12, 4.5}, {rockLarge, 4, 0, 0}, {rockLarge, 8, 8, 5}, {mine, 4, 20, 6}, {rockArmoured, 2, 15, 15}},
		}, {
			SectorData: SectorData{"The Mothership", "Slip between its beams"},
			bosses:     []int{bossMothership},
		}, {
			SectorData: SectorData{"Twin Stars", "Two wells, and everything falls"},
			zones:      []placedZone{well(220, 170), well(804, 406)},
			arrivals:   []arrival{{rockLarge, 6, 0, 0}, {rockLarge, 13, 5, 3.5}, {rockArmoured, 6, 3, 8}, {mine, 16, 8, 2.5}, {hunter, 4, 20, 8}, {saucerSmall, 3, 8, 18}},
			comets:     11,
		}, {
			SectorData: SectorData{"Powder Run", "One spark lights them all"},
			zones:      []placedZone{lane(96, 1), lane(480, 1), nebula(200, 288)},
			arrivals:   []arrival{{rockExplosive, 4, 0, 0}, {rockExplosive, 14, 4, 3.5}, {rockLarge, 5, 0, 0}, {rockLarge, 16, 4, 3}, {hunter, 8, 10, 6}, {rockArmoured, 5, 6, 10}},
		}, {
			SectorData: SectorData{"The Gauntlet", "All that is left stands in your way"},
			zones:      []placedZone{well(230, 400), lane(110, -1), nebula(810, 400)},
			arrivals:   []arrival{{rockLarge, 6, 0, 0}, {rockLarge, 18, 4, 3}, {rockArmoured, 7, 2, 8}, {rockExplosive, 5, 8, 10}, {mine, 20, 8, 2.5}, {hunter, 12, 6, 4.5}, {saucerSmall, 3, 10, 18}},
			comets:     8,
		}, {
			SectorData: SectorData{"The Maw", "Break its teeth, and fight its pull"},
			bosses:     []int{bossMaw},
		},
	}
}
