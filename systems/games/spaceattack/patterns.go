package spaceattack

import (
	"maps"
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The attacks that rules 2 adds to those of bosses, elites and hazards.
const (
	AttackGore        = "gore"        // a blast along a ship's row
	AttackTrample     = "trample"     // blasts along every other row, and then along the rest
	AttackCharge      = "charge"      // the Stag down a line, which opens its shell
	AttackStamp       = "stamp"       // rings of orbs, each in the gaps of the last
	AttackBars        = "bars"        // a wall of shots down each side of a ship, and shots aimed between them
	AttackSearchlight = "searchlight" // a beam down a line
	AttackDragnet     = "dragnet"     // rings of orbs, while ships are hauled toward them
	AttackPortcullis  = "portcullis"  // walls of orbs, each with its gap a little farther along
	AttackPetals      = "petals"      // rings that curl one way and then the other
	AttackWhirl       = "whirl"       // arms of shots that turn
	AttackScales      = "scales"      // slow rings from a wing
	AttackBloom       = "bloom"       // rings that curl both ways at once
	AttackCocoons     = "cocoons"     // two, which go to the picket
	AttackParting     = "parting"     // the ring that a vengeful elite leaves
	AttackFlare       = "flare"       // a hazard's blast along a row
	AttackMeteor      = "meteor"      // a hazard's rock down a lane
)

const (
	orderGores        = "order gores"
	orderSearchlights = "order searchlights"
	orderScales       = "order scales"
)

// bead returns a small shot of the enemy's.
func (t *campaign2) bead(sprite string, speed float64) c.ShotSpec {
	shot := t.orb
	shot.Sprite, shot.Speed, shot.Radius = sprite, speed, 4
	return shot
}

func (t *campaign2) attacksV2() systems.Attacks {
	alternate := func(by float64) func(int) float64 {
		return func(i int) float64 { return geom.Mul(float64(i%2), by) }
	}
	turning := func(by float64) func(int) float64 { return func(i int) float64 { return geom.Mul(float64(i), by) } }
	petal, scale, bar := t.bead("petal", 130), t.bead("scale", 105), t.bead("bar", 210)
	table := t.bossAttacks()
	maps.Copy(table, systems.Attacks{
		AttackSlash:  {Warn: 55, Rest: 80, Marks: toTheEdge(line(18)), Land: thrust},
		AttackPounce: {Warn: 70, Rest: 90, Marks: toTheEdge(line(66)), Land: thrust},
		AttackLance:  {Warn: 55, Rest: 45, Marks: toTheEdge(line(13)), Land: systems.Scorch},
		AttackBurst:  {Warn: mineFuse, Marks: around(t.mineBlast + 16), Land: t.burst().Land},
		AttackSting:  t.sting(),

		AttackGore:    {Warn: 60, Rest: 60, Marks: gore, Land: systems.Scorch},
		AttackTrample: {Warn: 65, Rest: 100, Marks: trample, Land: systems.Scorch},
		AttackCharge:  {Warn: 70, Rest: 110, Marks: toTheEdge(line(56)), Land: thrust},
		AttackStamp:   {Warn: 40, Rest: 120, Marks: salvo(3, 30, alternate(geom.Turn/52)), Land: ring(t.orb, 26)},

		AttackBars:        {Warn: 50, Rest: 170, Marks: bars, Land: t.dropBars(bar)},
		AttackSearchlight: {Warn: 55, Rest: 60, Marks: toTheEdge(line(15)), Land: systems.Scorch},
		AttackDragnet:     {Warn: 50, Rest: 190, Marks: salvo(4, 40, alternate(geom.Turn/44)), Land: t.dragnet},
		AttackPortcullis:  {Warn: 55, Rest: 230, Marks: portcullis, Land: fan(t.orb, 1, 0)},

		AttackPetals:  {Warn: 45, Rest: 170, Marks: salvo(4, 36, turning(0.1)), Land: curled(petal, 22, 0.008, false)},
		AttackWhirl:   {Warn: 45, Rest: 240, Marks: salvo(20, 10, turning(0.23)), Land: ring(t.bead("petal", 150), 6)},
		AttackScales:  {Warn: 40, Rest: 110, Marks: salvo(2, 44, alternate(geom.Turn/32)), Land: ring(scale, 16)},
		AttackBloom:   {Warn: 50, Rest: 210, Marks: salvo(4, 48, turning(0.17)), Land: curled(petal, 15, 0.009, true)},
		AttackCocoons: {Warn: 40, Rest: 30, Marks: charge, Land: t.layCocoons},

		AttackParting: {Warn: 50, Marks: charge, Land: ring(t.bead("sting", 130), 14)},
		AttackFlare:   {Warn: 85, Marks: flare, Land: systems.Scorch},
		AttackMeteor:  {Warn: 60, Marks: meteorLane, Land: dropMeteor},
	})
	table[orderGores], table[orderSearchlights] = relay(table, kindHorn, AttackGore), relay(table, kindLamp, AttackSearchlight)
	table[orderScales] = relay(table, kindWing, AttackScales)
	return table
}

// offEdge is how far outside the field a row begins and ends.
const offEdge = 30

// row marks the whole width of the field at a height, from the left for a way of 1 or the right for -1.
func row(y, radius, way float64) c.TelegraphData {
	half := field.Centre().X + offEdge
	return c.TelegraphData{
		Shape: c.MarkLine, At: geom.V(field.Centre().X-geom.Mul(way, half), y), Radius: radius, Angle: geom.V(way, 0).Angle(), Length: 2 * half,
	}
}

// toTheEdge makes lines run off the field, since a ship may be anywhere along them.
func toTheEdge(marks systems.Marker) systems.Marker {
	return func(w *sim.World, e *sim.Entity) []c.TelegraphData {
		lines := marks(w, e)
		for i := range lines {
			lines[i].Length = field.H + 4*offEdge
		}
		return lines
	}
}

func around(radius float64) systems.Marker {
	return func(_ *sim.World, e *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{{Shape: c.MarkCircle, At: *c.Position.Of(e), Radius: radius}}
	}
}

func ring(shot c.ShotSpec, shots int) systems.Lander {
	return fan(shot, shots, geom.Turn/float64(shots))
}

// curled fires a ring whose shots turn as they go: each ring against the last, or every ring both ways.
func curled(shot c.ShotSpec, shots int, turn float64, bothWays bool) systems.Lander {
	return func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
		for _, way := range [...]float64{-1, 1} {
			if odd := (mark.Delay/36)%2 == 1; !bothWays && odd != (way > 0) {
				continue
			}
			for i := range shots {
				e := archetypes.Projectile(w, shot, 0, mark.At, geom.Polar(mark.Angle+cycle(i, shots), shot.Speed))
				c.Rotation.Of(e).Spin = way * turn
			}
		}
	}
}

