package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The hazards that a route can have. The first four are [Weather].
const (
	HazardFog      = "fog"      // towers reach less far
	HazardGale     = "gale"     // a wind blows silk along, and leans on heroes
	HazardRockfall = "rockfall" // rocks fall on marks near heroes, and crush spiders too
	HazardCobwebs  = "cobwebs"  // webs fall on towers
	HazardBogs     = "bogs"
	HazardBroods   = "broods" // one more nest
)

var hazards = []string{HazardFog, HazardGale, HazardRockfall, HazardCobwebs, HazardBogs, HazardBroods}

// Weather marks the hazard of a wave, whose kind is its name. It is the attacker of what falls.
var Weather = sim.NewComponent[WeatherData]()

// WeatherData is the data of [Weather].
type WeatherData struct {
	Hazard string
	Wind   geom.Vec // px/s
}

// The attacks of the weather.
const (
	AttackRock   = "rock"
	AttackCobweb = "cobweb"
)

func beginHazard(w *sim.World, hazard string) {
	const wind, bogs, bogRadius = 34, 4, 62
	luck := frame.Stream(w, "hazard", (w.Wave-1)/cc.ActWaves)
	switch weather := (WeatherData{Hazard: hazard}); hazard {
	case "", HazardBroods:
	case HazardBogs:
		for i, first := 0, luck.Angle(); i < bogs; i++ {
			way := geom.Polar(first+geom.Mul(geom.Turn/bogs, float64(i)), luck.Between(0.7, 1))
			archetypes.Thing(w, archetypes.ThingSpec{Kind: KindBog, At: field.Centre().Add(geom.V(geom.Mul(330, way.X), geom.Mul(190, way.Y)))}, Pool.With(PoolData{Radius: bogRadius}))
		}
	case HazardGale:
		weather.Wind = geom.V(float64(wind*(2*luck.IntN(2)-1)), 0)
		fallthrough
	default:
		archetypes.Thing(w, archetypes.ThingSpec{Kind: hazard, At: field.Centre()}, Weather.With(weather))
	}
}

// workWeather announces what falls from the sky, and lets the wind carry silk and heroes.
func (t *campaign2) workWeather(w *sim.World) {
	const rocksEvery, websEvery, grip, lean = 4 * sim.Second, 9 * sim.Second, 0.08, 0.6
	var wind geom.Vec
	for e, weather := range Weather.Each(w) {
		if wind = weather.Wind; weather.Hazard == HazardRockfall && w.Age(e)%rocksEvery == 0 {
			t.roster.Attacks.Announce(w, e, AttackRock)
		} else if weather.Hazard == HazardCobwebs && w.Age(e)%websEvery == 0 {
			t.roster.Attacks.Announce(w, e, AttackCobweb)
		}
	}
	for reel := range c.Pickup.Each(w) { // with no wind, one that a hero has left behind comes to rest
		*c.Velocity.Of(reel) = c.Velocity.Of(reel).Lerp(wind, grip)
	}
	for hero := range Builder.Each(w) {
		*c.Velocity.Of(hero) = c.Velocity.Of(hero).Add(wind.Scale(lean))
	}
}

func markRocks(w *sim.World, _ *sim.Entity) (marks []c.TelegraphData) {
	const radius, stray = 46, 70
	for hero := range Builder.Each(w) {
		marks = append(marks, c.TelegraphData{At: field.Clamp(c.Position.Of(hero).Add(geom.Polar(w.Rand.Angle(), w.Rand.Between(0, stray))), 0), Radius: radius})
	}
	return marks
}

func dropRock(w *sim.World, sky *sim.Entity, mark c.TelegraphData) {
	systems.Scorch(w, sky, mark)
	for _, p := range prey.Rows(w) {
		if p.within(mark.At, mark.Radius, walking) && !p.boss {
			systems.Hurt(w, p.e, sky, p.spider.Full)
		}
	}
}

func (t *campaign2) markCobweb(w *sim.World, _ *sim.Entity) []c.TelegraphData {
	if count := Works.Count(w); count > 0 {
		n := w.Rand.IntN(count)
		tower, _ := Works.Find(w, func(*sim.Entity, *WorksData) bool { n--; return n < 0 })
		return []c.TelegraphData{{At: *c.Position.Of(tower), Radius: t.web.radius}}
	}
	return nil
}
