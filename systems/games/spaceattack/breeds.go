package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The rows that rules 2 adds to the table of enemies.
const (
	blister breedID = carrier + 1 + iota
	cocoon
	hornet
	moth
	dragonfly
)

// The attacks of those, and of any flier that has been left alive too long.
const (
	AttackDust  = "dust"  // a moth's ring of slow scales
	AttackSkim  = "skim"  // a dragonfly's dash along a row
	AttackSting = "sting" // one shot at a ship from an angry flier, or three from a furious one
)

func (t *campaign2) breedsV2() []breed {
	breeds := append(t.breedsV1(), []breed{
		{EnemySpec: enemy("blister", 14, 0, 200), resting: 100, dive: diveWeave, letter: 'b', sorties: 1},
		{EnemySpec: enemy("cocoon", 13, 0, 500), resting: 500, letter: 'p', steer: sim.System{Name: "cocoons", Run: t.hatchCocoons}},
		{EnemySpec: enemy("hornet", 14, 0, 300), resting: 150, dive: diveLoop, letter: 'h', sorties: 2},
		{
			EnemySpec: enemy("moth", 16, 0, 500), resting: 300, dive: diveWeave, letter: 'o', stock: 8,
			attack: rangedAttack{AttackDust, systems.Attack{Warn: 40, Marks: chargeAtShip, Land: ring(t.bead("scale", 105), 16)}},
		},
		{
			EnemySpec: enemy("dragonfly", 12, 0, 400), resting: 200, dive: diveWeave, letter: 'f', stock: 4,
			attack: rangedAttack{AttackSkim, t.skim()}, steer: sim.System{Name: "skims", Run: skimRows},
		},
	}...)
	for id, health := range [...]int{
		drone: 10, guard: 18, warden: 40, splitter: 10, shielded: 10, sniper: 36, mineLayer: 45, carrier: 130,
		blister: 20, cocoon: 40, hornet: 60, moth: 70, dragonfly: 36,
	} {
		breeds[id].HP, breeds[id].parading = health, breeds[id].Points
	}
	breeds[warden].sorties = 2
	breeds[sniper].attack.Marks = toTheEdge(breeds[sniper].attack.Marks)
	return breeds
}

// Ripe is the age at which a cocoon hatches.
const Ripe = 11 * sim.Second

func (t *campaign2) hatchCocoons(w *sim.World) {
	for e, f := range flier.Each(w) {
		if f.breed == cocoon && f.phase == resting && w.Age(e) >= Ripe {
			t.settle(w, hornet, f.figure, f.slot, *c.Position.Of(e))
			w.Emit(c.EventAt(EventHatched, e))
			w.Remove(e)
		}
	}
}

// BlisterReach is the radius of a blister's burst, which hurts only the enemy.
const BlisterReach = 64

// popBlisters leaves a burst where a player has killed a blister.
func popBlisters(w *sim.World) {
	for e, f := range flier.Each(w) {
		if player := c.Health.Of(e).Last.Player; f.breed == blister && systems.Dead(e) && player > 0 {
			light(w, player, *c.Position.Of(e), SparkData{blast: BlisterReach})
		}
	}
}

// skimming is on a dragonfly that has marked a row: it flies to one end, and dashes along it.
var skimming = sim.NewComponent[skimData]()

type skimData struct {
	start  geom.Vec
	way    float64 // 1 for rightward, or -1
	dashed bool
}

func (t *campaign2) skim() systems.Attack {
	return systems.Attack{
		Warn: 80,
		Marks: func(w *sim.World, e *sim.Entity) []c.TelegraphData {
			way := math.Copysign(1, field.Centre().X-c.Position.Of(e).X)
			mark := row(c.Position.Of(e).Y+toShip(w, e).Y, c.Collider.Of(e).Radius, way)
			flier.Of(e).phase, flier.Of(e).facing = aiming, mark.Angle
			skimming.Add(w, e, skimData{start: mark.At, way: way})
			return []c.TelegraphData{mark}
		},
		Land: func(_ *sim.World, e *sim.Entity, _ c.TelegraphData) { skimming.Of(e).dashed = true },
	}
}

// skimRows flies a dragonfly round the outside of the field to its row, so that it
// crosses the ships' air only where it has warned.
func skimRows(w *sim.World) {
	const approach, dash = 640, 620
	for e, s := range skimming.Each(w) {
		at, vel := *c.Position.Of(e), c.Velocity.Of(e)
		switch way := s.start.Sub(at); {
		case s.dashed && math.Abs(way.X) > field.W+2*offEdge:
			skimming.Remove(w, e)
			f := flier.Of(e)
			*c.Position.Of(e), f.phase = geom.V(f.figure.place(f.slot, w.Tick).X, -30), homing
		case s.dashed:
			*vel = geom.V(s.way*dash, way.Y*sim.Second)
		case math.Abs(way.X) > 1:
			*vel = geom.V(way.X*sim.Second, 0).Limit(approach)
		default:
			*vel = way.Scale(sim.Second).Limit(approach)
		}
	}
}
