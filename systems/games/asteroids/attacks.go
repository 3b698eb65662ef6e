package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
)

// The attacks that are announced before they land.
const (
	AttackDetonate = "detonate" // an explosive rock's blast
	AttackComet    = "comet"
	AttackSnipe    = "snipe" // a hunter's bolt

	AttackCalve  = "calve"  // the Colossus throws rocks
	AttackShards = "shards" // and a ring of splinters
	AttackCharge = "charge" // and itself

	AttackBeam    = "beam" // the Mothership's
	AttackTrident = "trident"
	AttackFan     = "fan"
	AttackMines   = "mines"
	AttackEscort  = "escort"
	AttackBombard = "bombard"

	AttackInhale   = "inhale" // the Maw's
	AttackSpiral   = "spiral"
	AttackShower   = "shower"
	AttackCollapse = "collapse"
	AttackWheel    = "wheel"
)

// line is the mark of a beam or a charge.
func line(length, radius float64) c.TelegraphData {
	return c.TelegraphData{Shape: c.MarkLine, Length: length, Radius: radius, Follows: true}
}

// glow is the mark of something that is about to come out of a boss.
var glow = c.TelegraphData{Shape: c.MarkCharge, Radius: 84, Follows: true}

// spray is a boss's gun.
func spray(shots int, gap, speed float64) c.WeaponData {
	return c.WeaponData{Fan: shots - 1, FanGap: gap, Muzzle: 44,
		Shot: c.ShotSpec{Speed: speed, Radius: 4, Damage: 1, Lifetime: ticks(470 / speed), Edges: wrap, Ignores: c.Acceleration}}
}

func (t *campaign) bossAttacks(volley func(c.WeaponData) systems.Lander) systems.Attacks {
	const sixth = geom.Turn / 6
	return systems.Attacks{
		AttackCalve:  {Warn: 60, Rest: 130, Marks: ifRoom(14, attack.Aimed(line(260, 20), 0, -0.6, 0, 0.6)), Land: t.throwRock},
		AttackShards: {Warn: 60, Rest: 110, Marks: attack.Aimed(glow, 0, geom.Turn/20), Land: volley(spray(10, geom.Turn/10, 130))},
		AttackCharge: {Warn: 95, Rest: 130, Marks: attack.Aimed(line(430, t.bosses[bossColossus].Radius), 0, 0), Land: dash},

		AttackBeam:    {Warn: 80, Rest: 70, Marks: attack.Aimed(line(560, 13), 0, 0), Land: systems.Scorch},
		AttackTrident: {Warn: 75, Rest: 130, Marks: attack.Aimed(line(560, 13), 22, 0, -0.7, 0.7), Land: systems.Scorch},
		AttackFan: {Warn: 50, Rest: 90, Land: volley(spray(5, 0.3, 180)),
			Marks: attack.Aimed(c.TelegraphData{Shape: c.MarkCone, Length: 170, Spread: 0.6, Follows: true}, 0, 0)},
		AttackMines: {Warn: 50, Rest: 100, Marks: ifRoom(6, attack.Aimed(glow, 0, -1.6, 1.6, geom.Left)),
			Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) { t.newMine(w, mark.At, mark.Angle) }},
		AttackEscort: {Warn: 50, Rest: 110, Marks: ifRoom(3, attack.Aimed(glow, 0, 0)),
			Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) { t.newHunter(w, mark.At) }},
		AttackBombard: {Warn: 80, Rest: 130, Marks: barrage(5, 52, 16), Land: systems.Scorch},

		AttackInhale:   {Warn: 50, Rest: 70, Marks: attack.Aimed(glow, 0, 0), Land: t.inhale},
		AttackSpiral:   {Warn: 55, Rest: 150, Marks: attack.Aimed(glow, 14, 0, 0.25, 0.5, 0.75, 1, 1.25), Land: volley(spray(4, geom.Turn/4, 165))},
		AttackShower:   t.comets(3),
		AttackCollapse: {Warn: 100, Rest: 70, Marks: around(c.MarkCircle, 190), Land: systems.Scorch},
		AttackWheel:    {Warn: 65, Rest: 150, Marks: attack.Aimed(line(420, 15), 14, 0, sixth, 2*sixth, 3*sixth, 4*sixth, 5*sixth), Land: systems.Scorch},
	}
}

// around marks a shape that stays centred on the attacker.
func around(shape c.TelegraphShape, radius float64) systems.Marker {
	return func(_ *sim.World, attacker *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{{Shape: shape, At: *c.Position.Of(attacker), Radius: radius, Follows: true}}
	}
}

// barrage marks a circle on the nearest ship, and then more round about it.
func barrage(count int, radius float64, stagger int) systems.Marker {
	return func(w *sim.World, attacker *sim.Entity) (marks []c.TelegraphData) {
		ship, _ := systems.NearestAvatar(w, *c.Position.Of(attacker))
		if ship == nil {
			return nil
		}
		for i, at := 0, *c.Position.Of(ship); i < count; i++ {
			marks = append(marks, c.TelegraphData{At: field.Wrap(at), Radius: radius, Delay: i * stagger})
			at = c.Position.Of(ship).Add(geom.Polar(w.Rand.Angle(), w.Rand.Between(2.5, 4)*radius))
		}
		return marks
	}
}

// ifRoom skips an attack that brings more enemies while the field has its fill.
func ifRoom(most int, marks systems.Marker) systems.Marker {
	return func(w *sim.World, attacker *sim.Entity) []c.TelegraphData {
		if targets.Count(w) > most {
			return nil
		}
		return marks(w, attacker)
	}
}

func (t *campaign) throwRock(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	const speed = 240
	*c.Velocity.Of(t.newRock(w, rockMedium, mark.At, mark.Angle)) = geom.Polar(mark.Angle, speed)
}

// inhale makes the Maw pull from anywhere, and calls rocks in for it to pull.
func (t *campaign) inhale(w *sim.World, maw *sim.Entity, _ c.TelegraphData) {
	const rocks, most = 3, 20
	Zone.Of(maw).Surge = w.Tick + SurgeTime
	for range min(rocks, most-targets.Count(w)) {
		t.edgeRock(w, rockLarge)
	}
}
