package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Deflector is the state of a campaign ship's alt, which under rules 1 is always a shield.
// The ticks left until it is ready again are the [c.Cooldown] of the player's seat.
var Deflector = sim.NewComponent[DeflectorData]()

// DeflectorData is the data of [Deflector].
type DeflectorData struct {
	Until    int // the last tick on which it is up
	Recharge int // the whole of the cooldown that it last began
	bumped   int // the tick on which something last met it
	Ready    bool
}

type shieldRules struct {
	lasts, recharge int
	longer, quicker int // for each level of the capacitor

	ramDamage, ramLonger int
	nova, novaStep       float64 // its radius, and more for each level
	novaDamage           int
}

func (t *campaign) lifeRules() systems.LifeRules {
	rules := t.lives
	rules.Wreck = t.wreckShip
	rules.Spawn = func(w *sim.World, player int, at geom.Vec) *sim.Entity {
		return t.newShip(w, player, at, Deflector.With(DeflectorData{Ready: true}))
	}
	return rules
}

// raiseShields uses a ship's alt on a press, if it is charged. A new ship's always is.
// What alt does is left to the [version].
func (t *campaign) raiseShields(w *sim.World) {
	for e, seat := range c.Seat.Each(w) {
		ship, cooldown := systems.Avatar(w, seat.Player), c.Cooldown.Of(e)
		if ship == nil {
			*cooldown = 0
			continue
		}
		deflector := Deflector.Of(ship)
		if !deflector.Ready && *cooldown == 0 {
			deflector.Ready = true
			w.Emit(c.EventAt(EventShieldReady, ship))
		}
		if deflector.Ready && seat.Pressed.Has(sim.Alt) {
			*cooldown = t.version.useAlt(w, ship)
		}
	}
}

// useAlt raises a ship's shield.
func (t *campaign) useAlt(w *sim.World, ship *sim.Entity) int {
	r, capacitor := t.shield, systems.Level(w, UpgradeCapacitor)
	until := w.Tick + r.lasts + capacitor*r.longer + systems.Level(w, UpgradeRam)*r.ramLonger
	*Deflector.Of(ship) = DeflectorData{Until: until, Recharge: r.recharge - capacitor*r.quicker}
	shield := c.Shield.Of(ship)
	shield.Until = max(shield.Until, until)
	w.Emit(c.EventAt(EventShieldUp, ship))
	if level := systems.Level(w, UpgradeNova); level > 0 {
		nova(w, ship, r.nova+geom.Mul(r.novaStep, float64(level)), r.novaDamage)
	}
	return Deflector.Of(ship).Recharge
}

func (*campaign) rams(w *sim.World, _ *sim.Entity) bool { return systems.Level(w, UpgradeRam) > 0 }

// nova hurts the enemies round a ship, and wipes out their shots.
func nova(w *sim.World, ship *sim.Entity, radius float64, damage int) {
	at := *c.Position.Of(ship)
	systems.Blast(w, ship, at, radius, damage)
	for shot := range c.Damage.Each(w) {
		if *c.Player.Of(shot) == 0 && field.Delta(at, *c.Position.Of(shot)).Len() < radius {
			w.Remove(shot)
		}
	}
}

// collide is the contact of a ship with a rock or an enemy. Behind any shield
// the two part, so that the shield never runs out with the ship inside something.
func (t *campaign) collide(w *sim.World, ship, other *sim.Entity) {
	const bumpGap = 12 // ticks between one bump's damage to a boss, or its event, and the next
	if !systems.Shielded(w, ship) {
		systems.Ram(w, ship, other)
		return
	}
	if systems.Dead(ship) || systems.Dead(other) {
		return
	}
	deflector := Deflector.Of(ship)
	fresh := w.Tick >= deflector.bumped+bumpGap
	if fresh {
		deflector.bumped = w.Tick
		w.Emit(c.EventAt(EventBump, ship))
	}
	ramming := w.Tick <= deflector.Until && t.version.rams(w, ship)
	if Mine.Has(other) || swarming.Has(other) || ramming && (fresh || !c.Boss.Has(other)) {
		systems.Hurt(w, other, ship, t.shield.ramDamage)
	}
	if !systems.Dead(other) {
		rebound(ship, other)
	}
}

// rebound parts a ship from what it has hit. A rock gives way; the ship gives way
// to anything else.
func rebound(ship, other *sim.Entity) {
	const parting = 150 // px/s
	light, heavy := ship, other
	if rock.Has(other) {
		light, heavy = other, ship
	}
	out, vel := field.Delta(*c.Position.Of(heavy), *c.Position.Of(light)).WithLen(1), c.Velocity.Of(light)
	if lack := parting - vel.Sub(*c.Velocity.Of(heavy)).Dot(out); lack > 0 {
		*vel = vel.Add(out.Scale(lack))
	}
}
