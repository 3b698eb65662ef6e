package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// fireTowers fires each tower that is ready, and has a spider in reach that it can hurt.
func (t *campaign2) fireTowers(w *sim.World) {
	for tower, works := range Works.Each(w) {
		if *c.Cooldown.Of(tower) > 0 || !working(tower) {
			continue
		}
		g, weapon, at := Growth.Of(tower), c.Weapon.Of(tower), *c.Position.Of(tower)
		a := &arms[g.Design][works.Branch]
		p := choose(w, at, g.Reach, answers[g.Design], a.hunts, nil)
		if p == nil {
			continue
		}
		*c.Cooldown.Of(tower) = weapon.Reload
		switch g.Design {
		case Frost:
			t.chill(w, tower, a, weapon)
		case Lightning:
			arc(w, tower, a, weapon, p)
		case Mortar:
			for range weapon.Fan + 1 {
				bombard(w, tower, weapon)
			}
		default:
			shootAt(w, tower, weapon, p)
		}
	}
}

func shootAt(w *sim.World, shooter *sim.Entity, weapon *c.WeaponData, p *target) {
	way := p.at.Sub(*c.Position.Of(shooter))
	systems.Volley(w, shooter, weapon, way.Add(c.Velocity.Of(p.e).Scale(way.Len()/weapon.Shot.Speed)).Angle())
}

func (t *campaign2) chill(w *sim.World, tower *sim.Entity, a *arm, weapon *c.WeaponData) {
	const freeze, thaw = 40, 30 // ticks; a spider cannot be frozen again until it has been free for a while
	for _, p := range prey.Rows(w) {
		if !p.within(*c.Position.Of(tower), weapon.Range, answers[Frost]) {
			continue
		}
		p.harm(w, tower, weapon.Shot.Damage)
		if p.spider.Chilled = w.Tick + t.frost.lasts; a.sprite == armRime {
			p.plight.Brittle = p.spider.Chilled
		} else if a.sprite == armGlacier && w.Tick > p.spider.Frozen+thaw {
			p.spider.Frozen = w.Tick + freeze
		}
	}
	emit(w, EventChill, tower, int(weapon.Range))
}

// arc sends lightning to a spider, and on from there.
func arc(w *sim.World, tower *sim.Entity, a *arm, weapon *c.WeaponData, p *target) {
	const daze = 50
	from, struck := *c.Position.Of(tower), make([]sim.ID, 0, 24)
	for i := 0; i <= weapon.Fan && p != nil; i++ {
		event := c.EventAt(c.EventZap, tower)
		event.At, event.Vel, event.Value = from, p.at.Sub(from), i
		w.Emit(event)
		if p.harm(w, tower, weapon.Shot.Damage); a.sprite == armSmiter && !p.boss {
			p.spider.Stunned = w.Tick + daze
		}
		from, struck = *p.at, append(struck, p.e.ID)
		p = choose(w, from, leap, answers[Lightning], false, struck)
	}
}

// shotPot is the shell that leaves a pool of pitch.
const shotPot = "pot"

// bombard sends a shell at any spider in range, so the thickest crowd draws the most.
func bombard(w *sim.World, tower *sim.Entity, weapon *c.WeaponData) {
	from, seen, seconds := *c.Position.Of(tower), 0, geom.Mul(float64(weapon.Shot.Lifetime), sim.Dt)
	to := from
	for _, p := range prey.Rows(w) {
		if p.within(from, weapon.Range, answers[Mortar]) {
			if seen++; w.Rand.IntN(seen) == 0 {
				_, toHero := systems.NearestAvatar(w, *p.at) // it will go no farther than that
				to = field.Clamp(p.at.Add(c.Velocity.Of(p.e).Limit(c.Chase.Of(p.e).Speed).Scale(seconds).Limit(toHero.Len())), 0)
			}
		}
	}
	if seen == 0 {
		return
	}
	e := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindShell, Sprite: c.SpriteData{Name: weapon.Shot.Sprite}, At: from, Vel: to.Sub(from).Scale(1 / seconds)},
		Shell.With(ShellData{Radius: weapon.Shot.Radius, Damage: weapon.Shot.Damage}), c.Player.With(*c.Player.Of(tower)), c.Lifetime.With(weapon.Shot.Lifetime))
	if weapon.Shot.Sprite == KindStar {
		*c.Kind.Of(e) = KindStar
	}
	event := c.EventAt(c.EventShot, e)
	event.Cause = *c.Kind.Of(tower)
	w.Emit(event)
}

func landShells(w *sim.World) {
	for e, shell := range Shell.Each(w) {
		if w.Age(e) != *c.Lifetime.Of(e) {
			continue
		}
		blast(w, e, shell.Radius, shell.Damage)
		if c.Sprite.Of(e).Name == shotPot {
			spill(w, KindPitch, e, PoolData{Radius: shell.Radius, Damage: shell.Damage / 6}, 4*sim.Second)
		}
	}
}

// blast hurts the spiders on and under the ground round something.
func blast(w *sim.World, by *sim.Entity, radius float64, damage int) {
	emit(w, c.EventBlast, by, int(radius))
	harmAround(w, by, radius, grounded, damage)
}

// harmAround returns how many it hurt.
func harmAround(w *sim.World, by *sim.Entity, radius float64, spheres sphere, damage int) (hurt int) {
	at := *c.Position.Of(by)
	for _, p := range prey.Rows(w) {
		if p.within(at, radius, spheres) {
			p.harm(w, by, damage)
			hurt++
		}
	}
	return hurt
}

// strike is the contact of a shot with a spider. A shield stops it but from behind, and
// armour blunts it unless it can pierce. Flame passes both, and so does any shot at a dazed spider.
func (t *campaign2) strike(w *sim.World, shot, victim *sim.Entity) {
	const knock, astern = 260, 0.8
	s, plight := Spider.Of(victim), Plight.Of(victim)
	if s == nil || !systems.CanStrike(shot, victim) {
		systems.Strike(w, shot, victim)
		return
	} else if frame.Deflected(w, shot, victim) {
		return
	}
	damage, vel, sprite := c.Damage.Of(shot), *c.Velocity.Of(shot), c.Sprite.Of(shot).Name
	full, guarded := *damage, w.Tick > s.Stunned && sprite != shotFlame
	if guarded && shieldBearer.Has(victim) && vel.WithLen(1).Dot(geom.Polar(c.Rotation.Of(victim).Angle, 1)) < astern {
		w.Emit(c.EventAt(EventGlance, shot))
		w.Remove(shot)
		return
	}
	if *damage = plight.taken(w, full); guarded && armour.Has(victim) && c.Traits.Value(shot).Pierce == 0 {
		*damage = max(*damage/t.armour, 1)
		w.Emit(c.EventAt(EventGlance, shot))
	}
	if sprite == shotStone && !c.Boss.Has(victim) {
		plight.shoved = vel.WithLen(knock)
	}
	if systems.Level(w, UpgradeFreeze) > 0 {
		s.Chilled = max(s.Chilled, w.Tick+t.frost.lasts/2)
	}
	systems.Strike(w, shot, victim)
	*damage = full
}
