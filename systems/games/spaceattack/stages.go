package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

const (
	orderFlight = "flight"
	orderParade = "parade"
)

var stage = sim.NewComponent[stageData]()

type stageData struct {
	nextSortie    int // tick
	wardenSorties int
	split         bool                   // a drone has split
	downed        [splitterSquad + 1]int // by squad
}

// squad numbers those whose whole squad is worth a bonus.
var squad = sim.NewComponent[int]()

// Squads 1 to 5 are a bonus stage's flights.
const splitterSquad = flights + 1

// NextBonus returns the first bonus stage of the classic game from a stage on.
func NextBonus(stage int) int { return stage/4*4 + 3 }

func isBonus(stage int) bool { return NextBonus(stage) == stage }

// Swarm returns how many of a stage's enemies are flying or yet to come, and how
// many of its squads' have been shot.
func Swarm(w *sim.World) (left, downed int) {
	for _, order := range c.Spawner.Each(w) {
		left += order.Count - order.Made
	}
	for _, n := range stage.First(w).downed {
		downed += n
	}
	return left + flier.Count(w), downed
}

func (t *tuning) beginStage(w *sim.World) {
	*stage.First(w) = stageData{}
	what, gap, fileGap := orderFlight, t.flightGap, t.fileGap
	if isBonus(w.Wave) {
		what, gap, fileGap = orderParade, t.paradeGap, t.paradeFileGap
		w.Emit(sim.Event{Name: EventBonusStage})
	}
	for i := range flights {
		systems.Order(w, t.firstFlight+i*gap, c.SpawnerData{What: what, Group: i, Count: flightSize, Every: float64(fileGap)})
	}
}

func (t *tuning) spawnEntrant(w *sim.World, order c.SpawnerData) {
	fought := w.Wave - 1 - w.Wave/4 // the stages before this one that had a formation
	pattern, place := entryPatterns[fought%len(entryPatterns)], flightSlots[order.Group][order.Made]
	t.newFlier(w, flierData{
		breed: rowBreeds[place.row], slot: place, phase: entering,
		course: pattern[order.Group].courseOf(order.Made, t.entrySpeed),
		armed:  w.Rand.Chance(t.paceOf(w.Wave).armedEntrants),
	})
}

// spawnParader adds to a bonus stage's flight. A warden closes each but the first.
func (t *tuning) spawnParader(w *sim.World, order c.SpawnerData) {
	kind := [...]breedID{drone, guard}[order.Group%2]
	if order.Group > 0 && order.Made == flightSize-1 {
		kind = warden
	}
	pattern := paradePatterns[w.Wave/4%len(paradePatterns)]
	e := t.newFlier(w, flierData{
		breed: kind, phase: parading,
		course: pattern[order.Group].courseOf(order.Made, t.paradeSpeed),
	}, squad.With(order.Group+1))
	c.Collider.Of(e).Layer = c.LayerHarmless
}

// paySquads pays for the last kill of a whole squad.
func (t *tuning) paySquads(w *sim.World) {
	for e, number := range squad.Each(w) {
		if !systems.Dead(e) {
			continue
		}
		size, downed := flightSize, &stage.First(w).downed[*number]
		if *number == splitterSquad {
			size = splitters
		}
		if *downed++; *downed == size {
			systems.Bonus(w, t.squadBonus, *c.Position.Of(e))
		}
	}
}

func stageCleared(w *sim.World) bool {
	return c.Spawner.Count(w) == 0 && flier.Count(w) == 0 && Captive.Count(w) == 0
}

func (t *tuning) endStage(w *sim.World) {
	if !isBonus(w.Wave) {
		return
	}
	_, downed := Swarm(w)
	points := downed * t.paradeEach
	if downed == flights*flightSize {
		points = t.paradePerfect
	}
	w.Emit(sim.Event{Name: EventTally, Value: downed})
	systems.Bonus(w, points, field.Centre())
}
