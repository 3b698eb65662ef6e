package towers

import (
	"maps"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The attacks of the bosses that rules 2 adds.
const (
	AttackDive     = "dive"     // the Trapdoor goes under
	AttackBreach   = "breach"   // and comes up in a circle
	AttackDig      = "dig"      // burrowers answer from the rim
	AttackTithe    = "tithe"    // the Miser takes from the purse and the ground, and is healed by it
	AttackLargesse = "largesse" // he throws it back, on circles that hurt
	AttackCall     = "call"     // thieves answer
	AttackSwoop    = "swoop"    // the Gossamer flies down a line, and must then rest on the ground
	AttackRain     = "rain"     // a ring of circles closes round a hero
	AttackKites    = "kites"    // drifters answer
)

var actBosses = [cc.Acts][2]breedID{{huntress, trapdoor}, {ironback, miser}, {queen, gossamer}}

// endlessBoss is the health that a boss's growth in endless play starts from.
const endlessBoss = 46_000

type fight struct {
	breed  breedID
	hp     int
	phases []systems.Phase
}

func fights() []fight {
	first := bossesV1()
	return []fight{
		{huntress, 4600, first[0].Phases},
		{trapdoor, 2800, []systems.Phase{
			{Attacks: []string{AttackDive, AttackBreach, AttackFan}},
			{From: 55, Attacks: []string{AttackDive, AttackBreach, AttackQuake, AttackDig}},
		}},
		{ironback, 13_000, first[1].Phases},
		{miser, 17_000, []systems.Phase{
			{Attacks: []string{AttackTithe, AttackLargesse, AttackFan}},
			{From: 60, Attacks: []string{AttackCall, AttackTithe, AttackLargesse, AttackNova}},
			{From: 25, Attacks: []string{AttackLargesse, AttackFan, AttackTithe, AttackLargesse, AttackNova}},
		}},
		{queen, 50_000, first[2].Phases},
		{gossamer, 42_000, []systems.Phase{
			{Attacks: []string{AttackRain, AttackSwoop}},
			{From: 66, Attacks: []string{AttackKites, AttackRain, AttackFan, AttackSwoop}},
			{From: 33, Attacks: []string{AttackNova, AttackRain, AttackKites, AttackSwoop, AttackNet}},
		}},
	}
}

func (t *campaign2) attacksV2() systems.Attacks {
	attacks := t.bossAttacks()
	maps.Copy(attacks, systems.Attacks{
		AttackErupt:  {Warn: 48, Marks: markUnderfoot(36), Land: comeUp},
		AttackVenom:  {Warn: 60, Marks: markUnderfoot(70), Land: systems.Scorch},
		AttackRock:   {Warn: 75, Marks: markRocks, Land: dropRock},
		AttackCobweb: {Warn: 70, Marks: t.markCobweb, Land: t.layWeb},

		AttackDive:   {Warn: 40, Rest: 70, Marks: markSelf, Land: goUnder},
		AttackBreach: {Warn: 75, Rest: 190, Marks: t.leapMarks, Land: t.breach},
		AttackDig:    {Warn: 50, Rest: 90, Marks: t.whileBreeding(markSelf), Land: t.summon(burrower, 3)},

		AttackTithe:    {Warn: 110, Rest: 80, Marks: markSelf, Land: tithe},
		AttackLargesse: {Warn: 65, Rest: 150, Marks: ringOfMarks(5, 95, 40, 8), Land: t.largesse},
		AttackCall:     {Warn: 50, Rest: 90, Marks: t.whileBreeding(markSelf), Land: t.summon(thief, 4)},

		AttackSwoop: {Warn: 65, Rest: swoopRest + 60, Marks: markSwoop, Land: swoop},
		AttackRain:  {Warn: 55, Rest: 130, Marks: ringOfMarks(7, 125, 38, 5), Land: systems.Scorch},
		AttackKites: {Warn: 50, Rest: 80, Marks: t.whileBreeding(markSelf), Land: t.summon(drifter, 12)},
	})
	return attacks
}

func (t *campaign2) summon(id breedID, count int) systems.Lander {
	return func(w *sim.World, _ *sim.Entity, _ c.TelegraphData) {
		for range min(count, t.mostSpiders-Spider.Count(w)) {
			t.enter(w, id, around)
		}
	}
}

// ringOfMarks marks circles round the nearest hero, one after another, and last the place where they stand.
func ringOfMarks(count int, wide, radius float64, stagger int) systems.Marker {
	return func(w *sim.World, boss *sim.Entity) (marks []c.TelegraphData) {
		middle, ok := ahead(w, boss, 0)
		if !ok {
			return nil
		}
		for i, first := 0, w.Rand.Angle(); i < count; i++ {
			if at := middle.Add(geom.Polar(first+geom.Turn*float64(i)/float64(count), wide)); field.Holds(at, 0) {
				marks = append(marks, c.TelegraphData{At: at, Radius: radius, Delay: i * stagger})
			}
		}
		return append(marks, c.TelegraphData{At: middle, Radius: radius, Delay: count * stagger})
	}
}

// tunnel takes a boss to the mark of its breach.
func tunnel(w *sim.World) {
	for _, mark := range c.Telegraph.Each(w) {
		if boss := w.Find(mark.Attacker); boss != nil && mark.Attack == AttackBreach && Plight.Of(boss).Below() {
			*c.Velocity.Of(boss) = mark.At.Sub(*c.Position.Of(boss)).Scale(sim.Second / float64(mark.Lands-w.Tick+1))
		}
	}
}

func (t *campaign2) breach(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	const daze = 150
	comeUp(w, boss, mark)
	Spider.Of(boss).Stunned = w.Tick + daze
	t.smash(w, mark.At, mark.Radius)
}

// tithe is answered by spending, and by fetching every reel while it is announced.
func tithe(w *sim.World, boss *sim.Entity, _ c.TelegraphData) {
	const share, most, perSilk = 30, 40, 1000 // percent of the purse; each of silk heals a thousandth of him
	purse, health := Purse.First(w), c.Health.Of(boss)
	taken := min(percent(purse.Silk, share), most)
	purse.Silk -= taken
	for reel, worth := range c.Pickup.Each(w) {
		taken += *worth
		emit(w, EventSteal, reel, *worth)
		w.Remove(reel)
	}
	*Hoard.Of(boss) += taken
	if full := c.Boss.Of(boss).Full; health.HP > 0 {
		health.HP = min(health.HP+full/perSilk*min(taken, 2*most), full)
	}
	emit(w, EventSteal, boss, taken)
}

func (t *campaign2) largesse(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	systems.Scorch(w, boss, mark)
	thrown := min(*Hoard.Of(boss), reelWorth)
	*Hoard.Of(boss) -= thrown
	t.dropSilk(w, mark.At, thrown)
}

const swoopSpeed, swoopRest = 520, 3 * sim.Second

// swooping is the velocity of a boss that is flying down a line.
var swooping = sim.NewComponent[geom.Vec]()

// markSwoop runs a line through the nearest hero, and a little beyond.
func markSwoop(w *sim.World, boss *sim.Entity) []c.TelegraphData {
	const beyond, inset = 130, 40
	from := *c.Position.Of(boss)
	hero, way := systems.NearestAvatar(w, from)
	if hero == nil {
		return nil
	}
	way = field.Clamp(from.Add(way.WithLen(way.Len()+beyond)), inset).Sub(from)
	return []c.TelegraphData{{Shape: c.MarkLine, At: from, Follows: true, Angle: way.Angle(), Length: way.Len(), Radius: c.Collider.Of(boss).Radius}}
}

func swoop(w *sim.World, boss *sim.Entity, mark c.TelegraphData) {
	ticks := int(mark.Length/(swoopSpeed*sim.Dt)) + 1
	Spider.Of(boss).Rushing, Plight.Of(boss).sphere = w.Tick+ticks, aloft
	swooping.Add(w, boss, geom.Polar(mark.Angle, swoopSpeed))
	c.Boss.Of(boss).Next += ticks
}

// steerSwoops keeps a boss to its line. It then lies on the ground, brittle, until it takes off again.
func steerSwoops(w *sim.World) {
	for boss, vel := range swooping.Each(w) {
		switch s, plight := Spider.Of(boss), Plight.Of(boss); {
		case w.Tick <= s.Rushing:
			*c.Velocity.Of(boss), *c.Rotation.Of(boss) = *vel, c.RotationData{Angle: vel.Angle()}
		case plight.Aloft():
			plight.sphere, s.Stunned, plight.Brittle, *c.Velocity.Of(boss) = onFoot, w.Tick+swoopRest, w.Tick+swoopRest, geom.Vec{}
			w.Emit(c.EventAt(EventStun, boss))
		case w.Tick > s.Stunned:
			plight.sphere = aloft
			swooping.Remove(w, boss)
		}
	}
}

// routBrood ends a boss's wave with the boss: its brood dies, for the players' points, and no more come.
func routBrood(w *sim.World) {
	for boss := range c.Boss.Each(w) {
		if !systems.Dead(boss) {
			continue
		}
		c.Spawner.RemoveHolders(w)
		Egg.RemoveHolders(w)
		Flood.RemoveHolders(w)
		for _, p := range prey.Rows(w) {
			if p.health.HP > 0 {
				*p.health = c.HealthData{Last: c.Blow{Tick: w.Tick, Player: c.Health.Of(boss).Last.Player, From: *c.Position.Of(boss)}}
			}
		}
	}
}
