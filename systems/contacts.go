package systems

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

// Strike is the contact of a shot with a target. The shot is spent on the first
// living thing that it touches, shielded or not, unless its [c.Traits] carry it on.
func Strike(w *sim.World, shot, target *sim.Entity) {
	if !CanStrike(shot, target) {
		return
	}
	if Shielded(w, target) {
		w.Remove(shot)
		return
	}
	// Accuracy counts a shot once, however much it hits.
	if seat := SeatOf(w, shot); seat != nil && !w.Over && c.Traits.Value(shot).Struck[0] == 0 {
		seat.Hits++
	}
	hurt(w, target, shot, *c.Damage.Of(shot))
	if traits := c.Traits.Of(shot); traits == nil || !applyTraits(w, shot, target, traits) {
		w.Remove(shot)
	}
}

// CanStrike reports whether a shot that touches a target hits it. A game's own
// contact, such as for armour, asks before it does more than [Strike].
func CanStrike(shot, target *sim.Entity) bool {
	traits := c.Traits.Of(shot)
	return !shot.Removed() && !Dead(target) && (traits == nil || !slices.Contains(traits.Struck[:], target.ID))
}

// Ram is a contact that hurts a and destroys b, unless b is a boss. A shield lets
// them pass.
func Ram(w *sim.World, a, b *sim.Entity) {
	if canMeet(w, a, b) {
		hurt(w, a, b, 1)
		if !c.Boss.Has(b) {
			hurt(w, b, a, c.Health.Of(b).HP)
		}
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

// Hurt takes health from a victim, unless it is dead or shielded. The credit goes
// to the player who owns by, which must have a position.
func Hurt(w *sim.World, victim, by *sim.Entity, damage int) {
	if !Dead(victim) && !Shielded(w, victim) {
		hurt(w, victim, by, damage)
	}
}

func hurt(w *sim.World, victim, by *sim.Entity, damage int) {
	health := c.Health.Of(victim)
	if ledger := campaign.Ledger.First(w); ledger != nil {
		noteBlow(ledger, victim, by, min(damage, health.HP))
	}
	health.HP = max(health.HP-damage, 0)
	health.Last = c.Blow{Tick: w.Tick, Player: c.Player.Value(by), Cause: c.Kind.Value(by), From: *c.Position.Of(by)}
	if shield := c.Shield.Of(victim); shield != nil {
		shield.Until = w.Tick + shield.Grace
	}
	event := c.EventAt(c.EventHit, victim)
	event.Cause, event.Value = health.Last.Cause, health.HP
	w.Emit(event)
}

// noteBlow credits a shot or a turret by its sprite, since all are of one kind.
func noteBlow(ledger *campaign.LedgerData, victim, by *sim.Entity, damage int) {
	source := c.Kind.Value(by)
	if c.Damage.Has(by) || c.Weapon.Has(by) && !c.Pilot.Has(by) && c.Player.Value(by) > 0 {
		source = c.Sprite.Of(by).Name
	}
	if c.Pilot.Has(victim) {
		ledger.LastHurt = source
	} else if c.Player.Value(by) > 0 {
		ledger.AddDamage(source, damage)
	}
}
