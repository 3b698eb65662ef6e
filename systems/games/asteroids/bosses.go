package asteroids

import (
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

// roam makes a boss wander the middle of the field.
var roam = sim.NewComponent[roamData]()

type roamData struct {
	speed   float64
	dashing int // the last tick on which it holds its velocity
}

// tour is a figure of eight, which keeps a boss clear of the seams.
func tour(along float64) geom.Vec {
	angle := geom.Mul(along, geom.Turn)
	return field.Centre().Add(geom.V(geom.Mul(340, geom.Cos(angle)), geom.Mul(150, geom.Sin(geom.Mul(2, angle)))))
}

func (t *campaign) spawnBoss(w *sim.World, order c.SpawnerData) {
	const clearance, mawReach = 320, 260
	r := t.bosses[order.Group]
	parts := []sim.Part{t.bossSpecs()[order.Group].Part(r.HP), roam.With(roamData{speed: r.speed})}
	thing := archetypes.ThingSpec{At: systems.ClearSpot(w, clearance, tour), Edges: wrap}
	switch order.Group {
	case bossColossus:
		thing.Rotation.Spin = 0.004
	case bossMaw:
		thing.Rotation.Spin = -0.01
		parts = append(parts, Zone.With(ZoneData{Type: Well, Radius: mawReach}))
	}
	archetypes.Enemy(w, r.EnemySpec, thing, parts...)
}

// roaming steers each boss after a point that goes round its tour. A boss stands
// still while a line of its attack is marked, so that the line stays where it was drawn.
//
//go:noinline
func roaming() sim.System {
	const grip, tourLength = 0.06, 1900
	return sim.System{Name: "roaming", Run: func(w *sim.World) {
		for e, r := range roam.Each(w) {
			switch vel := c.Velocity.Of(e); {
			case w.Tick <= r.dashing:
			case aiming(w, e):
				*vel = geom.Vec{}
			default:
				goal := tour(geom.Mul(float64(w.Tick), r.speed*sim.Dt/tourLength))
				*vel = vel.Lerp(goal.Sub(*c.Position.Of(e)).Limit(r.speed), grip)
			}
		}
	}}
}

func aiming(w *sim.World, e *sim.Entity) bool {
	for _, mark := range c.Telegraph.Each(w) {
		if mark.Attacker == e.ID && mark.Follows && mark.Shape == c.MarkLine {
			return true
		}
	}
	return false
}

// dash sends a boss down its mark. It slides the last of the way, as it slows.
func dash(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	const speed, slide = 420, 110
	*c.Velocity.Of(boss) = geom.Polar(mark.Angle, speed)
	roam.Of(boss).dashing = w.Tick + ticks((mark.Length-slide)/speed)
}

// showDamage gives a boss the variant of its picture for its phase.
func showDamage(_ *sim.World, boss *sim.Entity) {
	c.Sprite.Of(boss).Variant = c.Boss.Of(boss).Phase - 1
}

// growTeeth gives the Maw a ring of teeth that stop shots: a wider, fuller one in
// each phase, which turns the other way.
func growTeeth(w *sim.World, maw *sim.Entity) {
	showDamage(w, maw)
	phase := c.Boss.Of(maw).Phase
	tooth := archetypes.EnemySpec{Kind: "tooth", Layer: c.LayerEnemy, Radius: 14, HP: 36, Points: 300}
	for i, count := 0, 4+phase; i < count; i++ {
		archetypes.Enemy(w, tooth, archetypes.ThingSpec{At: *c.Position.Of(maw), Edges: wrap}, cargo.With(0.15), orbit.With(orbitData{
			around: maw.ID, radius: float64(58 + 16*phase),
			angle: geom.Turn * float64(i) / float64(count), turn: float64(phase%2*2-1) * 0.018,
		}))
	}
}
