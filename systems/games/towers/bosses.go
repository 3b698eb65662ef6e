package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The attacks that spiders announce.
const (
	AttackSpit   = "spit"   // one shot along a line
	AttackWeb    = "web"    // a web lands on a circle
	AttackLeap   = "leap"   // the boss lands on a circle
	AttackPounce = "pounce" // the same, and soon again
	AttackHowl   = "howl"   // runners answer from the rim
	AttackCharge = "charge" // the boss runs down a line
	AttackQuake  = "quake"  // circles burst, one after another, toward a hero
	AttackFan    = "fan"    // shots fill a cone
	AttackNova   = "nova"   // shots fly out all round
	AttackEggs   = "eggs"   // egg sacs land on circles
	AttackNet    = "net"    // webs land on half of the towers
)

func bossesV1() []systems.BossSpec {
	return []systems.BossSpec{
		{Name: "The Huntress", Phases: []systems.Phase{
			{Attacks: []string{AttackLeap, AttackLeap, AttackHowl}},
			{From: 55, Attacks: []string{AttackPounce, AttackPounce, AttackLeap, AttackHowl}},
		}},
		{Name: "Ironback", Phases: []systems.Phase{
			{Attacks: []string{AttackCharge}},
			{From: 55, Attacks: []string{AttackQuake, AttackCharge, AttackNova, AttackCharge}},
		}},
		{Name: "The Widow Queen", Phases: []systems.Phase{
			{Attacks: []string{AttackFan, AttackEggs, AttackFan}},
			{From: 68, Attacks: []string{AttackNet, AttackFan, AttackEggs, AttackNova}},
			{From: 33, Attacks: []string{AttackLeap, AttackNova, AttackEggs, AttackFan, AttackNet, AttackNova}},
		}},
	}
}

func (t *campaign) attacks() systems.Attacks {
	return systems.Attacks{
		AttackSpit:   {Warn: 40, Marks: aimed(c.TelegraphData{Shape: c.MarkLine, Radius: t.spit.Shot.Radius, Length: 70}), Land: t.spray(1, 0)},
		AttackWeb:    {Warn: 55, Marks: t.webMarks, Land: t.layWeb},
		AttackLeap:   {Warn: 70, Rest: 150, Marks: t.leapMarks, Land: t.land},
		AttackPounce: {Warn: 60, Rest: 14, Marks: t.leapMarks, Land: t.land},
		AttackHowl:   {Warn: 60, Rest: 150, Marks: t.whileFertile(gathering), Land: t.howl},
		AttackCharge: {Warn: 70, Rest: 130, Marks: t.chargeMarks, Land: t.charge},
		AttackQuake:  {Warn: 55, Rest: 110, Marks: quakeMarks, Land: systems.Scorch},
		AttackFan:    {Warn: 50, Rest: 100, Marks: aimed(c.TelegraphData{Shape: c.MarkCone, Length: 220, Spread: 0.6}), Land: t.spray(5, 0.3)},
		AttackNova:   {Warn: 60, Rest: 100, Marks: gathering, Land: t.spray(14, geom.Turn/14)},
		AttackEggs:   {Warn: 50, Rest: 130, Marks: t.whileFertile(eggMarks), Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) { t.layEgg(w, mark.At) }},
		AttackNet:    {Warn: 70, Rest: 110, Marks: t.netMarks, Land: t.layWeb},
	}
}

// aimed points a mark from a spider at the nearest hero.
func aimed(mark c.TelegraphData) systems.Marker {
	return func(w *sim.World, spider *sim.Entity) []c.TelegraphData {
		m := mark
		m.At, m.Follows = *c.Position.Of(spider), true
		hero, way := systems.NearestAvatar(w, m.At)
		if hero == nil {
			return nil
		}
		m.Angle = way.Angle()
		return []c.TelegraphData{m}
	}
}

// gathering marks the spider itself.
func gathering(w *sim.World, spider *sim.Entity) []c.TelegraphData {
	return aimed(c.TelegraphData{Shape: c.MarkCharge, Radius: 2 * c.Collider.Of(spider).Radius})(w, spider)
}

func (t *campaign) whileFertile(marks systems.Marker) systems.Marker {
	return func(w *sim.World, boss *sim.Entity) []c.TelegraphData {
		if c.Boss.Of(boss).Turn > t.moves.lastBrood {
			return nil
		}
		return marks(w, boss)
	}
}

func (t *campaign) spray(shots int, gap float64) systems.Lander {
	weapon := t.spit
	weapon.Fan, weapon.FanGap = shots-1, gap
	return func(w *sim.World, spider *sim.Entity, mark c.TelegraphData) {
		systems.Volley(w, spider, &weapon, mark.Angle)
	}
}

func (t *campaign) howl(w *sim.World, boss *sim.Entity, _ c.TelegraphData) {
	const runners = 3 // for each phase
	for range min(runners*c.Boss.Of(boss).Phase, t.mostSpiders-Spider.Count(w)) {
		t.spawn(w, runner, systems.ClearSpot(w, t.base.clearance, func(along float64) geom.Vec { return field.Rim(along, t.breeds[runner].Radius) }))
	}
}

func quakeMarks(w *sim.World, boss *sim.Entity) (marks []c.TelegraphData) {
	const count, radius, stride, stagger = 7, 44, 78, 7
	from := *c.Position.Of(boss)
	to, ok := ahead(w, boss, sim.Second/2)
	for i := 1; ok && i <= count; i++ {
		if at := from.Add(to.Sub(from).WithLen(float64(i * stride))); field.Holds(at, 0) {
			marks = append(marks, c.TelegraphData{At: at, Radius: radius, Delay: i * stagger})
		}
	}
	return marks
}

func eggMarks(w *sim.World, boss *sim.Entity) (marks []c.TelegraphData) {
	const radius, throw, stagger = 16, 170, 10
	for i := range 1 + c.Boss.Of(boss).Phase {
		at := field.Clamp(c.Position.Of(boss).Add(geom.Polar(w.Rand.Angle(), throw)), 2*radius)
		marks = append(marks, c.TelegraphData{Shape: c.MarkCharge, At: at, Radius: radius, Delay: i * stagger})
	}
	return marks
}

func (t *campaign) netMarks(w *sim.World, _ *sim.Entity) (marks []c.TelegraphData) {
	turn := w.Rand.IntN(2)
	for tower := range Tower.Each(w) {
		if turn++; turn%2 == 0 {
			marks = append(marks, c.TelegraphData{At: *c.Position.Of(tower), Radius: t.web.radius})
		}
	}
	return marks
}
