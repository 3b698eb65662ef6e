package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Strike is the contact of a shot with a target. The shot is spent on the first
// living thing that it touches, shielded or not.
func Strike(w *sim.World, shot, target *sim.Entity) {
	if shot.Removed() || Dead(target) {
		return
	}
	w.Remove(shot)
	if Shielded(w, target) {
		return
	}
	if seat := SeatOf(w, shot); seat != nil && !w.Over {
		seat.Hits++
	}
	hurt(w, target, shot, *c.Damage.Of(shot))
}

// Ram is a contact that destroys b and hurts a. A shield lets them pass.
func Ram(w *sim.World, a, b *sim.Entity) {
	if canMeet(w, a, b) {
		hurt(w, a, b, 1)
		hurt(w, b, a, c.Health.Of(b).HP)
	}
}

// Bite is a contact that hurts a alone. A shield lets them pass.
func Bite(w *sim.World, a, b *sim.Entity) {
	if canMeet(w, a, b) {
		hurt(w, a, b, 1)
	}
}

// Dead reports whether e has been killed on this tick.
func Dead(e *sim.Entity) bool { return c.Health.Of(e).HP <= 0 }

// Shielded reports whether e is safe from harm.
func Shielded(w *sim.World, e *sim.Entity) bool {
	shield := c.Shield.Of(e)
	return shield != nil && (w.Tick <= shield.Until || w.Options.Invincible)
}

func canMeet(w *sim.World, a, b *sim.Entity) bool {
	return !Dead(a) && !Dead(b) && !Shielded(w, a) && !Shielded(w, b)
}

func hurt(w *sim.World, victim, by *sim.Entity, damage int) {
	health := c.Health.Of(victim)
	health.HP = max(health.HP-damage, 0)
	health.Last = c.Blow{Tick: w.Tick, Player: c.Player.Value(by), Cause: c.Kind.Value(by), From: *c.Position.Of(by)}
	if shield := c.Shield.Of(victim); shield != nil {
		shield.Until = w.Tick + shield.Grace
	}
	event := c.EventAt(c.EventHit, victim)
	event.Cause, event.Value = health.Last.Cause, health.HP
	w.Emit(event)
}
