package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// webStrength marks a web on the ground, which slows heroes and silences towers. It is
// the ticks of wading that it can still stand.
var webStrength = sim.NewComponent[int]()

func (t *campaign) layWeb(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	archetypes.Thing(w, archetypes.ThingSpec{Kind: KindWeb, At: mark.At}, webStrength.With(t.web.strength), c.Lifetime.With(t.web.lasts))
}

func webAt(w *sim.World, at geom.Vec, radius float64) *sim.Entity {
	web, _ := webStrength.Find(w, func(e *sim.Entity, _ *int) bool { return distance(e, at) <= radius })
	return web
}

// snareHeroes slows a hero in a web until it tears. In boots it tears at a touch.
func (t *campaign) snareHeroes(w *sim.World) {
	for hero, b := range Builder.Each(w) {
		web := webAt(w, *c.Position.Of(hero), t.web.radius+t.base.hero.Radius)
		if b.Snared = web != nil; !b.Snared {
			continue
		}
		if *webStrength.Of(web)--; *webStrength.Of(web) <= 0 || systems.Level(w, UpgradeBoots) > 0 {
			w.Emit(c.EventAt(EventTear, web))
			w.Remove(web)
			continue
		}
		*c.Velocity.Of(hero) = c.Velocity.Of(hero).Scale(t.web.pace)
	}
}

// webMarks aims at the nearest tower that a weaver can reach and that is still
// free; or else at the ground ahead of a hero.
func (t *campaign) webMarks(w *sim.World, spider *sim.Entity) []c.TelegraphData {
	from, reach := *c.Position.Of(spider), t.breeds[weaver].attack.reach
	at, ok := ahead(w, spider, sim.Second)
	for tower, g := range Growth.Each(w) {
		if d := distance(tower, from); d < reach && !g.Webbed {
			at, reach, ok = *c.Position.Of(tower), d, true
		}
	}
	if !ok {
		return nil
	}
	return []c.TelegraphData{{At: at, Radius: t.web.radius}}
}

// ahead returns where the hero nearest to a spider will be in some ticks.
func ahead(w *sim.World, spider *sim.Entity, ticks float64) (at geom.Vec, ok bool) {
	const inset = 30 // keeps what lands there in view
	hero, _ := systems.NearestAvatar(w, *c.Position.Of(spider))
	if hero == nil {
		return at, false
	}
	return field.Clamp(c.Position.Of(hero).Add(c.Velocity.Of(hero).Scale(ticks*sim.Dt)), inset), true
}
