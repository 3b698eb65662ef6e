package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/attack"
	"github.com/arcade/arcade/systems/internal/roster"
)

// campaign is every number of one version of the campaign's rules, beside those
// that it takes over from the classic game.
type campaign struct {
	tuning
	version version

	arms    armsRules
	shield  shieldRules
	loot    lootRules
	zones   zoneRules
	hazards hazardRules
	enemies []enemy
	roster  roster.Roster
	mines   mineRules
	hunters hunterRules
	bosses  []bossRules
	sectors []sector

	lastPace   float64 // how much faster rocks are in the last wave than in the first
	multiplier c.MultiplierData
	lifeBonus  int
	par        int // the seconds under which a wave earns a bonus
	overstay   int // how long after a wave's last arrival saucers come to end it
	overtime   int // how long a wave pays for its lesser enemies
	twists     []c.TwistData
}

// version is what the campaign's systems leave to the rules that they serve.
type version interface {
	rockPace(*sim.World) float64
	haste(w *sim.World, enemy *sim.Entity) float64 // multiplies its speed
	useAlt(w *sim.World, ship *sim.Entity) (cooldown int)
	rams(w *sim.World, ship *sim.Entity) bool // while its deflector is up
	bossLeavesShip(*sim.World) bool
}

func (*campaign) haste(*sim.World, *sim.Entity) float64 { return 1 }
func (*campaign) bossLeavesShip(*sim.World) bool        { return true }

func campaignV1() *campaign {
	pickup := func(kind string, radius float64, lifetime int) archetypes.PickupSpec {
		return archetypes.PickupSpec{Kind: kind, Radius: radius, Value: 1, Lifetime: lifetime, Edges: wrap}
	}
	t := &campaign{tuning: *classicV1()}
	t.version = t
	t.ship.Pilot.Thrust, t.ship.Pilot.Coast, t.ship.Pilot.Brake, t.topSpeed = 380, 0.992, 0.94, 400
	t.gun.Reload, t.gun.Limit, t.gun.Shot.Speed, t.gun.Shot.Lifetime = 12, 0, 560, 48
	t.lives.Lives, t.lives.ExtraEvery = 3, 0
	t.rest = 2 * sim.Second
	t.rocks[rockSmall].fast = 170
	t.saucers.gun.Reload, t.saucers.gun.Shot.Speed, t.saucers.gun.Shot.Lifetime = 60, 240, 130

	t.arms = armsRules{
		rapid: 2, fanGap: 0.11, homing: 0.035, reach: 150, blast: 22, heavyRadius: 2, burnerThrust: 110,
		burner: c.WeaponData{Reload: 4, Muzzle: 10, Inherit: true, FanGap: 0.5,
			Shot: c.ShotSpec{Sprite: "plasma", Speed: 300, Radius: 7, Damage: 1, Lifetime: 20, Edges: wrap}},
		drone: c.WeaponData{Trigger: true, Reload: 50, Aim: c.AimAtEnemy, Range: 240,
			Shot: c.ShotSpec{Sprite: "drone-shot", Speed: 520, Radius: 2, Damage: 1, Lifetime: 34, Edges: wrap}},
	}
	t.shield = shieldRules{
		lasts: 70, recharge: 9 * sim.Second, longer: 15, quicker: 150,
		ramDamage: 6, ramLonger: 70, nova: 70, novaStep: 55, novaDamage: 3,
	}
	t.loot = lootRules{
		crystal: pickup(KindCrystal, 12, 8*sim.Second), overdrive: pickup(KindOverdrive, 16, 11*sim.Second),
		bomb: pickup(KindBomb, 16, 11*sim.Second), life: pickup(KindLife, 16, 0),
		crystalChance: 0.2, crystalPoints: 50, crystalCharge: 45, lifePrice: 100,
		overdriveTime: 7 * sim.Second, bombRadius: 230, bombDamage: 6,
		reach: 55, magnet: 95, pull: 420,
	}
	t.zones = zoneRules{
		core: 12, wellPull: 190, wind: 170, drag: 0.03,
		feel: [c.Layers]float64{c.LayerPlayer: 1, c.LayerShot: 9, c.LayerEnemyShot: 1.5, c.LayerTerrain: 0.45, c.LayerEnemy: 0.6},
	}
	t.hazards = hazardRules{
		armourSpin: 0.022, knock: 9,
		fuse: 55, blast: 100, blastDamage: 6,
		cometSpeed: 520, cometWarn: 80,
	}
	t.bosses = []bossRules{
		bossColossus:   {EnemySpec: body("boss-colossus", c.LayerEnemy, 68, 170, 5_000), speed: 45},
		bossMothership: {EnemySpec: body("boss-mothership", c.LayerEnemy, 48, 380, 10_000), speed: 85},
		bossMaw:        {EnemySpec: body("boss-maw", c.LayerEnemy, 42, 900, 20_000), speed: 40},
	}
	t.sectors, t.lastPace = sectorsV1(), 1.6
	t.multiplier = c.MultiplierData{Max: 8, Step: 10, Window: 150}
	t.lifeBonus, t.par, t.overstay, t.overtime = 10_000, 75, 40*sim.Second, 180*sim.Second
	t.roster.Attacks = t.bossAttacks(attack.Volley)
	t.register(t.enemiesV1())
	return t
}
