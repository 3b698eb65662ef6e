package systems

import (
	"math"
	"slices"
	"testing"

	"github.com/solarlune/resolv"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

var (
	walled  = geom.Field{W: 400, H: 300}
	wrapped = geom.Field{W: 400, H: 300, Wraps: true}
	wraps   = c.EdgesData{Rule: c.EdgeWrap}
)

func ball(r *rig.Rig, at, vel geom.Vec, collider c.ColliderData, extra ...sim.Part) *sim.Entity {
	thing := archetypes.ThingSpec{Kind: "ball", At: at, Vel: vel}
	if r.Field.Wraps {
		thing.Edges = wraps
	}
	return r.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Thing(w, thing, append(extra, c.Collider.With(collider))...)
	})
}

// leastGap is the brute force: the least room between two colliders, over every
// image of the field and, if either is fast, over many moments of the last tick.
func leastGap(field geom.Field, a, b *sim.Entity) float64 {
	ca, cb := c.Collider.Of(a), c.Collider.Of(b)
	moments, images := 0, []geom.Vec{{}}
	if ca.Fast || cb.Fast {
		moments = 200
	}
	for i := 0; field.Wraps && i < 9; i++ {
		images = append(images, geom.V(float64(i%3-1)*field.W, float64(i/3-1)*field.H))
	}
	least := math.Inf(1)
	for _, image := range images {
		gap := c.Position.Of(b).Sub(*c.Position.Of(a)).Add(image)
		for moment := 0; moment <= moments && gap.Len() < 250; moment++ {
			then := gap.Sub(c.Velocity.Of(b).Sub(*c.Velocity.Of(a)).Scale(sim.Dt * float64(moment) / 200))
			for _, side := range []float64{ca.Twin + cb.Twin, ca.Twin - cb.Twin, cb.Twin - ca.Twin, -ca.Twin - cb.Twin} {
				least = min(least, then.Add(geom.V(side, 0)).Len())
			}
		}
	}
	return least - ca.Radius - cb.Radius
}

func TestCollisionAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	var contained, swept, acrossSeam int
	for seed := range uint64(90) {
		random, field := sim.NewRand(seed), []geom.Field{walled, wrapped, {W: 9000, H: 3000}}[seed%3]
		var found [][2]sim.ID
		r := rig.Bare(t, field, Movement(), Collision(Contact{A: c.LayerShot, B: c.LayerEnemy, On: func(_ *sim.World, a, b *sim.Entity) {
			found = append(found, [2]sim.ID{a.ID, b.ID})
		}}))
		scatter := func(layer c.Layer, radius, speed float64) (list []*sim.Entity) {
			for range 1 + random.IntN(25) {
				collider := c.ColliderData{Layer: layer, Radius: random.Between(1, radius), Fast: speed > 500 && random.Chance(0.7)}
				collider.Twin = float64(random.IntN(5) / 4 * 15)
				at := geom.V(random.Between(-40, 440), random.Between(-40, 340))
				list = append(list, ball(r, at, geom.Polar(random.Angle(), random.Between(0, speed)), collider))
			}
			return list
		}
		shots, targets := scatter(c.LayerShot, 6, 2000), scatter(c.LayerEnemy, 40, 300)
		for range 4 {
			found = found[:0]
			r.Wait(1)
			if !slices.IsSortedFunc(found, func(p, q [2]sim.ID) int { return slices.Compare(p[:], q[:]) }) ||
				len(slices.Compact(slices.Clone(found))) != len(found) {
				t.Fatalf("seed %d: contacts are repeated or out of order: %v", seed, found)
			}
			for _, a := range shots {
				for _, b := range targets {
					gap, got := leastGap(field, a, b), slices.Contains(found, [2]sim.ID{a.ID, b.ID})
					if got != (gap <= 0) && math.Abs(gap) > 0.1 { // the sampling's own error
						t.Fatalf("seed %d: %d and %d are %v apart, and contact is %v", seed, a.ID, b.ID, gap, got)
					}
					apart, ra, rb := field.Delta(*c.Position.Of(a), *c.Position.Of(b)).Len(), c.Collider.Of(a).Radius, c.Collider.Of(b).Radius
					switch {
					case !got:
					case c.Position.Of(a).Sub(*c.Position.Of(b)).Len() > 200:
						acrossSeam++
					case apart+ra < rb:
						contained++
					case apart > ra+rb && c.Collider.Of(a).Twin+c.Collider.Of(b).Twin == 0:
						swept++
					}
				}
			}
		}
	}
	if min(contained, swept, acrossSeam) < 20 {
		t.Errorf("too few hard cases: %d contained, %d swept, %d across the seam", contained, swept, acrossSeam)
	}
}

