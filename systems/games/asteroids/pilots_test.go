package asteroids

import (
	"fmt"
	"math"
	"testing"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// hangar is rules 2 with nothing arriving and no goal, so that a test can place its own.
type hangar struct {
	arena
	second *campaign2
}

func newHangar(t *testing.T, o sim.Options, owned ...string) hangar {
	rules := campaignV2()
	h := hangar{arena{rig.Start(t, rig.Without(Campaign2(), "spawning"), o), rules.campaign}, rules}
	h.DropUpgrades()
	h.Apply(cc.Marker.RemoveHolders)
	h.Apply(Zone.RemoveHolders)
	h.Drop(fleeting.Rows(h.World)...)
	for _, name := range owned {
		h.Apply(func(w *sim.World) { rules.plan.Grant(w, name) })
	}
	h.Wait(1)
	return h
}

func flying(t *testing.T, pilot string, owned ...string) hangar {
	return newHangar(t, sim.Options{Tier: 1, Pilots: sim.Pilots{pilot}}, owned...)
}

// place puts a row of the table of enemies at rest.
func (h hangar) place(row enemyID, x, y float64) *sim.Entity {
	e := h.Make(func(w *sim.World) *sim.Entity { return h.second.enemies[row].spawn(w, row) })
	*c.Position.Of(e), *c.Velocity.Of(e) = near(x, y), geom.Vec{}
	return e
}

func (h hangar) hostileShot(x, y float64, vel geom.Vec) *sim.Entity {
	return h.Make(func(w *sim.World) *sim.Entity {
		return archetypes.Projectile(w, c.ShotSpec{Radius: 3, Damage: 1, Edges: wrap}, 0, near(x, y), vel)
	})
}

// volley fires once, and waits until the shots are spent.
func (h hangar) volley() {
	h.Hold(sim.Fire, 1)
	h.Wait(4 * sim.Second)
}

func TestEachPilotsGunHasItsOwnReachAndPunch(t *testing.T) {
	t.Parallel()
	// What one volley does to targets in a line, from near to far.
	for pilot, want := range map[string][4]int{
		"scout":    {1, 0, 0, 0},
		"shepherd": {3, 3, 0, 0},
		"lancer":   {4, 4, 4, 0},
		"bull":     {3, 0, 0, 0},
	} {
		h := flying(t, pilot)
		targets := [...]*sim.Entity{h.dummy(0, -70), h.dummy(0, -140), h.dummy(0, -210), h.dummy(0, -270)}
		h.volley()
		for i, target := range targets {
			rig.Equal(t, fmt.Sprint(pilot, "'s harm to target ", i), harm(target), want[i])
		}
		rig.Equal(t, "picture", c.Sprite.Of(h.ship()).Name, "ship-"+pilot)
	}
	for pilot, reach := range map[string]float64{"bull": 240, "scout": 350, "shepherd": 420, "lancer": 500} {
		for _, far := range []float64{reach - 15, reach + 45} {
			if h := flying(t, pilot); far < field.W/2 {
				c.Rotation.Of(h.ship()).Angle = 0
				target := h.dummy(far, 0)
				h.volley()
				rig.Equal(t, fmt.Sprint(pilot, " hits at ", far), harm(target) > 0, far < reach)
			}
		}
	}
}

func TestOnlyTheLancerRecoilsAndTheBullIsWideAndSlowToTurn(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		h := flying(t, p.id)
		h.Hold(sim.Fire, 1)
		rig.Equal(t, p.id+" is pushed back", c.Velocity.Of(h.ship()).Y > 30, p.id == "lancer")

		h = flying(t, p.id)
		h.Hold(sim.Right, 30)
		rig.Equal(t, p.id+" turns under 135 degrees", geom.WrapAngle(c.Rotation.Of(h.ship()).Angle-geom.Up) < geom.Turn*3/8, p.id == "bull")
		h.Plant(0, near(11, 0))
		h.Wait(1)
		rig.Equal(t, p.id+" is grazed", h.count(c.EventDeath) == 1, p.id == "bull")
	}
}

