package asteroids

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
)

// The attacks of the enemies that rules 2 adds.
const (
	attackLunge = "lunge" // a darter's
	attackFlak  = "flak"  // a sentry's or a pylon's
	attackHurl  = "hurl"  // a tug's
)

var (
	swarming = sim.NewTag("swarming") // a gnat
	darting  = sim.NewTag("darting")
	anchored = sim.NewTag("anchored") // a sentry or a pylon
	// Towing marks a tug, and is the rock that it holds, or 0.
	Towing = sim.NewComponent[sim.ID]()
)

// enemiesV2 returns the rows that follow those of the first rules.
func (t *campaign2) enemiesV2() []enemy {
	flak := spray(3, 0.34, 135)
	flak.Muzzle = 18
	return []enemy{
		{
			EnemySpec: body("gnat", c.LayerEnemy, 7, 1, 60), spawn: t.flyIn(swarming),
			steer: sim.System{Name: "gnats", Run: t.steerGnats},
		}, {
			EnemySpec: body("darter", c.LayerEnemy, 12, 3, 300), spawn: t.flyIn(darting, cargo.With(0.1)),
			steer:   sim.System{Name: "darters", Run: t.steerDarters},
			attacks: systems.Attacks{attackLunge: {Warn: 68, Marks: attack.Aimed(line(400, 12), 0, 0), Land: dash}},
		}, {
			EnemySpec: body("sentry", c.LayerEnemy, 17, 7, 500), spawn: t.flyIn(anchored, cargo.With(0.3)),
			steer: sim.System{Name: "sentries", Run: t.workSentries},
			attacks: systems.Attacks{attackFlak: {
				Warn: 45, Marks: attack.Aimed(c.TelegraphData{Shape: c.MarkCone, Length: 90, Spread: 0.3, Follows: true}, 0, 0), Land: signedVolley(flak),
			}},
		}, {
			EnemySpec: body("tug", c.LayerEnemy, 16, 6, 450), spawn: t.flyIn(Towing.With(0), cargo.With(0.25)),
			steer:   sim.System{Name: "tugs", Run: t.steerTugs},
			attacks: systems.Attacks{attackHurl: {Warn: 65, Marks: markHurl, Land: hurl}},
		},
	}
}

// signedVolley fires shots that are named after their attacker, so that the results
// can say what killed the player.
func signedVolley(gun c.WeaponData) systems.Lander {
	return func(w *sim.World, attacker *sim.Entity, mark c.TelegraphData) {
		signed := gun
		signed.Shot.Sprite = *c.Kind.Of(attacker) + "-shot"
		systems.Volley(w, attacker, &signed, mark.Angle)
	}
}

// flyIn returns a spawn that starts a craft on an edge, heading inward.
func (t *campaign2) flyIn(parts ...sim.Part) func(*sim.World, enemyID) *sim.Entity {
	const speed, wait = 90, 90
	return func(w *sim.World, row enemyID) *sim.Entity {
		at := t.edgeSpot(w)
		heading := field.Centre().Sub(at).Angle()
		return archetypes.Enemy(w, t.enemies[row].EnemySpec,
			archetypes.ThingSpec{At: at, Vel: geom.Polar(heading, speed), Rotation: c.RotationData{Angle: heading}, Edges: wrap},
			append(slices.Clip(parts), c.Cooldown.With(wait))...)
	}
}

// head eases a craft toward a velocity, and turns it to face a way.
func head(e *sim.Entity, want geom.Vec, grip float64, facing geom.Vec) {
	const turnRate = 0.12
	vel, rotation := c.Velocity.Of(e), c.Rotation.Of(e)
	*vel, rotation.Spin = vel.Lerp(want, grip), geom.TurnToward(rotation.Angle, facing.Angle(), turnRate)
}

func halt(e *sim.Entity) { *c.Velocity.Of(e), c.Rotation.Of(e).Spin = geom.Vec{}, 0 }

// steerGnats weaves each gnat toward the nearest ship. With none, they scatter from
// where the next will come.
func (t *campaign2) steerGnats(w *sim.World) {
	const speed, weave, rate, grip = 100, 0.9, 0.06, 0.05
	for _, e := range swarming.Rows(w) {
		way := toShip(w, e).Rotate(geom.Mul(weave, geom.Sin(geom.Mul(rate, float64(w.Age(e)))+float64(e.ID%7))))
		head(e, way.WithLen(speed*t.haste(w, e)), grip, *c.Velocity.Of(e))
	}
}

