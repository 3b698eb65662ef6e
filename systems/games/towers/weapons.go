package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Shell is a mortar's shot, which flies over everything and bursts at the end of
// its [c.Lifetime].
var Shell = sim.NewComponent[ShellData]()

// ShellData is the data of [Shell].
type ShellData struct {
	Radius float64
	Damage int
}

func (t *campaign) reach(w *sim.World, d Design) float64 {
	return boost(t.designs[d].reach, t.perks.reach, systems.Level(w, upgradeSpyglass))
}

// armTowers works out each tower's weapon from its design, its level, the surge and
// the upgrades. Guns and scatter towers leave the rest to [systems.Firing].
func (t *campaign) armTowers(w *sim.World) {
	for tower, g := range Growth.Each(w) {
		d := t.designs[g.Design]
		g.Reach, g.Mined = t.reach(w, g.Design), t.demolitionLevel(w, tower) > 0 && g.Level > 1
		weapon := c.WeaponData{Reload: d.reload, Aim: c.AimAtEnemy, Range: g.Reach, Fan: d.count - 1, FanGap: d.gap, Shot: d.shot}
		weapon.Shot.Damage = percent(d.damage, t.levels[g.Level-1].damage)
		if systems.Twisted(w, twistGlass) {
			weapon.Shot.Damage = percent(weapon.Shot.Damage, t.twist.glassDamage)
		}
		if Surge.First(w).Left > 0 {
			weapon.Reload = percent(d.reload, t.silk.surgeReload)
		}
		// A volley grows by half, rounded up: one more bolt or shell, three more pellets.
		weapon.Fan += systems.Level(w, upgradeVolley) * ((d.count + 1) / 2)
		if d.shot.Speed > 0 {
			weapon.Trigger = !g.Webbed
			t.applyShotUpgrades(w, &weapon)
		}
		*c.Weapon.Of(tower) = weapon
	}
}

// applyShotUpgrades gives a weapon's shots the traits that the upgrades say, and the time to
// fly a little past its range.
func (t *campaign) applyShotUpgrades(w *sim.World, weapon *c.WeaponData) {
	shot := &weapon.Shot
	shot.Traits = c.TraitsData{
		Pierce:   t.perks.pierce * systems.Level(w, upgradePierce),
		Ricochet: systems.Level(w, upgradeRicochet),
		Chain:    min(systems.Level(w, upgradeStorm), 1),
		Splash:   shot.Damage / 3,
		Reach:    t.leap,
	}
	flight := weapon.Range + geom.Mul(t.leap, float64(1+2*shot.Traits.Ricochet)/2)
	shot.Lifetime = int(geom.Mul(flight/shot.Speed, sim.Second))
}

// fireSpecialTowers fires the towers whose weapon is no shot: frost, lightning and mortars.
func (t *campaign) fireSpecialTowers(w *sim.World) {
	for tower, g := range Growth.Each(w) {
		weapon, at := c.Weapon.Of(tower), *c.Position.Of(tower)
		if g.Webbed || weapon.Trigger || *c.Cooldown.Of(tower) > 0 {
			continue
		}
		target, way := systems.NearestEnemy(w, at, g.Reach)
		if target == nil {
			continue
		}
		*c.Cooldown.Of(tower) = weapon.Reload
		switch g.Design {
		case Frost:
			t.pulse(w, tower, g.Reach, weapon.Shot.Damage)
		case Lightning:
			// The first leap has the tower's whole reach, and the others are shorter.
			leaps := t.designs[Lightning].count + t.perks.leaps*systems.Level(w, upgradeStorm)
			systems.Lightning(w, tower, at, g.Reach, 1, weapon.Shot.Damage)
			systems.Lightning(w, tower, at.Add(way), t.leap, leaps-1, weapon.Shot.Damage, target.ID)
		default:
			for range weapon.Fan + 1 {
				lob(w, tower, weapon)
			}
		}
	}
}

func (t *campaign) pulse(w *sim.World, tower *sim.Entity, radius float64, damage int) {
	hurtAround(w, tower, radius, damage, func(s *SpiderData) {
		s.Chilled = w.Tick + t.frost.lasts
		s.Frozen = w.Tick + t.perks.freeze*systems.Level(w, UpgradeFreeze)
	})
	emit(w, EventChill, tower, int(radius))
}

// hurtAround hurts the spiders that touch a circle round by, and calls also for each.
func hurtAround(w *sim.World, by *sim.Entity, radius float64, damage int, also func(*SpiderData)) {
	at := *c.Position.Of(by)
	for e, s := range Spider.Each(w) {
		if body := c.Collider.Of(e); body.Layer == c.LayerEnemy && distance(e, at) <= radius+body.Radius {
			systems.Hurt(w, e, by, damage)
			also(s)
		}
	}
}

// lob sends a shell at any spider in range, so the thickest crowd draws the most.
func lob(w *sim.World, tower *sim.Entity, weapon *c.WeaponData) {
	from, seen := *c.Position.Of(tower), 0
	seconds := geom.Mul(float64(weapon.Shot.Lifetime), sim.Dt)
	to := from
	for e := range Spider.Each(w) {
		if at := *c.Position.Of(e); distance(e, from) <= weapon.Range && field.Holds(at, 0) {
			if seen++; w.Rand.IntN(seen) == 0 {
				to = field.Clamp(at.Add(c.Velocity.Of(e).Limit(c.Chase.Of(e).Speed).Scale(seconds)), 0)
			}
		}
	}
	shell := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindShell, At: from, Vel: to.Sub(from).Scale(1 / seconds)},
		Shell.With(ShellData{Radius: weapon.Shot.Radius, Damage: weapon.Shot.Damage}),
		c.Player.With(*c.Player.Of(tower)), c.Lifetime.With(weapon.Shot.Lifetime))
	event := c.EventAt(c.EventShot, shell)
	event.Cause = *c.Kind.Of(tower)
	w.Emit(event)
}

func burstShells(w *sim.World) {
	for e, shell := range Shell.Each(w) {
		if w.Age(e) == *c.Lifetime.Of(e) {
			systems.Blast(w, e, *c.Position.Of(e), shell.Radius, shell.Damage)
		}
	}
}

// strike is the contact of a shot with a spider. Armour blunts the shot for the
// rest of its flight, unless the shot can pierce.
func (t *campaign) strike(w *sim.World, shot, target *sim.Entity) {
	if s := Spider.Of(target); s != nil && systems.CanStrike(shot, target) {
		if armour.Has(target) && w.Tick > s.Stunned && c.Traits.Value(shot).Pierce == 0 {
			*c.Damage.Of(shot) = max(*c.Damage.Of(shot)/t.armour, 1)
			w.Emit(c.EventAt(EventGlance, shot))
		}
		if freeze := systems.Level(w, UpgradeFreeze); freeze > 0 {
			if w.Tick <= s.Chilled && c.Traits.Value(shot).Struck[0] == 0 {
				*c.Damage.Of(shot) += percent(*c.Damage.Of(shot), t.perks.brittle*freeze)
			}
			s.Chilled = w.Tick + t.frost.lasts
		}
	}
	systems.Strike(w, shot, target)
}
