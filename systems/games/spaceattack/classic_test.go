package spaceattack

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// formed starts a run and waits for the formation. Nothing dives unless sent.
func formed(t *testing.T, wave int) *rig.Rig {
	r := rig.Start(t, rig.Without(Classic(), "sorties", "firing"), sim.Options{Wave: wave, Invincible: true})
	r.Until(func() bool { return len(inPhase(r, resting)) == 40 })
	r.Options.Invincible = false
	return r
}

func inPhase(r *rig.Rig, p phase) (list []*sim.Entity) {
	for e, f := range flier.Each(r.World) {
		if f.phase == p {
			list = append(list, e)
		}
	}
	return list
}

func send(r *rig.Rig, e *sim.Entity, escorts []*sim.Entity) {
	r.Apply(func(w *sim.World) { classicV1().launch(w, e, escorts, 200) })
	r.Wait(1)
}

// worth shoots an enemy, clear of any other, until it dies, and returns the points.
func worth(r *rig.Rig, e *sim.Entity) int {
	for other := range flier.Each(r.World) {
		c.Collider.Of(other).Layer = c.LayerNone
	}
	c.Collider.Of(e).Layer = c.LayerHarmless
	before := r.Score
	for !e.Removed() {
		r.Shoot(e)
	}
	return r.Score - before
}

func TestTheShipSlidesAndFiresRockets(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, rig.Without(Classic(), "spawning"), sim.Options{})
	rig.Equal(t, "field", r.Field, geom.Field{W: 448, H: 576})
	at := c.Position.Of(r.First("ship"))
	r.Hold(sim.Left|sim.Up|sim.Fire, 30)
	rig.Near(t, "error", at.Sub(geom.V(124, shipRow)).Len(), 0)
	shots := r.Seen(c.EventShot)
	rig.Equal(t, "ticks", [2]int{shots[0].Tick, shots[1].Tick}, [2]int{1, 19})
	rig.Near(t, "rocket's error", shots[1].Vel.Sub(geom.V(0, -500)).Len(), 0)
	r.Hold(sim.Left, 200)
	rig.Equal(t, "x and rockets", [2]int{int(at.X), len(r.All(c.KindShot))}, [2]int{16, 0})
}

func TestExtraLives(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Classic(), sim.Options{})
	for _, step := range [][2]int{{19_999, 3}, {20_000, 4}, {69_999, 4}, {70_000, 5}, {139_999, 5}, {140_000, 6}} {
		r.Score = step[0]
		r.Wait(1)
		rig.Equal(t, fmt.Sprint("lives at ", step[0]), r.Lives, step[1])
	}
}

func TestEveryEntryPatternFillsTheFormation(t *testing.T) {
	t.Parallel()
	for _, wave := range []int{1, 2, 4, 5, 6, 8} {
		r, rows := formed(t, wave), [5]int{}
		places := map[slot]bool{}
		for _, f := range flier.Each(r.World) {
			rows[f.slot.row]++
			places[f.slot] = true
		}
		rig.Equal(t, "rows", rows, [5]int{4, 8, 8, 10, 10})
		rig.Equal(t, "places, wardens, guards and drones",
			[4]int{len(places), len(r.All("warden")), len(r.All("guard")), len(r.All("drone"))}, [4]int{40, 4, 16, 20})
	}
}

func TestPoints(t *testing.T) {
	t.Parallel()
	for kind, want := range map[string][2]int{"drone": {50, 100}, "guard": {80, 160}, "warden": {150, 400}} {
		r := formed(t, 1)
		atRest := worth(r, r.First(kind))
		send(r, r.First(kind), nil)
		rig.Equal(t, kind, [2]int{atRest, worth(r, r.First(kind))}, want)
	}
	for escorts, want := range map[int]int{1: 800, 2: 1600} {
		r := formed(t, 1)
		leader := r.First("warden")
		wings := slices.DeleteFunc(r.All("guard"), func(e *sim.Entity) bool {
			s := flier.Of(e).slot
			return s.row != 1 || s.column != 2 && s.column != 4
		})
		send(r, leader, wings[:escorts])
		rig.Equal(t, "divers", len(inPhase(r, diving)), 1+escorts)
		rig.Equal(t, "escorted warden", worth(r, leader), want)
		rig.Equal(t, "hits that it took", len(r.Seen(c.EventHit)), 2)
	}
}

func TestDivesAndShotsKeepTheirLimits(t *testing.T) {
	t.Parallel()
	for wave, want := range map[int]int{1: 2, 16: 7} {
		r := rig.Start(t, rig.Without(Classic(), "collision", "splitting"), sim.Options{Wave: wave})
		sorties, shots := 0, 0
		for range 90 * sim.Second {
			r.Wait(1)
			leaders := slices.DeleteFunc(inPhase(r, diving), func(e *sim.Entity) bool { return flier.Of(e).escort })
			sorties, shots = max(sorties, len(leaders)), max(shots, len(r.All(c.KindEnemyShot)))
		}
		rig.Equal(t, "most sorties", sorties, want)
		rig.Within(t, "most shots", shots, 1, 8)
	}
}

// captured returns a run in which a warden has come to rest with a captive.
func captured(t *testing.T) (r *rig.Rig, captor *sim.Entity) {
	r = formed(t, 1)
	captor = r.First("warden")
	stage.First(r.World).wardenSorties = 1
	send(r, captor, nil)
	rig.Equal(t, "cause", r.Await(c.EventDeath).Cause, "beam")
	rig.Equal(t, "ships", len(r.All("ship")), 0)
	r.Until(func() bool { return flier.Of(captor).phase == resting && len(r.All("ship")) == 1 })
	rig.Equal(t, "lives and captives", [2]int{r.Lives, len(r.All("captive"))}, [2]int{2, 1})
	return r, captor
}

