package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const kindCaptive = "captive"

// Captive marks a ship that a beam has caught.
var Captive = sim.NewComponent[CaptiveData]()

// CaptiveData is the data of [Captive].
type CaptiveData struct {
	Freed  int    // the tick on which it was rescued, or 0
	warden sim.ID // 0 once that is dead
	owner  int    // the player whose ship it joins by choice
}

const (
	towLine   = 30  // px from a warden to its captive
	liftSpeed = 230 // px/s, up the beam
	homeSpeed = 260 // px/s, once free
	twirl     = 0.3 // radians a tick
	// A freed ship with nobody to join for this long goes into the reserve.
	homeless = 5 * sim.Second
)

// towCaptives moves each captive: after its warden, or home to a ship. It is listed
// after steerFliers, whose velocities it follows.
func (t *tuning) towCaptives(w *sim.World) {
	for e, captive := range Captive.Each(w) {
		if warden := w.Find(captive.warden); warden != nil {
			tow(e, warden)
		} else if captive.Freed > 0 {
			t.flyHome(w, e, captive)
		}
	}
}

func tow(e, warden *sim.Entity) {
	pos, vel, rotation := c.Position.Of(e), c.Velocity.Of(e), c.Rotation.Of(e)
	hook := c.Position.Of(warden).Sub(geom.V(0, towLine))
	rotation.Spin = geom.TurnToward(rotation.Angle, geom.Up, twirl)
	if flier.Of(warden).phase != beaming {
		*pos, *vel, c.Collider.Of(e).Layer = hook, *c.Velocity.Of(warden), c.LayerHarmless
	} else if *vel = hook.Sub(*pos).Scale(sim.Second).Limit(liftSpeed); vel.Len() > 1 {
		rotation.Spin = twirl
	}
}

func (t *tuning) flyHome(w *sim.World, e *sim.Entity, captive *CaptiveData) {
	pos, vel, rotation := c.Position.Of(e), c.Velocity.Of(e), c.Rotation.Of(e)
	*vel, rotation.Spin = geom.Vec{}, twirl
	ship := systems.Avatar(w, captive.owner)
	if ship == nil || isTwin(ship) {
		ship = systems.Avatar(w, sim.MaxPlayers+1-captive.owner)
	}
	if ship == nil || isTwin(ship) {
		if w.Tick > captive.Freed+homeless {
			if !w.Over {
				systems.GainLife(w)
			}
			w.Remove(e)
		}
		return
	}
	side := math.Copysign(t.twin, pos.X-c.Position.Of(ship).X)
	way := c.Position.Of(ship).Add(geom.V(side+side, 0)).Sub(*pos)
	if *vel = way.WithLen(homeSpeed); way.Len() < 2*homeSpeed*sim.Dt {
		t.setTwin(ship, t.twin, side)
		w.Emit(c.EventAt(EventDocked, ship))
		w.Remove(e)
	}
}

// releaseCaptives settles the fate of a captive whose warden has just died: it is free
// if that was in flight, and flies off for good if it was at rest.
func releaseCaptives(w *sim.World) {
	for e, captive := range Captive.Each(w) {
		warden := w.Find(captive.warden)
		if warden == nil || !systems.Dead(warden) || systems.Dead(e) {
			continue
		}
		captive.warden, c.Collider.Of(e).Layer = 0, c.LayerNone
		if flier.Of(warden).phase == resting {
			*c.Velocity.Of(e), *c.Edges.Of(e) = geom.V(0, -liftSpeed), c.EdgesData{Rule: c.EdgeRemove, Margin: towLine}
			w.Emit(c.EventAt(EventLost, e))
		} else {
			captive.Freed = w.Tick
			w.Emit(c.EventAt(EventRescued, e))
		}
	}
}
