package spaceattack

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Special is on a ship while its mirror is up, its tractor is on or its pods are anchored.
var Special = sim.NewComponent[SpecialData]()

// SpecialData is the data of [Special].
type SpecialData struct {
	Pilot        string
	Began, Until int // ticks
}

// The reach of the Prism's mirror, and of the Angler's tractor with its half-width at the far end.
const (
	MirrorReach                = 58
	TractorReach, TractorWidth = 270, 70
)

func using(ship *sim.Entity, pilot string) bool { return Special.Value(ship).Pilot == pilot }

// earn takes a bay toward its next special, by so many ticks' worth.
func (bay *BayData) earn(w *sim.World, ship *sim.Entity, ticks int) {
	if bay.Bombs == MostBombs {
		return
	}
	if bay.Toward += float64(ticks) / float64(bay.recharge); bay.Toward >= 1 {
		bay.Bombs, bay.Toward = bay.Bombs+1, 0
		w.Emit(c.EventAt(EventBombReady, ship))
	}
}

// useSpecials spends a charge on a fresh press of alt, unless the wave is already won.
func (t *campaign2) useSpecials(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		bay, p := BayOf(w, *c.Player.Of(ship)), pilotOf(w, *c.Player.Of(ship))
		if systems.SeatOf(w, ship).Pressed.Has(sim.Alt) && bay.Bombs > 0 && c.Wave.First(w).Cleared == 0 && !justUsed(w, ship) {
			bay.Bombs--
			p.special(t, w, ship)
			event := c.EventAt(EventSpecial, ship)
			event.Kind = p.id
			w.Emit(event)
		} else if s := Special.Of(ship); s != nil && w.Tick >= s.Until {
			Special.Remove(w, ship)
		}
	}
}

// justUsed reports whether a press would be the second half of a double one.
func justUsed(w *sim.World, ship *sim.Entity) bool {
	s := Special.Of(ship)
	return s != nil && w.Tick < s.Began+sim.Second/2
}

// begin starts a ship's special, and shields it for a time.
func begin(w *sim.World, ship *sim.Entity, pilot string, lasts, safe int) {
	Special.Add(w, ship, SpecialData{Pilot: pilot, Began: w.Tick, Until: w.Tick + lasts})
	shield := c.Shield.Of(ship)
	shield.Until = max(shield.Until, w.Tick+safe)
}

func (t *campaign2) dropBomb(w *sim.World, ship *sim.Entity) {
	begin(w, ship, PilotFalcon, t.bomb.shield, t.bomb.shield)
	t.letOffBomb(w, ship, telling(w, 30))
}

func (*campaign2) dropAnchors(w *sim.World, ship *sim.Entity) {
	begin(w, ship, PilotTrident, 6*sim.Second, 40)
}

func (*campaign2) castTractor(w *sim.World, ship *sim.Entity) { begin(w, ship, PilotAngler, 80, 40) }

func (*campaign2) raiseMirror(w *sim.World, ship *sim.Entity) { begin(w, ship, PilotPrism, 100, 100) }

// turnShots sends back, as missiles, the shots that meet a mirror.
func (t *campaign2) turnShots(w *sim.World) {
	for ship, s := range Special.Each(w) {
		for shot := range c.Damage.Each(w) {
			at := *c.Position.Of(shot)
			if s.Pilot != PilotPrism || *c.Player.Of(shot) > 0 || shot.Removed() || at.Sub(*c.Position.Of(ship)).Len() > MirrorReach {
				continue
			}
			glint := t.seeker
			glint.Sprite, glint.Damage = "glint", telling(w, 20)
			archetypes.Projectile(w, glint, *c.Player.Of(ship), at, c.Velocity.Of(shot).WithLen(-glint.Speed))
			w.Emit(c.EventAt(EventReflected, shot))
			w.Remove(shot)
		}
	}
}

// inCone reports whether something that is way off lies in a cone with its tip at the origin,
// which opens to a half-width at a height: above the tip if that is negative.
func inCone(way geom.Vec, radius, height, width float64) bool {
	along := way.Y / height
	return along >= 0 && along <= 1 && math.Abs(way.X) <= geom.Ramp(6, width, along)+radius
}

// tameFliers lets a tractor swallow the shots in its cone, and take its fliers: each
// counts as killed, and is a thrall if there is room.
func tameFliers(w *sim.World) {
	const strength, every = 10, 4 // damage and ticks, so that a tough one has to be held
	for ship, s := range Special.Each(w) {
		if s.Pilot != PilotAngler {
			continue
		}
		player := *c.Player.Of(ship)
		thralls := countEscorts(w, player, KindThrall)
		for e, collider := range c.Collider.Each(w) {
			if e.Removed() || !inCone(c.Position.Of(e).Sub(*c.Position.Of(ship)), collider.Radius, -TractorReach, TractorWidth) {
				continue
			}
			if collider.Layer == c.LayerEnemyShot {
				erase(w, e)
			} else if flier.Has(e) && !systems.Dead(e) && w.Tick%every == 0 {
				if systems.Hurt(w, e, ship, telling(w, strength)); systems.Dead(e) && thralls < mostThralls {
					thralls++
					w.Emit(c.EventAt(EventTamed, newEscort(w, player, KindThrall, *c.Kind.Of(e), *c.Position.Of(e))))
				}
			}
		}
	}
}
