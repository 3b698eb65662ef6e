package asteroids

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
	"github.com/arcade/arcade/systems/internal/truce"
)

// goal is what a wave asks beside fighting. Its marker keeps to a ring about the
// centre, so that no goal can be met without flying.
type goal struct {
	kind   string
	steps  int
	radius float64
	stay   int // ticks inside it, for each step

	leap   float64 // radians round the ring, after each step
	cruise float64 // and on each tick
	waits  bool    // it cruises only while a ship is inside
	storms bool    // lightning strikes the ships outside
}

var (
	beacons = goal{kind: "beacon", steps: 5, radius: 72, stay: 4 * sim.Second, leap: 2.2}
	gates   = goal{kind: "gate", steps: 14, radius: 42, stay: 1, leap: 0.85}
	convoy  = goal{kind: "convoy", steps: 4, radius: 110, stay: 9 * sim.Second, cruise: 0.0028, waits: true}
	storm   = goal{kind: "eye", steps: 4, radius: 135, stay: 9 * sim.Second, cruise: 0.0026, storms: true}
)

// quest is a marker's goal, and where on the ring it has come to.
var quest = sim.NewComponent[questData]()

type questData struct {
	goal
	angle, way float64
	stayed     int
}

const attackThunder = "thunder"

// ring returns a point of the oval that markers and pylons keep to.
func ring(angle float64) geom.Vec {
	return field.Centre().Add(geom.V(geom.Mul(370, geom.Cos(angle)), geom.Mul(185, geom.Sin(angle))))
}

func setGoal(w *sim.World, g goal) {
	const aside = 0.3 // it starts to the left or the right, clear of the wave's banner
	luck := frame.Stream(w, "goal", w.Wave)
	w.Spawn(cc.Goal.With(cc.GoalData{Kind: g.kind, Need: g.steps}))
	angle := luck.Between(-aside, aside) + geom.Mul(geom.Left, float64(luck.IntN(2)))
	placeMarker(w, questData{goal: g, angle: angle, way: float64(2*luck.IntN(2) - 1)})
}

func placeMarker(w *sim.World, q questData) {
	archetypes.Thing(w, archetypes.ThingSpec{Kind: q.kind, At: ring(q.angle), Rotation: c.RotationData{Angle: q.heading()}, Edges: wrap},
		quest.With(q), cc.Marker.With(cc.MarkerData{Radius: q.radius}))
}

func (q *questData) heading() float64 {
	const ahead = 0.01
	return ring(q.angle + geom.Mul(q.way, ahead)).Sub(ring(q.angle)).Angle()
}

// pursueGoal charges the marker while a ship is inside it, and moves it on. Once the
// goal is met, it sweeps the field.
func (t *campaign2) pursueGoal(w *sim.World) {
	progress := cc.Goal.First(w)
	if progress == nil {
		return
	}
	if progress.Done == progress.Need {
		sweep(w)
	}
	for e, q := range quest.Each(w) {
		marker := cc.Marker.Of(e)
		ship, way := systems.NearestAvatar(w, *c.Position.Of(e))
		if marker.Attended = ship != nil && way.Len() <= q.radius; marker.Attended {
			q.stayed++
		}
		marker.Charge = float64(q.stayed) / float64(q.stay)
		if marker.Attended || !q.waits {
			q.angle += geom.Mul(q.way, q.cruise)
		}
		*c.Velocity.Of(e), c.Rotation.Of(e).Angle = ring(q.angle).Sub(*c.Position.Of(e)).Scale(sim.Second), q.heading()
		if q.stayed == q.stay {
			stepGoal(w, e, progress)
		} else if calm, every := 8*sim.Second, 130; q.storms && w.Age(e) >= calm && w.Age(e)%every == 0 {
			t.roster.Attacks.Announce(w, e, attackThunder)
		}
	}
}

// stepGoal pays for a step of the goal. A marker that leaps is replaced by one farther round.
func stepGoal(w *sim.World, marker *sim.Entity, progress *cc.GoalData) {
	const points = 1400 // for the whole goal, on wave 1
	q := quest.Of(marker)
	progress.Done, q.stayed = progress.Done+1, 0
	event := c.EventAt(cc.EventGoalStep, marker)
	event.Value = progress.Need - progress.Done
	w.Emit(event)
	systems.Bonus(w, points*w.Wave/q.steps, event.At)
	if event.Value == 0 || q.leap > 0 {
		w.Remove(marker)
	}
	if event.Value > 0 && q.leap > 0 {
		luck, next := frame.Stream(w, "goal", w.Wave, progress.Done), *q
		next.angle += geom.Mul(q.way*q.leap, luck.Between(0.7, 1.3))
		placeMarker(w, next)
	}
}

// sweep breaks every enemy, and then its pieces, for the players' points: so none
// are lost by meeting a goal early. Nothing can hurt the ships meanwhile.
func sweep(w *sim.World) {
	const every = 10
	truce.Keep(w)
	if w.Tick%every == 0 && !w.Over {
		killAll(w, c.Blow{Tick: w.Tick, Player: 1, From: field.Centre()})
	}
}

// thunder strikes where each ship is that is outside the storm's eye, unless it is too new to have got there.
func thunder() systems.Attack {
	const radius, grace = 40, 6 * sim.Second
	return systems.Attack{Warn: 80, Land: systems.Scorch, Marks: func(w *sim.World, eye *sim.Entity) (marks []c.TelegraphData) {
		for ship := range c.Pilot.Each(w) {
			if at := *c.Position.Of(ship); w.Age(ship) > grace && field.Delta(at, *c.Position.Of(eye)).Len() > cc.Marker.Of(eye).Radius {
				marks = append(marks, c.TelegraphData{At: at, Radius: radius})
			}
		}
		return marks
	}}
}
