package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Special is the state of a hero's alt.
var Special = sim.NewComponent[SpecialData]()

// SpecialData is the data of [Special].
type SpecialData struct {
	Used, Ready int    // the ticks on which it was last used, and can be again
	Rolling     int    // the last tick of a roll
	Carrying    sim.ID // a tower, or 0
}

// useAlts does what a hero does with alt, on a press, if it is charged.
func useAlts(w *sim.World) {
	for e, special := range Special.Each(w) {
		h := heroOf(w, *c.Player.Of(e))
		if systems.SeatOf(w, e).Pressed.Has(sim.Alt) && w.Tick >= special.Ready && h.alt(w, e) {
			special.Used, special.Ready = w.Tick, w.Tick+outfitOf(w, h, frame.Held(w)).recharge
		}
	}
}

func shelter(w *sim.World, hero *sim.Entity, ticks int) {
	shield := c.Shield.Of(hero)
	shield.Until = max(shield.Until, w.Tick+ticks)
}

// shove throws the spiders round a hero back, and dazes them.
func shove(w *sim.World, hero *sim.Entity) bool {
	const radius = 130
	repel(w, hero, radius)
	emit(w, EventShove, hero, radius)
	return true
}

// repel throws back and dazes the spiders round a hero, and puts out the shots there.
func repel(w *sim.World, hero *sim.Entity, radius float64) {
	const speed, daze = 620, 70
	at := *c.Position.Of(hero)
	for _, p := range prey.Rows(w) {
		if p.within(at, radius, shootable) && !p.boss {
			p.plight.shoved, p.spider.Stunned = p.at.Sub(at).WithLen(speed), w.Tick+daze
		}
	}
	for shot := range c.Damage.Each(w) {
		if *c.Player.Of(shot) == 0 && distance(shot, at) < radius {
			w.Remove(shot)
		}
	}
	shelter(w, hero, 12)
}

// KindDecoy is a scarecrow, which all spiders but bosses within DecoyLure take for a hero.
const KindDecoy, DecoyLure = "decoy", 320

var decoy = sim.NewTag("decoy")

func setDecoy(w *sim.World, hero *sim.Entity) bool {
	const lasts = 4 * sim.Second
	e := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindDecoy, At: *c.Position.Of(hero)}, decoy, c.Player.With(*c.Player.Of(hero)), c.Lifetime.With(lasts))
	shelter(w, hero, 30) // to get clear of it
	w.Emit(c.EventAt(EventDecoy, e))
	return true
}

// HoistReach is how near a porter must be to pick a tower up.
const HoistReach = 80

// hoist picks up the nearest tower, or sets it down with a thump.
func hoist(w *sim.World, hero *sim.Entity) bool {
	const thump = 80
	special, at := Special.Of(hero), *c.Position.Of(hero)
	switch load, near := w.Find(special.Carrying), standingNear(w, at, HoistReach); {
	case load != nil && standingNear(w, at, Spacing) == nil:
		special.Carrying, Works.Of(load).Carried, *c.Velocity.Of(load) = 0, false, geom.Vec{}
		repel(w, hero, thump)
		emit(w, EventSetDown, load, thump)
	case load == nil && near != nil:
		special.Carrying, Works.Of(near).Carried = near.ID, true
		w.Emit(c.EventAt(EventHoist, near))
	default:
		emit(w, EventBlocked, hero, Spacing)
		return false
	}
	return true
}

// carryTowers keeps each carried tower over its porter. One whose porter has fallen stands where it is.
func carryTowers(w *sim.World) {
	for tower, works := range Works.Each(w) {
		if !works.Carried {
			continue
		}
		hero, _ := Special.Find(w, func(_ *sim.Entity, s *SpecialData) bool { return s.Carrying == tower.ID })
		if *c.Velocity.Of(tower), works.Carried = (geom.Vec{}), hero != nil; works.Carried {
			*c.Position.Of(tower), *c.Velocity.Of(tower) = *c.Position.Of(hero), *c.Velocity.Of(hero)
		}
	}
}

const rollSpeed, rollTime = 520, 15

func roll(w *sim.World, hero *sim.Entity) bool {
	Special.Of(hero).Rolling = w.Tick + rollTime - 1
	shelter(w, hero, 2*rollTime)
	w.Emit(c.EventAt(EventRoll, hero))
	return true
}

// carryRolls takes a rolling hero the way that they face, whatever is underfoot.
func carryRolls(w *sim.World) {
	for e, special := range Special.Each(w) {
		if w.Tick <= special.Rolling {
			*c.Velocity.Of(e) = geom.Polar(c.Rotation.Of(e).Angle, rollSpeed)
		}
	}
}
