package scenes_test

import (
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

const (
	pointToSteer = `"pointToSteer":true`
	oneDegree    = geom.Turn / 360
)

func steering(t *testing.T, mode string, players int) *player {
	p := newPlayer(t, pointToSteer)
	p.hover(geom.V(1, 1))
	p.Play(gameOf("asteroids", mode), sim.Options{Seed: 1, Players: players, Wave: 1, Invincible: true}, true)
	p.wait(2)
	return p
}

func (p *player) shipOf(player int) *sim.Entity {
	for ship := range c.Pilot.Each(p.Running().World) {
		if c.Player.Value(ship) == player {
			return ship
		}
	}
	p.t.Fatalf("player %d has no ship", player)
	return nil
}

// pointFromShip puts the cursor some way across the field from the first player's ship.
func (p *player) pointFromShip(heading, distance float64) {
	p.hover(p.FieldOnScreen().Shown(c.Position.Value(p.shipOf(1)).Add(geom.Polar(heading, distance))))
}

// expectFacing gives a ship time to come round, after which its player must press nothing.
func (p *player) expectFacing(player int, heading float64) {
	p.t.Helper()
	p.wait(sim.Second)
	for range 10 {
		p.wait(1)
		p.expectHeld(player, 0)
	}
	if off := geom.WrapAngle(c.Rotation.Value(p.shipOf(player)).Angle-heading) / oneDegree; math.Abs(off) > 4 {
		p.t.Errorf("player %d's ship is %.1f degrees off %.1f", player, off, heading/oneDegree)
	}
}

func (p *player) expectHeld(player int, want sim.Buttons) {
	p.t.Helper()
	if got := p.Running().Input[player-1]; got != want {
		p.t.Fatalf("player %d holds %v, want %v", player, got, want)
	}
}

func TestTheShipFacesTheCursorInEveryModeAndWindow(t *testing.T) {
	t.Parallel()
	for _, mode := range games.Modes("asteroids") {
		for _, window := range []ui.Window{desktop, {W: 1500, H: 600, Density: 2}, {W: 500, H: 900, Density: 1}} {
			p := steering(t, mode, 1)
			p.resize(window)
			p.seen = func() { *c.Velocity.Of(p.shipOf(1)) = geom.Vec{} } // some modes push it about
			// The cursor is nearer across the seam.
			*c.Position.Of(p.shipOf(1)) = geom.V(60, 200)
			p.pointFromShip(0.1, p.Running().Field.W*0.8)
			p.expectFacing(1, 0.1)
			p.pointFromShip(2, 150)
			p.expectFacing(1, 2)
		}
	}
}

func TestATurnKeyTakesOverUntilTheMouseMoves(t *testing.T) {
	t.Parallel()
	p := steering(t, "classic", 1)
	p.pointFromShip(1, 100)
	p.expectFacing(1, 1)
	p.hold(20, ebiten.KeyArrowLeft)
	p.hover(p.devices.Cursor.Add(geom.V(1, 1)))
	p.expectFacing(1, c.Rotation.Value(p.shipOf(1)).Angle)
	p.pointFromShip(1, 130)
	p.expectFacing(1, 1)
}

func TestTheMouseFiresAndThrustsOnlyWhenItSteers(t *testing.T) {
	t.Parallel()
	for _, try := range []struct {
		game, setting string
		want          sim.Buttons
	}{{"asteroids", pointToSteer, sim.Fire | sim.Up}, {"asteroids", `"mute":false`, 0}, {"towers", pointToSteer, 0}} {
		p := newPlayer(t, try.setting)
		p.start(try.game, "classic")
		p.wait(2)
		p.tick(controls.Devices{Mouse: true, RightMouse: true})
		p.expectHeld(1, try.want)
		p.expectWords("MOUSE", try.want != 0)
	}
}

func TestADoubleClickOnResumeDoesNotFire(t *testing.T) {
	t.Parallel()
	p := steering(t, "classic", 1)
	p.tap(ebiten.KeyEscape)
	p.choose("RESUME")
	p.wait(5)
	p.devices.Mouse = true
	before := p.Running().Tick
	if p.wait(2 * sim.Second); p.Running().Tick == before || c.Seat.First(p.Running().World).Shots > 0 {
		t.Errorf("the run went on by %d ticks, with %d shots", p.Running().Tick-before, c.Seat.First(p.Running().World).Shots)
	}
}

func TestClicksTakeACardOnlyAfterARest(t *testing.T) {
	t.Parallel()
	p := steering(t, "campaign", 1)
	p.playToPick()
	p.seen = func() {
		if p.pick() == nil {
			t.Fatal("a card was taken unread")
		}
	}
	for range 12 {
		p.click(p.screen.Centre())
		p.wait(12)
	}
	p.seen = nil
	p.wait(moment)
	p.click(p.find(strings.ToUpper(p.pick().Offers[0].Name)))
	if p.wait(8); p.pick().Cursor != 0 || p.pick().Taken == 0 {
		t.Errorf("at card %d and taken on tick %d, want the first taken", p.pick().Cursor, p.pick().Taken)
	}
}

func TestClickingOnAfterGameOverChoosesNothing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, pointToSteer)
	p.start("asteroids", "classic")
	p.scoreAndDie()
	for fight := p.title(); p.title() == fight; p.wait(8) {
		p.click(geom.V(20, 20))
	}
	p.click(p.find("DONE"))
	p.expect("High score")
}

