package spaceattack

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Leader marks the head of a flight. Its death sets off those that follow it.
var Leader = sim.NewComponent[LeaderData]()

// LeaderData is the data of [Leader].
type LeaderData struct {
	Full      int // the health that it came with
	followers int // how many it was sent with
	flight    int // its number in the wave
}

// Follower marks a member of a flight whose leader is alive, and is that leader's id.
var Follower = sim.NewComponent[sim.ID]()

// KindSpark is the kind of a [Spark].
const KindSpark = "spark"

// Spark is a link of a chain, on its way to an enemy.
var Spark = sim.NewComponent[SparkData]()

// SparkData is the data of [Spark].
type SparkData struct {
	Target    sim.ID // or 0, for a burst where it is
	Place     int    // in its chain, from 0
	closeness int    // of the kill that lit it
	blast     float64
}

func (s *SparkData) due() int { return 6 + 4*s.Place }

// light spawns a spark, whose kills are a player's.
func light(w *sim.World, player int, at geom.Vec, spark SparkData) {
	archetypes.Thing(w, archetypes.ThingSpec{Kind: KindSpark, At: at}, Spark.With(spark), c.Player.With(player))
}

// The ranges within which a kill is worth double and treble.
const (
	nearRange  = 240
	closeRange = 130
)

// closeness returns what a kill's points are multiplied by.
func closeness(ship, e *sim.Entity) int {
	switch gap := c.Position.Of(e).Sub(*c.Position.Of(ship)).Len() - c.Collider.Of(e).Radius; {
	case gap <= closeRange:
		return 3
	case gap <= nearRange:
		return 2
	}
	return 1
}

// closenessOfKill returns that of an enemy that has just died: 1 unless its killer is on the field.
func closenessOfKill(w *sim.World, e *sim.Entity) int {
	if ship := systems.Avatar(w, c.Health.Of(e).Last.Player); ship != nil {
		return closeness(ship, e)
	}
	return 1
}

// payCloseKills raises the points of the fliers that have died near their killers, and
// gives those a share of a special. From far off, a leader may shoot back.
func (t *campaign2) payCloseKills(w *sim.World) {
	const eliteWorth, recharge = 4, 12
	for e := range flier.Each(w) {
		blow := c.Health.Of(e).Last
		if !systems.Dead(e) || blow.Player == 0 {
			continue
		}
		points, by := c.Bounty.Of(e), closenessOfKill(w, e)
		if cc.Elite.Has(e) {
			*points *= eliteWorth // its flight has set them afresh
		}
		if blow.Cause == KindSpark {
			continue
		}
		if *points *= by; by > 1 {
			ship := systems.Avatar(w, blow.Player)
			BayOf(w, blow.Player).earn(w, ship, recharge*(by-1))
			event := c.EventAt(EventClose, e)
			event.Player, event.Value = blow.Player, by
			w.Emit(event)
		} else if spiteful(w, e) {
			fan(t.orb, 1, 0)(w, e, c.TelegraphData{At: *c.Position.Of(e), Angle: toShip(w, e).Angle()})
		}
	}
}

// lightChains sends a spark from each dead leader to each of its followers, the nearest first.
func (t *campaign2) lightChains(w *sim.World) {
	for e, leader := range Leader.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		at, flight := *c.Position.Of(e), make([]*sim.Entity, 0, mostInFormation)
		for member, led := range Follower.Each(w) {
			if *led == e.ID && !systems.Dead(member) {
				flight = append(flight, member)
				Follower.Remove(w, member)
			}
		}
		player, by := c.Health.Of(e).Last.Player, closenessOfKill(w, e)
		if player == 0 || len(flight) == 0 {
			continue
		}
		eraseShots(w, at, routReach)
		slices.SortStableFunc(flight, func(a, b *sim.Entity) int {
			return cmp.Compare(c.Position.Of(a).Sub(at).Len2(), c.Position.Of(b).Sub(at).Len2())
		})
		for i, member := range flight {
			light(w, player, at, SparkData{Target: member.ID, Place: i, closeness: by})
		}
		event := c.EventAt(EventChain, e)
		event.Player, event.Value = player, len(flight)
		w.Emit(event)
		if len(flight) == leader.followers && systems.Pays(w, e) {
			event.Name = EventWhole
			w.Emit(event)
			systems.Bonus(w, wholeFlight*len(flight)*by*c.Multiplier.First(w).Level, at)
			t.dropForWholeFlight(w, at)
		}
	}
}

// routReach is how far round a leader the shots go out as it falls with a flight to lose.
const routReach = 150

// wholeFlight is the bonus for each follower, if none had fallen before the leader.
const wholeFlight = 200

func (t *campaign2) dropForWholeFlight(w *sim.World, at geom.Vec) {
	every, p := 4, progress.First(w)
	if systems.Twisted(w, arsenal) {
		every = 1
	}
	if p.kills++; p.kills >= every {
		p.kills = 0
		t.dropAnyCapsule(w, at)
	}
}

// By level of Wildfire and of Clean sweep, how far round each link it hurts enemies, and puts out shots.
var (
	wildfireReach = [...]float64{0, 26, 44}
	sweepReach    = [...]float64{0, 190}
)

// burnSparks flies each spark to its target. A kill that it makes there raises the multiplier.
func burnSparks(w *sim.World) {
	const fastest, touch = 1100, 24
	for e, spark := range Spark.Each(w) {
		var way geom.Vec
		target := w.Find(spark.Target)
		if target != nil {
			way = c.Position.Of(target).Sub(*c.Position.Of(e))
		}
		if left := spark.due() - w.Age(e); left > 0 || way.Len() > touch {
			*c.Velocity.Of(e) = way.Scale(sim.Second / float64(max(left, 1))).Limit(fastest)
			continue
		}
		w.Remove(e)
		damage := telling(w, sparkDamage)
		if spark.blast > 0 {
			systems.Blast(w, e, *c.Position.Of(e), spark.blast, 2*damage)
		}
		if target == nil || systems.Dead(target) {
			continue
		}
		event := c.EventAt(EventLink, target)
		event.Value = spark.Place
		w.Emit(event)
		if systems.Hurt(w, target, e, damage); systems.Dead(target) && flier.Has(target) {
			*c.Bounty.Of(target) *= spark.closeness
			systems.CountKill(w, event.At)
		}
		if reach := perk(w, upgradeWildfire, wildfireReach[:]); reach > 0 {
			systems.Blast(w, e, event.At, reach, damage/2, target.ID)
		}
		if reach := perk(w, upgradeSweep, sweepReach[:]); reach > 0 {
			eraseShots(w, event.At, reach)
		}
	}
}

// sparkDamage kills any of the rank and file, and only hurts a specialist.
const sparkDamage = 24
