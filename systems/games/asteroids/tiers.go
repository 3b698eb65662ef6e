package asteroids

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The tiers. From the third, each has the rules of those before it too.
const (
	tierGentle = iota // more ships, fewer and slower enemies, and slower shots
	_
	tierElites
	tierCrosswind
	tierShrapnel
	tierLastStand // a ship fewer, and each costs three times the crystals; bosses have escorts, and leave none
)

// gentleShips is how many the gentle tier starts with. Each cleared wave makes good those lost.
func gentleShips(w *sim.World) int { return 5 + w.Options.Players }

func (*campaign2) haste(w *sim.World, e *sim.Entity) float64 {
	return frame.Haste(e) * frame.ByTier(w, 0.6, 0.1) * frame.Endlessly(w, 0.05)
}

// crowd returns what a design's counts are multiplied by: they grow through each act.
func crowd(w *sim.World) float64 {
	share := [...]float64{0.8, 1, 1.2, 1}[(w.Wave-1)%cc.ActWaves]
	return frame.Grown(share*[...]float64{1, 1.1, 1.5}[cc.ActOf(w.Wave)]*frame.ByTier(w, 0.6, 0.08)*frame.Endlessly(w, 0.07), 1.3, w.Options.Players-1)
}

// toughness returns what an enemy's health is multiplied by. It doubles every three
// waves of endless play, which no build can keep up with.
func toughness(w *sim.World) float64 { return frame.Grown(1, 1.26, frame.Overrun(w)) }

// hardenArrivals gives the enemies that have come on this tick their wave's toughness.
// Craft and large rocks are tougher in each act too, to keep up with the players' guns; and their
// shots fly at the pace of the tier and the wave.
func hardenArrivals(w *sim.World) {
	for shot := range c.Damage.Each(w) {
		if pace := frame.ByTier(w, 0.55, 0.1) * frame.Endlessly(w, 0.04); w.Age(shot) == 0 && *c.Player.Of(shot) == 0 {
			vel, lifetime := c.Velocity.Of(shot), c.Lifetime.Of(shot)
			*vel, *lifetime = vel.Scale(pace), int(float64(*lifetime)/pace)
		}
	}
	for e := range c.Bounty.Each(w) {
		if w.Age(e) > 0 || c.Boss.Has(e) {
			continue
		}
		health, by := c.Health.Of(e), toughness(w)
		if row := rock.Of(e); row == nil && !passing.Has(e) {
			by *= [...]float64{1, 1.5, 3.5}[cc.ActOf(w.Wave)]
		} else if row != nil && (*row == rockLarge || *row == rockArmoured) {
			by *= [...]float64{1, 1, 3}[cc.ActOf(w.Wave)]
		}
		health.HP = int(geom.Mul(float64(health.HP), by))
	}
}

func (*campaign2) bossLeavesShip(w *sim.World) bool {
	return w.Options.Tier < tierLastStand && frame.Overrun(w) == 0
}

func eliteChance(w *sim.World) float64 {
	const usual, more, most = 0.06, 0.16, 0.5
	switch {
	case w.Options.Tier >= tierElites:
		return min(more*frame.Endlessly(w, 0.1), most)
	case w.Options.Tier == tierGentle || w.Wave == 1:
		return 0
	}
	return min(usual*frame.Endlessly(w, 0.3), most)
}

// crosswind marks the force that turns.
var crosswind = sim.NewTag("crosswind")

func turnCrosswind(w *sim.World) {
	const push, period = 55, 50 * sim.Second
	for _, e := range crosswind.Rows(w) {
		c.Force.Of(e).Push = geom.Polar(geom.Turn*float64(w.Tick%period)/period, push)
	}
}

// throwShrapnel makes a large rock throw splinters as it breaks. They pass either
// side of the nearest ship, so they catch only one that flies into them.
func (t *campaign2) throwShrapnel(w *sim.World) {
	gun := c.WeaponData{Fan: 2, FanGap: geom.Turn/2 - 0.55, Muzzle: 34,
		Shot: c.ShotSpec{Sprite: "shrapnel", Speed: 115, Radius: 3, Damage: 1, Lifetime: 140, Edges: wrap, Ignores: c.Acceleration}}
	for e, row := range rock.Each(w) {
		if w.Options.Tier >= tierShrapnel && t.rocks[*row].piece == rockMedium && systems.Dead(e) {
			_, way := systems.NearestAvatar(w, *c.Position.Of(e))
			systems.Volley(w, e, &gun, way.Angle()+geom.Left)
		}
	}
}

const orderEscort = "escort"

// spawnEscort sends a boss a hunter or a darter by turns, unless it has some.
func (t *campaign2) spawnEscort(w *sim.World, order c.SpawnerData) {
	most := 2 + frame.Overrun(w)/3
	if row := [...]enemyID{darter, hunter}[order.Made%2]; circling.Count(w)+darting.Count(w) < most {
		t.enemies[row].spawn(w, row)
	}
}
