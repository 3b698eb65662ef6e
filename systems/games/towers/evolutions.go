package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// EvolutionLey is the one evolution that a picture has to ask about.
const EvolutionLey = "Ley Lines"

// The others.
const (
	evolutionStarfall  = "Starfall"
	evolutionSawmill   = "Sawmill"
	evolutionWinter    = "Long Winter"
	evolutionBriars    = "Briar Wake"
	evolutionFireflies = "Fireflies"
)

// KindStar is the [Shell] that Starfall drops.
const KindStar = "star"

// What the others make: the kind of a ley line, and the sprites of shots.
const (
	kindLey     = "ley"
	shotSaw     = "saw"
	shotShard   = "shard"
	shotFirefly = "firefly"
)

// evolution is a row of their table: a weapon of another sort, for the towers or the hero.
// Its damage is for each level of a tower, or of the best one.
type evolution struct {
	name, icon string
	needs      [2]string
	damage     int
}

const leyDamage, starDamage, sawDamage, shardDamage, briarDamage, fireflyDamage = 5, 16, 9, 6, 3, 12

var evolutions = []evolution{
	{EvolutionLey, "ley", [2]string{upgradeStorm, upgradeSpyglass}, leyDamage},
	{evolutionStarfall, "starfall", [2]string{upgradeVolley, upgradeWhetstone}, starDamage},
	{evolutionSawmill, "sawmill", [2]string{upgradePierce, upgradeRicochet}, sawDamage},
	{evolutionWinter, "winter", [2]string{UpgradeFreeze, upgradeBurst}, shardDamage},
	{evolutionBriars, "briars", [2]string{upgradeThorns, UpgradeBoots}, briarDamage},
	{evolutionFireflies, "fireflies", [2]string{upgradeWisp, upgradeMagnet}, fireflyDamage},
}

// mostShots is how many can be in flight before the evolutions hold theirs back.
const mostShots = 110

// workEvolutions fires the evolutions that keep their own time.
func workEvolutions(w *sim.World) {
	const leyEvery, starEvery, sawEvery, briarEvery = 12, 200, 150, 14
	for tower := range Works.Each(w) {
		switch age := w.Age(tower); {
		case !working(tower):
		case age%leyEvery == 0 && systems.Level(w, EvolutionLey) > 0:
			chargeLeys(w, tower)
		case age%starEvery == 0 && systems.Level(w, evolutionStarfall) > 0:
			bombard(w, tower, &c.WeaponData{Range: field.W, Shot: c.ShotSpec{Sprite: KindStar, Radius: 58, Lifetime: 36, Damage: levelled(w, tower, starDamage)}})
		case age%sawEvery == 0 && systems.Level(w, evolutionSawmill) > 0:
			throwSaw(w, tower)
		}
	}
	for hero := range Builder.Each(w) {
		if w.Tick%briarEvery == 0 && systems.Level(w, evolutionBriars) > 0 && systems.Direction(systems.SeatOf(w, hero).Held) != (geom.Vec{}) {
			spill(w, KindBriar, hero, PoolData{Radius: 26, Damage: might(w, briarDamage)}, 4*sim.Second)
		}
	}
}

// levelled returns an evolution's damage from a tower of this level, with the upgrades.
func levelled(w *sim.World, tower *sim.Entity, damage int) int {
	return percent(damage*Growth.Of(tower).Level, outfitOf(w, heroOf(w, 1), frame.Held(w)).damage)
}

// LeyEnds returns the two nearest of the older towers, to which a tower's ley lines run. Either may be nil.
func LeyEnds(w *sim.World, tower *sim.Entity) (ends [2]*sim.Entity) {
	at := *c.Position.Of(tower)
	for e := range Works.Each(w) {
		switch {
		case e.ID >= tower.ID || !working(e) || !working(tower):
		case ends[0] == nil || distance(e, at) < distance(ends[0], at):
			ends = [2]*sim.Entity{e, ends[0]}
		case ends[1] == nil || distance(e, at) < distance(ends[1], at):
			ends[1] = e
		}
	}
	return ends
}

func chargeLeys(w *sim.World, tower *sim.Entity) {
	const width = 6
	var line *sim.Entity // an entity, so that the kills have an owner and a cause
	from := *c.Position.Of(tower)
	for _, end := range LeyEnds(w, tower) {
		if end == nil {
			continue
		}
		span := c.Position.Of(end).Sub(from)
		for _, p := range prey.Rows(w) {
			if !p.within(p.at.Add(from.Sub(*p.at).Closest(span)), width, shootable) {
				continue
			}
			if line == nil {
				line = archetypes.Thing(w, archetypes.ThingSpec{Kind: kindLey, At: from}, c.Player.With(*c.Player.Of(tower)))
				w.Remove(line)
			}
			p.harm(w, line, levelled(w, tower, leyDamage))
			w.Emit(c.EventAt(EventLey, p.e))
		}
	}
}

func throwSaw(w *sim.World, tower *sim.Entity) {
	const reach = 320
	if p := choose(w, *c.Position.Of(tower), reach, shootable, false, nil); p != nil && c.Damage.Count(w) < mostShots {
		saw := missile(shotSaw, 300, 13, 12)
		saw.Damage, saw.Lifetime, saw.Traits.Bounces = levelled(w, tower, sawDamage), 3*sim.Second, 2
		shootAt(w, tower, &c.WeaponData{Shot: saw}, p)
	}
}

// shatterChilled breaks each spider that has died chilled into a ring of shards, which chill in turn.
func shatterChilled(w *sim.World) {
	const shards = 5
	if systems.Level(w, evolutionWinter) == 0 {
		return
	}
	flying := c.Damage.Count(w)
	for _, p := range prey.Rows(w) {
		if player := p.health.Last.Player; p.health.HP == 0 && w.Tick <= p.spider.Chilled && player > 0 && flying < mostShots {
			shard := missile(shotShard, 340, 6, 1)
			shard.Damage, shard.Lifetime = might(w, shardDamage), 24
			scatter(w, shard, player, *p.at, shards)
			w.Emit(c.EventAt(EventShatter, p.e))
			flying += shards
		}
	}
}

func releaseFireflies(w *sim.World, hero *sim.Entity, worth int) {
	if systems.Level(w, evolutionFireflies) > 0 && c.Damage.Count(w) < mostShots && c.Wave.First(w).Cleared == 0 {
		fly := missile(shotFirefly, 230, 6, 1)
		fly.Damage, fly.Lifetime, fly.Traits.Homing, fly.Traits.Reach, fly.Traits.Bounces = might(w, fireflyDamage), 4*sim.Second, 0.12, 400, 4
		scatter(w, fly, *c.Player.Of(hero), *c.Position.Of(hero), min(worth+1, 10))
	}
}

// scatter spawns a ring of a player's shots that no weapon has fired.
func scatter(w *sim.World, shot c.ShotSpec, player int, at geom.Vec, count int) {
	if !w.Over {
		systems.Seat(w, player).Shots += count
	}
	for i, first := 0, w.Rand.Angle(); i < count; i++ {
		archetypes.Projectile(w, shot, player, at, geom.Polar(first+geom.Turn*float64(i)/float64(count), shot.Speed))
	}
}
