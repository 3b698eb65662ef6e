package spaceattack

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The names of the bosses.
const (
	bossMantis  = "Mantis"
	bossHive    = "Hive"
	bossEmpress = "Empress"
)

// boss is a body that patrols the top of the field, and limbs that can be shot off.
type boss struct {
	systems.BossSpec
	body   archetypes.EnemySpec
	height float64
	sweep  geom.Vec // how far it strays, across and down
	period float64  // ticks for a sweep there and back
	limbs  []limb
}

type limb struct {
	archetypes.EnemySpec
	joint geom.Vec // from the body's centre
	orbit float64  // radians a tick by which the joint goes round
}

func pair(spec archetypes.EnemySpec, x, y float64) []limb {
	return []limb{{EnemySpec: spec, joint: geom.V(-x, y)}, {EnemySpec: spec, joint: geom.V(x, y)}}
}

func pods(spec archetypes.EnemySpec) (limbs []limb) {
	for i := range 6 {
		limbs = append(limbs, limb{spec, geom.Polar(cycle(i, 6), 84), 0.014})
	}
	return limbs
}

func become(sprite string) func(*sim.World, *sim.Entity) {
	return func(_ *sim.World, e *sim.Entity) { c.Sprite.Of(e).Name = sprite }
}

func bossesV1() []boss {
	return []boss{{
		BossSpec: systems.BossSpec{Name: bossMantis, Phases: []systems.Phase{
			{Attacks: []string{orderSickles, AttackSpit, orderSlash}},
			{From: 50, Attacks: []string{AttackPounce, orderSickles, AttackSpit, orderSlash, AttackRing}, Begin: become("mantis-rage")},
		}},
		body: enemy("mantis", 30, 100, 5000), height: 120, sweep: geom.V(120, 16), period: 520,
		limbs: pair(enemy("mantis-claw", 18, 16, 1000), 47, 36),
	}, {
		BossSpec: systems.BossSpec{Name: bossHive, Phases: []systems.Phase{
			{Attacks: []string{orderDrips, AttackBrood, AttackRing}},
			{From: 65, Attacks: []string{AttackSpiral, AttackMines, orderDrips, AttackBrood}},
			{From: 30, Attacks: []string{AttackCurtain, AttackRing, AttackBrood, AttackSpiral, orderDrips}, Begin: become("hive-rage")},
		}},
		body: enemy("hive", 46, 290, 10_000), height: 150, sweep: geom.V(90, 20), period: 760,
		limbs: pods(enemy("hive-pod", 16, 14, 500)),
	}, {
		BossSpec: systems.BossSpec{Name: bossEmpress, Phases: []systems.Phase{
			{Attacks: []string{orderLances, orderFeathers, AttackDarts}},
			{From: 70, Attacks: []string{AttackCurtain, orderLances, AttackSpiral, orderFeathers, AttackDarts}},
			{From: 35, Attacks: []string{AttackCrown, AttackRing, AttackDarts, AttackCurtain, orderLances, AttackSpit}, Begin: become("empress-rage")},
		}},
		body: enemy("empress", 34, 600, 25_000), height: 128, sweep: geom.V(96, 14), period: 600,
		limbs: append(pair(enemy("empress-wing", 32, 50, 2500), 62, -12), pair(enemy("empress-cannon", 15, 36, 2000), 48, 44)...),
	}}
}

func (t *campaign) bossSpecs() (specs []systems.BossSpec) {
	for _, b := range t.bosses {
		specs = append(specs, b.BossSpec)
	}
	return specs
}

// patrol is where a boss is on its beat.
var patrol = sim.NewComponent[patrolData]()

type patrolData struct {
	boss  int     // an index into the campaign's bosses
	clock float64 // ticks, at full pace
	pace  float64 // eases to 0 while it takes aim
}

// Limb marks a part of a boss.
var Limb = sim.NewComponent[LimbData]()

// LimbData is the data of [Limb].
type LimbData struct {
	Body  sim.ID
	Joint geom.Vec // where it sits, from the body's centre
	Full  int      // the health that it came with
	orbit float64
}

// lunge is on a boss or a limb during a thrust: out to the ships' row and back.
var lunge = sim.NewComponent[lungeData]()

type lungeData struct {
	began int // tick
	way   geom.Vec
}

const lungeOut, lungeHold, lungeBack = 22, 8, 44 // ticks

func (l lungeData) offset(tick int) geom.Vec {
	age := float64(tick - l.began)
	return l.way.Scale(geom.Ease(age/lungeOut) - geom.Ease((age-lungeOut-lungeHold)/lungeBack))
}

