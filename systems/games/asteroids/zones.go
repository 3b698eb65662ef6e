package asteroids

import (
	"math"

	"github.com/yohamta/donburi/filter"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Zone makes a part of the field a force: terrain, in open space.
var Zone = sim.NewComponent[ZoneData]()

// ZoneData is the data of [Zone].
type ZoneData struct {
	Type   ZoneType
	Radius float64 // for a lane, half its height
	Way    float64 // for a lane: 1 blows right and -1 left
	Surge  int     // for a well: the last tick on which it pulls harder, and from anywhere
}

// ZoneType is a type of zone.
type ZoneType uint8

// The types of zone.
const (
	Well   ZoneType = iota // pulls toward a core that nothing survives but rock
	Lane                   // a wind right across the field
	Nebula                 // drags
)

var zoneKinds = [...]string{Well: "well", Lane: "wind-lane", Nebula: "nebula"}

type placedZone struct {
	at geom.Vec
	ZoneData
}

// The times of zones, in ticks.
const (
	ZoneFadeIn = 90 // a new zone grows to its strength, and its core is harmless, for this long
	SurgeTime  = 150
)

type zoneRules struct {
	core           float64 // radius
	wellPull, wind float64 // px/s² on a ship; a well's falls to nothing at its rim
	drag           float64 // the share of velocity lost each tick
	// feel multiplies the push on each layer. A shot crosses a well in half a
	// second, so it must feel far more for its bend to be seen.
	feel [c.Layers]float64
	// fastest, unless it is 0, is the most px/s that zones give anything. A long-lived shot would gain without end.
	fastest float64
}

// layZones puts down a layout, mirrored so that its wells are farthest from the ships.
func layZones(w *sim.World, zones []placedZone) {
	mirror := func(at geom.Vec, way int) geom.Vec {
		if way&1 != 0 {
			at.X = field.W - at.X
		}
		if way&2 != 0 {
			at.Y = field.H - at.Y
		}
		return at
	}
	first, best, most := w.Rand.IntN(4), 0, -1.0
	for way := first; way < first+4; way++ {
		room := math.Inf(1)
		for _, z := range zones {
			if ship, to := systems.NearestAvatar(w, mirror(z.at, way)); ship != nil && z.Type == Well {
				room = min(room, to.Len())
			}
		}
		if room > most {
			best, most = way, room
		}
	}
	for _, z := range zones {
		archetypes.Thing(w, archetypes.ThingSpec{Kind: zoneKinds[z.Type], At: mirror(z.at, best)}, Zone.With(z.ZoneData))
	}
}

// at sums the zones at a point: an acceleration in px/s², and the share of a
// velocity that is kept each tick.
func (r *zoneRules) at(w *sim.World, p geom.Vec) (push geom.Vec, keep float64) {
	keep = 1
	for e, zone := range Zone.Each(w) {
		way, grown := field.Delta(p, *c.Position.Of(e)), geom.Ramp(0, 1, float64(w.Age(e))/ZoneFadeIn)
		switch zone.Type {
		case Well:
			pull := geom.Ramp(r.wellPull, 0, way.Len()/zone.Radius)
			if w.Tick <= zone.Surge {
				pull = r.wellPull
			}
			push = push.Add(way.WithLen(pull * grown))
		case Lane:
			if math.Abs(way.Y) < zone.Radius {
				push.X += geom.Mul(zone.Way*r.wind, grown)
			}
		case Nebula:
			if way.Len() < zone.Radius {
				keep *= 1 - geom.Mul(r.drag, grown)
			}
		}
	}
	return push, keep
}

// applyZones applies the zones to every body, and lets the wells' cores swallow.
func (t *campaign) applyZones(w *sim.World) {
	for e := range c.Body.Each(w) {
		push, keep := t.zones.at(w, *c.Position.Of(e))
		vel := c.Velocity.Of(e)
		*vel = vel.Add(push.Scale(t.zones.feel[c.Collider.Value(e).Layer] * sim.Dt)).Scale(keep)
		if t.zones.fastest > 0 {
			*vel = vel.Limit(t.zones.fastest)
		}
	}
	for _, e := range fixedZones.Rows(w) {
		if Zone.Of(e).Type == Well && w.Age(e) >= ZoneFadeIn {
			t.swallow(w, e)
		}
	}
}

// fixedZones leaves out a boss that is a well, which has a body in the place of a core.
var fixedZones = sim.NewQuery(filter.And(filter.Contains(Zone), filter.Not(filter.Contains(c.Boss))))

func (t *campaign) swallow(w *sim.World, well *sim.Entity) {
	core := c.TelegraphData{At: *c.Position.Of(well), Radius: t.zones.core}
	systems.Scorch(w, well, core)
	for shot := range c.Damage.Each(w) {
		if systems.Covers(field, core, *c.Position.Of(shot), c.Collider.Of(shot).Radius) {
			w.Emit(c.EventAt(EventSwallow, well))
			w.Remove(shot)
		}
	}
}

// easeRockSpeeds eases each rock back into its range of speeds. So zones bend a rock's
// course for good, but change its speed only for a while.
func (t *campaign) easeRockSpeeds(w *sim.World) {
	const ease = 0.025
	usual := t.version.rockPace(w)
	for e, row := range rock.Each(w) {
		pace := usual * t.version.haste(w, e)
		vel, spec := c.Velocity.Of(e), &t.rocks[*row]
		speed := vel.Len()
		*vel = vel.WithLen(geom.Ramp(speed, geom.Clamp(speed, spec.slow*pace, spec.fast*pace), ease))
	}
}
