package spaceattack

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The attacks that are announced before they land.
const (
	AttackSnipe   = "snipe"   // a needle down a line
	AttackBrood   = "brood"   // three larvae
	AttackBurst   = "burst"   // a mine's blast
	AttackSickles = "sickles" // three blades at a ship
	AttackSlash   = "slash"   // a claw thrust down a line
	AttackPounce  = "pounce"  // the whole body likewise
	AttackSpit    = "spit"    // a fan of orbs at a ship
	AttackRing    = "ring"    // three arcs of orbs, each in the gaps of the last
	AttackDrip    = "drip"    // one orb at a ship
	AttackSpiral  = "spiral"  // a hose of orbs, swung across and back
	AttackMines   = "mines"   // a row of them
	AttackCurtain = "curtain" // a wall of orbs with one gap
	AttackLance   = "lance"   // a beam down a line
	AttackFeather = "feather" // a fan of blades straight down
	AttackDarts   = "darts"   // three splitters
	AttackCrown   = "crown"   // beams over every other lane, then over the rest
)

// A boss's orders to its limbs. Shooting those off takes the attack away.
const (
	orderSickles  = "order sickles"
	orderSlash    = "order slash"
	orderDrips    = "order drips"
	orderLances   = "order lances"
	orderFeathers = "order feathers"
)

// bossAttacks returns the attacks of bosses and mines. Fans are spaced so that a ship fits
// between any two shots by the time they reach its row.
func (t *campaign) bossAttacks() systems.Attacks {
	table := systems.Attacks{
		AttackBurst:   t.burst(),
		AttackSickles: {Warn: 40, Rest: 70, Marks: chargeAtShip, Land: fan(t.sickle, 3, 0.3)},
		AttackSlash:   {Warn: 55, Rest: 90, Marks: line(18), Land: thrust},
		AttackPounce:  {Warn: 65, Rest: 100, Marks: line(66), Land: thrust},
		AttackSpit:    {Warn: 40, Rest: 65, Marks: chargeAtShip, Land: fan(t.orb, 5, 0.19)},
		AttackRing:    {Warn: 45, Rest: 150, Marks: salvo(3, 36, func(i int) float64 { return geom.Mul(float64(i%2), 0.11) }), Land: fan(t.orb, 9, 0.22)},
		AttackDrip:    {Warn: 35, Rest: 75, Marks: chargeAtShip, Land: fan(t.orb, 1, 0)},
		AttackSpiral:  {Warn: 45, Rest: 210, Marks: salvo(22, 8, swing), Land: fan(t.orb, 2, 0.5)},
		AttackMines:   {Warn: 40, Rest: 60, Marks: charge, Land: t.layMineRow},
		AttackCurtain: {Warn: 55, Rest: 150, Marks: curtain, Land: fan(t.orb, 1, 0)},
		AttackLance:   {Warn: 55, Rest: 45, Marks: line(13), Land: systems.Scorch},
		AttackFeather: {Warn: 40, Rest: 80, Marks: charge, Land: fan(t.sickle, 5, 0.3)},
		AttackDarts:   {Warn: 35, Rest: 55, Marks: chargeAtShip, Land: t.dart},
		AttackCrown:   {Warn: 60, Rest: 100, Marks: crown, Land: systems.Scorch},
	}
	table[orderSickles], table[orderSlash] = relay(table, "mantis-claw", AttackSickles), relay(table, "mantis-claw", AttackSlash)
	table[orderDrips] = relay(table, "hive-pod", AttackDrip)
	table[orderLances], table[orderFeathers] = relay(table, "empress-cannon", AttackLance), relay(table, "empress-wing", AttackFeather)
	return table
}

// relay returns a boss's order to its limbs of a kind to make an attack. With none
// left, it makes a feeble one itself.
func relay(table systems.Attacks, kind, name string) systems.Attack {
	return systems.Attack{Warn: table[name].Warn, Rest: table[name].Rest, Marks: func(w *sim.World, boss *sim.Entity) []c.TelegraphData {
		maimed := true
		for part := range Limb.Each(w) {
			if c.Kind.Value(part) == kind && !systems.Dead(part) {
				maimed = false
				table.Announce(w, part, name)
			}
		}
		if maimed {
			table.Announce(w, boss, AttackDrip)
		}
		return nil
	}}
}

// toShip returns the way from an attacker to the nearest ship, or with none on the
// field, straight down to their row.
func toShip(w *sim.World, e *sim.Entity) geom.Vec {
	at := *c.Position.Of(e)
	if ship, way := systems.NearestAvatar(w, at); ship != nil {
		return way
	}
	return geom.V(0, shipRow-at.Y)
}