const offStage, arrival = -110, 100 // the height from which a boss comes down, and the ticks that it takes

func (t *campaign) spawnBoss(w *sim.World, _ c.SpawnerData) {
	percent := 100
	if w.Options.Players > 1 {
		percent = t.coopHealth
	}
	t.placeBoss(w, t.bossNamed(t.wave(w).boss), percent)
}

// bossNamed returns an index into the bosses, or -1.
func (t *campaign) bossNamed(name string) int {
	return slices.IndexFunc(t.bosses, func(b boss) bool { return b.Name == name })
}

// placeBoss brings a boss and its limbs on, with a percentage of their health.
func (t *campaign) placeBoss(w *sim.World, index, percent int) {
	b := &t.bosses[index]
	spec := b.body
	spec.HP = spec.HP * percent / 100
	thing := archetypes.ThingSpec{At: geom.V(field.Centre().X, offStage), Rotation: c.RotationData{Angle: geom.Down}}
	body := archetypes.Enemy(w, spec, thing, b.Part(spec.HP), patrol.With(patrolData{boss: index}))
	for _, l := range b.limbs {
		l.grow(w, body, percent)
	}
}

func (l limb) grow(w *sim.World, body *sim.Entity, percent int) *sim.Entity {
	l.HP = l.HP * percent / 100
	thing := archetypes.ThingSpec{At: c.Position.Of(body).Add(l.joint), Rotation: c.RotationData{Angle: geom.Down}}
	return archetypes.Enemy(w, l.EnemySpec, thing, Limb.With(LimbData{Body: body.ID, Joint: l.joint, Full: l.HP, orbit: l.orbit}))
}

// moveBosses gives each boss the velocity that takes it along its beat, and its limbs
// the velocities that keep them on it.
func (t *campaign) moveBosses(w *sim.World) {
	for e, l := range lunge.Each(w) {
		if w.Tick >= l.began+lungeOut+lungeHold+lungeBack {
			lunge.Remove(w, e)
		}
	}
	for e, p := range patrol.Each(w) {
		b, want := &t.bosses[p.boss], 1+geom.Mul(0.2, float64(c.Boss.Of(e).Phase-1))
		if takingAim(w) {
			want = 0
		}
		p.pace = geom.Ramp(p.pace, want, 0.2)
		p.clock += p.pace
		angle := geom.Mul(geom.Turn, p.clock/b.period)
		at := geom.V(field.Centre().X, geom.Ramp(offStage, b.height, geom.Ease(float64(w.Age(e))/arrival))).
			Add(geom.V(geom.Mul(b.sweep.X, geom.Sin(angle)), geom.Mul(b.sweep.Y, geom.Sin(angle+angle)))).
			Add(lunge.Value(e).offset(w.Tick))
		moveTo(e, at)
		for part, l := range Limb.Each(w) {
			if l.orbit != 0 {
				l.Joint = l.Joint.Rotate(l.orbit)
			}
			moveTo(part, at.Add(l.Joint).Add(lunge.Value(part).offset(w.Tick)))
		}
	}
}

// takingAim reports whether a boss must hold still for a line that it has drawn
// to stay true.
func takingAim(w *sim.World) bool {
	for _, mark := range c.Telegraph.Each(w) {
		if mark.Shape == c.MarkLine {
			return true
		}
	}
	for _, l := range lunge.Each(w) {
		if w.Tick < l.began+lungeOut+lungeHold {
			return true
		}
	}
	return false
}

func moveTo(e *sim.Entity, at geom.Vec) {
	*c.Velocity.Of(e) = at.Sub(*c.Position.Of(e)).Scale(sim.Second)
}

// ramOrBite is the contact of a ship with an enemy. A limb is too big to die of it.
func ramOrBite(w *sim.World, ship, e *sim.Entity) {
	if Limb.Has(e) {
		systems.Bite(w, ship, e)
	} else {
		systems.Ram(w, ship, e)
	}
}

// breakLimbs hurts a boss that loses a limb, and kills all that serve a dead one.
func (t *campaign) breakLimbs(w *sim.World) {
	for e, b := range c.Boss.Each(w) {
		if systems.Dead(e) {
			killAll(w)
		}
		for part, l := range Limb.Each(w) {
			if !systems.Dead(part) {
				continue
			}
			event := c.EventAt(EventBroken, part)
			event.Vel = l.Joint
			w.Emit(event)
			// The last point is left for a player's shot, which earns the bounty.
			health := c.Health.Of(e)
			health.HP = max(health.HP-b.Full*t.limbShock/100, min(health.HP, 1))
		}
	}
}
