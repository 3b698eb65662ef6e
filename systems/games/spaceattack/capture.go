package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// oweTwins gives each player a twin: at once, or when the one that they have is lost.
func oweTwins(w *sim.World) {
	for _, bay := range Bay.Each(w) {
		bay.spareTwin = true
	}
}

// catchShips takes a ship that is inside a beam at full stretch, or else its decoy.
func (t *campaign2) catchShips(w *sim.World) {
	for e, beam := range Beam.Each(w) {
		warden := w.Find(beam.Warden)
		for ship := range c.Pilot.Each(w) {
			if beam.caught || beam.Reach < 1 || warden == nil || systems.Dead(warden) || !t.inBeam(warden, *c.Position.Of(ship)) ||
				ship.Removed() || systems.Dead(ship) || systems.Shielded(w, ship) || isTwin(ship) {
				continue
			}
			beam.caught = true
			newCaptive(w, ship, *c.Position.Of(ship), CaptiveData{warden: beam.Warden})
			if systems.Level(w, upgradeDecoy) > 0 {
				w.Emit(c.EventAt(EventDecoy, ship))
			} else {
				cc.Ledger.First(w).LastHurt = c.Kind.Value(e)
				systems.LoseLife(w, ship, c.Kind.Value(e), t.captureTime)
			}
		}
	}
}

func (t *campaign2) inBeam(warden *sim.Entity, at geom.Vec) bool {
	top := *c.Position.Of(warden)
	return inCone(at.Sub(top), 0, floor+1-top.Y, t.beamRadius)
}

// newCaptive makes a copy of a ship, which nothing can hit.
func newCaptive(w *sim.World, ship *sim.Entity, at geom.Vec, captive CaptiveData) *sim.Entity {
	captive.owner = *c.Player.Of(ship)
	return archetypes.Thing(w, archetypes.ThingSpec{
		Kind: kindCaptive, Sprite: c.SpriteData{Name: c.Sprite.Of(ship).Name, Variant: captive.owner}, At: at, Rotation: *c.Rotation.Of(ship),
	}, Captive.With(captive), c.Collider.With(c.ColliderData{}))
}

// freeCaptives lets a captive go once its warden is dead, wherever that was.
func freeCaptives(w *sim.World) {
	for e, captive := range Captive.Each(w) {
		if warden := w.Find(captive.warden); captive.Freed == 0 && (warden == nil || systems.Dead(warden)) {
			captive.warden, captive.Freed = 0, w.Tick
			w.Emit(c.EventAt(EventRescued, e))
		}
	}
}

// openCages lets a ship out of the Jailer's cage, for the player who broke it.
func (t *campaign2) openCages(w *sim.World) {
	for e := range Limb.Each(w) {
		if *c.Kind.Of(e) != kindCage || !systems.Dead(e) {
			continue
		}
		if ship := systems.Avatar(w, c.Health.Of(e).Last.Player); ship != nil {
			newCaptive(w, ship, *c.Position.Of(e), CaptiveData{})
		}
	}
}
