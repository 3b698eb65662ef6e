package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The kinds of thing that fly with a ship.
const (
	KindPod     = "pod"     // trails the Trident, and fires its gun
	KindThrall  = "thrall"  // an enemy that the Angler took; its sprite is its old kind
	KindPhantom = "phantom" // a ship's image across the middle of the field
	kindWingman = "wingman"
)

const mostThralls = 3

// escort marks one of those.
var escort = sim.NewTag("escort")

func newEscort(w *sim.World, player int, kind, sprite string, at geom.Vec) *sim.Entity {
	return archetypes.Thing(w, archetypes.ThingSpec{Kind: kind, Sprite: c.SpriteData{Name: sprite}, At: at, Rotation: c.RotationData{Angle: geom.Up}},
		escort, c.Player.With(player), c.Weapon.With(c.WeaponData{}), c.Cooldown.With(0))
}

func countEscorts(w *sim.World, player int, kind string) (n int) {
	for _, e := range escort.Rows(w) {
		if *c.Player.Of(e) == player && *c.Kind.Of(e) == kind {
			n++
		}
	}
	return n
}

// moveEscorts gives each ship the escorts that it is due, and flies and arms them.
func (t *campaign2) moveEscorts(w *sim.World) {
	for _, e := range escort.Rows(w) {
		if systems.Avatar(w, *c.Player.Of(e)) == nil {
			w.Remove(e)
		}
	}
	for ship := range c.Pilot.Each(w) {
		player := *c.Player.Of(ship)
		for _, due := range [...]struct {
			kind  string
			count int
		}{{KindPod, pilotOf(w, player).pods}, {kindWingman, systems.Level(w, upgradeWingman)}, {KindPhantom, systems.Level(w, evolutionGemini)}} {
			if countEscorts(w, player, due.kind) < due.count {
				newEscort(w, player, due.kind, due.kind, *c.Position.Of(ship))
			}
		}
		t.leadEscorts(w, ship)
	}
}

func (t *campaign2) leadEscorts(w *sim.World, ship *sim.Entity) {
	const leash, eagerness, fastest = 30, 10, 700
	player, at, gun := *c.Player.Of(ship), *c.Position.Of(ship), *c.Weapon.Of(ship)
	ahead, wingmen, thralls := at, 0, 0
	gun.Twin, gun.Shot.Traits.Chain, gun.Shot.Traits.Blast = 0, 0, 0
	for _, e := range escort.Rows(w) {
		if *c.Player.Of(e) != player {
			continue
		}
		here, weapon := *c.Position.Of(e), c.Weapon.Of(e)
		post := here
		*weapon = gun
		switch kind := *c.Kind.Of(e); {
		case kind == KindPod && using(ship, PilotTrident):
			weapon.Trigger, weapon.Reload, weapon.Shot.Damage = true, max(gun.Reload/2, quickestReload), gun.Shot.Damage*3/2
		case kind == KindPod:
			post = ahead.Add(here.Sub(ahead).Limit(leash))
			ahead, *c.Velocity.Of(e) = post, post.Sub(here).Scale(sim.Second).Limit(fastest)
			continue
		case kind == KindPhantom:
			post.X, post.Y, weapon.Twin = field.W-at.X, at.Y, c.Collider.Of(ship).Twin
		case kind == kindWingman:
			post = at.Add(geom.V(geom.Mul(float64(2*wingmen-1), 40+c.Collider.Of(ship).Twin), 10))
			wingmen++
		default:
			post = at.Add([mostThralls]geom.Vec{{X: -26, Y: -22}, {X: 26, Y: -22}, {Y: -44}}[thralls])
			thralls++
		}
		if kind := *c.Kind.Of(e); kind == kindWingman || kind == KindThrall {
			held := frame.Held(w)
			*weapon = c.WeaponData{Trigger: gun.Trigger, Reload: 16, Limit: mostShots, Muzzle: 10, Shot: t.outfit(pilotOf(w, player), held).bolt}
			weapon.Reload = int(reload(*weapon, held))
		}
		*c.Velocity.Of(e) = field.Clamp(post, 10).Sub(here).Scale(eagerness).Limit(fastest)
	}
}

// AnchorReach is how far round it an anchored pod puts out shots.
const AnchorReach = 34

// stopShots lets anchored pods put out the shots round them, and a thrall take one for its ship.
func stopShots(w *sim.World) {
	const thrallReach = 9
	for _, e := range escort.Rows(w) {
		ship, at := systems.Avatar(w, *c.Player.Of(e)), *c.Position.Of(e)
		switch kind := *c.Kind.Of(e); {
		case kind == KindPod && ship != nil && using(ship, PilotTrident):
			eraseShots(w, at, AnchorReach)
		case kind == KindThrall && eraseShots(w, at, thrallReach) > 0:
			w.Emit(c.EventAt(EventEscortHit, e))
			w.Remove(e)
		}
	}
}

// eraseShots puts out the enemy's shots that touch a circle, and returns how many.
func eraseShots(w *sim.World, at geom.Vec, radius float64) (n int) {
	for shot := range c.Damage.Each(w) {
		if *c.Player.Of(shot) == 0 && !shot.Removed() && c.Position.Of(shot).Sub(at).Len() <= radius+c.Collider.Of(shot).Radius {
			erase(w, shot)
			n++
		}
	}
	return n
}

func erase(w *sim.World, shot *sim.Entity) {
	w.Emit(c.EventAt(EventErased, shot))
	w.Remove(shot)
}
