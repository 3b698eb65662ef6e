package towers

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Purse is the players' silk, which buys towers and their levels.
var Purse = sim.NewComponent[PurseData]()

// PurseData is the data of [Purse].
type PurseData struct {
	Silk  int
	owed  int // hundredths that the dead have left, short of a reel
	built int // towers, in the whole run
}

const reelWorth = 5

// startingSilk buys three or four towers.
func startingSilk(w *sim.World) int { return 60 + 40*w.Options.Players }

func takeReel(w *sim.World, hero *sim.Entity, worth int) {
	const points = 5 // for each of its worth
	Purse.First(w).Silk += worth
	if !c.Wave.First(w).Overtime { // or what a thief takes and drops would pay for ever
		w.AddScore(points * worth)
	}
	releaseFireflies(w, hero, worth)
}

// dropSilk scatters reels. Once the ground has its fill, the newest grows instead.
func (t *campaign2) dropSilk(w *sim.World, at geom.Vec, worth int) {
	const mostReels, spread = 8, 14
	spec, reels := t.silk.PickupSpec, min((worth+reelWorth-1)/reelWorth, mostReels)
	if w.Options.Tier >= tierFraying {
		spec.Lifetime = percent(spec.Lifetime, 60)
	}
	if c.Pickup.Count(w) >= t.silk.most && worth > 0 {
		var newest *sim.Entity
		for e := range c.Pickup.Each(w) {
			newest = e
		}
		if !newest.Removed() {
			*c.Pickup.Of(newest) += worth
			return
		}
	}
	for i := range reels {
		spec.Value = (worth + i) / reels
		spot := at.Add(geom.Polar(geom.Mul(float64(i), 2.4), spread*math.Sqrt(float64(i))))
		archetypes.Pickup(w, spec, clearOfWalls(w, field.Clamp(spot, spec.Edges.Margin), spec.Radius), geom.Vec{})
	}
}

// dropLoot deals with what dead spiders leave: their silk, what they have stolen, and eggs.
func (t *campaign2) dropLoot(w *sim.World) {
	purse := Purse.First(w)
	for _, p := range prey.Rows(w) {
		if p.health.HP > 0 {
			continue
		}
		at := field.Clamp(*p.at, t.silk.Edges.Margin)
		if systems.Pays(w, p.e) {
			share := float64(outfitOf(w, heroOf(w, 1), frame.Held(w)).silk) * thinning(w)
			purse.owed += int(geom.Mul(t.breeds[p.spider.breed].silk, share))
		}
		whole := purse.owed / (100 * reelWorth) * reelWorth
		purse.owed -= 100 * whole
		t.dropSilk(w, at, whole+Hoard.Value(p.e))
		if eggLayer.Has(p.e) || p.spider.breed == common && systems.Twisted(w, twistHatchery) && w.Rand.Chance(t.twist.hatchChance) {
			t.layEgg(w, at)
		}
	}
}

// thinning returns the share of its silk that a spider leaves, since each act has more of them.
func thinning(w *sim.World) float64 {
	return [...]float64{1.1, 0.54, 0.36}[cc.ActOf(w.Wave)] / frame.ByTier(w, 0.6, 0)
}

// interest returns the percentage that a loom pays on unspent silk after each wave.
func interest(level int) int { return 25 * level }

func payInterest(w *sim.World) {
	const mostSaved, least = 160, 20
	purse, rate := Purse.First(w), interest(systems.Level(w, upgradeLoom))
	if earned := percent(min(purse.Silk+least, mostSaved), rate); earned > 0 {
		purse.Silk += earned
		w.Emit(sim.Event{Name: EventYield, At: field.Centre(), Value: earned})
	}
}

// Hoard marks a spider that steals silk, and is how much it has. It drops all when it dies.
var Hoard = sim.NewComponent[int]()

// stealReels lets each thief swallow the reels that it touches.
func stealReels(w *sim.World) {
	for e, hoard := range Hoard.Each(w) {
		for reel, worth := range c.Pickup.Each(w) {
			if !reel.Removed() && distance(reel, *c.Position.Of(e)) < c.Collider.Of(e).Radius+c.Collider.Of(reel).Radius {
				*hoard += *worth
				emit(w, EventSteal, e, *worth)
				w.Remove(reel)
			}
		}
	}
}
