package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// armShips fits each ship with what the upgrades and its capsule give it. It runs
// just before Firing, so it knows which volley is about to leave.
func (t *campaign) armShips(w *sim.World) {
	for ship, pilot := range c.Pilot.Each(w) {
		bay, cannon := BayOf(w, *c.Player.Of(ship)), c.Weapon.Of(ship)
		pilot.Speed = perk(w, UpgradeThrusters, t.perks.speed)
		c.Collider.Of(ship).Radius = t.ship.Radius - float64(systems.Level(w, UpgradeThrusters))
		if bay.Left > 0 && c.Wave.First(w).Cleared == 0 {
			if bay.Left--; bay.Left == 0 {
				bay.Weapon = ""
			}
		}
		if cannon.Trigger && *c.Cooldown.Of(ship) <= 1 {
			bay.volleys++
			t.load(w, cannon, bay)
			t.fireExtras(w, ship, bay)
			bay.idle, bay.Charge = 0, 0
		} else if full := perk(w, UpgradeCapacitor, t.perks.chargeTime); full > 0 && !cannon.Trigger {
			if bay.idle++; bay.idle == full {
				w.Emit(c.EventAt(EventCharged, ship))
			}
			bay.Charge = min(float64(bay.idle)/float64(full), 1)
		}
	}
}

// load sets a cannon up for one volley.
func (t *campaign) load(w *sim.World, cannon *c.WeaponData, bay *BayData) {
	shot := t.cannon.Shot
	cannon.Reload, cannon.Fan, cannon.FanGap = perk(w, UpgradeRapidFire, t.perks.reload), 0, t.capsule.fanGap
	switch bay.Weapon {
	case CapsuleFan:
		cannon.Fan = 2
	case CapsuleLaser:
		shot, cannon.Reload = t.capsule.laser, cannon.Reload*2/3
	}
	plain := shot.Sprite == t.cannon.Shot.Sprite
	dress := func(sprite string) {
		if plain {
			shot.Sprite = sprite
		}
	}
	if bay.Charge == 1 {
		shot, plain = t.lance, false
	}
	if level := systems.Level(w, upgradePiercing); level > 0 {
		shot.Traits.Pierce += level
		dress("rocket-pierce")
	}
	if leaps := perk(w, upgradeArcCoil, t.perks.arcLeaps); leaps > 0 && bay.volleys%t.perks.arcEvery == 0 {
		shot.Traits.Chain = leaps
		dress("rocket-arc")
	}
	if radius := perk(w, upgradeFlak, t.perks.flakRadius); radius > 0 && bay.volleys%t.perks.flakEvery == 0 {
		shot.Traits.Blast = radius
		dress("rocket-heavy")
	}
	cannon.Shot = t.guided(w, shot)
}

// guided gives a shot the upgrades that rockets and bolts share.
func (t *campaign) guided(w *sim.World, shot c.ShotSpec) c.ShotSpec {
	shot.Traits.Homing, shot.Traits.Reach = perk(w, upgradeGuidance, t.perks.homing), t.perks.reach
	shot.Traits.Bounces = systems.Level(w, upgradeRebound)
	shot.Lifetime = 3 * sim.Second // or a homing shot might circle for ever
	return shot
}

// fireExtras fires what leaves beside a volley: side guns' bolts and a capsule's missiles.
func (t *campaign) fireExtras(w *sim.World, ship *sim.Entity, bay *BayData) {
	if every := perk(w, UpgradeSideGuns, t.perks.sideEvery); every > 0 && bay.volleys%every == 0 {
		systems.Volley(w, ship, &c.WeaponData{Fan: 1, FanGap: 2 * t.perks.sideAngle, Muzzle: 10, Shot: t.guided(w, t.bolt)}, geom.Up)
	}
	if bay.Weapon == CapsuleSeeker {
		side := float64(bay.volleys%2*2 - 1)
		systems.Volley(w, ship, &c.WeaponData{Muzzle: 10, Shot: t.seeker}, geom.Up+side)
	}
}