// curveShots turns the shots that spin. They fly straight before they reach the ships, so that they can be read.
func curveShots(w *sim.World) {
	const curls = 80 // ticks
	for shot := range c.Damage.Each(w) {
		if rotation := c.Rotation.Of(shot); rotation.Spin != 0 && w.Age(shot) >= curls {
			rotation.Spin = 0
		} else if rotation.Spin != 0 {
			*c.Velocity.Of(shot) = c.Velocity.Of(shot).Rotate(rotation.Spin)
		}
	}
}

// mostEnemyShots bounds the entities.
const mostEnemyShots = 220

// paceShots gives the enemy's new shots the speed of the tier and the wave, and holds back those that are too many.
func (t *campaign2) paceShots(w *sim.World) {
	const fastest = 3
	pace, flying := min(geom.Ramp(0.72, 1.12, float64(w.Wave-1)/t.rampStages)*frame.ByTier(w, 0.6, 0.11)*frame.Endlessly(w, 0.09), fastest), 0
	for shot := range c.Damage.Each(w) {
		if *c.Player.Of(shot) > 0 {
			continue
		}
		if flying++; w.Age(shot) == 0 && flying > mostEnemyShots {
			w.Remove(shot)
		} else if w.Age(shot) == 0 {
			*c.Velocity.Of(shot) = c.Velocity.Of(shot).Scale(pace)
		}
	}
}

