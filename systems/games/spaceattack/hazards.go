package spaceattack

import (
	"math"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

const orderHazard = "hazard"

// hazard is what a route adds to each of its waves.
type hazard struct {
	id    string
	every float64 // seconds
	bring func(t *campaign2, w *sim.World, x float64)
	wind  float64 // px/s², which turns round each wave
}

var hazards = []hazard{
	{id: "meteors", every: 4.5, bring: announcing(AttackMeteor)},
	{id: "mines", every: 3.5, bring: func(t *campaign2, w *sim.World, x float64) { t.layMine(w, geom.V(x, -20)) }},
	{id: "crosswind", wind: 110},
	{id: "spores", every: 6, bring: (*campaign2).blowSpores},
	{id: "flares", every: 8, bring: announcing(AttackFlare)},
	{id: "cocoons", every: 16, bring: (*campaign2).driftCocoon},
}

// beginHazard takes an index into the hazards, or -1 for none.
func beginHazard(w *sim.World, index int) {
	if index < 0 {
		return
	}
	if h := &hazards[index]; h.bring != nil {
		every := h.every * sim.Second / frame.ByTier(w, 0.6, 0.05)
		systems.Order(w, int(every), c.SpawnerData{What: orderHazard, Group: index, Every: every})
	} else {
		w.Spawn(c.Force.With(c.ForceData{Name: "wind", Type: c.Wind, Push: geom.V(h.wind*float64(1-w.Wave%2*2), 0)}))
	}
}

func (t *campaign2) spawnHazard(w *sim.World, order c.SpawnerData) {
	luck := frame.Stream(w, "hazard", w.Wave, order.Made)
	hazards[order.Group].bring(t, w, luck.Between(30, field.W-30))
}

// announcing returns what makes an attack that has no enemy behind it.
func announcing(name string) func(*campaign2, *sim.World, float64) {
	return func(t *campaign2, w *sim.World, x float64) { t.announceFrom(w, name, geom.V(x, -offEdge)) }
}

// announceFrom makes an attack from a place. The thing that stands there takes the attack's name, for the results.
func (t *campaign2) announceFrom(w *sim.World, name string, at geom.Vec) {
	source := archetypes.Thing(w, archetypes.ThingSpec{Kind: name + "-source", At: at}, c.Lifetime.With(t.roster.Attacks[name].Warn))
	t.roster.Attacks.Announce(w, source, name)
}

func flare(w *sim.World, source *sim.Entity) []c.TelegraphData {
	return []c.TelegraphData{row(c.Position.Of(source).Y+toShip(w, source).Y, 20, 1)}
}

var meteor = enemy("meteor", 18, 150, 200)

func meteorLane(_ *sim.World, source *sim.Entity) []c.TelegraphData {
	return []c.TelegraphData{{Shape: c.MarkLine, At: *c.Position.Of(source), Radius: meteor.Radius, Angle: geom.Down, Length: field.H + 2*offEdge}}
}

func dropMeteor(w *sim.World, _ *sim.Entity, mark c.TelegraphData) {
	const speed = 260
	archetypes.Enemy(w, meteor, archetypes.ThingSpec{
		At: mark.At, Vel: geom.V(0, speed), Rotation: c.RotationData{Spin: 0.05}, Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 2 * offEdge},
	})
}

// cloud marks spores, which swallow the players' shots and harm nobody.
var cloud = sim.NewTag("cloud")

// blowSpores sends a cloud across below the formation, from the side that x is nearer to.
func (*campaign2) blowSpores(w *sim.World, x float64) {
	const radius, speed = 40, 42
	way := math.Copysign(1, field.Centre().X-x)
	archetypes.Thing(w, archetypes.ThingSpec{
		Kind: "spores", At: geom.V(field.Centre().X-geom.Mul(way, field.Centre().X+radius), 270+math.Mod(x, 70)), Vel: geom.V(way*speed, 0),
		Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: radius + 1},
	}, cloud, c.Collider.With(c.ColliderData{Layer: c.LayerHarmless, Radius: radius}))
}

// soak is the contact of a shot with something harmless.
func soak(w *sim.World, shot, e *sim.Entity) {
	if cloud.Has(e) && !shot.Removed() {
		w.Emit(c.EventAt(EventSoaked, shot))
		w.Remove(shot)
	}
}

// driftCocoon adds one to the picket, while the wave still has flights to come.
func (t *campaign2) driftCocoon(w *sim.World, x float64) {
	if sent, of := Flights(w); sent < of && flier.Count(w) < mostInFormation {
		t.settle(w, cocoon, picket, freePicket(w, x), geom.V(x, -offEdge))
	}
}

// WaveHazard returns the id of the hazard that this wave has, or "".
func WaveHazard(w *sim.World) string {
	if index := muster.First(w).hazard; index >= 0 {
		return hazards[index].id
	}
	return ""
}
