package towers

import (
	"math"
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// KindFlood is the warning of a flood: a pack that comes from one side. It stands in
// the middle of that side, facing in, and its sprite is the kind that comes.
const KindFlood = "flood"

// Flood marks that warning, which stands until the last of it has come.
var Flood = sim.NewComponent[FloodData]()

// FloodData is the data of [Flood].
type FloodData struct {
	From, To geom.Vec // the stretch of the rim
	Count    int
	Due      int // tick
}

// FloodWarning is how many ticks before its first spider a flood is announced.
const FloodWarning = 4 * sim.Second

const orderWarning = "warning"

// sides are numbered so that an order can name one.
var sides = [...]side{north, east, south, west, around}

const anySide = len(sides) - 1

// floodFront returns the middle of a side, which is narrow enough for the walls to funnel.
func floodFront(s side) side {
	const half = 170
	middle := geom.Ramp(s.from, s.to, 0.5)
	return side{middle - half, middle + half}
}

// orderPacks places a wave's orders. An order's group is its breed and its side.
func orderPacks(w *sim.World, packs []pack) {
	luck := frame.Stream(w, "sides", w.Wave)
	turn := luck.IntN(anySide)
	for _, p := range packs {
		from, count := slices.Index(sides[:], p.side), max(int(math.Round(geom.Mul(float64(p.count), crowd(w)))), 1)
		if from == anySide {
			orderPack(w, p, from, count)
			continue
		}
		if w.Options.Tier >= tierPincer {
			orderPack(w, p, (from+turn+2)%anySide, count/2)
			count -= count / 2
		}
		orderPack(w, p, (from+turn)%anySide, count)
	}
}

func orderPack(w *sim.World, p pack, from, count int) {
	lasts, group := (p.until-p.from)*sim.Second, int(p.breed)*len(sides)+from
	if from != anySide {
		systems.Order(w, p.from*sim.Second-FloodWarning, c.SpawnerData{What: orderWarning, Group: group, Count: 1})
	}
	systems.Order(w, p.from*sim.Second, c.SpawnerData{What: orderSpider, Group: group, Count: count, Every: float64(lasts) / float64(count)})
}

func (t *campaign2) warnOfFlood(w *sim.World, warning c.SpawnerData) {
	// Two floods can have one group, and the first of them that has not begun is this one.
	_, order := c.Spawner.Find(w, func(_ *sim.Entity, o *c.SpawnerData) bool {
		return o.What == orderSpider && o.Group == warning.Group && o.Made == 0
	})
	from, kind := warning.Group%len(sides), t.breeds[warning.Group/len(sides)].Kind
	front := floodFront(sides[from])
	flood := FloodData{From: field.Rim(front.from/around.to, 0), To: field.Rim(front.to/around.to, 0), Count: order.Count, Due: int(order.Next)}
	at := flood.From.Lerp(flood.To, 0.5)
	e := archetypes.Thing(w, archetypes.ThingSpec{Kind: KindFlood, Sprite: c.SpriteData{Name: kind}, At: at, Rotation: c.RotationData{Angle: field.Centre().Sub(at).Angle()}},
		Flood.With(flood), c.Lifetime.With(flood.Due-w.Tick+int(order.Every*float64(order.Count))))
	emit(w, EventFlood, e, order.Count)
}

func (t *campaign2) spawnPack(w *sim.World, order c.SpawnerData) {
	if w.Over {
		return
	}
	id, from := breedID(order.Group/len(sides)), sides[order.Group%len(sides)]
	if from != around {
		from = floodFront(from)
	}
	if id == common && systems.Twisted(w, twistBalloons) && order.Made%3 == 0 {
		id = drifter
	}
	if e := t.enter(w, id, from); id != spiderling && !c.Boss.Has(e) {
		t.elites.Draw(w, e, order)
		Spider.Of(e).Full = c.Health.Of(e).HP
	}
}

// Coming returns how many spiders a wave has yet to send.
func Coming(w *sim.World) (n int) {
	for _, order := range c.Spawner.Each(w) {
		if order.What == orderSpider {
			n += order.Count - order.Made
		}
	}
	return n
}

// holdSpawns keeps arrivals waiting while the field is full, which bounds the entities.
func (t *campaign2) holdSpawns(w *sim.World) {
	const mostEntities = 470
	if Spider.Count(w) < t.mostSpiders && len(w.Entities()) < mostEntities {
		return
	}
	for _, order := range c.Spawner.Each(w) {
		order.Next++
	}
	for e, flood := range Flood.Each(w) {
		if *c.Lifetime.Of(e)++; flood.Due >= w.Tick {
			flood.Due++
		}
	}
}
