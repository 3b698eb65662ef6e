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

// KindNest is a wave's goal. It breeds until a hero burns it, by standing in its [cc.Marker]. No tower can hurt it.
const KindNest = "nest"

// burnTime returns how long a nest takes, in ticks.
func burnTime(torch int) int { return percent(110, compound(60, torch)) }

// raiseNests spreads nests round the outskirts, by the seed alone.
func raiseNests(w *sim.World, count int) {
	const wide, high, radius = 430, 180, 58
	luck := frame.Stream(w, "nests", w.Wave)
	first := luck.Angle()
	w.Spawn(cc.Goal.With(cc.GoalData{Kind: KindNest, Need: count}))
	for i := range count {
		way := geom.Polar(first+geom.Turn*(float64(i)+luck.Between(0, 0.4))/float64(count), 1)
		at := field.Centre().Add(geom.V(geom.Mul(wide, way.X), geom.Mul(high, way.Y)))
		archetypes.Thing(w, archetypes.ThingSpec{Kind: KindNest, At: clearOfWalls(w, at, radius*0.7)}, cc.Marker.With(cc.MarkerData{Radius: radius}), c.Cooldown.With((7+2*i)*sim.Second))
	}
}

// workNests burns those with a hero in them. The others breed, but never near a hero. They
// breed in clutches, which grow as they age, since an even stream would bar the way to them.
func (t *campaign2) workNests(w *sim.World) {
	const shy, every, least, most, ripening, ring = 130, 11 * sim.Second, 3, 14, 15 * sim.Second, 16
	for e, marker := range cc.Marker.Each(w) {
		hero, way := systems.NearestAvatar(w, *c.Position.Of(e))
		if marker.Attended = hero != nil && way.Len() <= marker.Radius+c.Collider.Of(hero).Radius; marker.Attended {
			if marker.Charge += 1 / float64(burnTime(systems.Level(w, upgradeTorch))); marker.Charge > 1-1e-9 {
				t.burnNest(w, e, hero)
			}
		} else if wait := c.Cooldown.Of(e); *wait == 0 && hero != nil && way.Len() > shy && Spider.Count(w) < t.mostSpiders {
			*wait = every
			for i, clutch := 0, min(least+2*cc.ActOf(w.Wave)+w.Age(e)/ripening, most); i < clutch; i++ {
				t.spawn(w, spiderling, c.Position.Of(e).Add(geom.Polar(geom.Turn*float64(i)/float64(clutch), ring)))
			}
			w.Emit(c.EventAt(EventHatch, e))
		}
	}
}

func (t *campaign2) burnNest(w *sim.World, nest, hero *sim.Entity) {
	const points, silk, fireRadius, fireDamage = 300, 3 * reelWorth, 190, 25
	goal := cc.Goal.First(w)
	goal.Done++
	emit(w, cc.EventGoalStep, nest, goal.Need-goal.Done)
	systems.Bonus(w, points*w.Wave, *c.Position.Of(nest))
	t.dropSilk(w, *c.Position.Of(nest), silk)
	if torch := systems.Level(w, upgradeTorch); torch > 0 {
		blast(w, hero, fireRadius, might(w, fireDamage*torch))
	}
	w.Remove(nest)
}