func TestATapAimsWithinTwoDegrees(t *testing.T) {
	t.Parallel()
	for _, p := range pilots {
		h := flying(t, p.id)
		for _, button := range []sim.Buttons{sim.Right, sim.Right, sim.Left} {
			before := c.Rotation.Of(h.ship()).Angle
			h.Hold(button, 5)
			h.Wait(1)
			// Steps of up to twice that leave no direction farther off.
			rig.Within(t, p.id+"'s degrees", math.Abs(c.Rotation.Of(h.ship()).Angle-before)*360/geom.Turn, 1, 4.2)
		}
	}
}

func TestTheScoutsShieldTurnsARockAway(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout")
	e := h.stillRock(rockLarge, 60, 0)
	*c.Velocity.Of(e) = geom.V(-60, 0)
	h.Hold(sim.Alt, sim.Second)
	rig.Equal(t, "hits", h.count(c.EventHit), 0)
	rig.Within(t, "the rock's speed away", c.Velocity.Of(e).X, 45, 200)
	h.Drop(e)
	rig.Equal(t, "recharge", h.Await(EventShieldReady).Tick-h.Seen(EventShieldUp)[0].Tick, 8*sim.Second)
}

func TestTheShepherdsSnareGathersAndCrushesAndIsNoShield(t *testing.T) {
	t.Parallel()
	h := flying(t, "shepherd")
	inside, outside, shot := h.dummy(120, -160), h.dummy(260, -160), h.hostileShot(-100, -160, geom.Vec{})
	h.Hold(sim.Alt, 1)
	rig.Equal(t, "shielded", systems.Shielded(h.World, h.ship()), false)
	h.Wait(2 * sim.Second)
	rig.Within(t, "from the snare", c.Position.Of(inside).Sub(*c.Position.Of(h.First("snare"))).Len(), 0, 20)
	rig.Within(t, "harm inside", harm(inside), 4, 12)
	rig.Equal(t, "outside", *c.Position.Of(outside), near(260, -160))
	rig.Equal(t, "the shot is gone", shot.Removed(), true)
	rig.Equal(t, "the ship", *c.Position.Of(h.ship()), near(0, 0))
	h.Wait(sim.Second)
	rig.Equal(t, "snares left", Snare.Count(h.World), 0)
}

func TestTheLancerBlinksPastARockWithItsDrone(t *testing.T) {
	t.Parallel()
	h := flying(t, "lancer", upgradeDrone)
	h.Wait(sim.Second)
	h.stillRock(rockLarge, 0, -80)
	h.Hold(sim.Alt, 1)
	rig.Within(t, "off its mark", c.Position.Of(h.ship()).Sub(near(0, -blinkReach)).Len(), 0, 0.01)
	rig.Within(t, "the drone's speed", c.Velocity.Of(h.First("drone")).Len(), 0, 200)
	rig.Equal(t, "hits", h.count(c.EventHit), 0)
}

func TestTheBullChargesThroughRocksAndStops(t *testing.T) {
	t.Parallel()
	h := flying(t, "bull")
	h.stillRock(rockSmall, 0, -60)
	h.stillRock(rockSmall, 0, -150)
	h.Hold(sim.Alt|sim.Down, dashTime+1)
	rig.Equal(t, "kills and deaths", [2]int{h.count(c.EventKill), h.count(c.EventDeath)}, [2]int{2, 0})
	rig.Within(t, "distance", near(0, 0).Y-c.Position.Of(h.ship()).Y, 190, 230)
	rig.Within(t, "speed after", c.Velocity.Of(h.ship()).Len(), 0, 120)
}

func TestANewShipClearsTheAirAndTheLedgerNamesWhatKilledTheLast(t *testing.T) {
	t.Parallel()
	h := flying(t, "scout")
	target := h.dummy(0, -100)
	h.volley()
	h.place(sentry, 200, 0)
	h.Await(c.EventDeath)
	ledger := cc.Ledger.First(h.World)
	rig.Equal(t, "killer", ledger.LastHurt, "sentry-shot")
	rig.Equal(t, "damage", ledger.Damage[0], cc.Dealt{Source: shotBlaster, Damage: 1})
	shot := h.hostileShot(90, 40, geom.Vec{})
	h.Await(c.EventRespawn)
	rig.Equal(t, "the shot is gone, and harm", fmt.Sprint(shot.Removed(), harm(target)), "true 4")
}
