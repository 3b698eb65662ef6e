package asteroids

import (
	"github.com/yohamta/donburi/filter"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	bossColossus = iota
	bossMothership
	bossMaw

	// Since rules 2.
	bossWyrm
	bossMagnetar
	bossCitadel
)

type bossRules struct {
	archetypes.EnemySpec
	speed float64
}

func (t *campaign) bossSpecs() []systems.BossSpec {
	return []systems.BossSpec{
		bossColossus: {Name: "The Colossus", Phases: []systems.Phase{
			{Attacks: []string{AttackCalve, AttackShards}},
			{From: 55, Attacks: []string{AttackCharge, AttackShards, AttackCharge, AttackCalve}, Begin: showDamage},
		}},
		bossMothership: {Name: "The Mothership", Phases: []systems.Phase{
			{Attacks: []string{AttackBeam, AttackFan, AttackMines}},
			{From: 65, Attacks: []string{AttackEscort, AttackTrident, AttackFan, AttackMines}, Begin: showDamage},
			{From: 30, Attacks: []string{AttackBombard, AttackFan, AttackTrident, AttackEscort}, Begin: showDamage},
		}},
		bossMaw: {Name: "The Maw", Phases: []systems.Phase{
			{Attacks: []string{AttackSpiral, AttackInhale, AttackFan}, Begin: growTeeth},
			{From: 70, Attacks: []string{AttackShower, AttackInhale, AttackCollapse, AttackSpiral}, Begin: growTeeth},
			{From: 35, Attacks: []string{AttackWheel, AttackInhale, AttackSpiral, AttackCollapse, AttackShower}, Begin: growTeeth},
		}},
	}
}

var (
	// roam makes a boss wander the middle of the field, and is its speed.
	roam = sim.NewComponent[float64]()
	// dashing makes a boss, a darter or a ship hold its velocity instead, and is the last tick on which it does.
	dashing = sim.NewComponent[int]()

	roamers = sim.NewQuery(filter.And(filter.Contains(roam), filter.Not(filter.Contains(dashing))))
)

// tour is a figure of eight, which keeps a boss clear of the seams.
func tour(along float64) geom.Vec {
	angle := geom.Mul(along, geom.Turn)
	return field.Centre().Add(geom.V(geom.Mul(340, geom.Cos(angle)), geom.Mul(150, geom.Sin(geom.Mul(2, angle)))))
}

func (t *campaign) spawnBoss(w *sim.World, order c.SpawnerData) {
	newBoss(w, order.Group, t.bosses[order.Group], t.bossSpecs()[order.Group])
}

func newBoss(w *sim.World, row int, r bossRules, fight systems.BossSpec) *sim.Entity {
	const clearance, mawReach = 320, 260
	parts := []sim.Part{fight.Part(r.HP), roam.With(r.speed)}
	thing := archetypes.ThingSpec{At: systems.ClearSpot(w, clearance, tour), Edges: wrap}
	switch row {
	case bossColossus:
		thing.Rotation.Spin = 0.004
	case bossMaw:
		thing.Rotation.Spin = -0.01
		parts = append(parts, Zone.With(ZoneData{Type: Well, Radius: mawReach}))
	}
	return archetypes.Enemy(w, r.EnemySpec, thing, parts...)
}

// moveBosses steers each boss after a point that goes round its tour. A boss stands
// still while a line of its attack is marked, so that the line stays where it was drawn.
func moveBosses(w *sim.World) {
	const grip, tourLength = 0.06, 1900
	for _, e := range roamers.Rows(w) {
		vel, speed := c.Velocity.Of(e), *roam.Of(e)
		if aiming(w, e) {
			*vel = geom.Vec{}
			continue
		}
		goal := tour(geom.Mul(float64(w.Tick), speed*sim.Dt/tourLength))
		*vel = vel.Lerp(goal.Sub(*c.Position.Of(e)).Limit(speed), grip)
	}
	for e, until := range dashing.Each(w) {
		if w.Tick >= *until {
			dashing.Remove(w, e)
		}
	}
}

func aiming(w *sim.World, e *sim.Entity) bool { return aim(w, e) != nil }

// aim returns a line that an enemy has marked from where it stands, or nil.
func aim(w *sim.World, e *sim.Entity) *c.TelegraphData {
	_, mark := c.Telegraph.Find(w, func(_ *sim.Entity, m *c.TelegraphData) bool {
		return m.Attacker == e.ID && m.Follows && m.Shape == c.MarkLine
	})
	return mark
}

// dash sends a boss down its mark. It slides the last of the way, as it slows.
func dash(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	const speed, slide = 420, 110
	*c.Velocity.Of(boss) = geom.Polar(mark.Angle, speed)
	dashing.Add(w, boss, w.Tick+ticks((mark.Length-slide)/speed))
}

// showDamage gives a boss the variant of its picture for its phase.
func showDamage(_ *sim.World, boss *sim.Entity) {
	c.Sprite.Of(boss).Variant = c.Boss.Of(boss).Phase - 1
}

var tooth = body("tooth", c.LayerEnemy, 14, 36, 300)

// growTeeth gives the Maw a ring of teeth that stop shots: a wider, fuller one in
// each phase, which turns the other way.
func growTeeth(w *sim.World, maw *sim.Entity) {
	showDamage(w, maw)
	phase := c.Boss.Of(maw).Phase
	for i, count := 0, 4+phase; i < count; i++ {
		archetypes.Enemy(w, tooth, archetypes.ThingSpec{At: *c.Position.Of(maw), Edges: wrap}, cargo.With(0.15), orbit.With(orbitData{
			around: maw.ID, radius: float64(58 + 16*phase),
			angle: geom.Turn * float64(i) / float64(count), turn: float64(phase%2*2-1) * 0.018,
		}))
	}
}