func TestTheFastestShotHitsTheSmallestTargetOnceAnywhere(t *testing.T) {
	t.Parallel()
	const shotSpeed, rockSpeed = 960, 290
	for _, meeting := range []geom.Vec{{X: 200, Y: 150}, {X: 0, Y: 150}, {X: 200, Y: 0}, {}, {X: 399.9, Y: 299.9}} {
		for i := range 96 {
			r := rig.Bare(t, wrapped, Movement(), Collision(Contact{A: c.LayerShot, B: c.LayerEnemy, On: Strike}))
			way, seconds := geom.Polar(geom.Turn*float64(i)/96, 1), (3+float64(i)/96)*sim.Dt
			graze := way.Perp().Scale(float64(i%3-1) * 11.5)
			rock := ball(r, meeting.Add(way.Scale(rockSpeed*seconds)), way.Scale(-rockSpeed),
				c.ColliderData{Layer: c.LayerEnemy, Radius: 10}, c.Health.With(c.HealthData{HP: 9}))
			r.Apply(func(w *sim.World) {
				archetypes.Projectile(w, c.ShotSpec{Radius: 2, Damage: 1, Edges: wraps}, 1,
					meeting.Add(graze).Sub(way.Scale(shotSpeed*seconds)), way.Scale(shotSpeed))
			})
			if r.Wait(8); c.Health.Of(rock).HP != 8 {
				t.Fatalf("at %v, heading %d: %d hits", meeting, i, 9-c.Health.Of(rock).HP)
			}
		}
	}
}

// If this fails, resolv has learnt containment and the adapter can be simpler.
func TestResolvAloneMissesAShotInsideARock(t *testing.T) {
	t.Parallel()
	if resolv.NewCircle(50, 50, 2).IsIntersecting(resolv.NewCircle(55, 50, 36)) {
		t.Error("resolv now reports containment")
	}
}

// The grid carries its circles from tick to tick, so a fresh system is the model.
func TestCollisionForgetsEarlierTicks(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		random, field := sim.NewRand(seed), []geom.Field{walled, wrapped}[seed%2]
		var kept, fresh [][2]sim.ID
		recording := func(found *[][2]sim.ID) sim.System {
			record := func(_ *sim.World, a, b *sim.Entity) { *found = append(*found, [2]sim.ID{a.ID, b.ID}) }
			return Collision(Contact{A: c.LayerShot, B: c.LayerEnemy, On: record}, Contact{A: c.LayerEnemy, B: c.LayerEnemy, On: record})
		}
		r := rig.Bare(t, field, Movement(), recording(&kept))
		anyCollider := func() c.ColliderData {
			return c.ColliderData{Layer: c.LayerShot + c.Layer(random.IntN(2)), Radius: random.Between(1, 50), Fast: random.Chance(0.1)}
		}
		for range 150 {
			ball(r, geom.V(random.Between(0, 400), random.Between(0, 300)), geom.Polar(random.Angle(), 300), anyCollider())
			for _, e := range slices.Clone(r.Entities()) {
				if random.Chance(0.05) {
					r.Drop(e)
				} else if random.Chance(0.05) {
					*c.Collider.Of(e) = anyCollider()
				}
			}
			r.Wait(1)
			r.Apply(recording(&fresh).Run)
		}
		if len(kept) < 100 || !slices.Equal(kept, fresh) {
			t.Errorf("seed %d: %d contacts, where a fresh system finds %d", seed, len(kept), len(fresh))
		}
	}
}

func TestARuleCannotChangeWhatALaterRuleFinds(t *testing.T) {
	t.Parallel()
	banish := func(_ *sim.World, _, enemy *sim.Entity) { *c.Position.Of(enemy) = geom.V(300, 200) }
	var later int
	r := rig.Bare(t, walled, Collision(
		Contact{A: c.LayerShot, B: c.LayerEnemy, On: banish},
		Contact{A: c.LayerPlayer, B: c.LayerEnemy, On: func(*sim.World, *sim.Entity, *sim.Entity) { later++ }},
	))
	for _, layer := range []c.Layer{c.LayerShot, c.LayerEnemy, c.LayerPlayer} {
		ball(r, geom.V(50, 50), geom.Vec{}, c.ColliderData{Layer: layer, Radius: 5})
	}
	r.Wait(1)
	rig.Equal(t, "contacts under the later rule", later, 1)
}