// gore marks a ship's row. The right horn marks the row beside it that has more room, and strikes later.
func gore(w *sim.World, horn *sim.Entity) []c.TelegraphData {
	const radius, apart, later = 17, 62, 40
	y, side := c.Position.Of(horn).Y+toShip(w, horn).Y, math.Copysign(1, Limb.Of(horn).Joint.X)
	mark := row(y, radius, -side)
	if side > 0 && Limb.Count(w) > 1 {
		mark.At.Y, mark.Delay = y+math.Copysign(apart, (Ceiling+floor)/2-y), later
	}
	return []c.TelegraphData{mark}
}

// trample marks the top and the bottom of the ships' air and then its middle, so a ship steps in and out.
func trample(*sim.World, *sim.Entity) (marks []c.TelegraphData) {
	const rows, apart = 3, (floor - Ceiling - 36) / 2
	for i := range rows {
		mark := row(float64(Ceiling+18+i*apart), 22, float64(1-i%2*2))
		mark.Delay = i % 2 * 60
		marks = append(marks, mark)
	}
	return marks
}

// bars marks two streams that shut a ship in, and three shots that are aimed at it there.
func bars(w *sim.World, e *sim.Entity) (marks []c.TelegraphData) {
	const height, half, links, gap = 230, 64, 16, 7
	x := geom.Clamp(c.Position.Of(e).X+toShip(w, e).X, half/2, field.W-half/2)
	for i := range 2 * links {
		at := geom.V(x+float64((i/links*2-1)*half), height)
		marks = append(marks, c.TelegraphData{Shape: c.MarkCharge, At: at, Radius: 10, Angle: geom.Down, Delay: i % links * gap})
	}
	return append(marks, salvo(3, 45, func(int) float64 { return 0 })(w, e)...)
}

func (t *campaign2) dropBars(bar c.ShotSpec) systems.Lander {
	return func(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
		shot := bar
		if mark.Follows {
			shot, mark.Angle = t.orb, toShip(w, e).Angle()
		}
		fan(shot, 1, 0)(w, e, mark)
	}
}

// portcullis marks three curtains, whose gaps step toward the middle.
func portcullis(w *sim.World, e *sim.Entity) (marks []c.TelegraphData) {
	const walls, later, step = 3, 62, 70
	x := c.Position.Of(e).X + toShip(w, e).X
	for i := range walls {
		for _, mark := range wall(x + math.Copysign(float64((i+1)*step), field.Centre().X-x)) {
			mark.Delay = i * later
			marks = append(marks, mark)
		}
	}
	return marks
}

// hauling marks a dragnet, and is the speed at which it draws the ships toward its position.
var hauling = sim.NewComponent[float64]()

func (t *campaign2) dragnet(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
	const pull, lasts = 62, 200
	if mark.Delay == 0 {
		archetypes.Thing(w, archetypes.ThingSpec{Kind: "dragnet", At: mark.At}, hauling.With(pull), c.Lifetime.With(lasts))
	}
	ring(t.orb, 22)(w, e, mark)
}

// haul returns the velocity that dragnets add to a ship's.
func haul(w *sim.World, at geom.Vec) (vel geom.Vec) {
	for e, pull := range hauling.Each(w) {
		vel = vel.Add(c.Position.Of(e).Sub(at).WithLen(*pull))
	}
	return vel
}

func (t *campaign2) layCocoons(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	for _, x := range [...]float64{0, field.W} {
		if flier.Count(w) < picketSlots {
			t.settle(w, cocoon, picket, freePicket(w, x), mark.At)
		}
	}
}
