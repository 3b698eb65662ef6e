package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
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

func (t *campaign) bossSpecs() (specs []systems.BossSpec) {
	for _, b := range t.breeds {
		if b.boss != nil {
			specs = append(specs, *b.boss)
		}
	}
	return specs
}

func (t *campaign) bossAttacks() systems.Attacks {
	return systems.Attacks{
		AttackLeap:   {Warn: 70, Rest: 150, Marks: t.leapMarks, Land: t.land},
		AttackPounce: {Warn: 60, Rest: 14, Marks: t.leapMarks, Land: t.land},
		AttackHowl:   {Warn: 60, Rest: 150, Marks: t.whileBreeding(markSelf), Land: t.howl},
		AttackCharge: {Warn: 70, Rest: 130, Marks: t.chargeMarks, Land: t.charge},
		AttackQuake:  {Warn: 55, Rest: 110, Marks: quakeMarks, Land: systems.Scorch},
		AttackFan:    {Warn: 50, Rest: 100, Marks: aimed(c.TelegraphData{Shape: c.MarkCone, Length: 220, Spread: 0.6}), Land: t.spray(5, 0.3)},
		AttackNova:   {Warn: 60, Rest: 100, Marks: markSelf, Land: t.spray(14, geom.Turn/14)},
		AttackEggs:   {Warn: 50, Rest: 130, Marks: t.whileBreeding(eggMarks), Land: func(w *sim.World, _ *sim.Entity, mark c.TelegraphData) { t.layEgg(w, mark.At) }},
		AttackNet:    {Warn: 70, Rest: 110, Marks: t.netMarks, Land: t.layWeb},
	}
}

// aimed points a mark from a spider at the nearest hero.
func aimed(mark c.TelegraphData) systems.Marker {
	mark.Follows = true
	return attack.Aimed(mark, 0, 0)
}

// markSelf marks the spider itself.
func markSelf(w *sim.World, spider *sim.Entity) []c.TelegraphData {
	return aimed(c.TelegraphData{Shape: c.MarkCharge, Radius: 2 * c.Collider.Of(spider).Radius})(w, spider)
}

func (t *campaign) whileBreeding(marks systems.Marker) systems.Marker {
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
	return attack.Volley(weapon)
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
