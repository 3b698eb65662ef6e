package towers

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Spider marks an enemy of the campaign.
var Spider = sim.NewComponent[SpiderData]()

// SpiderData is the data of [Spider].
type SpiderData struct {
	breed  breedID
	Full   int  // the health that it came with
	Hungry bool // it has lived long enough to run

	// The last tick of each state.
	Chilled, Frozen int
	Stunned         int // it stands still, with its armour open
	Rushing         int
}

func (t *campaign) spawn(w *sim.World, id breedID, at geom.Vec) *sim.Entity {
	b := t.breeds[id]
	b.HP = percent(b.HP, t.toughness(w, &t.breeds[id]))
	if systems.Twisted(w, twistStampede) {
		b.HP = percent(b.HP, t.twist.stampedeHealth)
	}
	parts := append(slices.Clip(b.parts), Spider.With(SpiderData{breed: id, Full: b.HP}), c.Chase.With(c.ChaseData{}))
	if b.attack.name != "" {
		parts = append(parts, shooter, c.Cooldown.With(0))
	}
	if b.boss != nil {
		parts = append(parts, b.boss.Part(b.HP))
	}
	return archetypes.Enemy(w, b.EnemySpec, archetypes.ThingSpec{At: at, Rotation: c.RotationData{Angle: field.Centre().Sub(at).Angle()}}, parts...)
}

// setSpiderSpeeds sets each spider's speed. Hunger keeps running away from being the whole
// answer, and those that hang back still creep in, so no cover is safe for ever.
func (t *campaign) setSpiderSpeeds(w *sim.World) {
	const creep = 0.25
	haste := 1.0
	if systems.Twisted(w, twistStampede) {
		haste = t.twist.stampedePace
	}
	for e, s := range Spider.Each(w) {
		b, pace, boss := &t.breeds[s.breed], haste, c.Boss.Has(e)
		switch {
		case w.Tick <= s.Stunned, w.Tick <= s.Frozen && !boss:
			pace = 0
		case w.Tick <= s.Chilled && boss:
			pace *= t.frost.bossPace
		case w.Tick <= s.Chilled:
			pace *= t.frost.pace
		}
		if s.Hungry = !boss && w.Age(e) >= t.hunger; s.Hungry {
			pace *= t.hungerPace
		}
		if b.inReach(w, e) {
			pace *= creep
		}
		c.Chase.Of(e).Speed = b.speed * pace
	}
}

// inReach reports whether a spider is in plain view and can attack a hero.
func (b *breed) inReach(w *sim.World, e *sim.Entity) bool {
	if b.attack.name == "" {
		return false
	}
	at := *c.Position.Of(e)
	hero, way := systems.NearestAvatar(w, at)
	return hero != nil && way.Len() <= b.attack.reach && field.Holds(at, -b.Radius)
}

// shooter marks a spider with a ranged attack.
var shooter = sim.NewTag("shooter")

// startRangedAttacks announces the attacks of the shooters that are in reach.
func (t *campaign) startRangedAttacks(w *sim.World) {
	for _, e := range shooter.Rows(w) {
		if b := &t.breeds[Spider.Of(e).breed]; b.inReach(w, e) && *c.Cooldown.Of(e) == 0 {
			*c.Cooldown.Of(e) = b.attack.reload
			t.roster.Attacks.Announce(w, e, b.attack.name)
		}
	}
}

// dropLoot deals with what dead spiders leave: bursts, silk and eggs.
func (t *campaign) dropLoot(w *sim.World) {
	t.burst(w)
	reels := c.Pickup.Count(w)
	for e, s := range Spider.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		b, at := &t.breeds[s.breed], field.Clamp(*c.Position.Of(e), t.silk.Edges.Margin)
		if reels < t.silk.most && w.Rand.Chance(b.silk) {
			archetypes.Pickup(w, t.silk.PickupSpec, at, geom.Vec{})
			reels++
		}
		if eggLayer.Has(e) || s.breed == common && systems.Twisted(w, twistHatchery) && w.Rand.Chance(t.twist.hatchChance) {
			t.layEgg(w, at)
		}
	}
}
