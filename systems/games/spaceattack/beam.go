package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Beam marks a tractor beam. Its position is its foot, on the ships' row.
var Beam = sim.NewComponent[BeamData]()

// BeamData is the data of [Beam].
type BeamData struct {
	Warden sim.ID
	Reach  float64 // how much of the way down it has come, from 0 to 1
	caught bool
}

// mayCapture reports whether a warden may set out to catch a ship: there is only
// ever one prisoner, and a twin is too heavy.
func mayCapture(w *sim.World, ship *sim.Entity) bool {
	for _, f := range flier.Each(w) {
		if routes[f.route].then == beaming && (f.phase == diving || f.phase == beaming) {
			return false
		}
	}
	return Captive.Count(w) == 0 && !isTwin(ship)
}

func (t *tuning) openBeam(w *sim.World, warden *sim.Entity) {
	archetypes.Thing(w, archetypes.ThingSpec{Kind: "beam", At: geom.V(c.Position.Of(warden).X, shipRow)},
		Beam.With(BeamData{Warden: warden.ID}), c.Collider.With(c.ColliderData{Radius: t.beamRadius}))
}

// moveBeams lowers and lifts each beam, which can catch only at full stretch, and
// then sends its warden on.
func (t *tuning) moveBeams(w *sim.World) {
	for e, beam := range Beam.Each(w) {
		warden, age := w.Find(beam.Warden), w.Age(e)
		if warden == nil {
			w.Remove(e)
			continue
		}
		beam.Reach = min(float64(min(age, t.beamTime-age))/float64(t.beamOpening), 1)
		c.Collider.Of(e).Layer = c.LayerNone
		if beam.Reach == 1 && !beam.caught {
			c.Collider.Of(e).Layer = c.LayerTerrain
		}
		if age < t.beamTime {
			continue
		}
		w.Remove(e)
		f, at := flier.Of(warden), *c.Position.Of(warden)
		if f.phase = homing; !beam.caught && f.route == diveToBeam {
			f.phase, f.course = diving, diveCourse(diveFromBeam, at, at.X, f.speed)
		}
	}
}

// catch is the contact of a ship with a beam.
func (t *tuning) catch(w *sim.World, ship, e *sim.Entity) {
	beam := Beam.Of(e)
	if beam.caught || systems.Dead(w.Find(beam.Warden)) || systems.Dead(ship) || systems.Shielded(w, ship) || isTwin(ship) {
		return
	}
	beam.caught = true
	archetypes.Enemy(w, archetypes.EnemySpec{Kind: kindCaptive, Radius: t.ship.Radius + 3, HP: 1},
		archetypes.ThingSpec{At: *c.Position.Of(ship), Rotation: *c.Rotation.Of(ship)},
		Captive.With(CaptiveData{warden: beam.Warden, owner: *c.Player.Of(ship)}))
	systems.LoseLife(w, ship, c.Kind.Value(e), t.captureTime)
}
