package asteroids

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

var (
	field = geom.Field{W: 1024, H: 576, Wraps: true}
	wrap  = c.EdgesData{Rule: c.EdgeWrap}
)

// tuning is every number of one version of the rules. Speeds are px/s and
// durations are ticks.
type tuning struct {
	ship     archetypes.AvatarSpec
	topSpeed float64
	gun      c.WeaponData
	lives    systems.LifeRules
	wreck    int // how long one drifts

	jumpTime, jumpCooldown int

	rocks       []rockSpec
	rocksInWave []int   // the last goes for all later waves
	clearance   float64 // how near a ship anything may appear
	rest        int     // between waves

	saucers saucerRules

	slowBeat, fastBeat, beatRamp float64

	weather  [][]c.ForceData // each wave's forces, in a cycle
	driftCap float64         // the most that forces can add to a rock's velocity
}

func classicV1() *tuning {
	return &tuning{
		ship: archetypes.AvatarSpec{
			Kind: "ship", Angle: geom.Up, Radius: 9, Edges: wrap,
			Pilot: c.PilotData{Style: c.Fly, Turn: math.Pi / 30, Thrust: 240, Coast: 0.996, Brake: 0.97},
		},
		topSpeed: 480,
		gun: c.WeaponData{
			Reload: 8, Limit: 4, Muzzle: 12, Inherit: true,
			Shot: c.ShotSpec{Speed: 480, Radius: 2, Damage: 1, Lifetime: 70, Edges: wrap, Ignores: c.Damping},
		},
		lives: systems.LifeRules{
			Lives: 3, ExtraEvery: 10_000, Home: field.Centre(),
			Respawn: 2 * sim.Second, Patience: 3 * sim.Second, Clearance: 70,
		},
		wreck: 100,

		jumpTime: 48, jumpCooldown: 2 * sim.Second,

		rocks: []rockSpec{
			rockLarge:  {EnemySpec: body("rock-large", c.LayerTerrain, 36, 1, 20), slow: 45, fast: 85, piece: rockMedium, pieces: 2},
			rockMedium: {EnemySpec: body("rock-medium", c.LayerTerrain, 20, 1, 50), slow: 60, fast: 140, piece: rockSmall, pieces: 2},
			rockSmall:  {EnemySpec: body("rock-small", c.LayerTerrain, 10, 1, 100), slow: 80, fast: 230},
		},
		rocksInWave: []int{4, 6, 8, 10, 11},
		clearance:   150,
		rest:        2*sim.Second - 1, // a wave counts as cleared one tick after its last kill

		saucers: saucerRules{
			large: archetypes.EnemySpec{Kind: "saucer-large", Layer: c.LayerEnemy, Radius: 20, HP: 1, Points: 200},
			small: archetypes.EnemySpec{Kind: "saucer-small", Layer: c.LayerEnemy, Radius: 11, HP: 1, Points: 1000},
			gun: c.WeaponData{
				Trigger: true, Reload: 40,
				Shot: c.ShotSpec{Speed: 300, Radius: 3, Damage: 1, Lifetime: 95, Edges: wrap, Ignores: c.Damping},
			},
			speed: 120, jinkSpeed: 90, jinkEvery: 2 * sim.Second,
			looseAim: 22 * math.Pi / 180, tightAim: 11 * math.Pi / 180, tightFrom: 35_000,
			largeFirst: 3, allSmallFrom: 30_000,
			longGap: 9 * sim.Second, shortGap: 2 * sim.Second, gapRamp: 24,
		},

		slowBeat: 48, fastBeat: 8, beatRamp: 43 * sim.Second,

		driftCap: 60,
	}
}

func forcesV1() *tuning {
	var (
		gravity = c.ForceData{Name: "gravity", Type: c.Acceleration, Push: geom.V(0, 9.82)}
		wind    = c.ForceData{Name: "wind", Type: c.Wind, Push: geom.V(30, 0)}
		drag    = c.ForceData{Name: "drag", Type: c.Damping, Factor: 0.97}
	)
	t := classicV1()
	t.weather = [][]c.ForceData{{gravity}, {wind}, {drag}, {gravity, wind, drag}}
	return t
}