func TestEachPlayerSteersWithTheirOwnDevice(t *testing.T) {
	t.Parallel()
	p := steering(t, "classic", 2)
	p.devices.Pads = []controls.Pad{{ID: 1, Model: "first"}, {ID: 2, Model: "second"}}
	p.pointFromShip(3, 100)
	p.expectFacing(1, 3)
	p.expectFacing(2, geom.Up)
	p.devices.Pads[1].Stick = geom.Polar(geom.Down, 1)
	p.expectFacing(2, geom.Down)
	p.expectFacing(1, 3)
	p.expectWords("STICK", true)
	p.devices.Pads[1].Held = 1 << ebiten.StandardGamepadButtonFrontTopRight
	p.wait(1)
	p.expectHeld(2, sim.Down)
	p.devices.Pads[1].Held = 1 << ebiten.StandardGamepadButtonLeftLeft
	p.wait(1)
	p.expectHeld(2, sim.Left)
}

func TestAThumbSteersAndBrakesWithAButton(t *testing.T) {
	t.Parallel()
	for _, window := range []ui.Window{phone, phoneOnItsSide} {
		p := arriving(t, folder(t, pointToSteer), &page{touchy: true})
		p.resize(window)
		p.Play(gameOf("asteroids", "classic"), invincible(1), true)
		p.wait(moment)
		p.devices.Touches = []controls.Touch{{ID: 1, At: p.TouchLayout().Home.Add(geom.Polar(geom.Down+0.2, 70))}}
		if window == phone { // whose field is turned a quarter clockwise
			p.expectFacing(1, 0.2)
		} else {
			p.expectFacing(1, geom.Down+0.2)
		}
		for _, button := range p.TouchLayout().Buttons {
			if button.Label == "BRAKE" {
				p.devices.Touches = append(p.devices.Touches, controls.Touch{ID: 2, At: button.At})
			}
		}
		p.wait(1)
		p.expectHeld(1, sim.Down)
	}
}

func TestFineAimLeavesAnEasedTurnAlone(t *testing.T) {
	t.Parallel()
	for _, eased := range []bool{false, true} {
		p := playerAt(t, new(storage.Memory), nil)
		p.start("asteroids", "classic")
		c.Pilot.Of(p.shipOf(1)).Ease = eased
		p.hold(2, ebiten.KeyA)
		if held := p.Running().Input[0].Has(sim.Left); held != eased {
			t.Errorf("with Ease %v, left being held on its second tick is %v", eased, held)
		}
	}
}