func TestARescuedShipMakesATwinThatLosesHalfToAHit(t *testing.T) {
	t.Parallel()
	r, captor := captured(t)
	send(r, captor, nil)
	worth(r, captor)
	r.Await(EventDocked)
	ship := r.First("ship")
	r.Input = sim.Input{sim.Fire}
	r.Apply(systems.Input().Run)
	r.Apply(systems.Firing().Run)
	rig.Equal(t, "rockets", len(r.All(c.KindShot)), 2)

	r.Wait(2 * sim.Second)
	x := c.Position.Of(ship).X
	r.Plant(0, geom.V(x+15, shipRow))
	r.Plant(0, geom.V(x-15, shipRow))
	r.Wait(1)
	rig.Equal(t, "twin", isTwin(ship), false)
	rig.Equal(t, "lives", r.Lives, 2)
	rig.Near(t, "the half that is left", c.Position.Of(ship).X, x-15)
}

func TestACaptiveCanBeLost(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*rig.Rig, *sim.Entity){
		"warden shot at rest": func(r *rig.Rig, captor *sim.Entity) { worth(r, captor) },
		"captive shot":        func(r *rig.Rig, _ *sim.Entity) { r.Shoot(r.First("captive")) },
	} {
		r, captor := captured(t)
		lose(r, captor)
		r.Wait(10 * sim.Second)
		rig.Equal(t, name+": captives, dockings and lives", [3]int{len(r.All("captive")), len(r.Seen(EventDocked)), r.Lives}, [3]int{0, 0, 2})
	}
}

func TestBonusStagesAreTheThirdAndEveryFourth(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Classic(), sim.Options{Invincible: true})
	var stages []int
	for r.Wave < 12 {
		r.Drop(slices.DeleteFunc(slices.Clone(r.Entities()), func(e *sim.Entity) bool { return c.Spawner.Of(e) == nil })...)
		if r.Await(c.EventWave); len(r.Seen(EventBonusStage)) > len(stages) {
			stages = append(stages, r.Wave)
		}
	}
	rig.Equal(t, "stages", fmt.Sprint(stages), "[3 7 11]")
}

// The bot, with its lapses taken away, proves that one ship's buttons can do it.
func TestAPerfectFirstBonusStageTotals20200(t *testing.T) {
	t.Parallel()
	best := 0
	for seed := range uint64(10) {
		r := rig.Start(t, Classic(), sim.Options{Seed: seed + 1, Wave: 3})
		for r.Wave == 3 {
			r.Hold(bot(r.World, 1), 1)
		}
		best = max(best, r.Score)
	}
	rig.Equal(t, "best score", best, 20_200)
}

func TestParadesAreHarmlessAndStayInReach(t *testing.T) {
	t.Parallel()
	for _, wave := range []int{3, 7, 11} {
		r := rig.Start(t, Classic(), sim.Options{Wave: wave})
		reach := map[sim.ID]int{}
		for ; r.Wave == wave; r.Wait(1) {
			for e := range flier.Each(r.World) {
				if at := *c.Position.Of(e); field.Holds(at, 0) && at.Y < shipRow {
					reach[e.ID]++
				}
			}
		}
		rig.Equal(t, "paraders, shots and lives", [3]int{len(reach), len(r.Seen(c.EventShot)), r.Lives}, [3]int{40, 0, 3})
		rig.Within(t, "least ticks in reach", slices.Min(slices.Collect(maps.Values(reach))), 5*sim.Second, 10*sim.Second)
	}
}

func TestOneDroneSplitsFromStageFour(t *testing.T) {
	t.Parallel()
	r := formed(t, 2)
	send(r, r.First("drone"), nil)
	r.Wait(2 * sim.Second)
	rig.Equal(t, "splits in stage 2", len(r.Seen(EventSplit)), 0)

	r = formed(t, 4)
	send(r, r.All("drone")[0], nil)
	send(r, r.All("drone")[1], nil)
	r.Await(EventSplit)
	for _, e := range r.All("splitter") {
		worth(r, e)
	}
	r.Wait(sim.Second)
	rig.Equal(t, "splits and score", [2]int{len(r.Seen(EventSplit)), r.Score}, [2]int{1, 3*160 + 1000})
}

func TestTheSwarmIsCountedFromFortyDown(t *testing.T) {
	t.Parallel()
	r := rig.Start(t, Classic(), sim.Options{Wave: 3})
	for shot := range 10 {
		left, downed := Swarm(r.World)
		rig.Equal(t, "left and shot", [2]int{left, downed}, [2]int{40 - shot, shot})
		r.Until(func() bool { return flier.Count(r.World) > 0 })
		r.Apply(killAll)
		r.Wait(1)
	}
}

func TestAWardenTakesTheNearestGuardOnEachSide(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ left, want []slot }{
		"from either row":  {[]slot{{2, 1}, {2, 2}, {1, 3}, {1, 5}, {2, 6}}, []slot{{2, 2}, {1, 5}}},
		"but none far off": {[]slot{{1, 7}, {2, 8}}, nil},
	} {
		r := formed(t, 1)
		guards := slices.DeleteFunc(r.All("guard"), func(e *sim.Entity) bool { return !slices.Contains(test.left, flier.Of(e).slot) })
		send(r, r.First("warden"), guards) // from column 3
		for _, e := range guards {
			f := flier.Of(e)
			rig.Equal(t, fmt.Sprint(name, f.slot), f.escort, slices.Contains(test.want, f.slot))
		}
	}
}
