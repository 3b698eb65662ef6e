package asteroids

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// ArmourGap is how far armour is open, either side of the way that its rock faces.
const ArmourGap = 1.1

type hazardRules struct {
	armourSpin float64
	knock      float64 // the speed that a shot gives to the armour that stops it

	fuse        int
	blast       float64
	blastDamage int

	cometSpeed float64
	cometWarn  int
}

func (t *campaign) spawnSectorRock(w *sim.World, row enemyID) *sim.Entity {
	e := t.edgeRock(w, row)
	if rotation := c.Rotation.Of(e); row == rockArmoured {
		rotation.Spin = math.Copysign(t.hazards.armourSpin, rotation.Spin)
	}
	return e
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

// lightFuses leaves a burning fuse where an explosive rock has died. The fuse
// belongs to whoever lit it, and so do the points for all that it destroys.
func (t *campaign) lightFuses(w *sim.World) {
	for e, row := range rock.Each(w) {
		if *row == rockExplosive && systems.Dead(e) {
			fuse := archetypes.Thing(w, archetypes.ThingSpec{Kind: "fuse", At: *c.Position.Of(e)},
				c.Player.With(c.Health.Of(e).Last.Player), c.Lifetime.With(t.hazards.fuse))
			t.roster.Attacks.Announce(w, fuse, AttackDetonate)
		}
	}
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

// callComet announces a comet. Every attack needs an attacker, so an entity that
// has no picture stands in until the comet comes.
func (t *campaign) callComet(w *sim.World, _ enemyID) *sim.Entity {
	t.roster.Attacks.Announce(w, w.Spawn(c.Lifetime.With(t.hazards.cometWarn)), AttackComet)
	return nil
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
				marks = append(marks, c.TelegraphData{Shape: c.MarkLine, At: from, Angle: way.Angle(), Length: way.Len(), Radius: t.enemies[comet].Radius, Delay: i * stagger})
			}
			return marks
		},
		Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
			if ship, way := systems.NearestAvatar(w, mark.At); ship != nil && way.Len() < t.clearance {
				return // it would come out of the edge too near to be dodged
			}
			archetypes.Enemy(w, t.enemies[comet].EnemySpec, archetypes.ThingSpec{
				At: mark.At, Vel: geom.Polar(mark.Angle, r.cometSpeed), Rotation: c.RotationData{Angle: mark.Angle}, Edges: wrap,
			}, passing, cargo.With(1), c.Lifetime.With(ticks(mark.Length/r.cometSpeed)))
		},
	}
}
