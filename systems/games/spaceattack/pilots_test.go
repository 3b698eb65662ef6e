package spaceattack

import (
	"fmt"
	"math"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestAShipFliesEightWaysWithinTheLowerThird(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		a := newSkirmish(t, flying(p.id))
		from := a.place()
		a.Hold(sim.Up|sim.Left, 10)
		rig.Near(t, p.id+"'s speed aslant", a.place().Sub(from).Len()*6, p.speed)
		a.Hold(sim.Up|sim.Left, 3*sim.Second)
		rig.Near(t, "from the top left", a.place().Sub(geom.V(14, Ceiling)).Len(), 0)
		a.Hold(sim.Down|sim.Right, 4*sim.Second)
		rig.Near(t, "from the bottom right", a.place().Sub(geom.V(field.W-14, floor)).Len(), 0)
	}
	rig.Within(t, "the ceiling", Ceiling, field.H*2/3, field.H*0.7)
}

func TestTheFalconsBombClearsTheAirAndHurtsWhatIsNear(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, falcon)
	near, far := a.post(100, -200), a.post(0, -480)
	a.hostile(0, -60, geom.V(0, 100))
	a.Hold(sim.Alt, sim.Second)
	rig.Equal(t, "wounds near and far, shots and charges", [4]int{wounds(near), wounds(far), a.hostiles(), BayOf(a.World, 1).Bombs}, [4]int{30, 0, 0, 0})
	a.Wait(1)
	a.Hold(sim.Alt, 1)
	rig.Equal(t, "specials", a.count(EventSpecial), 1)
}

func TestADoublePressSpendsOneCharge(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		a := newSkirmish(t, flying(p.id))
		BayOf(a.World, 1).Bombs = MostBombs
		for _, pause := range []int{8, sim.Second, 1} {
			a.Hold(sim.Alt, 2)
			a.Wait(pause)
		}
		rig.Equal(t, p.id+"'s specials", a.count(EventSpecial), 2)
	}
}

func TestTheTridentsPodsTrailItUntilTheyAreAnchored(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, flying(PilotTrident))
	a.Hold(sim.Right, 30)
	pods := a.All(KindPod)
	for i, pod := range pods {
		rig.Within(t, "a pod's lag", a.place().X-c.Position.Of(pod).X, float64(30*i+29), float64(30*i+35))
	}
	a.Hold(sim.Fire, 2*sim.Second)
	trailing, anchored := a.fired("tine"), *c.Position.Of(pods[1])
	rig.Within(t, "shots from three guns", trailing, 27, 30)
	a.Hold(sim.Alt, 1)
	a.hostile(-60, -20, geom.Vec{})
	a.Hold(sim.Right, 2*sim.Second)
	rig.Within(t, "how far an anchored pod went", c.Position.Of(pods[1]).Sub(anchored).Len(), 0, 1)
	rig.Within(t, "shots from two anchored pods, with fire let go", a.fired("tine")-trailing, 36, 42)
	rig.Equal(t, "shots put out", a.count(EventErased), 1)
}

func TestTheAnglerTamesThrallsThatFireAndTakeAShot(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, flying(PilotAngler))
	beyond := a.post(0, -470)
	a.Hold(sim.Fire, 2*sim.Second)
	rig.Equal(t, "wounds beyond its reach", wounds(beyond), 0)
	a.Hold(sim.Up, sim.Second)
	for column := 3; column < 7; column++ {
		a.perch(drone, 3, column)
	}
	aside := a.perch(drone, 3, 0)
	a.Hold(sim.Alt, 80)
	rig.Equal(t, "thralls, fliers left, and the one aside", fmt.Sprint(len(a.All(KindThrall)), flier.Count(a.World), aside.Removed()), "3 1 false")
	a.Hold(sim.Fire, 10)
	rig.Equal(t, "bolts", a.fired("bolt"), 3)
	a.hostile(0, -90, geom.V(0, 200))
	a.Wait(sim.Second)
	rig.Equal(t, "thralls and deaths after a shot", [2]int{len(a.All(KindThrall)), a.count(c.EventDeath)}, [2]int{2, 0})
}

func TestThePrismPiercesIsSlowWhileItFiresAndTurnsShotsRound(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, flying(PilotPrism))
	posts := []*sim.Entity{a.post(0, -200), a.post(0, -250), a.post(0, -300)}
	a.Hold(sim.Fire, 1)
	a.Wait(sim.Second)
	rig.Equal(t, "wounds in a column", [3]int{wounds(posts[0]), wounds(posts[1]), wounds(posts[2])}, [3]int{5, 5, 0})
	a.hostile(0, -80, geom.V(0, 200))
	a.Hold(sim.Alt, sim.Second)
	rig.Equal(t, "wounds from its own shot, and deaths", [2]int{wounds(posts[0]) - 5, a.count(c.EventDeath)}, [2]int{20, 0})
	a.Hold(sim.Fire|sim.Left, 1)
	rig.Near(t, "speed", c.Velocity.Of(a.ship()).Len(), 150)
}

func TestNearMissesAndCloseKillsHurryTheNextSpecial(t *testing.T) {
	t.Parallel()
	earned := func(deed func(skirmish)) float64 {
		a := newSkirmish(t, falcon)
		a.Hold(sim.Up, sim.Second)
		deed(a)
		a.Wait(2*sim.Second - a.Tick)
		return math.Round(BayOf(a.World, 1).Toward * float64(pilots[0].recharge))
	}
	rig.Equal(t, "ticks' worth for waiting", earned(func(skirmish) {}), 120)
	rig.Equal(t, "with a near miss", earned(func(a skirmish) { a.hostile(24, -60, geom.V(0, 200)) }), 170)
	rig.Equal(t, "with a wide one", earned(func(a skirmish) { a.hostile(40, -60, geom.V(0, 200)) }), 120)
	rig.Equal(t, "with a near kill", earned(func(a skirmish) { a.kill(a.perch(drone, 4, 4)) }), 132)
}

// beamed has a warden open its beam over the ship, and returns the warden.
func (a skirmish) beamed() *sim.Entity {
	a.Wave = 2
	e := a.perch(warden, 0, 4)
	a.Apply(func(w *sim.World) { a.rules.dive(w, e, nil) })
	a.Until(func() bool { return Captive.Count(a.World) > 0 })
	return e
}

func TestACapturedShipComesBackAsATwinWhereverItsWardenDies(t *testing.T) {
	t.Parallel()
	a := newSkirmish(t, falcon)
	captor := a.beamed()
	rig.Equal(t, "ships, and the killer", fmt.Sprint(a.Lives, cc.Ledger.First(a.World).LastHurt), "3beam")
	a.Until(func() bool { return flier.Of(captor).phase == resting })
	a.kill(captor)
	a.Await(EventDocked)
	a.Hold(sim.Fire, 1)
	rig.Equal(t, "rockets in a volley", a.fired("rocket"), 2)
	a.Wait(2 * sim.Second)
	a.hostile(a.rules.twin, 0, geom.Vec{})
	a.Wait(1)
	rig.Equal(t, "halves lost, and ships", [2]int{a.count(EventHalfLost), a.Lives}, [2]int{1, 3})
}
