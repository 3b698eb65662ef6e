package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

type breedID int

const (
	common breedID = iota
	runner
	armoured
	spitter
	weaver
	broodMother
	spiderling
	huntress // the bosses come last, in the order of their table
	ironback
	queen

	breeds
)

// Spider marks an enemy of the campaign.
var Spider = sim.NewComponent[SpiderData]()

// SpiderData is the data of [Spider].
type SpiderData struct {
	breed    breedID
	Full     int // the health that it came with
	armoured bool
	Hungry   bool // it has lived long enough to run

	// The last tick of each state.
	Chilled, Frozen int
	Stunned         int // it stands still, with its armour open
	Rushing         int
	rush            geom.Vec // its velocity until then
}

func (t *campaign) spawn(w *sim.World, id breedID, at geom.Vec) *sim.Entity {
	b := t.breeds[id]
	// A second player brings their own towers, so the spiders are twice as tough.
	b.HP = percent(b.HP, t.waves[w.Wave-1].health*w.Options.Players)
	if systems.Twisted(w, twistStampede) {
		b.HP = percent(b.HP, t.twist.stampedeHealth)
	}
	parts := []sim.Part{Spider.With(SpiderData{breed: id, Full: b.HP, armoured: b.armoured}), c.Chase.With(c.ChaseData{})}
	if b.attack != "" {
		parts = append(parts, c.Cooldown.With(0))
	}
	if id >= huntress {
		parts = append(parts, t.bosses[id-huntress].Part(b.HP))
	}
	return archetypes.Enemy(w, b.EnemySpec, archetypes.ThingSpec{At: at, Rotation: c.RotationData{Angle: field.Centre().Sub(at).Angle()}}, parts...)
}

// pacing sets each spider's speed. Hunger keeps running away from being the whole
// answer, and those that hang back still creep in, so no cover is safe for ever.
//
//go:noinline
func (t *campaign) pacing() sim.System {
	const creep = 0.25
	return sim.System{Name: "pacing", Run: func(w *sim.World) {
		haste := 1.0
		if systems.Twisted(w, twistStampede) {
			haste = t.twist.stampedePace
		}
		for e, s := range Spider.Each(w) {
			b, pace, boss := &t.breeds[s.breed], haste, s.breed >= huntress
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
	}}
}

// inReach reports whether a spider is in plain view and can attack a hero.
func (b *breed) inReach(w *sim.World, e *sim.Entity) bool {
	if b.attack == "" {
		return false
	}
	at := *c.Position.Of(e)
	hero, way := systems.NearestAvatar(w, at)
	return hero != nil && way.Len() <= b.reach && field.Holds(at, -b.Radius)
}

// harassing announces the attacks of spitters and weavers.
//
//go:noinline
func (t *campaign) harassing(attacks systems.Attacks) sim.System {
	return sim.System{Name: "harassing", Run: func(w *sim.World) {
		for e, s := range Spider.Each(w) {
			if b := &t.breeds[s.breed]; b.inReach(w, e) && *c.Cooldown.Of(e) == 0 {
				*c.Cooldown.Of(e) = b.reload
				attacks.Announce(w, e, b.attack)
			}
		}
	}}
}

// remains deals with what dead spiders leave: bursts, silk and eggs.
//
//go:noinline
func (t *campaign) remains() sim.System {
	return sim.System{Name: "remains", Run: func(w *sim.World) {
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
			if b.eggs || s.breed == common && systems.Twisted(w, twistHatchery) && w.Rand.Chance(t.twist.hatchChance) {
				t.layEgg(w, at)
			}
		}
	}}
}
