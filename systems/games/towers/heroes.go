package towers

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// hero is a row of the table of heroes. None has a weapon: each has a way to build.
type hero struct {
	id     string
	speed  float64
	hearts int

	most, top  int // towers that they can have, and the highest level that they can buy
	dearer     int // what each of their towers adds to the price of the next
	newPrice   int // percent of a design's, for a new tower
	raisePrice int // and for a level
	conducts   bool

	// alt reports whether it did anything.
	alt      func(w *sim.World, hero *sim.Entity) bool
	recharge int
}

var heroes = []hero{
	{id: "mason", speed: 146, hearts: 3, most: 8, top: 4, dearer: 6, newPrice: 100, raisePrice: 80, alt: shove, recharge: 9 * sim.Second},
	{id: "tinker", speed: 150, hearts: 3, most: 11, top: 3, dearer: 4, newPrice: 80, raisePrice: 115, alt: setDecoy, recharge: 11 * sim.Second},
	{id: "porter", speed: 152, hearts: 4, most: 4, top: 5, dearer: 6, newPrice: 100, raisePrice: 90, alt: hoist, recharge: sim.Second},
	{id: "piper", speed: 170, hearts: 3, most: 7, top: 4, dearer: 6, newPrice: 100, raisePrice: 100, conducts: true, alt: roll, recharge: 4 * sim.Second},
}

// Earshot is how near a piper, or a hero with a banner, stirs the towers.
const Earshot = 150

func heroOf(w *sim.World, player int) *hero {
	return &heroes[slices.IndexFunc(heroes, func(h hero) bool { return h.id == w.Options.Pilots[player-1] })]
}

// lifeRules are those of the first rules, but that a route can give a life in reserve.
func (t *campaign2) lifeRules() systems.LifeRules {
	const returnsWith = 2 // hearts
	rules := t.base.lifeRules()
	rules.Respawn = 45
	rules.Spawn = func(w *sim.World, player int, at geom.Vec) *sim.Entity {
		h, spec := heroOf(w, player), t.base.hero
		o := outfitOf(w, h, frame.Held(w))
		spec.Pilot.Speed = o.speed
		e := archetypes.Avatar(w, spec, player, at, Builder.With(BuilderData{Hearts: o.hearts, Slots: h.most}),
			Hand.With(HandData{}), Special.With(SpecialData{}), c.Cooldown.With(0))
		if c.Sprite.Of(e).Name, c.Health.Of(e).HP = h.id, o.hearts; w.Tick > 0 {
			c.Health.Of(e).HP = min(returnsWith, o.hearts)
			shove(w, e)
		}
		return e
	}
	return rules
}

// clearReturns removes the fallen body of a hero who has come back from the reserve.
func clearReturns(w *sim.World) {
	for e := range Revival.Each(w) {
		if systems.SeatOf(w, e).State == c.Playing {
			w.Remove(e)
		}
	}
}

// equipHeroes makes each hero match what the players own.
func (t *campaign2) equipHeroes(w *sim.World) {
	const laden = 0.88
	for e, b := range Builder.Each(w) {
		o := outfitOf(w, heroOf(w, *c.Player.Of(e)), frame.Held(w))
		b.Hearts, b.Thorns, c.Pilot.Of(e).Speed = o.hearts, o.thorns, o.speed
		if Special.Of(e).Carrying != 0 {
			c.Pilot.Of(e).Speed *= laden
		}
		c.Health.Of(e).HP = min(c.Health.Of(e).HP, b.Hearts)
	}
}

// flinch throws the spiders off a hero who has just been hurt, so that one bite does not bring the next.
func flinch(w *sim.World) {
	const radius = 70
	for e := range Builder.Each(w) {
		if health := c.Health.Of(e); health.Last.Tick == w.Tick && health.HP > 0 {
			repel(w, e, radius)
			emit(w, EventShove, e, radius)
		}
	}
}
