package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The upgrades that act by themselves, rather than through the towers.

// wisp marks a light that circles its player's hero and shoots.
var wisp = sim.NewTag("wisp")

// moveWisps keeps as many wisps round each hero as the upgrade gives.
func (t *campaign) moveWisps(w *sim.World) {
	const orbit, turnRate, grip = 34, 0.04, 10 // px, radians a tick, and 1/s
	wanted := systems.Level(w, upgradeWisp)
	var have [1 + sim.MaxPlayers]int
	for _, e := range wisp.Rows(w) {
		player := *c.Player.Of(e)
		hero := systems.Avatar(w, player)
		if hero == nil || have[player] == wanted {
			w.Remove(e)
			continue
		}
		angle := geom.Mul(float64(w.Tick), turnRate) + geom.Turn*float64(have[player])/float64(wanted)
		*c.Velocity.Of(e) = c.Position.Of(hero).Add(geom.Polar(angle, orbit)).Sub(*c.Position.Of(e)).Scale(grip)
		t.applyShotUpgrades(w, c.Weapon.Of(e))
		have[player]++
	}
	for hero := range Builder.Each(w) {
		if player := *c.Player.Of(hero); have[player] < wanted {
			archetypes.Turret(w, archetypes.TurretSpec{Kind: KindWisp, Weapon: t.wisp}, player, *c.Position.Of(hero), wisp)
		}
	}
}

// applyThorns hurts the spiders within a hero's thorns.
func (t *campaign) applyThorns(w *sim.World) {
	for hero, b := range Builder.Each(w) {
		wait := c.Cooldown.Of(hero)
		if b.Thorns == 0 || *wait > 0 {
			continue
		}
		hurtAround(w, hero, b.Thorns, t.perks.thornDamage*systems.Level(w, upgradeThorns), func(*SpiderData) { *wait = t.perks.thornReload })
		if *wait > 0 {
			emit(w, EventPrick, hero, int(b.Thorns))
		}
	}
}

// burst makes each dead spider hurt its neighbours. Those that a burst kills do
// not burst in turn, or one kill would clear the field.
func (t *campaign) burst(w *sim.World) {
	level := systems.Level(w, upgradeBurst)
	if level == 0 {
		return
	}
	for e, s := range Spider.Each(w) {
		blow := c.Health.Of(e).Last
		if !systems.Dead(e) || blow.Cause == KindBlight {
			continue
		}
		// The cloud is an entity so that the kills have an owner and a cause.
		at := *c.Position.Of(e)
		cloud := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindBlight, At: at}, c.Player.With(blow.Player))
		systems.Blast(w, cloud, at, t.perks.burstRadius+c.Collider.Of(e).Radius, percent(s.Full, t.perks.burstShare*level))
		w.Remove(cloud)
	}
}

const wispDamage, thornDamage = 7, 5

// moveWisps keeps the wisps of the first rules as strong as the best tower.
func (t *campaign2) moveWisps(w *sim.World) {
	t.campaign.moveWisps(w)
	for _, e := range wisp.Rows(w) {
		o, weapon := outfitOf(w, heroOf(w, 1), frame.Held(w)), c.Weapon.Of(e)
		weapon.Shot = t.wisp.Shot
		weapon.Shot.Damage = might(w, wispDamage)
		o.gift(weapon)
	}
}

func (t *campaign2) applyThorns(w *sim.World) {
	for hero, b := range Builder.Each(w) {
		if wait := c.Cooldown.Of(hero); b.Thorns > 0 && *wait == 0 && harmAround(w, hero, b.Thorns, shootable, might(w, thornDamage*systems.Level(w, upgradeThorns))) > 0 {
			*wait = t.perks.thornReload
			emit(w, EventPrick, hero, int(b.Thorns))
		}
	}
}
