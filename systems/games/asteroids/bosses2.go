package asteroids

import (
	"maps"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The attacks of the bosses that rules 2 adds.
const (
	attackStrike = "strike" // the Wyrm throws itself
	attackSpit   = "spit"
	attackShed   = "shed" // gnats

	attackGather = "gather" // the Magnetar pulls, and draws up a ring of rocks
	attackFling  = "fling"  // and throws them
	attackRepel  = "repel"  // it pushes, with a ring of shots
	attackSweep  = "sweep"  // two beams go round

	attackBroadside = "broadside" // the Citadel's
	attackSortie    = "sortie"    // darters
)

// bossesV2 returns the bosses' bodies and their fights. A boss's name is its kind.
func (t *campaign2) bossesV2() ([]bossRules, []systems.BossSpec) {
	boss := func(kind string, radius float64, hp, points int, speed float64) bossRules {
		return bossRules{body(kind, c.LayerEnemy, radius, hp, points), speed}
	}
	bodies := []bossRules{
		bossColossus:   boss("boss-colossus", 68, 180, 5_000, 45),
		bossWyrm:       boss("boss-wyrm", 26, 155, 5_000, 0),
		bossMothership: boss("boss-mothership", 48, 560, 10_000, 85),
		bossMagnetar:   boss("boss-magnetar", 40, 720, 10_000, 50),
		bossMaw:        boss("boss-maw", 42, 1800, 20_000, 40),
		bossCitadel:    boss("boss-citadel", 56, 1100, 20_000, 14),
	}
	fights := append(t.bossSpecs(), make([]systems.BossSpec, 3)...)
	fights[bossWyrm].Phases = []systems.Phase{
		{Attacks: []string{attackSpit, attackStrike}, Begin: growTail},
		{From: 55, Attacks: []string{attackStrike, attackShed, attackStrike, attackSpit}, Begin: growTail},
	}
	fights[bossMagnetar].Phases = []systems.Phase{
		{Attacks: []string{attackGather, attackFling, attackRepel}},
		{From: 65, Attacks: []string{attackSweep, attackGather, attackFling, attackRepel}, Begin: showDamage},
		{From: 30, Attacks: []string{attackGather, attackSweep, attackFling, attackRepel, attackSweep}, Begin: showDamage},
	}
	fights[bossCitadel].Phases = []systems.Phase{
		{Attacks: []string{attackBroadside, AttackBeam}, Begin: raisePylons},
		{From: 66, Attacks: []string{AttackBombard, attackBroadside, attackSortie}, Begin: raisePylons},
		{From: 33, Attacks: []string{AttackTrident, attackBroadside, AttackBombard, attackSortie}, Begin: raisePylons},
	}
	for i := range fights {
		fights[i].Name = bodies[i].Kind
	}
	return bodies, fights
}

func (t *campaign2) attacksV2() systems.Attacks {
	attacks := t.bossAttacks(signedVolley)
	maps.Copy(attacks, systems.Attacks{
		attackThunder: thunder(),
		attackParting: partingShots(),

		attackStrike: {Warn: 70, Rest: 150, Marks: attack.Aimed(line(520, t.bosses[bossWyrm].Radius), 0, 0), Land: dash},
		attackSpit: {Warn: 50, Rest: 130, Land: signedVolley(spray(3, 0.4, 145)),
			Marks: attack.Aimed(c.TelegraphData{Shape: c.MarkCone, Length: 150, Spread: 0.4, Follows: true}, 0, 0)},
		attackShed: {Warn: 50, Rest: 90, Marks: ifRoom(14, attack.Aimed(glow, 0, -2, 2, geom.Left)), Land: t.release(gnat)},

		attackGather: {Warn: 50, Rest: 80, Marks: attack.Aimed(glow, 0, 0), Land: t.gatherRocks},
		attackFling:  {Warn: 60, Rest: 170, Marks: markFlings, Land: fling},
		attackRepel:  {Warn: 55, Rest: 110, Marks: attack.Aimed(glow, 0, 0), Land: repel},
		attackSweep:  {Warn: 70, Rest: 150, Marks: sweepMarks(), Land: systems.Scorch},

		attackBroadside: {Warn: 55, Rest: 170, Marks: attack.Aimed(glow, 30, 0, geom.Turn/24), Land: signedVolley(spray(12, geom.Turn/12, 135))},
		attackSortie:    {Warn: 50, Rest: 110, Marks: ifRoom(6, attack.Aimed(glow, 0, -1.6, 1.6)), Land: t.release(darter)},
	})
	return attacks
}

// release lets an enemy out of the attacker, along the mark.
func (t *campaign2) release(row enemyID) systems.Lander {
	const speed = 220
	return func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
		e := t.enemies[row].spawn(w, row)
		*c.Position.Of(e), *c.Velocity.Of(e) = field.Wrap(mark.At), geom.Polar(mark.Angle, speed)
	}
}

func (t *campaign2) spawnBoss(w *sim.World, order c.SpawnerData) {
	const second = 1.6 // a second player's share of its health
	r := t.bosses[order.Group]
	if frame.Overrun(w) > 0 { // any boss can come then, so each is as strong as the last act's
		r.HP, r.Points = t.bosses[bossMaw].HP, t.bosses[bossMaw].Points
	}
	r.HP = int(frame.Grown(float64(r.HP)*frame.ByTier(w, 0.4, 0.12)*toughness(w), second, w.Options.Players-1))
	boss := newBoss(w, order.Group, r, t.fights[order.Group])
	switch order.Group {
	case bossWyrm:
		roam.Remove(w, boss)
		slithering.Add(w, boss)
	case bossMagnetar:
		c.Rotation.Of(boss).Spin = 0.02
	case bossCitadel:
		fortified.Add(w, boss)
	}
}
