package asteroids

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The campaign's rows of the rocks, after the classic ones.
const (
	rockArmoured = rockSmall + 1 + iota
	rockExplosive
)

// ArmourGap is how far armour is open, either side of the way that its rock faces.
const ArmourGap = 1.1

type hazardRules struct {
	armourSpin float64
	knock      float64 // the speed that a shot gives to the armour that stops it

	fuse        int
	blast       float64
	blastDamage int

	comet      archetypes.EnemySpec
	cometSpeed float64
	cometWarn  int
}

func (t *campaign) spawnSectorRock(w *sim.World, order c.SpawnerData) {
	e := t.edgeRock(w, order.Group)
	if rotation := c.Rotation.Of(e); order.Group == rockArmoured {
		rotation.Spin = math.Copysign(t.hazards.armourSpin, rotation.Spin)
	}
}

// strikeRock is the contact of a shot with a rock. Armour stops it, unless it is
// heavy, explosive, or comes in through the gap.
func (t *campaign) strikeRock(w *sim.World, shot, target *sim.Entity) {
	if !systems.CanStrike(shot, target) {
		return
	}
	heading := *c.Velocity.Of(shot)
	// Where it was a tick ago is outside the rock, however deep it is now.
	from := field.Delta(*c.Position.Of(target), c.Position.Of(shot).Sub(heading.Scale(sim.Dt)))
	if rock.Value(target) != rockArmoured || *c.Damage.Of(shot) > 1 || c.Traits.Value(shot).Blast > 0 ||
		math.Abs(geom.WrapAngle(from.Angle()-c.Rotation.Of(target).Angle)) < ArmourGap {
		systems.Strike(w, shot, target)
		return
	}
	vel := c.Velocity.Of(target)
	*vel = vel.Add(heading.WithLen(t.hazards.knock))
	event := c.EventAt(EventPing, shot)
	event.Angle = from.Angle()
	w.Emit(event)
	w.Remove(shot)
}

// igniting leaves a burning fuse where an explosive rock has died. The fuse
// belongs to whoever lit it, and so do the points for all that it destroys.
//
//go:noinline
func (t *campaign) igniting(attacks systems.Attacks) sim.System {
	return sim.System{Name: "igniting", Run: func(w *sim.World) {
		for e, row := range rock.Each(w) {
			if *row == rockExplosive && systems.Dead(e) {
				fuse := archetypes.Thing(w, archetypes.ThingSpec{Kind: "fuse", At: *c.Position.Of(e)},
					c.Player.With(c.Health.Of(e).Last.Player), c.Lifetime.With(t.hazards.fuse))
				attacks.Announce(w, fuse, AttackDetonate)
			}
		}
	}}
}

func (t *campaign) detonation() systems.Attack {
	r := t.hazards
	return systems.Attack{
		Warn:  r.fuse,
		Marks: around(c.MarkCircle, r.blast),
		Land: func(w *sim.World, fuse *sim.Entity, mark c.TelegraphData) {
			systems.Blast(w, fuse, mark.At, mark.Radius, r.blastDamage)
			systems.Scorch(w, fuse, mark)
		},
	}
}

// callComet announces a comet. Every attack needs an attacker, so an omen that
// has no picture stands in until the comet comes.
func (t *campaign) callComet(w *sim.World, attacks systems.Attacks) {
	attacks.Announce(w, w.Spawn(c.Lifetime.With(t.hazards.cometWarn)), AttackComet)
}

// comets is an attack of some comets, each from one side of the field to the
// other, through where a ship is now as nearly as it can.
func (t *campaign) comets(count int) systems.Attack {
	const stagger, inset = 30, 20
	r := t.hazards
	return systems.Attack{
		Warn: r.cometWarn, Rest: stagger*count + sim.Second,
		Marks: func(w *sim.World, _ *sim.Entity) (marks []c.TelegraphData) {
			for i := range count {
				from, target := geom.V(0, w.Rand.Between(inset, field.H-inset)), field.Centre()
				if ship, _ := systems.NearestAvatar(w, from); ship != nil {
					target = *c.Position.Of(ship)
				}
				across := field.W
				if target.X < field.W/2 {
					from.X, across = field.W, -field.W
				}
				exit := geom.Clamp(from.Y+geom.Mul(target.Y-from.Y, across/(target.X-from.X)), inset, field.H-inset)
				way := geom.V(across, exit-from.Y)
				marks = append(marks, c.TelegraphData{Shape: c.MarkLine, At: from, Angle: way.Angle(), Length: way.Len(), Radius: r.comet.Radius, Delay: i * stagger})
			}
			return marks
		},
		Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
			if ship, way := systems.NearestAvatar(w, mark.At); ship != nil && way.Len() < t.clearance {
				return // it would come out of the edge too near to be dodged
			}
			archetypes.Enemy(w, r.comet, archetypes.ThingSpec{
				At: mark.At, Vel: geom.Polar(mark.Angle, r.cometSpeed), Rotation: c.RotationData{Angle: mark.Angle}, Edges: wrap,
			}, cargo.With(1), c.Lifetime.With(ticks(mark.Length/r.cometSpeed)))
		},
	}
}
