package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The upgrades that turn rocks and forces on the enemy.

var slungRock = c.ShotSpec{Sprite: "slung-rock", Speed: 430, Radius: 7, Damage: 3, Lifetime: 45, Edges: wrap, Ignores: c.Damping}

// sling spawns a player's shot that no gun has fired.
func sling(w *sim.World, spec c.ShotSpec, player int, at, vel geom.Vec) *sim.Entity {
	if !w.Over {
		systems.Seat(w, player).Shots++
	}
	return archetypes.Projectile(w, spec, player, at, vel)
}

func cueBalls(level int) int { return 2 * level }

// throwCueBalls sends part of each rock that a player splits at the nearest enemy, or
// else on along the blow.
func (t *campaign2) throwCueBalls(w *sim.World) {
	const reach, gap, clear = 300, 0.22, 34 // it starts clear of the rock's own pieces
	count := cueBalls(systems.Level(w, upgradeCue))
	for e, row := range rock.Each(w) {
		blow := c.Health.Of(e).Last
		if count == 0 || !systems.Dead(e) || blow.Player == 0 || t.rocks[*row].pieces == 0 {
			continue
		}
		at := *c.Position.Of(e)
		target, way := systems.NearestEnemy(w, at, reach)
		if target == nil {
			way = field.Delta(blow.From, at)
		}
		for i := range count {
			angle := way.Angle() + geom.Mul(gap, float64((i+1)/2*(1-i%2*2))) // to either side by turns
			shot := sling(w, slungRock, blow.Player, at.Add(geom.Polar(angle, clear)), geom.Polar(angle, slungRock.Speed))
			w.Emit(c.EventAt(EventSling, shot))
		}
	}
}

// tractorHolds is how many rocks a tractor holds, for each level.
const tractorHolds = 2

// workTractors catches the small rocks that come near a ship. They circle it, and
// break what they touch, until it slings them.
func workTractors(w *sim.World) {
	most := tractorHolds * systems.Level(w, upgradeTractor)
	for ship := range c.Pilot.Each(w) {
		held := 0
		for e, circle := range orbit.Each(w) {
			if circle.around == ship.ID && c.Damage.Has(e) {
				held++
				slingCaught(w, e)
			}
		}
		if held < most {
			catchRock(w, ship)
		}
	}
}

func catchRock(w *sim.World, ship *sim.Entity) {
	const reach, radius, turn = 75, 44, -0.08
	for e, row := range rock.Each(w) {
		way := field.Delta(*c.Position.Of(ship), *c.Position.Of(e))
		if *row != rockSmall || way.Len() > reach || systems.Dead(e) || cc.Elite.Has(e) {
			continue
		}
		w.Emit(c.EventAt(EventCatch, e))
		systems.Hurt(w, e, ship, c.Health.Of(e).HP)
		spec := slungRock
		spec.Sprite, spec.Lifetime, spec.Damage = "caught-rock", 0, 2*spec.Damage
		orbit.Add(w, sling(w, spec, *c.Player.Of(ship), *c.Position.Of(ship), geom.Vec{}),
			orbitData{around: ship.ID, radius: radius, angle: way.Angle() - geom.Mul(turn, float64(w.Tick)), turn: turn})
		return
	}
}

// slingCaught throws a rock at the nearest enemy, once it has circled for a while.
func slingCaught(w *sim.World, caught *sim.Entity) {
	const reach, windUp = 240, 100
	if w.Age(caught) < windUp {
		return
	}
	if target, way := systems.NearestEnemy(w, *c.Position.Of(caught), reach); target != nil {
		at := way.Add(c.Velocity.Of(target).Scale(way.Len() / slungRock.Speed))
		*c.Velocity.Of(caught), *c.Lifetime.Of(caught) = at.WithLen(slungRock.Speed), w.Age(caught)+slungRock.Lifetime
		orbit.Remove(w, caught)
		w.Emit(c.EventAt(EventSling, caught))
	}
}

// repulsorReady is the tick from which a ship's repulsor can go off again.
var repulsorReady = sim.NewComponent[int]()

func repulsesAMinute(level int) int { return 2 * level }

// fireRepulsors throws back all that is round a ship when something is about to hit it.
func fireRepulsors(w *sim.World) {
	const tooNear, radius, speed = 22, 140, 300
	level := systems.Level(w, upgradeRepulsor)
	for ship, ready := range repulsorReady.Each(w) {
		if level == 0 || w.Tick < *ready || systems.Shielded(w, ship) {
			continue
		}
		at := *c.Position.Of(ship)
		within := func(e *sim.Entity, gap float64) bool {
			layer := c.Collider.Of(e).Layer
			return (layer == c.LayerEnemyShot || layer == c.LayerTerrain || layer == c.LayerEnemy && !c.Boss.Has(e)) &&
				field.Delta(at, *c.Position.Of(e)).Len() < gap+c.Collider.Of(e).Radius
		}
		if threat, _ := c.Collider.Find(w, func(e *sim.Entity, _ *c.ColliderData) bool { return within(e, tooNear) }); threat == nil {
			continue
		}
		for e := range c.Collider.Each(w) {
			if within(e, radius) {
				*c.Velocity.Of(e) = field.Delta(at, *c.Position.Of(e)).WithLen(speed).Add(*c.Velocity.Of(ship))
			}
		}
		*ready = w.Tick + 60*sim.Second/repulsesAMinute(level)
		event := c.EventAt(EventRepulse, ship)
		event.Value = radius
		w.Emit(event)
	}
}