// toShip returns the way from an enemy to the nearest ship, or else away from the centre.
func toShip(w *sim.World, e *sim.Entity) geom.Vec {
	if ship, way := systems.NearestAvatar(w, *c.Position.Of(e)); ship != nil {
		return way
	}
	return c.Position.Of(e).Sub(field.Centre())
}

// steerDarters stalks the nearest ship, and lunges at it from a distance.
func (t *campaign2) steerDarters(w *sim.World) {
	const speed, grip, strikeFrom, reload = 70, 0.06, 290, 210
	for _, e := range darting.Rows(w) {
		switch way, cooldown := toShip(w, e), c.Cooldown.Of(e); {
		case dashing.Has(e):
		case aiming(w, e):
			halt(e)
		case *cooldown == 0 && way.Len() < strikeFrom && c.Pilot.Count(w) > 0:
			halt(e)
			*cooldown, c.Rotation.Of(e).Angle = int(reload/t.haste(w, e)), way.Angle()
			t.roster.Attacks.Announce(w, e, attackLunge)
		default:
			head(e, way.WithLen(speed*t.haste(w, e)), grip, way)
		}
	}
}

// workSentries lets each slide to rest, and fire on any ship that is in range.
func (t *campaign2) workSentries(w *sim.World) {
	const grip, reach, reload = 0.014, 430, 250
	for _, e := range anchored.Rows(w) {
		way, cooldown := toShip(w, e), c.Cooldown.Of(e)
		head(e, geom.Vec{}, grip, way)
		if *cooldown == 0 && way.Len() < reach {
			*cooldown = int(reload / t.haste(w, e))
			t.roster.Attacks.Announce(w, e, attackFlak)
		}
	}
}

// steerTugs takes each tug to the nearest rock, which it holds still and then hurls.
// With no rock to throw, it rams.
func (t *campaign2) steerTugs(w *sim.World) {
	const speed, grip, standOff, hook, reload = 105, 0.05, 55, 110, 220
	for e, held := range Towing.Each(w) {
		if load := w.Find(*held); load != nil {
			halt(e)
			*c.Velocity.Of(load) = geom.Vec{}
			continue
		} else if *held != 0 {
			*held = 0
			callOff(w, e)
		}
		load, way := nearestRock(w, *c.Position.Of(e))
		want := way.WithLen(2 * (way.Len() - standOff))
		if cooldown := c.Cooldown.Of(e); load == nil {
			way = toShip(w, e)
			want = way
		} else if way.Len() < hook && *cooldown == 0 && c.Pilot.Count(w) > 0 {
			*held, *cooldown = load.ID, int(reload/t.haste(w, e))
			t.roster.Attacks.Announce(w, e, attackHurl)
		}
		head(e, want.Limit(speed*t.haste(w, e)), grip, way)
	}
}

func nearestRock(w *sim.World, from geom.Vec) (nearest *sim.Entity, way geom.Vec) {
	for e := range rock.Each(w) {
		if d := field.Delta(from, *c.Position.Of(e)); nearest == nil || d.Len2() < way.Len2() {
			nearest, way = e, d
		}
	}
	return nearest, way
}

// callOff takes down an attacker's marks.
func callOff(w *sim.World, attacker *sim.Entity) {
	for e, mark := range c.Telegraph.Each(w) {
		if mark.Attacker == attacker.ID {
			w.Remove(e)
		}
	}
}

const hurlSpeed, hurlReach = 400, 380

// markThrow marks the line from a rock to the nearest ship.
func markThrow(w *sim.World, load *sim.Entity) c.TelegraphData {
	return c.TelegraphData{Shape: c.MarkLine, At: *c.Position.Of(load), Angle: toShip(w, load).Angle(), Length: hurlReach, Radius: c.Collider.Of(load).Radius}
}

func markHurl(w *sim.World, tug *sim.Entity) []c.TelegraphData {
	return []c.TelegraphData{markThrow(w, w.Find(*Towing.Of(tug)))}
}

func hurl(w *sim.World, tug *sim.Entity, mark c.TelegraphData) {
	held := Towing.Of(tug)
	if load := w.Find(*held); load != nil {
		*c.Velocity.Of(load) = geom.Polar(mark.Angle, hurlSpeed)
	}
	*held = 0
}