// lineAtShip returns a line through the nearest ship, and on off the field.
func lineAtShip(w *sim.World, e *sim.Entity, radius float64) c.TelegraphData {
	way := toShip(w, e)
	return c.TelegraphData{Shape: c.MarkLine, At: *c.Position.Of(e), Radius: radius, Angle: way.Angle(), Length: way.Len() + 90}
}

func line(radius float64) systems.Marker {
	return func(w *sim.World, e *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{lineAtShip(w, e, radius)}
	}
}

// glow returns the mark of something about to leave an attacker's lower edge.
func glow(e *sim.Entity, angle float64) c.TelegraphData {
	mouth := c.Position.Of(e).Add(geom.V(0, c.Collider.Value(e).Radius))
	return c.TelegraphData{Shape: c.MarkCharge, At: mouth, Follows: true, Radius: 16, Angle: angle}
}

func charge(_ *sim.World, e *sim.Entity) []c.TelegraphData {
	return []c.TelegraphData{glow(e, geom.Down)}
}

func chargeAtShip(w *sim.World, e *sim.Entity) []c.TelegraphData {
	return []c.TelegraphData{glow(e, toShip(w, e).Angle())}
}

// salvo marks some volleys, gap ticks apart, each turned from straight down.
func salvo(volleys, gap int, turn func(i int) float64) systems.Marker {
	return func(_ *sim.World, e *sim.Entity) (marks []c.TelegraphData) {
		for i := range volleys {
			mark := glow(e, geom.Down+turn(i))
			mark.Delay = i * gap
			marks = append(marks, mark)
		}
		return marks
	}
}

func swing(i int) float64 { return geom.Mul(0.55, geom.Sin(cycle(i, 16))) }

// fan fires shots from a mark, gap radians apart.
func fan(shot c.ShotSpec, shots int, gap float64) systems.Lander {
	return func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
		for i := range shots {
			angle := mark.Angle + geom.Mul(float64(2*i+1-shots), gap/2)
			archetypes.Projectile(w, shot, 0, mark.At, geom.Polar(angle, shot.Speed))
		}
	}
}

// thrust sends an attacker down its line as far as the ships' row.
func thrust(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
	end := mark.At.Add(geom.Polar(mark.Angle, (shipRow-mark.At.Y)/geom.Sin(mark.Angle)))
	lunge.Add(w, e, lungeData{began: w.Tick, way: end.Sub(*c.Position.Of(e))})
}

// curtain marks a row across the field, but for a gap that the nearest ship has to
// move to and has time to reach.
func curtain(w *sim.World, e *sim.Entity) []c.TelegraphData {
	x := c.Position.Of(e).X + toShip(w, e).X
	return wall(x + math.Copysign(w.Rand.Between(70, 170), field.Centre().X-x))
}

// wall marks a row across the field, but for a gap.
func wall(gap float64) (marks []c.TelegraphData) {
	const height, spacing, halfGap = 250, 22, 44
	for at := spacing / 2; at < int(field.W); at += spacing {
		if math.Abs(float64(at)-gap) > halfGap {
			marks = append(marks, c.TelegraphData{Shape: c.MarkCharge, At: geom.V(float64(at), height), Radius: 9, Angle: geom.Down})
		}
	}
	return marks
}

// crown marks the even lanes and then the odd, so a ship steps aside and back.
func crown(*sim.World, *sim.Entity) (marks []c.TelegraphData) {
	const lanes, lane = 7, 64
	for i := range lanes {
		marks = append(marks, c.TelegraphData{
			Shape: c.MarkLine, At: geom.V(float64(lane/2+i*lane), 0), Radius: 20, Angle: geom.Down, Length: field.H, Delay: i % 2 * 55,
		})
	}
	return marks
}

func (t *campaign) layMineRow(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	for _, x := range [...]float64{-140, 0, 140} {
		t.layMine(w, mark.At.Add(geom.V(x, 40)))
	}
}

func (t *campaign) dart(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
	const apart = 90
	x := geom.Clamp(c.Position.Of(e).X+toShip(w, e).X, apart, field.W-apart)
	for i := range splitters {
		t.newFlier(w, flierData{
			breed: splitter, phase: diving,
			course: diveCourse(diveDart, mark.At, x+float64((i-1)*apart), t.paceOf(w.Wave).diveSpeed),
		})
	}
}
