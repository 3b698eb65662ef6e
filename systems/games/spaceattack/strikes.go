package spaceattack

import (
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// bonusOf returns the percentage that a card adds to some blows.
func bonusOf(level int) int { return 60 * level }

// strike is the contact of a shot with an enemy. It passes those that are guarded,
// so that a guardian behind them can be reached.
func strike(w *sim.World, shot, target *sim.Entity) {
	if !systems.CanStrike(shot, target) || cc.Guarded.Has(target) || passesBy(shot, target) {
		return
	}
	damage, percent := c.Damage.Of(shot), 100
	if ship := systems.Avatar(w, *c.Player.Of(shot)); ship != nil && closeness(ship, target) > 1 {
		percent += bonusOf(systems.Level(w, upgradePointBlank))
	}
	if chief(target) {
		percent += bonusOf(systems.Level(w, upgradeHeadhunter))
	}
	if shut(target) {
		percent /= 3
		w.Emit(c.EventAt(EventShell, shot))
	}
	usual := *damage
	*damage = max(usual*percent/100, 1)
	strikePlated(w, shot, target)
	*damage = usual
	if c.Sprite.Of(shot).Name == shotEmber && systems.Dead(target) {
		kindle(w, shot, target)
	}
}

// chief reports whether an enemy is a leader, an elite, or a boss or its limb.
func chief(e *sim.Entity) bool {
	return Leader.Has(e) || cc.Elite.Has(e) || c.Boss.Has(e) || Limb.Has(e)
}
