package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// strikePlated is the contact of a shot with an enemy that may have a plate. The
// plate is on its tail, so it covers the enemy at rest and not in a dive. A shot
// that pierces goes through it.
func strikePlated(w *sim.World, shot, target *sim.Entity) {
	f := flier.Of(target)
	if f == nil || f.plate == 0 || !systems.CanStrike(shot, target) || c.Traits.Value(shot).Pierce > 0 ||
		c.Velocity.Of(shot).Dot(geom.Polar(c.Rotation.Of(target).Angle, 1)) <= 0 {
		systems.Strike(w, shot, target)
		return
	}
	f.plate--
	c.Sprite.Of(target).Name = [...]string{"shielded-bare", "shielded-hurt", "shielded"}[min(f.plate, 2)]
	event := c.EventAt(EventDeflected, shot)
	event.Value = f.plate
	w.Emit(event)
	w.Remove(shot)
}

// besieging lets the snipers and carriers attack from their slots, one at a time.
//
//go:noinline
func (t *campaign) besieging(attacks systems.Attacks) sim.System {
	var ready []*sim.Entity // scratch
	return sim.System{Name: "besieging", Run: func(w *sim.World) {
		p := progress.First(w)
		if w.Tick < p.nextSiege || c.Pilot.Count(w) == 0 {
			return
		}
		ready = ready[:0]
		for e, f := range flier.Each(w) {
			if f.phase == resting && t.holdsBack(f) {
				ready = append(ready, e)
			}
		}
		if len(ready) > 0 {
			e := ready[w.Rand.IntN(len(ready))]
			flier.Of(e).stock--
			attacks.Announce(w, e, t.breeds[flier.Of(e).breed].attack)
			p.nextSiege = w.Tick + int(geom.Ramp(t.slowSiege, t.hotSiege, float64(w.Wave-1)/t.rampStages))
		}
	}}
}

// snipe stops a sniper, which turns its tail on a ship and fires down that line.
func (t *campaign) snipe() systems.Attack {
	return systems.Attack{
		Warn: 50,
		Marks: func(w *sim.World, e *sim.Entity) []c.TelegraphData {
			mark, f := lineAtShip(w, e, t.needle.Radius), flier.Of(e)
			f.phase, f.facing = aiming, mark.Angle+geom.Turn/2
			return []c.TelegraphData{mark}
		},
		Land: func(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
			systems.Volley(w, e, &c.WeaponData{Muzzle: 18, Shot: t.needle}, mark.Angle)
			flier.Of(e).phase = homing
		},
	}
}

// larva marks a grub that steers for a ship as it falls.
var larva = sim.NewComponent[struct{}]()

// hatch lets three larvae out, which fan apart before they close in.
func (t *campaign) hatch(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	for _, turn := range [...]float64{-0.9, 0, 0.9} {
		angle := geom.Down + turn
		archetypes.Enemy(w, t.larva, archetypes.ThingSpec{
			At: mark.At.Add(geom.Polar(angle, 14)), Rotation: c.RotationData{Angle: angle},
			Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 40},
		}, larva.With(struct{}{}))
	}
}

// steerLarvae turns the larvae. They give up near the ships' row, so that a late
// sidestep beats them.
func (t *campaign) steerLarvae(w *sim.World) {
	const turnRate, widest, giveUp = 0.02, 0.8, shipRow - 110
	for e := range larva.Each(w) {
		at, rotation := *c.Position.Of(e), c.Rotation.Of(e)
		rotation.Spin = 0
		if ship, way := systems.NearestAvatar(w, at); ship != nil && at.Y < giveUp {
			rotation.Spin = geom.TurnToward(rotation.Angle, geom.Down+geom.TurnToward(geom.Down, way.Angle(), widest), turnRate)
		}
		*c.Velocity.Of(e) = geom.Polar(rotation.Angle, t.larvaSpeed)
	}
}

// mineLit marks a mine, and is whether its fuse is burning.
var mineLit = sim.NewComponent[bool]()

// mineFuse is the ticks from a mine's warning to its burst on the ships' row.
const mineFuse = 60

func (t *campaign) layMine(w *sim.World, at geom.Vec) {
	e := archetypes.Enemy(w, t.mine, archetypes.ThingSpec{
		At: geom.V(geom.Clamp(at.X, 20, field.W-20), at.Y), Vel: geom.V(0, t.mineSpeed),
		Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 40},
	}, mineLit.With(false))
	w.Emit(c.EventAt(EventMineLaid, e))
}

// mining drops mines from the layers that are crossing the field, and lights the
// fuses of those that have sunk far enough.
//
//go:noinline
func (t *campaign) mining(attacks systems.Attacks) sim.System {
	const layingHeight, strayGap = 280, 100
	return sim.System{Name: "mining", Run: func(w *sim.World) {
		for e, f := range flier.Each(w) {
			at := *c.Position.Of(e)
			if f.route == diveAcross && f.phase == diving && f.stock > 0 && at.Y > layingHeight && w.Age(e)%t.mineGap == 0 {
				f.stock--
				t.layMine(w, at)
			}
		}
		if w.Tick%strayGap == 0 && flier.Count(w) > 0 && systems.Twisted(w, strayMines) {
			t.layMine(w, geom.V(w.Rand.Between(0, field.W), -20))
		}
		for e, lit := range mineLit.Each(w) {
			if !*lit && c.Position.Of(e).Y+geom.Mul(t.mineSpeed, mineFuse*sim.Dt) >= shipRow {
				*lit = true
				attacks.Announce(w, e, AttackBurst)
			}
		}
	}}
}

// burst is a mine going off where it meets the ships' row.
func (t *campaign) burst() systems.Attack {
	return systems.Attack{
		Warn: mineFuse,
		Marks: func(_ *sim.World, mine *sim.Entity) []c.TelegraphData {
			return []c.TelegraphData{{Shape: c.MarkCircle, At: geom.V(c.Position.Of(mine).X, shipRow), Radius: t.mineBlast}}
		},
		Land: func(w *sim.World, mine *sim.Entity, mark c.TelegraphData) {
			systems.Scorch(w, mine, mark)
			w.Remove(mine)
		},
	}
}
