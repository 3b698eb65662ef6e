package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

var field = geom.Field{W: 1024, H: 520}

// tuning is every number of one version of the rules. Speeds are px/s and
// durations are ticks.
type tuning struct {
	hero        archetypes.AvatarSpec
	reviveReach float64
	reviveTime  int

	tower   archetypes.TurretSpec
	slots   int     // towers for each player
	spacing float64 // no tower is built this near another on both axes

	spider      archetypes.EnemySpec
	spiderSpeed float64
	clearance   float64 // how near a hero a spider may enter

	firstSpider         int
	startRate, rateRise float64 // spiders a second, and how many more each minute
	mostSpiders         int
	waveTime            int
}

func classicV1() *tuning {
	return &tuning{
		hero: archetypes.AvatarSpec{
			Kind: "hero", Angle: geom.Down, Radius: 9,
			Edges: c.EdgesData{Rule: c.EdgeClamp, Margin: 18},
			Pilot: c.PilotData{Style: c.Walk, Speed: 150},
		},
		reviveReach: 48,
		reviveTime:  2 * sim.Second,

		tower: archetypes.TurretSpec{Kind: "tower", Weapon: c.WeaponData{
			Reload: 30, Aim: c.AimRandom,
			Shot: c.ShotSpec{Sprite: "orb", Speed: 350, Radius: 12, Damage: 1, Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 12}},
		}},
		slots:   3,
		spacing: 50,

		spider:      archetypes.EnemySpec{Kind: "spider", Layer: c.LayerEnemy, Radius: 14, HP: 1, Points: 100},
		spiderSpeed: 50,
		clearance:   150,

		firstSpider: 30,
		startRate:   0.7, rateRise: 0.7,
		mostSpiders: 400,
		waveTime:    30 * sim.Second,
	}
}
