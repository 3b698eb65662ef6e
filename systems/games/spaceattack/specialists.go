package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// plate is the hits that an enemy's plate can still stop.
var plate = sim.NewComponent[int]()

// strikePlated is the contact of a shot with an enemy that may have a plate. The
// plate is on its tail, so it covers the enemy at rest and not in a dive. A shot
// that pierces goes through it.
func strikePlated(w *sim.World, shot, target *sim.Entity) {
	left := plate.Of(target)
	if left == nil || *left == 0 || !systems.CanStrike(shot, target) || c.Traits.Value(shot).Pierce > 0 ||
		c.Velocity.Of(shot).Dot(geom.Polar(c.Rotation.Of(target).Angle, 1)) <= 0 {
		systems.Strike(w, shot, target)
		return
	}
	if *left--; *left == 0 {
		plate.Remove(w, target)
	}
	c.Sprite.Of(target).Name = [...]string{"shielded-bare", "shielded-hurt", "shielded"}[min(*left, 2)]
	event := c.EventAt(EventDeflected, shot)
	event.Value = *left
	w.Emit(event)
	w.Remove(shot)
}

// startRangedAttacks lets the snipers and carriers attack from their slots, one at a time.
func (t *campaign) startRangedAttacks(w *sim.World) {
	p := progress.First(w)
	if w.Tick < p.nextRanged || c.Pilot.Count(w) == 0 {
		return
	}
	ready := make([]*sim.Entity, 0, mostInFormation)
	for e, f := range flier.Each(w) {
		if f.phase == resting && t.holdsBack(f) {
			ready = append(ready, e)
		}
	}
	if len(ready) > 0 {
		e := ready[w.Rand.IntN(len(ready))]
		flier.Of(e).stock--
		t.roster.Attacks.Announce(w, e, t.breeds[flier.Of(e).breed].attack.name)
		p.nextRanged = w.Tick + int(geom.Ramp(t.slowRanged, t.fastRanged, float64(w.Wave-1)/t.rampStages))
	}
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
var larva = sim.NewTag("larva")

// hatch lets three larvae out, which fan apart before they close in.
func (t *campaign) hatch(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	for _, turn := range [...]float64{-0.9, 0, 0.9} {
		angle := geom.Down + turn
		archetypes.Enemy(w, t.larva, archetypes.ThingSpec{
			At: mark.At.Add(geom.Polar(angle, 14)), Rotation: c.RotationData{Angle: angle},
			Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 40},
		}, larva)
	}
}

// steerLarvae turns the larvae. They give up near the ships' row, so that a late
// sidestep beats them.
func (t *campaign) steerLarvae(w *sim.World) {
	const turnRate, widest, giveUp = 0.02, 0.8, shipRow - 110
	for _, e := range larva.Rows(w) {
		at, rotation := *c.Position.Of(e), c.Rotation.Of(e)
		rotation.Spin = 0
		if ship, way := systems.NearestAvatar(w, at); ship != nil && at.Y < giveUp {
			rotation.Spin = geom.TurnToward(rotation.Angle, geom.Down+geom.TurnToward(geom.Down, way.Angle(), widest), turnRate)
		}
		*c.Velocity.Of(e) = geom.Polar(rotation.Angle, t.larvaSpeed)
	}
}
